import { clamp, lerp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Frame } from "../Core/Frame";
import { Subject } from "../Core/Subject";

/** On fast stairs the pivot trails the capsule by no more than this. */
const MAX_STEP_LAG = 70;

/** Turns the owner's capsule into a point that is calm enough to hang a camera on. */
export class Pivot {
  readonly subject = new Subject();
  private readonly moved = new Vec();
  private readonly capsuleVelocity = new Vec();
  private readonly step = new Smoother();
  private crouched = false;
  private crouchOffset = 0;
  private crouchFrom = 0;
  private crouchTo = 0;
  private crouchFraction = 1;
  /** The last update was a cut that took no time, so whatever has moved since then has really travelled. */
  private justPlaced = false;

  /** A fast vehicle also moves far in a frame, but it did so in the frame before too. */
  isTeleport(frame: Frame, dt: number, settings: S_CameraSettings): boolean {
    const { location } = this.subject;
    const limit = settings.TeleportDistance * (1 + 2 * dt);
    if (frame.location.distanceTo(location) <= limit) return false;
    return frame.location.distanceTo(this.moved.copy(location).addScaled(this.capsuleVelocity, dt)) > limit;
  }

  update(frame: Frame, dt: number, settings: S_CameraSettings, cut: boolean): void {
    const { subject, step } = this;
    const travelled = !cut || (this.justPlaced && !this.isTeleport(frame, dt, settings));
    this.justPlaced = cut && dt === 0;
    const moved = this.moved.copy(frame.location).subtract(subject.location);
    moved.z -= frame.halfHeight - subject.halfHeight;
    if (dt > 0) this.capsuleVelocity.copy(moved).scale(1 / dt);

    if (cut) step.reset(0);
    else step.value = clamp(step.value - this.suddenRise(frame, moved), -MAX_STEP_LAG, MAX_STEP_LAG);
    if (step.value !== 0) step.to(0, settings.StepSmoothingTime, dt);
    // A cut ends a blend, but a crouch that begins in the same frame is still seen from its start.
    const begins = frame.crouched !== this.crouched && subject.halfHeight > 0;
    this.crouched = frame.crouched;
    this.blendCrouch(frame, cut && !begins ? Infinity : dt, settings);

    const eyes = frame.standingHalfHeight - frame.halfHeight + frame.eyeHeight;
    const height = frame.location.z + eyes + this.crouchOffset + step.value;
    // The best guess after a teleport is that a run goes on and a fall is over.
    if (!travelled) subject.velocity.z = 0;
    else if (dt > 0) subject.velocity.set(moved.x / dt, moved.y / dt, (height - subject.pivot.z) / dt);
    subject.pivot.set(frame.location.x, frame.location.y, height);
    subject.location.copy(frame.location);
    subject.groundNormal.copy(frame.groundNormal);
    subject.grounded = frame.grounded;
    subject.radius = frame.radius;
    subject.halfHeight = frame.halfHeight;
    subject.standingHalfHeight = frame.standingHalfHeight;
    subject.headHeight = frame.standingHalfHeight - frame.eyeHeight;
  }

  /** The part of the feet's rise that no slope, lift or jump explains. */
  private suddenRise(frame: Frame, moved: Vec): number {
    const { subject } = this;
    // A crouch in the air pulls the feet up at once.
    if (!frame.grounded || !subject.grounded) return subject.grounded ? 0 : subject.halfHeight - frame.halfHeight;
    const rise = moved.z - frame.groundRise;
    if (rise === 0) return 0;
    // The slope may have changed at any moment of the frame, so anything between the old and the new one is a ramp.
    const before = riseAlong(subject.groundNormal, moved);
    const after = riseAlong(frame.groundNormal, moved);
    return rise - clamp(rise, Math.min(before, after, 0), Math.max(before, after, 0));
  }

  /** The fraction restarts only when the target changes, so the blend takes the same time at any frame rate. */
  private blendCrouch(frame: Frame, dt: number, settings: S_CameraSettings): void {
    const target = frame.crouched ? frame.crouchedEyeHeight - frame.eyeHeight : 0;
    if (target !== this.crouchTo) {
      this.crouchFrom = this.crouchOffset;
      this.crouchTo = target;
      this.crouchFraction = 0;
    }
    const rate = settings.CrouchOffsetBlendMultiplier;
    this.crouchFraction = rate > 0 ? Math.min(1, this.crouchFraction + dt * rate) : 1;
    this.crouchOffset = lerp(this.crouchFrom, this.crouchTo, this.crouchFraction);
  }
}

function riseAlong(normal: Vec, moved: Vec): number {
  return normal.z > 0.1 ? -(normal.x * moved.x + normal.y * moved.y) / normal.z : 0;
}
