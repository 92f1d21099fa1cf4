import { interpTo } from "../Math/InterpTo";
import { clamp, hypot, lerp, RADIANS } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { spring } from "../Math/Spring";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Camera, Contact, Correction, MOMENT, MOST_ASIDE, RATE, REACTION } from "./Correction";
import { Outlook } from "./Outlook";
import { Path } from "./Path";
import { Sense } from "./Sense";

/** The acceleration that is comfortable on the usual arm, in cm/s²: it takes all of it in within a third of a second. */
const ACCELERATION = 5100;
const USUAL_ARM = 300;

/** In a fast turn the camera is swung round hard anyway. This share of that acceleration is not felt on top of it. */
const MASKED = 0.3;

const GOING_ROUND = "Going round";

/** Decides how long the arm is and how far aside. A wrong choice here costs comfort, and never a clip. */
export class Plan {
  /** What it is doing: "" while nothing is near. */
  cause = "";
  readonly outlook: Outlook;
  /** The share that the arm is heading for. */
  private goal = 1;
  private readonly head = new Smoother();
  private armLength = 0;
  private zoom = 1;
  private zoomedIn = false;
  private readonly place = new Vec();
  private readonly push = new Vec();

  constructor(
    private readonly correction: Correction,
    private readonly path: Path,
    private readonly sense: Sense,
    private readonly camera: Readonly<Camera>,
  ) {
    this.outlook = new Outlook(sense.contacts, correction);
  }

  get goingRound(): boolean {
    return this.cause === GOING_ROUND;
  }

  /** Fits the correction to the subject's height and the arm's length as they now are. `radius` is the probe's. */
  fit({ intent, subject, settings, zoom, dt, cut, yawLead, pitchLead }: ArmRequest, radius: number): void {
    const { correction } = this;
    const { contacts } = this.sense;
    const crouched = subject.halfHeight < subject.standingHalfHeight;
    const head = crouched ? subject.location.z + subject.halfHeight - subject.pivot.z : subject.headHeight;
    correction.lift =
      this.head.to(head, cut ? 0 : crouched ? 2 * MOMENT : MOMENT, dt) + settings.HeadClearance * subject.scale;
    // A wall holds the camera out in front of a subject that is thinner than it, and only from higher up is that seen.
    if (radius > subject.radius) correction.lift += 3 * (radius - subject.radius);

    // Room that the player has zoomed away is not taken back before the player moves on.
    const still = subject.velocity.length() + Math.abs(yawLead) + Math.abs(pitchLead) < 1;
    this.zoomedIn = zoom < this.zoom || (this.zoomedIn && zoom === this.zoom && still);
    if (intent.armLength < this.armLength && intent.armLength > 0 && correction.share < 1) {
      // A mode that shortens the arm takes up the slack first. Zoom moves the camera at once, up to its limit.
      const slack = this.armLength / intent.armLength;
      const limit = settings.Zoom.Nearest / zoom / Math.max(0, correction.share);
      const factor = clamp(limit, slack * Math.min(1, zoom / this.zoom), slack);
      correction.share = Math.min(1, correction.share * factor);
      this.outlook.held.scale(factor);
      for (let i = 0; i < contacts.length; i++) contacts[i].room = Math.min(1, contacts[i].room * slack);
    }
    this.armLength = intent.armLength;
    this.zoom = zoom;
  }

  /** Forgets the past, and takes at once the place that `contact` leaves: without one, the wanted place. It takes at `most` this share. */
  restart(contact?: Contact, most = 1): void {
    const { correction } = this;
    correction.share = this.goal = Math.min(most, contact?.room ?? 1);
    correction.right = (contact?.right ?? 0) * correction.share;
    correction.up = (contact?.up ?? 0) * correction.share;
    correction.velocity.set(0, 0, 0);
    this.cause = contact?.blocks || most < 1 ? "Holding" : "";
    this.outlook.restart(contact?.blocks ? contact.blocker : "");
  }

