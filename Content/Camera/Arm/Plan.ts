import { interpTo } from "../Math/InterpTo";
import { clamp, hypot, lerp, mapRange, RADIANS } from "../Math/Scalar";
import { spring } from "../Math/Spring";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Aim } from "./Aim";
import { Camera, Contact, Correction } from "./Correction";
import { Fit } from "./Fit";
import { Outlook } from "./Outlook";
import { Path } from "./Path";
import { Sense } from "./Sense";
import { Stance } from "./Stance";

/** The acceleration that is comfortable on the usual arm, in cm/s²: it takes all of it in within a third of a second. */
const ACCELERATION = 4900;
const USUAL_ARM = 300;

/** In a fast turn the camera is swung round hard anyway. This share of that acceleration is not felt on top of it. */
const MASKED = 0.3;

/** The rate, in 1/s, of the springs that bring a correction to rest. They settle in about half a second. */
const SPRING_RATE = 9;

/** A camera that solids have pushed this many cm off its planned place is drawn back at twice that rate. */
const FAR_ASIDE = 120;

/** A camera that has been pushed on past the head is drawn back up to this many times as hard. */
const MOST_URGENCY = 4;

/** The rate at which the camera backs out of a close-up. */
const BACK_OFF_RATE = 20;

/** It fades over so many cm beyond one. Were it switched off, a camera that a roof pushes back in would buzz at that place. */
const BACK_OFF_FADE = 15;

/** From twice the distance of a close-up on in, the camera comes to brake, and to return to its path, so much harder. */
const CLOSE_BRAKING = 1.45;
const CLOSE_CENTRING = { turning: 2, keepingAim: 3 };

/** A caught camera takes up its new course in this many seconds. Once hidden for the second, it goes ever faster. */
const STEERING_TIME = 0.03;
const HURRY_AFTER = 0.12;

/** Once it is free, it gives up that speed in time to stop this many close-ups from the head. */
const CAUGHT_STOP = 1.2;

/** Seconds ahead that the framing is told of: turning takes time. */
const FRAMING_LEAD = 0.18;

/** Under this many cm and cm/s in all, a correction is over. Under the second, in cm/s, the arm holds its length. */
const SETTLED = 0.1;
const HOLDING = 1;

const GOING_ROUND = "Going round";

/** Decides how long the arm is and how far aside. A wrong choice here costs comfort, and never a clip. */
export class Plan {
  /** What it is doing: "" while nothing is near. */
  cause = "";
  readonly outlook: Outlook;
  readonly fit: Fit;
  /** The share that the arm is heading for. */
  private goal = 1;
  /** The share under which the camera backs off with no wait. */
  private tooClose = 0;
  private readonly stance: Stance;
  private readonly place = new Vec();
  private readonly acceleration = new Vec();
  private readonly step = new Vec();
  private readonly flight = new Vec();

  constructor(
    private readonly correction: Correction,
    private readonly path: Path,
    private readonly sense: Sense,
    private readonly camera: Readonly<Camera>,
    aim: Aim,
  ) {
    this.stance = new Stance(path, correction, aim);
    this.outlook = new Outlook(sense.contacts, correction);
    this.fit = new Fit(correction, sense.contacts, this.outlook);
  }

  get goingRound(): boolean {
    return this.cause === GOING_ROUND;
  }

  /** Forgets the past, and takes at once the place that `contact` leaves, up to the `longest` share. */
  restart(contact?: Contact, longest = 1): void {
    const { correction } = this;
    correction.share = this.goal = Math.min(longest, contact?.room ?? 1);
    correction.right = (contact?.right ?? 0) * correction.share;
    correction.up = (contact?.up ?? 0) * correction.share;
    correction.velocity.set(0, 0, 0);
    this.cause = contact?.blocks || longest < 1 ? "Holding" : "";
    this.outlook.restart(contact?.blocks ? contact.blocker : "");
  }

