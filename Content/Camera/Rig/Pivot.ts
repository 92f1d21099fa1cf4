import { Offsets } from "../Compose/Compose";
import { Frame } from "../Core/Frame";
import { Subject } from "../Core/Subject";
import { clamp, lerp, RADIANS } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Handover } from "./Handover";
import { Jumps } from "./Jumps";

/** On fast stairs the pivot trails the capsule by no more than this. */
const MAX_STEP_LAG = 70;

/** Turns the subject's capsule into a point that is calm enough to hang a camera on. */
export class Pivot {
  readonly subject = new Subject();
  readonly offsets = new Offsets();
  readonly handover = new Handover(this.offsets);
  private readonly jumps = new Jumps();
  /** The level velocity of the ground that the subject stands on, or last stood on. */
  private readonly groundVelocity = new Vec();
  /** The last frame's capsule and pivot, before a socket or a handover moved it. */
  private readonly location = new Vec();
  private halfHeight = 0;
  private readonly point = new Vec();
  private readonly velocity = new Vec();
  private readonly moved = new Vec();
  private readonly capsuleVelocity = new Vec();
  private readonly step = new Smoother();
  private crouchOffset = 0;
  private crouchFrom = 0;
  private crouchTo = 0;
  private crouchFraction = 1;
  private dropFrom = 0;
  private dropTo = 0;
  /** The last update was a cut that took no time, so whatever has moved since then has really travelled. */
  private justPlaced = false;
  /** The next frame describes another subject, whose speed is not known until the one after it. */
  private isNew = false;
  private knowsSpeed = true;

  changeSubject(seconds: number): void {
    this.handover.begin(this.subject, seconds);
    this.isNew = true;
  }

  /** A fast vehicle also moves far in a frame, but it did so in the frame before too. */
  isTeleport(frame: Frame, dt: number, settings: S_CameraSettings): boolean {
    const { location } = this;
    const limit = settings.TeleportDistance * (1 + 2 * dt);
    if (this.isNew || !this.knowsSpeed || frame.location.distanceTo(location) <= limit) return false;
    return frame.location.distanceTo(this.moved.copy(location).addScaled(this.capsuleVelocity, dt)) > limit;
  }

  update(frame: Frame, dt: number, settings: S_CameraSettings, cut: boolean): void {
    const { subject, step, jumps, offsets, isNew } = this;
    const travelled = !isNew && (!cut || (this.justPlaced && !this.isTeleport(frame, dt, settings)));
    this.justPlaced = cut && dt === 0;
    this.knowsSpeed = !isNew && (this.knowsSpeed || dt > 0);
    this.isNew = false;
    const moved = this.moved.copy(frame.location).subtract(this.location);
    moved.z -= frame.halfHeight - this.halfHeight;
    if (dt > 0) this.capsuleVelocity.copy(moved).scale(1 / dt);

    const inAir = !frame.grounded && !subject.grounded && frame.halfHeight === this.halfHeight;
    if (cut || isNew) jumps.forget();
    else jumps.update(frame, moved, inAir, settings.StepSmoothingTime, dt);
    moved.subtract(jumps.latest);
    this.point.add(jumps.latest);
    this.noteGround(frame, dt, isNew);

    const mostLag = MAX_STEP_LAG * frame.scale;
    if (cut || isNew) step.reset(0);
    else step.value = clamp(step.value - this.suddenRise(frame, moved), -mostLag, mostLag);
    if (step.value !== 0) step.to(0, settings.StepSmoothingTime, dt);
    // A cut ends a blend, but a crouch that begins in the same frame is still seen from its start.
    const begins = frame.crouched !== subject.crouched && this.halfHeight > 0;
    this.blendCrouch(frame, isNew || (cut && !begins) ? Infinity : dt, settings);

    const eyes = frame.standingHalfHeight - frame.halfHeight + frame.eyeHeight;
    const pivot = subject.pivot.copy(frame.hasSocket ? frame.socket : frame.location);
    if (!frame.hasSocket) pivot.z = frame.location.z + eyes + this.crouchOffset + step.value;
    // The best guess after a teleport is that a run goes on and a fall is over.
    if (!travelled) this.velocity.z = 0;
    else if (dt > 0)
      this.velocity.set((pivot.x - this.point.x) / dt, (pivot.y - this.point.y) / dt, (pivot.z - this.point.z) / dt);
    this.point.copy(pivot);
    this.location.copy(frame.location);
    this.halfHeight = frame.halfHeight;
    this.describe(frame);
    pivot.add(offsets.drift.copy(jumps.offset));
    if (cut) this.handover.end();
    else if (this.handover.inProgress) this.handover.update(subject, dt);
  }

