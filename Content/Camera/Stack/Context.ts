import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Intent } from "../Core/Intent";
import { Controls, ModeContext } from "../Core/Mode";
import { Hit, World } from "../Core/World";
import { Subject } from "../Core/Subject";
import { View } from "../Core/View";

const TRACES = 2;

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
  traces = 0;
  private readonly hit = new Hit();
  readonly controls = new Controls();
  readonly view = new View();

  constructor(
    public settings: S_CameraSettings,
    readonly subject: Subject,
    private readonly world: World,
  ) {}

  trace(from: Vec, to: Vec): number {
    if (this.traces >= TRACES || !from.isFinite() || !to.isFinite()) return 1;
    this.traces++;
    return this.world.sweep(from, to, 1, this.hit) && !this.hit.startedInside ? this.hit.time : 1;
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
    intent.roll = intent.turnYaw = intent.turnPitch = intent.tilt = intent.keepAim = intent.keepFocus = 0;
    intent.sensitivity = intent.tether = 1;
    intent.finished = false;
  }
}