  /** After a restart as a last resort, in which a camera that keeps its aim keeps its turn too. */
  showSubject(request: ArmRequest): void {
    const { stance, correction } = this;
    stance.chooseAtOnce(request);
    correction.right = stance.right;
    correction.up = stance.up;
  }

  /** If it `wantsDistance`, the camera is too close to show the subject well, and backs off as from a close-up. */
  update(request: ArmRequest, wantsDistance: boolean): void {
    const { correction, outlook } = this;
    this.tooClose = this.path.closeUp + (wantsDistance ? Math.max(0, correction.share) : 0);
    if (wantsDistance) outlook.release();
    const comfortable = this.lookOut(request);
    if (!outlook.near && this.cause === "") return;
    this.chooseGoals(request);
    if (request.settings.ArmReturnSpeed === 0) this.returnAtOnce();
    const turnRate = this.sense.course.yawRate * RADIANS;
    const hardest = comfortable + MASKED * turnRate * turnRate * this.path.length;
    correction.velocity.addScaled(this.accelerate(request, comfortable, hardest), request.dt);
    this.limitSpeed(request, hardest);
    this.advance(request.dt);
    if (this.isSettled()) this.restart();
    else this.cause = this.describe();
  }

  /** Leads a caught camera `way`. It steers in the world, since in a fast turn the arm's own axes spin. */
  goRound(request: ArmRequest, way: Vec, unseen: number): void {
    const { correction, camera, flight, step } = this;
    const { dt, settings } = request;
    this.lookOut(request);
    this.goal = correction.share;
    // The longer the subject is hidden, the faster: a cut would be worse.
    const speed = settings.MaxPullInSpeed * Math.max(1, unseen / HURRY_AFTER);
    flight.copy(camera.velocity).lerp(way.scale(speed), 1 - Math.exp(-dt / STEERING_TIME));
    // The arm's own swing carries the camera a part of the way, or against it.
    flight.addScaled(step.copy(this.locate()).subtract(camera.position), -1 / dt);
    correction.velocity.copy(this.path.toArm(flight));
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
    this.move(this.path.toArm(this.step.copy(pushed)));
    this.locate();
    this.cause = this.cause || "Returning";
    const outOfSolid = this.step.scale(1 / distance);
    if (dt > 0) velocity.addScaled(outOfSolid, clamp(-velocity.dot(outOfSolid), 0, distance / dt));
  }

  /** Where the camera is about to be, if it is coming in. */
  whereHeading(point: Vec): Vec {
    const { path } = this;
    const { share, right, up, velocity } = this.correction;
    const ahead = Math.min(share, Math.max(share + (velocity.x * FRAMING_LEAD) / path.length, this.outlook.nearest));
    path.pointAt(ahead, right, up, point);
    // From where it really is: squeezed against the body, that is not where the path would have it.
    return point.subtract(this.place).add(this.camera.position);
  }

  /** Brings the outlook up to date, and returns the acceleration that is comfortable. */
  private lookOut(request: ArmRequest): number {
    const { outlook, correction, path } = this;
    // The eye judges a move by the distance, so a longer arm may be brisker.
    const comfortable = ACCELERATION * Math.sqrt((path.length * request.subject.scale) / USUAL_ARM);
    if (this.fit.zoomedIn && correction.share < 1) outlook.held.add(correction.share);
    outlook.update(request, path, comfortable);
    return comfortable;
  }

  private chooseGoals(request: ArmRequest): void {
    const { settings, dt } = request;
    const { room } = this.outlook;
    const { share } = this.correction;
    const least = Math.min(room, Math.max(share, this.tooClose));
    this.goal = room < share ? room : interpTo(clamp(this.goal, least, room), room, dt, settings.ArmReturnSpeed);
    this.stance.choose(request, this.outlook);
  }

