import { Frame, resolveSettings, Rig, SettingsPatch, World } from "../../Content/Camera/Jib";
import { CHARACTER } from "../host/CharacterSize";

/** An endless floor at height 0, so that a mode which looks for the ground finds it. */
const FLOOR: World = {
  sweep(from, to, radius, hit) {
    if (from.z < radius || to.z >= radius) return false;
    hit.time = (from.z - radius) / (from.z - to.z);
    hit.normal.set(0, 0, 1);
    hit.startedInside = false;
    return true;
  },
};

/** A rig without collision, and a character that is moved by hand. */
export class Stage {
  readonly warnings: string[] = [];
  readonly rig = new Rig(FLOOR, (warning) => this.warnings.push(warning));
  readonly frame = Object.assign(new Frame(), {
    radius: CHARACTER.radius,
    standingHalfHeight: CHARACTER.halfHeight,
    eyeHeight: CHARACTER.eyeHeight,
    crouchedEyeHeight: CHARACTER.crouchedEyeHeight,
  });

  constructor(settings: SettingsPatch = {}) {
    this.rig.configure(resolveSettings({ ...settings, DoCollisionTest: false }));
    this.place(0, 0, 0);
  }

  /** Puts the feet at this point. Above the floor, they are in the air. */
  place(x: number, y: number, z: number, crouched = false): void {
    const { frame } = this;
    frame.crouched = crouched;
    frame.halfHeight = crouched ? CHARACTER.crouchedHalfHeight : CHARACTER.halfHeight;
    frame.grounded = z === 0;
    frame.location.set(x, y, z + frame.halfHeight);
  }

  step(dt: number): void {
    this.frame.realDelta = this.frame.gameDelta = dt;
    this.rig.update(this.frame);
  }
}
