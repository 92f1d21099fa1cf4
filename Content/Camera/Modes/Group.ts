import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";
import { Target } from "../Core/Target";
import { Axes, yawTo } from "../Math/Axes";
import { fovAt, halfHeightAt, REFERENCE_ASPECT } from "../Math/Lens";
import { KEEP_WITHIN, Picture } from "../Math/Picture";
import { Pull } from "../Math/Pull";
import { clamp, hypot, lerp, normalizeAxis, smoothStep } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";

/** Seconds that the player must leave the view alone before a pair is composed again. */
const PATIENCE = 1;

/** Nearer together than this, in cm, a pair has no line between them to speak of. */
const SIDE_BY_SIDE = 100;

/** A target that was let go comes back once it fits in this share of the longest arm, so that it cannot flutter. */
const COMES_BACK = 0.7;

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
  /** How much of it is laid out just now, from 0 to 1. */
  share = 1;
  /** The game names it as a target; and it was let go, because it does not fit. */
  isNamed = true;
  isTooFar = false;

  constructor(readonly target?: Readonly<Target>) {
    this.presence = new Smoother(target ? 0 : 1);
  }

  get isFramed(): boolean {
    return this.isNamed && !this.isTooFar;
  }

  lay(own: Member, share: number): void {
    const target = this.target as Target;
    this.share = share;
    this.centre.copy(own.centre).lerp(target.position, share);
    this.radius = lerp(own.radius, target.radius, share);
    this.halfHeight = lerp(own.halfHeight, target.halfHeight, share);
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
  private readonly picture = new Picture();
  private readonly way = new Vec();
  private readonly middle = new Vec();
  private readonly seen = new Vec();
  private readonly ahead = new SoftMax();
  private readonly behind = new SoftMax();
  private started = false;
  /** Which side of a pair's line the camera is on: 1, -1, or 0 while it is the player's to choose. */
  private side = 0;

  update(intent: Intent, context: ModeContext): void {
    const { settings, influence } = context;
    const longest = Math.max(intent.armLength, settings.Group.MaxArmLength);
    this.gather(context);
    intent.turnYaw = this.turnToPair(context);
    const yaw = context.yaw + (settings.ReducedMotion ? 0 : intent.turnYaw * influence);
    this.axes.set(yaw, context.pitch);
    this.choose(intent, context, longest);
    this.ease(context);
    const needed = this.fit(intent, context, intent.pivot);
    intent.armLength = clamp(needed, intent.armLength, longest);
    if (needed > longest) this.keepSubject(intent, context, yaw);
  }

  private gather({ subject, targets }: ModeContext): void {
    const { members } = this;
    const own = members[0];
    // The capsule jumps at a crouch or a step, so the body is taken to hang from the pivot.
    own.centre.copy(subject.pivot).z += subject.headHeight - subject.standingHalfHeight;
    own.radius = subject.radius;
    own.halfHeight = subject.standingHalfHeight;
    for (let i = 0; i < targets.length; i++) if (!this.has(targets[i])) members.push(new Member(targets[i]));
    for (let i = 1; i < members.length; i++) members[i].isNamed = targets.includes(members[i].target as Target);
  }

  /** Lets go of the farthest targets until the rest fit, and takes back those that fit again. */
  private choose(intent: Intent, context: ModeContext, longest: number): void {
    const { members } = this;
    for (let i = 1; i < members.length; i++) {
      if (!members[i].isNamed || !members[i].isTooFar) continue;
      members[i].isTooFar = false;
      members[i].isTooFar = this.armForFramed(intent, context) > COMES_BACK * longest;
    }
    while (this.armForFramed(intent, context) > longest) {
      const farthest = this.farthest();
      if (!farthest) return;
      farthest.isTooFar = true;
      context.letGo(farthest.target as Target, "TooFar");
    }
  }

  /** The arm that the group will need once all have come or gone. */
  private armForFramed(intent: Intent, context: ModeContext): number {
    const { members } = this;
    for (let i = 1; i < members.length; i++) members[i].lay(members[0], members[i].isFramed ? 1 : 0);
    return this.fit(intent, context, this.middle);
  }

  private farthest(): Member | undefined {
    const { members } = this;
    const { centre } = members[0];
    let found: Member | undefined;
    for (let i = 1; i < members.length; i++) {
      const member = members[i];
      if (member.isFramed && (!found || member.centre.distanceTo(centre) > found.centre.distanceTo(centre)))
        found = member;
    }
    return found;
  }

  private ease({ settings, dt }: ModeContext): void {
    const { members } = this;
    const seconds = this.started ? settings.Group.JoinTime : 0;
    for (let i = members.length - 1; i > 0; i--) {
      const member = members[i];
      member.lay(members[0], member.presence.to(member.isFramed ? 1 : 0, seconds, dt, "Ease"));
      if (!member.isNamed && member.share === 0) members.splice(i, 1);
    }
    this.started = true;
  }

  /** Puts `pivot` in the middle of the members as they are laid out, and gives the arm that shows them all. */
  private fit(intent: Intent, context: ModeContext, pivot: Vec): number {
    const { front, right, up } = this.axes;
    this.centreAlong(front, pivot);
    this.centreAlong(right, pivot);
    this.centreAlong(up, pivot);
    return this.armToFit(pivot, intent, context);
  }

  /** While a target that has outgrown the arm eases out, the picture stays with the subject. */
  private keepSubject(intent: Intent, { subject, settings, pitch, aspect, fovAspect }: ModeContext, yaw: number): void {
    const { way, seen } = this;
    const picture = this.picture.aim(yaw, pitch).lens(fovAt(intent.fov, fovAspect, REFERENCE_ASPECT), aspect);
    const limit = Math.max(KEEP_WITHIN, settings.Group.Fill);
    picture.see(intent.pivot, subject.pivot, way).subtract(intent.socket).x += intent.armLength;
    // The middle of a group that is spread along the view may be so far ahead that the camera has passed the subject.
    seen.copy(way).x = Math.max(way.x, this.members[0].halfHeight / (limit * picture.halfHeight));
    intent.pivot.add(picture.toWorld(way.subtract(picture.keepWithin(seen, limit, limit))));
  }

  private has(target: Readonly<Target>): boolean {
    for (let i = 1; i < this.members.length; i++) if (this.members[i].target === target) return true;
    return false;
  }

  private onlyTarget(): Readonly<Target> | undefined {
    let only: Member | undefined;
    for (let i = 1; i < this.members.length; i++) {
      if (!this.members[i].isFramed) continue;
      if (only) return undefined;
      only = this.members[i];
    }
    return only?.target;
  }

  /** Turns to see a pair from beside the line between them, without crossing it, so that neither hides the other. */
  private turnToPair(context: ModeContext): number {
    const { subject, settings, yaw, idleTime, time, dt } = context;
    const position = this.onlyTarget()?.position;
    if (!position) return (this.side = 0);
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
      ahead.add(member.reach(axis) + along, member.share);
      behind.add(member.reach(axis) - along, member.share);
    }
    pivot.addScaled(axis, start + (ahead.take() - behind.take()) / 2 - pivot.dot(axis));
  }

  private armToFit(pivot: Vec, { socket, fov }: Intent, { settings, aspect, fovAspect }: ModeContext): number {
    const { front, right, up } = this.axes;
    const height = halfHeightAt(fov, fovAspect) * settings.Group.Fill;
    const arm = this.ahead;
    for (let i = 0; i < this.members.length; i++) {
      const member = this.members[i];
      const way = this.way.copy(member.centre).subtract(pivot);
      const nearness = member.reach(front) - way.dot(front) + socket.x;
      for (let side = -1; side <= 1; side += 2) {
        const across = (side * (way.dot(right) - socket.y) + member.reach(right)) / (height * aspect);
        const upward = (side * (way.dot(up) - socket.z) + member.reach(up)) / height;
        arm.add(across + nearness, member.share);
        arm.add(upward + nearness, member.share);
      }
    }
    return arm.take();
  }
}

export const Group: ModeFactory = () => new GroupMode();
