import { RecentMinimum } from "../Math/RecentMinimum";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import { Probe } from "./Probe";
import { Subject } from "../Core/Subject";

const CHECK_INTERVAL = 0.05;
const DUCK_TIME = 0.25;
const RISE_TIME = 0.6;

/** Long enough for a camera at full length to follow its crawling owner out. */
const HOLD_TIME = 1;

/** A crouched owner's pivot stands above its capsule, maybe inside a ceiling. This lowers the arm to fit. */
export class Headroom {
  private readonly room = new RecentMinimum();
  private readonly duck = new Smoother();
  private sinceCheck = 0;
  private readonly above = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
  ) {}

  /** Returns how far to lower the arm, in cm. */
  update(dt: number, cut: boolean): number {
    const { subject, probe, room } = this;
    if (cut) room.reset();
    room.age(dt, HOLD_TIME);
    this.sinceCheck += dt;
    const height = subject.pivot.z - subject.location.z;
    if (height > subject.halfHeight && (cut || this.sinceCheck >= CHECK_INTERVAL)) {
      this.sinceCheck = 0;
      const blocked = probe.sphere(subject.location, this.above.copy(subject.pivot));
      if (blocked && !probe.hit.startedInside) room.add(height * (probe.hit.time - 1) - 2);
    }
    const duck = Math.max(0, -room.value);
    if (duck === this.duck.value) return duck;
    return this.duck.to(duck, cut ? 0 : duck > this.duck.value ? DUCK_TIME : RISE_TIME, dt);
  }
}
