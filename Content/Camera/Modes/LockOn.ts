import { Axes, pitchTo, yawTo } from "../Math/Axes";
import { halfHeightAt } from "../Math/Lens";
import { clamp, lerp, normalizeAxis, RADIANS, smoothStep, STEPS_PER_SECOND } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";

/** The pivot leans this share of the way to the target, but no further than this many cm. */
const LEAN = 0.12;
const MAX_LEAN = 90;

/** The share of the screen that both must fit in, and the least room left around the target, in cm. */
const SAFE_FRAME = 0.85;
const TARGET_SIZE = 40;

/** Within this many degrees of the view, a new target counts as reached. */
const REACHED = 12;

/** Looking further up than this would lose the feet. Up to it, the camera stays within so many cm below the pivot. */
const MAX_PITCH = 16;
const MAX_DIP = 90;

/** Forward for the character stays within this many degrees of the view, or the stick would stop making sense. */
const MAX_MOVE_TURN = 60;

const ORIGIN = new Vec();
const SIGHT_INTERVAL = 0.1;

class LockOnMode implements Mode {
  /** The target, with a switch smoothed out: `jump` times what is left of `switching` lies between it and the real one. */
  private readonly target = new Vec();
  private readonly jump = new Vec();
  private readonly switching = new Smoother();
  /** Falls to 0 when the target is lost. A default mode cannot finish, so it must stop framing by itself. */
  private readonly engaged = new Smoother();
  /** The target's size, which a switch changes by degrees too. */
  private readonly radius = new Smoother();
  private readonly halfHeight = new Smoother();
  /** The view is still turning to a new target; and the same as a share, smoothed. */
  private acquiring = true;
  private readonly acquisition = new Smoother(1);
  private started = false;
  private targetId = -1;
  private readonly toTarget = new Vec();
  private readonly lastToTarget = new Vec();
  private readonly body = new Vec();
  private readonly scratch = new Vec();
  private readonly axes = new Axes();
  private lastYaw = 0;
  private lastPitch = 0;
  private hiddenTime = 0;
  private sinceSight = 0;

  update(intent: Intent, context: ModeContext): void {
    const { controls, settings, dt } = context;
    const isFirst = this.targetId < 0;
    if (controls.hasTarget) this.track(context);
    const locked = controls.hasTarget && this.hiddenTime <= settings.LockOn.HiddenTime;
    intent.finished = !locked;
    if (!locked) intent.reason = controls.hasTarget ? "Hidden" : "Destroyed";
    this.engaged.to(locked ? 1 : 0, this.started ? settings.LockOn.SwitchTime : 0, dt);
    this.started = true;
    if (this.targetId < 0) return;

    this.toTarget.copy(this.target).subtract(context.subject.pivot);
    if (isFirst) {
      this.lastToTarget.copy(this.toTarget).addScaled(context.subject.velocity, context.dt);
      this.lastYaw = context.yaw;
      this.lastPitch = context.pitch;
    }
    if (locked && context.influence > 0 && !settings.ReducedMotion) this.turn(intent, context);
    this.lastToTarget.copy(this.toTarget);
    this.lastYaw = context.yaw + intent.turnYaw * context.influence;
    this.lastPitch = clamp(context.pitch + intent.turnPitch * context.influence, settings.PitchMin, settings.PitchMax);
    this.frameBoth(intent, context);
    if (!settings.ReducedMotion) this.circle(intent, context);
  }

  private track(context: ModeContext): void {
    const { controls, dt } = context;
    const seconds = this.targetId < 0 ? 0 : context.settings.LockOn.SwitchTime;
    this.radius.to(Math.max(TARGET_SIZE, controls.targetRadius), seconds, dt);
    this.halfHeight.to(Math.max(TARGET_SIZE, controls.targetHalfHeight), seconds, dt);
    if (controls.targetId !== this.targetId) {
      this.jump.copy(this.target).subtract(controls.target);
      this.switching.reset(this.targetId < 0 ? 0 : 1);
      this.targetId = controls.targetId;
      this.hiddenTime = 0;
      this.acquiring = true;
    }
    this.target.copy(controls.target).addScaled(this.jump, this.switching.to(0, seconds, dt));
    this.sinceSight += dt;
    if (this.sinceSight < SIGHT_INTERVAL) return;
    const from = context.subject.pivot;
    const short = (1 - context.trace(from, controls.target)) * from.distanceTo(controls.target);
    this.hiddenTime = short > this.radius.value ? this.hiddenTime + this.sinceSight : 0;
    this.sinceSight = 0;
  }

