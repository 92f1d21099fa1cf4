import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";
import { Target } from "../Core/Target";
import { Axes, yawTo } from "../Math/Axes";
import { halfHeightAt } from "../Math/Lens";
import { Pull } from "../Math/Pull";
import { hypot, lerp, normalizeAxis, smoothStep } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";

/** Seconds that the player must leave the view alone before a pair is composed again. */
const PATIENCE = 1;

/** Nearer together than this, in cm, a pair has no line between them to speak of. */
const SIDE_BY_SIDE = 100;

/** The higher, the nearer a soft maximum is to the real one, and the sharper its corners. */
const SHARPNESS = 16;

/** A maximum with its corners rounded, so that the camera does not jolt as another body becomes the outermost. */
class SoftMax {
  private sum = 0;

  add(value: number, weight: number): void {
    if (value > 0) this.sum += weight * value ** SHARPNESS;
  }

  /** Gives the result, and starts over. */
  take(): number {
    const { sum } = this;
    this.sum = 0;
    return sum ** (1 / SHARPNESS);
  }
}

/** A body in the picture. One that joins or leaves grows out of the subject, or shrinks into it. */
class Member {
  readonly centre = new Vec();
  radius = 0;
  halfHeight = 0;
  readonly presence: Smoother;

  constructor(readonly target?: Readonly<Target>) {
    this.presence = new Smoother(target ? 0 : 1);
  }

  /** Half its size along a direction, or a little more. */
  reach(axis: Vec): number {
    return hypot(this.radius, this.halfHeight * axis.z);
  }
}

class GroupMode implements Mode {
  /** The subject comes first. */
  private readonly members = [new Member()];
  private readonly axes = new Axes();
  private readonly pull = new Pull();
  private readonly way = new Vec();
  private readonly ahead = new SoftMax();
  private readonly behind = new SoftMax();
  private started = false;
  /** Which side of a pair's line the camera is on: 1, -1, or 0 while it is the player's to choose. */
  private side = 0;

  update(intent: Intent, context: ModeContext): void {
    const { settings, influence } = context;
    this.gather(context);
    intent.turnYaw = this.compose(context);
    const yaw = context.yaw + (settings.ReducedMotion ? 0 : intent.turnYaw * influence);
    const { front, right, up } = this.axes.set(yaw, context.pitch);
    this.centreAlong(front, intent.pivot);
    this.centreAlong(right, intent.pivot);
    this.centreAlong(up, intent.pivot);
    intent.armLength = Math.max(
      intent.armLength,
      Math.min(this.armToFit(intent, context), settings.Group.MaxArmLength),
    );
  }

  private gather({ subject, targets, settings, dt }: ModeContext): void {
    const { members } = this;
    const own = members[0];
    // The capsule jumps at a crouch or a step, so the body is taken to hang from the pivot.
    own.centre.copy(subject.pivot).z += subject.headHeight - subject.standingHalfHeight;
    own.radius = subject.radius;
    own.halfHeight = subject.standingHalfHeight;
    for (let i = 0; i < targets.length; i++) if (!this.has(targets[i])) members.push(new Member(targets[i]));
    for (let i = members.length - 1; i > 0; i--) {
      const member = members[i];
      const target = member.target as Target;
      const present = targets.includes(target);
      const share = member.presence.to(present ? 1 : 0, this.started ? settings.Group.JoinTime : 0, dt, "Ease");
      member.centre.copy(own.centre).lerp(target.position, share);
      member.radius = lerp(own.radius, target.radius, share);
      member.halfHeight = lerp(own.halfHeight, target.halfHeight, share);
      if (!present && share === 0) members.splice(i, 1);
    }
    this.started = true;
  }

  private has(target: Readonly<Target>): boolean {
    for (let i = 1; i < this.members.length; i++) if (this.members[i].target === target) return true;
    return false;
  }

  /** Turns to see a pair from beside the line between them, without crossing it, so that neither hides the other. */
  private compose(context: ModeContext): number {
    const { subject, targets, settings, yaw, idleTime, time, dt } = context;
    if (targets.length !== 1) return (this.side = 0);
    const { position } = targets[0];
    const line = yawTo(subject.pivot, position);
    const ease = idleTime >= time ? 1 : smoothStep(idleTime - dt / 2 - PATIENCE);
    if (this.side === 0 || ease === 0) this.side = normalizeAxis(yaw - line) > 1 ? 1 : -1;
    const apart = smoothStep(this.way.copy(position).subtract(subject.pivot).length2D() / SIDE_BY_SIDE);
    const own = settings.Group;
    return this.pull.turn(line + this.side * own.PairAngle - yaw, own.TurnRate * ease * apart, context);
  }

  /** Moves `pivot` along an axis to the middle of the group. */
  private centreAlong(axis: Vec, pivot: Vec): void {
    const { members, ahead, behind } = this;
    const start = members[0].centre.dot(axis);
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      const along = member.centre.dot(axis) - start;
      ahead.add(member.reach(axis) + along, member.presence.value);
      behind.add(member.reach(axis) - along, member.presence.value);
    }
    pivot.addScaled(axis, start + (ahead.take() - behind.take()) / 2 - pivot.dot(axis));
  }

  private armToFit({ pivot, socket, fov }: Intent, { settings, aspect }: ModeContext): number {
    const { front, right, up } = this.axes;
    const height = halfHeightAt(fov) * settings.Group.Fill;
    const arm = this.ahead;
    for (let i = 0; i < this.members.length; i++) {
      const member = this.members[i];
      const way = this.way.copy(member.centre).subtract(pivot);
      const nearness = member.reach(front) - way.dot(front) + socket.x;
      for (let side = -1; side <= 1; side += 2) {
        const across = (side * (way.dot(right) - socket.y) + member.reach(right)) / (height * aspect);
        const upward = (side * (way.dot(up) - socket.z) + member.reach(up)) / height;
        arm.add(across + nearness, member.presence.value);
        arm.add(upward + nearness, member.presence.value);
      }
    }
    return arm.take();
  }
}

export const Group: ModeFactory = () => new GroupMode();
