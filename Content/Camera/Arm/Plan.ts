import { interpTo } from "../Math/InterpTo";
import { RecentMinimum } from "../Math/RecentMinimum";
import { clamp, lerp, mapRange } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { spring } from "../Math/Spring";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Contact, Correction, MOMENT, MOST_ASIDE, RATE, REACTION } from "./Correction";
import { Path } from "./Path";

/** The arm's acceleration, in arm lengths per second squared: enough to take all of it in within a third of a second. */
const ACCELERATION = 18;

/** A caught camera has been stopped by a solid already, so this much more is not felt. */
const HASTE = 4;

/** Decides how long the arm is and how far aside. A wrong choice here costs comfort, and never a clip. */
export class Plan {
  /** What it is doing, and on account of which solid. The cause is "" while nothing is near. */
  cause = "";
  blocker = "";
  /** The share that the arm is heading for, and the least that any contact leaves. */
  private goal = 1;
  private nearest = 1;
  /** What contacts have asked for during the hold time: a share, and cm in three directions, as negative numbers. */
  private readonly held = new RecentMinimum();
  private readonly left = new RecentMinimum();
  private readonly right = new RecentMinimum();
  private readonly down = new RecentMinimum();
  private readonly memories = [this.held, this.left, this.right, this.down];
  private readonly head = new Smoother();
  private armLength = 0;
  private zoom = 1;
  private zoomedIn = false;
  private readonly push = new Vec();

  constructor(
    private readonly correction: Correction,
    private readonly path: Path,
    private readonly contacts: readonly Contact[],
  ) {}

  /** Fits the correction to the subject's height and the arm's length as they now are. */
  fit({ intent, subject, settings, zoom, dt, cut, yawLead, pitchLead }: ArmRequest): void {
    const { correction, contacts } = this;
    const crouched = subject.halfHeight < subject.standingHalfHeight;
    const head = crouched ? subject.location.z + subject.halfHeight - subject.pivot.z : subject.headHeight;
    correction.lift =
      this.head.to(head, cut ? 0 : crouched ? 2 * MOMENT : MOMENT, dt) + settings.HeadClearance * subject.scale;

    // Room that the player has zoomed away is not taken back before the player moves on.
    const still = subject.velocity.length() + Math.abs(yawLead) + Math.abs(pitchLead) < 1;
    this.zoomedIn = zoom < this.zoom || (this.zoomedIn && zoom === this.zoom && still);
    if (intent.armLength < this.armLength && intent.armLength > 0 && correction.share < 1) {
      // A mode that shortens the arm takes up the slack first. Zoom moves the camera at once, up to its limit.
      const slack = this.armLength / intent.armLength;
      const limit = settings.Zoom.Nearest / zoom / Math.max(0, correction.share);
      const factor = clamp(limit, slack * Math.min(1, zoom / this.zoom), slack);
      correction.share = Math.min(1, correction.share * factor);
      this.held.scale(factor);
      for (let i = 0; i < contacts.length; i++) contacts[i].room = Math.min(1, contacts[i].room * slack);
    }
    this.armLength = intent.armLength;
    this.zoom = zoom;
  }

  /** Forgets the past, and takes at once the place that `contact` leaves: without one, the wanted place. It takes at `most` this share. */
  restart(contact?: Contact, most = 1): void {
    const { correction, memories } = this;
    correction.share = this.goal = this.nearest = Math.min(most, contact?.room ?? 1);
    correction.right = (contact?.right ?? 0) * correction.share;
    correction.up = (contact?.up ?? 0) * correction.share;
    correction.velocity.set(0, 0, 0);
    for (let i = 0; i < memories.length; i++) memories[i].reset();
    this.cause = contact?.blocks || most < 1 ? "Holding" : "";
    this.blocker = contact?.blocks ? contact.blocker : "";
  }

