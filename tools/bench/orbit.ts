import { Frame, Rig, Vec } from "../../Content/Camera/Jib";
import type { World } from "../../Content/Camera/Core/World";
import { Recorder } from "../../Content/Camera/Record/Recorder";
import { CHARACTER } from "../host/CharacterSize";

export const DT = 1 / 60;

/**
 * The core alone, by default in a world with nothing in it: a character runs a circle while the
 * stick turns the view. It imports nothing of Node's, because QuickJS runs it too.
 */
export class Orbit {
  readonly rig: Rig;
  private readonly frame = Object.assign(new Frame(), {
    realDelta: DT,
    gameDelta: DT,
    radius: CHARACTER.radius,
    halfHeight: CHARACTER.halfHeight,
    standingHalfHeight: CHARACTER.halfHeight,
    eyeHeight: CHARACTER.eyeHeight,
    movementMode: "Walking",
    grounded: true,
  });
  private recorder: Recorder | undefined;
  // prettier-ignore
  private readonly engine = { WorldTime: 0, RealDelta: DT, bViews: true, bBlends: false, ViewX: 0, ViewY: 0, ViewZ: 0,
    ViewPitch: 0, ViewYaw: 0, ViewRoll: 0, ViewFov: 0 };

  constructor(mode: string, world: World = { sweep: () => false }) {
    this.rig = new Rig(world);
    this.frame.location.set(1000, 0, CHARACTER.halfHeight);
    this.rig.controls.hasTarget = true;
    this.rig.modes.push(mode, {
      points: [
        [0, -2000, 300],
        [500, 0, 400],
        [0, 2000, 300],
      ],
      bounds: { center: [0, 0, 300], size: [2000, 2000, 600] },
    });
  }

  /** From now on the recorder does all that it does in a game. */
  record(): this {
    this.recorder = new Recorder(this.rig, new Vec());
    return this;
  }

  step(): void {
    advance(this.frame.location);
    this.rig.send("lookInput", 0.5, 0, DT, "Gamepad");
    this.rig.update(this.frame);
    const { recorder, engine } = this;
    if (!recorder) return;
    const { view } = this.rig;
    engine.WorldTime += DT;
    recorder.updated(this.frame, engine);
    engine.ViewX = view.position.x;
    engine.ViewY = view.position.y;
    engine.ViewZ = view.position.z;
    engine.ViewPitch = view.pitch;
    // The engine wraps its yaw, which leaves it whole turns from the rig's.
    engine.ViewYaw = view.yaw - 360;
    engine.ViewFov = view.fov;
    recorder.shown(engine);
  }

  run(frames: number): number[] {
    for (let i = 0; i < frames; i++) this.step();
    const { position, yaw, pitch, fov } = this.rig.view;
    return [position.x, position.y, position.z, yaw, pitch, fov];
  }
}

/** One frame along the circle. */
export function advance(point: { x: number; y: number }): void {
  point.x -= point.y * 0.01;
  point.y += point.x * 0.01;
}