  private noteGround(frame: Frame, dt: number, isNew: boolean): void {
    const { groundVelocity } = this;
    const { movementMode = "Falling" } = frame;
    if (isNew || (!frame.grounded && movementMode !== "Falling")) groundVelocity.set(0, 0, 0);
    // In the frame of a landing, the ground's movement is not known yet.
    else if (frame.grounded && this.subject.grounded && dt > 0) groundVelocity.copy(frame.groundMove).scale(1 / dt);
  }

  private describe(frame: Frame): void {
    const { subject } = this;
    subject.velocity.copy(this.velocity);
    subject.ownVelocity.copy(this.velocity).subtract(this.groundVelocity);
    subject.location.copy(frame.location);
    subject.up.copy(frame.up);
    if (subject.up.z !== 1) subject.up.normalize();
    subject.groundNormal.copy(frame.groundNormal);
    if (frame.forward.length2D() > 0.01) subject.facing = Math.atan2(frame.forward.y, frame.forward.x) / RADIANS;
    subject.movementMode = frame.movementMode ?? (frame.grounded ? "Walking" : "Falling");
    subject.crouched = frame.crouched;
    subject.grounded = frame.grounded;
    subject.scale = frame.scale > 0 ? frame.scale : 1;
    subject.radius = frame.radius;
    subject.halfHeight = frame.halfHeight;
    subject.standingHalfHeight = frame.standingHalfHeight;
    subject.headHeight = frame.standingHalfHeight - frame.eyeHeight;
    if (!frame.hasSocket) return;
    subject.headHeight = Math.max(0, frame.location.z + frame.halfHeight - frame.socket.z);
    // A bone that has left its capsule behind, as a ragdoll's does, is all that there is to keep in sight.
    if (subject.distanceTo(frame.socket) <= frame.radius) return;
    subject.location.copy(frame.socket);
    subject.radius = subject.halfHeight = subject.standingHalfHeight = subject.headHeight = 0;
  }

  /** The part of the feet's rise that no slope, lift or jump explains. */
  private suddenRise(frame: Frame, moved: Vec): number {
    const { subject } = this;
    // A crouch in the air pulls the feet up at once.
    if (!frame.grounded || !subject.grounded) return subject.grounded ? 0 : this.halfHeight - frame.halfHeight;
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
    const drop = frame.crouched && !frame.hasSocket ? frame.standingHalfHeight - frame.halfHeight : 0;
    if (target !== this.crouchTo || drop !== this.dropTo) {
      this.dropFrom = this.subject.eyeDrop;
      this.dropTo = drop;
      this.crouchFrom = this.crouchOffset;
      this.crouchTo = target;
      this.crouchFraction = 0;
    }
    const rate = settings.CrouchOffsetBlendMultiplier;
    this.crouchFraction = rate > 0 ? Math.min(1, this.crouchFraction + dt * rate) : 1;
    this.crouchOffset = lerp(this.crouchFrom, this.crouchTo, this.crouchFraction);
    this.subject.eyeDrop = lerp(this.dropFrom, this.dropTo, this.crouchFraction);
  }
}

function riseAlong(normal: Vec, moved: Vec): number {
  return normal.z > 0.1 ? -(normal.x * moved.x + normal.y * moved.y) / normal.z : 0;
}