  /** The speed limit and the overhead fade have no closed form, so the turn is taken in short, even steps. */
  private turn(intent: Intent, { settings, dt, influence, yaw, pitch }: ModeContext): void {
    const own = settings.LockOn;
    const steps = Math.max(1, Math.round(dt * STEPS_PER_SECOND));
    const step = (dt * influence) / steps;
    const most = own.MaxTurnSpeed * step;
    let turnYaw = 0;
    let turnPitch = 0;
    for (let i = 0; i < steps; i++) {
      const at = (i + 0.5) / steps;
      const way = this.scratch.copy(this.lastToTarget).lerp(this.toTarget, at);
      const gain = own.TurnRate * step;
      const yawGap = normalizeAxis(yawTo(ORIGIN, way) - lerp(this.lastYaw, yaw, at) - turnYaw);
      const pitchGap =
        Math.min(MAX_PITCH, own.Pitch + pitchTo(ORIGIN, way) / 2) - lerp(this.lastPitch, pitch, at) - turnPitch;
      turnYaw += clamp(yawGap * gain, -most, most) * smoothStep(way.length2D() / own.OverheadRadius);
      turnPitch += clamp(pitchGap * gain, -most, most);
    }
    intent.turnYaw = turnYaw / influence;
    intent.turnPitch = turnPitch / influence;
  }

  private frameBoth(intent: Intent, context: ModeContext): void {
    const { subject, settings } = context;
    this.axes.set(this.framingYaw(context), this.lastPitch);
    intent.pivot.add(this.scratch.copy(this.toTarget).scale(LEAN).limit(MAX_LEAN).scale(this.engaged.value));
    // The capsule jumps at a crouch or a step, so the body is taken to hang from the pivot.
    this.body.copy(subject.pivot).z += subject.headHeight - subject.standingHalfHeight;
    const needed = Math.max(
      this.armToSee(this.target, this.radius.value, this.halfHeight.value, intent, context),
      this.armToSee(this.body, subject.standingHalfHeight, subject.standingHalfHeight, intent, context),
    );
    intent.armLength +=
      Math.max(0, Math.min(needed, settings.LockOn.MaxArmLength) - intent.armLength) * this.engaged.value;
    // The floor would shorten the arm just when a high target needs it long.
    const dip = intent.armLength * Math.sin(Math.min(this.lastPitch, MAX_PITCH) * RADIANS);
    intent.pivot.z += Math.max(0, subject.pivot.z - MAX_DIP - (intent.pivot.z - dip)) * this.engaged.value;
    intent.focus.copy(this.target);
    intent.focusRadius = this.halfHeight.value;
    intent.keepFocus = this.engaged.value * (1 - this.acquisition.value);
  }

  /** The view trails the target, so a strafe by the view would spiral outward. This goes by the bearing at mid-step. */
  private circle(intent: Intent, { subject, settings, dt }: ModeContext): void {
    const { x, y } = this.toTarget;
    const distance = Math.max(1, this.toTarget.length2D());
    const swing = (subject.velocity.x * y - subject.velocity.y * x) / (distance * distance) / RADIANS;
    const turn = normalizeAxis(yawTo(ORIGIN, this.toTarget) - this.lastYaw) + (swing * dt) / 2;
    const share = intent.keepFocus * smoothStep((2 * distance) / settings.LockOn.OverheadRadius);
    intent.moveTurn += clamp(turn, -MAX_MOVE_TURN, MAX_MOVE_TURN) * share;
  }

  /** A new target is framed as it will be after the turn, or the arm would shoot out and back on the way there. */
  private framingYaw({ settings, dt }: ModeContext): number {
    const gap = normalizeAxis(yawTo(ORIGIN, this.toTarget) - this.lastYaw);
    const excess = gap - clamp(gap, -REACHED, REACHED);
    if (settings.ReducedMotion) return this.lastYaw;
    const share = this.acquisition.to(this.acquiring ? 1 : 0, settings.LockOn.SwitchTime / 4, dt);
    if (excess === 0 && this.switching.value < 0.05) this.acquiring = false;
    return this.lastYaw + excess * share;
  }

  /** The arm length at which a thing of this size, at `point`, is just inside the safe frame. */
  private armToSee(
    point: Vec,
    radius: number,
    halfHeight: number,
    intent: Intent,
    { aspect, fovAspect }: ModeContext,
  ): number {
    const { front, right, up } = this.axes;
    const { socket } = intent;
    const way = this.scratch.copy(point).subtract(intent.pivot);
    const height = halfHeightAt(intent.fov, fovAspect) * SAFE_FRAME;
    const across = (Math.abs(way.dot(right) - socket.y) + radius) / (height * aspect);
    const upward = (Math.abs(way.dot(up) - socket.z) + halfHeight) / height;
    return Math.max(across, upward) - way.dot(front) + socket.x;
  }
}

export const LockOn: ModeFactory = () => new LockOnMode();