  /** The subject has been hidden for `unseen` seconds. `detour` is the direction that leads a caught `camera` round what has caught it. */
  update({ dt, settings, intent, subject }: ArmRequest, camera: Vec, unseen: number, detour?: Vec): void {
    const { correction, contacts, memories, path, push } = this;
    const { velocity, share } = correction;
    const { length } = path;
    for (let i = 0; i < memories.length; i++) memories[i].age(dt, settings.ArmHoldTime);
    if (this.zoomedIn && share < 1) this.held.add(share);
    let goal = 1;
    let brake = Infinity;
    let near = false;
    this.nearest = share;
    for (let i = 0; i < contacts.length; i++) {
      const { time, room, right, up, blocks, blocker } = contacts[i];
      near = near || blocks || room < 1;
      goal = Math.min(goal, Math.max(room, share));
      if (!blocks) continue;
      if (room <= this.nearest || !this.blocker || this.nearest === share) this.blocker = blocker;
      if (right !== 0) (right < 0 ? this.left : this.right).add(-Math.abs(right));
      if (up !== 0) this.down.add(up);
      if (room === 1) continue;
      this.held.add(Math.max(room, share));
      this.nearest = Math.min(this.nearest, room);
      if (time <= REACTION) goal = Math.min(goal, room);
      // The steady acceleration that arrives at the contact's length just in time.
      const t = Math.max(time, REACTION, dt);
      const needed = (2 * ((room - share) * length - velocity.x * t)) / (t * t);
      if (i > 0 && needed < 0 && time < 1.5 * settings.Anticipation) brake = Math.min(brake, needed);
    }
    goal = Math.min(goal, this.held.value);
    // A camera that has been pushed over the head does not wait to get behind it again.
    const least = Math.max(share, subject.radius / 2 / length);
    this.goal = goal < least ? goal : interpTo(clamp(this.goal, least, goal), goal, dt, settings.ArmReturnSpeed);
    const right = (Math.min(0, this.left.value) - Math.min(0, this.right.value)) * lerp(share, 1, intent.keepAim);
    const up = Math.min(0, this.down.value) * share;

    // Comfort gives way to haste once the camera is caught, and more the longer it cannot see: a cut would be worse.
    const most = ACCELERATION * length * (detour ? HASTE : 1) * (1 + unseen / REACTION);
    if (detour && dt > 0) {
      // The velocity that would leave the camera where it is in the world, and then the detour's.
      path
        .pointAt(share, correction.right, correction.up, push)
        .subtract(camera)
        .scale(-1 / dt);
      path.toArm(push.addScaled(detour, settings.MaxPullInSpeed)).subtract(velocity);
      push.scale(1 / Math.max(dt, REACTION / 2)).limit(most);
    } else {
      // The further that solids have pushed the camera aside, the harder it is drawn back.
      const aside = Math.sqrt(correction.right * correction.right + correction.up * correction.up);
      const rate = RATE * (1 + Math.max(0, aside - Math.abs(right) + up) / MOST_ASIDE);
      const out = Math.min(brake, spring((this.goal - share) * length, velocity.x, RATE, dt));
      // A contact that is far beyond what comfort allows for is met with up to twice as much: a crash would be worse.
      push.x = clamp(out, -most * mapRange(-out / most, 4, 12, 1, 2), most);
      push.y = spring(right - correction.right, velocity.y, rate, dt);
      push.z = spring(up - correction.up, velocity.z, rate, dt);
    }
    velocity.addScaled(push, dt);
    // No faster than it can stop before the head, which a detour does not lead to.
    const toHead = Math.max(0, share * length - Math.min(subject.radius / 2, this.nearest * length));
    const stoppable = detour ? Infinity : Math.sqrt(2 * most * toHead + ((most * dt) / 2) ** 2) - (most * dt) / 2;
    velocity.x = clamp(velocity.x, -Math.min(settings.MaxPullInSpeed, stoppable), settings.MaxPullInSpeed);
    this.move(push.copy(velocity).scale(dt));
    if (correction.share > 1 && velocity.x > 0) {
      correction.share = Math.max(1, share);
      velocity.x = 0;
    }

    const off = Math.abs(1 - correction.share) * length + Math.abs(correction.right) + Math.abs(correction.up);
    if (!near && goal === 1 && right === 0 && up === 0 && off + velocity.length() < 0.1) this.restart();
    else if (detour) this.cause = "Going round";
    else if (goal < 1) this.cause = velocity.x < -1 ? "Easing in" : velocity.x > 1 ? "Returning" : "Holding";
    else this.cause = right !== 0 || up !== 0 ? "Giving way" : "Returning";
  }

  /** Takes up what the guard has changed, and gives up the speed that led into the solid. */
  accept(pushed: Vec, dt: number): void {
    const { velocity } = this.correction;
    const distance = pushed.length();
    if (distance === 0) return;
    this.move(this.path.toArm(this.push.copy(pushed)));
    this.cause = this.cause || "Returning";
    const way = this.push.scale(1 / distance);
    if (dt > 0) velocity.addScaled(way, clamp(-velocity.dot(way), 0, distance / dt));
  }

  /** Where the camera is about to be, if it is coming in. */
  whereHeading(point: Vec): Vec {
    const { share, right, up, velocity } = this.correction;
    const ahead = share + (velocity.x * MOMENT) / this.path.length;
    return this.path.pointAt(Math.min(share, Math.max(ahead, this.nearest)), right, up, point);
  }

  private move(step: Vec): void {
    const { correction } = this;
    correction.share += step.x / this.path.length;
    correction.right += step.y;
    correction.up += step.z;
  }
}