  update(request: ArmRequest): void {
    const { correction, path, push, outlook } = this;
    const { dt, settings, intent, subject } = request;
    const { velocity, share } = correction;
    const { length } = path;
    const comfortable = this.lookOut(request);
    const { near, room, brake } = outlook;
    if (!near && this.cause === "") return;
    this.goal = room < share ? room : interpTo(clamp(this.goal, share, room), room, dt, settings.ArmReturnSpeed);
    const right = outlook.right * lerp(share, 1, intent.keepAim);
    const up = outlook.up * share;

    const turn = this.sense.course.yawRate * RADIANS;
    const most = comfortable + MASKED * turn * turn * length;
    // The further that solids have pushed the camera aside, or on past the head, the harder it is drawn back.
    const aside = Math.max(0, hypot(correction.right, correction.up) - Math.abs(right) + up);
    const rate = RATE * (1 + aside / (2 * MOST_ASIDE));
    const head = Math.max(1, subject.radius / 2);
    const haste = clamp(2 - (share * length) / head, 1, 4);
    const out = spring((this.goal - share) * length, velocity.x, RATE * haste, dt);
    // The cushion never lengthens the arm: that would only put off passing the solid.
    path.toArm(push.copy(this.sense.cushion).limit(most));
    push.x = clamp(Math.min(0, push.x) + Math.min(out, share < 0 ? Infinity : brake), -most, most * haste);
    push.y += spring(right - correction.right, velocity.y, rate, dt);
    push.z += spring(up - correction.up, velocity.z, rate * haste, dt);
    velocity.addScaled(push, dt);
    // No faster than it can stop before the head.
    const toHead = Math.max(0, share * length - Math.min(head, outlook.nearest * length));
    const stoppable = Math.sqrt(2 * most * toHead + ((most * dt) / 2) ** 2) - (most * dt) / 2;
    velocity.x = clamp(velocity.x, -Math.min(settings.MaxPullInSpeed, stoppable), settings.MaxPullInSpeed);
    this.advance(dt);

    const off = Math.abs(1 - correction.share) * length + Math.abs(correction.right) + Math.abs(correction.up);
    if (!near && off + velocity.length() < 0.1) this.restart();
    else if (room < 1) this.cause = velocity.x < -1 ? "Easing in" : velocity.x > 1 ? "Returning" : "Holding";
    else this.cause = right !== 0 || up !== 0 ? "Giving way" : "Returning";
  }

  /** Leads a caught camera `way`. It steers in the world, since in a fast turn the arm's own axes spin. */
  goRound(request: ArmRequest, way: Vec, unseen: number): void {
    const { correction, camera, push } = this;
    const { dt, settings } = request;
    this.lookOut(request);
    this.goal = correction.share;
    // The longer the subject is hidden, the faster: a cut would be worse.
    const speed = settings.MaxPullInSpeed * Math.max(1, unseen / (2 * REACTION));
    push.copy(camera.velocity).lerp(way.scale(speed), 1 - Math.exp((-2 * dt) / REACTION));
    push.addScaled(way.copy(this.locate()).subtract(camera.position), -1 / dt);
    correction.velocity.copy(this.path.toArm(push));
    this.advance(dt);
    this.cause = GOING_ROUND;
  }

  /** Where the correction puts the camera. */
  locate(): Vec {
    const { share, right, up } = this.correction;
    return this.path.pointAt(share, right, up, this.place);
  }

  /** Takes up what the guard has changed, and gives up the speed that led into the solid. */
  accept(pushed: Vec, dt: number): void {
    const { velocity } = this.correction;
    const distance = pushed.length();
    if (distance === 0) return;
    this.move(this.path.toArm(this.push.copy(pushed)));
    this.locate();
    this.cause = this.cause || "Returning";
    const way = this.push.scale(1 / distance);
    if (dt > 0) velocity.addScaled(way, clamp(-velocity.dot(way), 0, distance / dt));
  }

  /** Where the camera is about to be, if it is coming in. */
  whereHeading(point: Vec): Vec {
    const { path } = this;
    const { share, right, up, velocity } = this.correction;
    const ahead = Math.min(share, Math.max(share + (velocity.x * MOMENT) / path.length, this.outlook.nearest));
    path.pointAt(ahead, right + velocity.y * REACTION, up + velocity.z * REACTION, point);
    // From where it really is: squeezed against the body, that is not where the path would have it.
    return point.subtract(this.place).add(this.camera.position);
  }

  /** Brings the outlook up to date, and returns the acceleration that is comfortable. */
  private lookOut(request: ArmRequest): number {
    const { outlook, correction, path } = this;
    // The eye judges a move by the distance, so a longer arm may be brisker.
    const comfortable = ACCELERATION * Math.sqrt((path.length * request.subject.scale) / USUAL_ARM);
    if (this.zoomedIn && correction.share < 1) outlook.held.add(correction.share);
    outlook.update(request, path.length, comfortable);
    return comfortable;
  }

  private advance(dt: number): void {
    const { correction } = this;
    const { share, velocity } = correction;
    this.move(this.push.copy(velocity).scale(dt));
    if (correction.share > 1 && velocity.x > 0) {
      correction.share = Math.max(1, share);
      velocity.x = 0;
    }
  }

  private move(step: Vec): void {
    const { correction } = this;
    correction.share += step.x / this.path.length;
    correction.right += step.y;
    correction.up += step.z;
  }
}
