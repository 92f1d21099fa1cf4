import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Intent } from "./Intent";
import { Controls, ModeContext } from "./Mode";
import { Probe } from "./Probe";
import { Subject } from "./Subject";
import { View } from "./View";

/** The arm needs the rest of a frame's sweeps. */
const SWEEPS_KEPT = 6;

/** The rig's side of ModeContext. */
export class Context implements ModeContext {
  dt = 0;
  time = 0;
  yaw = 0;
  pitch = 0;
  idleTime = 0;
  aspect = 1;
  influence = 1;
  zoom = 1;
  readonly controls = new Controls();
  readonly view = new View();

  constructor(
    public settings: S_CameraSettings,
    readonly subject: Subject,
    private readonly probe: Probe,
  ) {}

  trace(from: Vec, to: Vec): number {
    const { probe } = this;
    const allowed = probe.left > SWEEPS_KEPT && from.isFinite() && to.isFinite();
    return allowed && probe.ray(from, to) ? probe.hit.time : 1;
  }

  /** Fills an intent with the follow camera. */
  prefill(intent: Intent): void {
    const { TargetOffset, SocketOffset } = this.settings;
    intent.pivot.set(TargetOffset[0], TargetOffset[1], TargetOffset[2]).add(this.subject.pivot);
    intent.socket.set(SocketOffset[0], SocketOffset[1], SocketOffset[2]);
    intent.armLength = this.settings.TargetArmLength * this.zoom;
    intent.fov = this.settings.FieldOfView;
    intent.smoothingSpeed = this.settings.SmoothingSpeed;
    intent.yaw = intent.moveYaw = this.yaw;
    intent.pitch = this.pitch;
    intent.roll = intent.turnYaw = intent.turnPitch = intent.tilt = intent.keepAim = 0;
    intent.sensitivity = intent.tether = 1;
    intent.finished = false;
  }
}