  /** Springs toward the goals, the brake for the most urgent contact, and the cushion: out, right and up, in cm/s². */
  private accelerate(request: ArmRequest, comfortable: number, hardest: number): Vec {
    const { path, stance } = this;
    const { subject, dt } = request;
    const { share, right, up, velocity } = this.correction;
    const closeness = mapRange(share, 2 * path.closeUp, path.closeUp, 0, 1);
    const urgency = clamp(2 - (share * path.length) / headRadiusOf(subject), 1, MOST_URGENCY);
    const total = path.toArm(this.acceleration.copy(this.sense.cushion).limit(hardest));

    const rate = Math.max(SPRING_RATE * urgency, this.returnRate(request));
    const toGoal = spring((this.goal - share) * path.length, velocity.x, rate, dt);
    const along = share < 0 ? toGoal : Math.min(toGoal, this.outlook.brake);
    // A close-up is as close on a short arm, which must therefore brake as hard as the usual one.
    const closeBraking = CLOSE_BRAKING * Math.max(comfortable, ACCELERATION * subject.scale);
    const hardestOut = Math.max(hardest * urgency, lerp(hardest, closeBraking, closeness));
    // The cushion never lengthens the arm: that would only put off passing the solid.
    total.x = clamp(Math.min(0, total.x) + along, -hardest, hardestOut);

    const pushedAside = Math.max(0, hypot(right, up) - Math.abs(stance.right) - Math.abs(stance.up));
    const centring = lerp(CLOSE_CENTRING.turning, CLOSE_CENTRING.keepingAim, request.intent.keepAim);
    const asideRate = SPRING_RATE * (1 + pushedAside / FAR_ASIDE) * lerp(1, centring, closeness);
    total.y += spring(stance.right - right, velocity.y, asideRate, dt);
    total.z += spring(stance.up - up, velocity.z, asideRate * urgency, dt);
    return total;
  }

  /** The spring must not hold back an arm that is meant to return faster than it. */
  private returnRate({ settings }: ArmRequest): number {
    const { share } = this.correction;
    if (this.outlook.room <= share) return 0;
    const beyond = (share - this.tooClose) * this.path.length;
    return Math.max(settings.ArmReturnSpeed, mapRange(beyond, 0, BACK_OFF_FADE, BACK_OFF_RATE, 0));
  }

  /** An ArmReturnSpeed of 0. The guard still slides the camera there. */
  private returnAtOnce(): void {
    const { correction } = this;
    if (this.goal <= correction.share || this.outlook.brake < 0) return;
    correction.share = this.goal;
    correction.velocity.x = 0;
  }

  /** The camera comes in no faster than it can stop before the head. */
  private limitSpeed({ subject, settings, dt }: ArmRequest, hardest: number): void {
    const { share, velocity } = this.correction;
    const { length, closeUp } = this.path;
    const stop = this.goingRound ? CAUGHT_STOP * closeUp * length : headRadiusOf(subject);
    const toHead = Math.max(0, share * length - Math.min(stop, this.outlook.nearest * length));
    const stoppable = Math.sqrt(2 * hardest * toHead + ((hardest * dt) / 2) ** 2) - (hardest * dt) / 2;
    velocity.x = clamp(velocity.x, -Math.min(settings.MaxPullInSpeed, stoppable), settings.MaxPullInSpeed);
  }

  private isSettled(): boolean {
    const { share, right, up, velocity } = this.correction;
    const offset = Math.abs(1 - share) * this.path.length + Math.abs(right) + Math.abs(up);
    return !this.outlook.near && offset + velocity.length() < SETTLED;
  }

  private describe(): string {
    if (this.outlook.room >= 1) return this.stance.right !== 0 || this.stance.up !== 0 ? "Giving way" : "Returning";
    const speed = this.correction.velocity.x;
    return speed < -HOLDING ? "Easing in" : speed > HOLDING ? "Returning" : "Holding";
  }

  private advance(dt: number): void {
    const { correction } = this;
    const { share, velocity } = correction;
    this.move(this.step.copy(velocity).scale(dt));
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

function headRadiusOf({ radius }: Readonly<Subject>): number {
  return Math.max(1, radius / 2);
}
