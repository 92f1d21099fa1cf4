import { Offsets } from "../Compose/Compose";
import { Subject } from "../Core/Subject";
import { smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** The arm lets go of the old subject in this share of the time, and takes hold of the new one in as much. */
const LETTING_GO = 0.25;

/** Carries the pivot from one subject to the next. The old one is no longer watched, and is taken to keep its speed. */
export class Handover {
  /** As in ArmRequest. */
  attachment = 1;
  private duration = 0;
  private elapsed = 0;
  private readonly old = new Subject();
  /** From the new subject to the old, as the hand-over began. */
  private readonly gap = new Vec();
  private isFirstFrame = false;
  private readonly scratch = new Vec();

  constructor(private readonly offsets: Offsets) {}

  get inProgress(): boolean {
    return this.elapsed < this.duration;
  }

  begin(from: Subject, seconds: number): void {
    const { old } = this;
    old.pivot.copy(from.pivot);
    old.location.copy(from.location);
    old.velocity.copy(from.velocity);
    old.ownVelocity.copy(from.ownVelocity);
    old.radius = from.radius;
    old.halfHeight = from.halfHeight;
    this.duration = seconds;
    this.elapsed = 0;
    this.isFirstFrame = true;
    this.offsets.handovers++;
  }

  end(): void {
    this.duration = 0;
    this.attachment = 1;
    this.offsets.travel.set(0, 0, 0);
  }

  /** `subject` comes as the new one, and leaves as what the camera follows for now. */
  update(subject: Subject, dt: number): void {
    const { old, gap, offsets } = this;
    this.elapsed += dt;
    if (!this.inProgress) return this.end();
    const progress = this.elapsed / this.duration;
    const weight = smoothStep(progress);
    if (this.isFirstFrame) gap.copy(old.pivot).subtract(subject.pivot);
    this.isFirstFrame = false;
    old.pivot.addScaled(old.velocity, dt);
    old.location.addScaled(old.velocity, dt);
    offsets.travel.copy(gap).scale(1 - weight);
    offsets.drift.addScaled(this.scratch.copy(old.pivot).subtract(subject.pivot).subtract(gap), 1 - weight);
    subject.pivot.copy(this.scratch.copy(old.pivot).lerp(subject.pivot, weight));
    subject.velocity.lerp(old.velocity, 1 - weight);
    subject.ownVelocity.lerp(old.ownVelocity, 1 - weight);
    this.attachment = smoothStep(1 - Math.min(progress, 1 - progress) / LETTING_GO);
    if (progress > LETTING_GO) return;
    subject.location.copy(old.location);
    subject.radius = old.radius;
    subject.halfHeight = old.halfHeight;
  }
}
