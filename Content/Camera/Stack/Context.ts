import { Anchor } from "../Core/Anchor";
import { Events } from "../Core/Events";
import { Intent } from "../Core/Intent";
import { Controls, Device, ModeContext } from "../Core/Mode";
import { Space } from "../Core/Space";
import { Subject } from "../Core/Subject";
import { Target } from "../Core/Target";
import { View } from "../Core/View";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { GameSignals } from "./GameSignals";
import { Question, Tracer } from "./Tracer";

/** Seconds so far, and in this frame. */
export class Clock {
  now = 0;
  dt = 0;

  advance(dt: number): void {
    this.now += dt;
    this.dt = dt;
  }
}

/** A detached mode that never reads the player's pitch cannot be showing it. */
const WATCHED_PITCH = {
  enumerable: true,
  get(this: Context): number {
    this.pitchRead = true;
    return this.lookPitch;
  },
};

/** The rig's side of ModeContext. One serves every mode in turn. */
export class Context implements ModeContext {
  dt = 0;
  time = 0;
  yaw = 0;
  declare readonly pitch: number;
  idleTime = 0;
  device: Device = "Mouse";
  aspect = 1;
  fovAspect = 1;
  influence = 1;
  anchor: Anchor;
  targets: readonly Target[] = [];
  readonly lookInput = new Vec();
  readonly controls = new Controls();
  readonly view = new View();
  readonly confined = new Vec();

  lookPitch = 0;
  pitchRead = false;
  readonly game = new Clock();
  readonly real = new Clock();
  /** What a mode's intent arrives filled with. */
  readonly follow = new Intent();
  allTargets: readonly Target[] = [];
  readonly signals = new GameSignals();
  /** The traces of the mode that is running, and how many it has asked for in this frame. */
  questions: Question[] = [];
  asked = 0;
  /** That mode's handle. */
  handle = 0;

  constructor(
    public settings: S_CameraSettings,
    readonly subject: Subject,
    readonly space: Space,
    readonly tracer: Tracer,
    readonly events: Events,
  ) {
    this.anchor = new Anchor(space, undefined);
    Object.defineProperty(this, "pitch", WATCHED_PITCH);
  }

  target(name: string): Target | undefined {
    const wanted = name.toLowerCase();
    for (const target of this.allTargets) if (target.name.toLowerCase() === wanted) return target;
    return undefined;
  }

  parameter(name: string): number {
    return this.signals.read(name);
  }

  trace(from: Vec, to: Vec): number {
    if (this.asked === this.questions.length) this.questions.push(new Question());
    return this.tracer.ask(this.questions[this.asked++], from, to);
  }

  letGo({ name }: Target, reason: string): void {
    this.events.add("TargetLost", { name, id: this.handle }, reason);
  }

  /** Takes what game code has set, in world space. */
  takeControls(from: Controls): void {
    const { controls } = this;
    controls.aiming = from.aiming;
    controls.side = from.side;
    controls.fly.copy(from.fly);
    controls.flyRoll = from.flyRoll;
    controls.flyZoom = from.flyZoom;
    this.space.pointToLocal(controls.target.copy(from.target));
    controls.hasTarget = from.hasTarget;
    controls.targetRadius = from.targetRadius;
    controls.targetHalfHeight = from.targetHalfHeight;
    controls.targetId = from.targetId;
  }

  /** Lays the follow camera at these look angles. */
  prefill(yaw: number, pitch: number, zoom: number): void {
    const { follow, settings } = this;
    const { TargetOffset, SocketOffset } = settings;
    follow.pivot.set(TargetOffset[0], TargetOffset[1], TargetOffset[2]).add(this.subject.pivot);
    follow.socket.set(SocketOffset[0], SocketOffset[1], SocketOffset[2]);
    follow.armLength = settings.TargetArmLength * zoom;
    follow.fov = settings.FieldOfView;
    follow.smoothingSpeed = settings.SmoothingSpeed;
    follow.pitchMin = settings.PitchMin;
    follow.pitchMax = settings.PitchMax;
    follow.yaw = follow.moveYaw = this.yaw = yaw;
    follow.pitch = this.lookPitch = pitch;
  }
}
