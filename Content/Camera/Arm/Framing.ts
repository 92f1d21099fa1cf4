import { KEEP_WITHIN, Picture, Turn } from "../Math/Picture";
import { clamp, mapRange } from "../Math/Scalar";
import { spring } from "../Math/Spring";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { chestOf, headOf } from "./BodyPoints";
import { Path } from "./Path";

/** Shares of the way from the middle of the picture to its side and to its top. */
interface Area {
  wide: number;
  tall: number;
}

/** Where the chest is kept, which leaves time to turn before it reaches an edge. */
const CHEST_AREA: Area = { wide: 0.35, tall: 0.5 };

/** Where the way that the player looks is kept. At a wall that leaves the room in view, and the head low in the picture. */
const AHEAD_AREA: Area = { wide: 0.6, tall: 0.45 };

/** Where the head and a focus are kept when both need room. */
const SHARED_AREA: Area = { wide: 0.9, tall: 0.9 };
const SHARED_AHEAD_AREA: Area = { wide: 0.95 * KEEP_WITHIN, tall: 0.95 * KEEP_WITHIN };

/** Between these pitches the player comes to be looking up, and no longer at the subject. */
export const LOOKING_UP = { from: 10, to: 50 };

/** A subject that would take this many degrees of yaw is behind the camera, and no turn that is allowed would show it. */
const OUT_OF_REACH = { from: 60, to: 110 };

/** The rate of the springs, in 1/s. */
const TURN_RATE = 20;

/** In degrees per second squared. */
const TURN_ACCELERATION = 2200;

const ORIGIN = new Vec();

/** An angle that follows its goal with bounded acceleration. */
class SmoothAngle {
  degrees = 0;
  private speed = 0;

  follow(goal: number, dt: number, cut: boolean): number {
    const gap = goal - this.degrees;
    if (cut || Math.abs(gap) + Math.abs(this.speed) < 1e-3) {
      this.speed = 0;
      return (this.degrees = goal);
    }
    this.speed += clamp(spring(gap, this.speed, TURN_RATE, dt), -TURN_ACCELERATION, TURN_ACCELERATION) * dt;
    return (this.degrees += this.speed * dt);
  }
}

/** Turns a corrected view toward the subject: as little as that needs, and never so far that the way ahead is lost. */
export class Framing {
  /** From the wanted angles. */
  readonly turn = new Turn();
  private readonly goal = new Turn();
  private readonly more = new Turn();
  private readonly yaw = new SmoothAngle();
  private readonly pitch = new SmoothAngle();
  private readonly turned = new Picture();
  private readonly point = new Vec();
  private readonly wantedPlace = new Vec();

  constructor(private readonly path: Path) {}

  /** `camera` is where it is about to be: a turn takes time, so it starts early. At a `weight` of 0 the view turns back. */
  update(request: ArmRequest, camera: Vec, weight: number, cut: boolean): void {
    const { goal, turn } = this;
    goal.yaw = goal.pitch = 0;
    if (weight > 0) this.chooseGoal(request, camera);
    turn.yaw = this.yaw.follow(goal.yaw * weight, request.dt, cut);
    turn.pitch = this.pitch.follow(goal.pitch * weight, request.dt, cut);
  }

  /** Each step outranks those before it. */
  private chooseGoal({ intent, subject, aspect }: ArmRequest, camera: Vec): void {
    const { goal, point } = this;
    this.turned.lens(intent.fov, aspect);
    this.keep(camera, chestOf(subject, point), 0, CHEST_AREA, 1);
    goal.yaw *= mapRange(Math.abs(goal.yaw), OUT_OF_REACH.from, OUT_OF_REACH.to, 1, 0);
    this.keepAhead(AHEAD_AREA);
    const interest = mapRange(intent.pitch, LOOKING_UP.from, LOOKING_UP.to, 1, 0);
    goal.yaw *= interest;
    goal.pitch *= interest;
    if (intent.keepFocus === 0) return;
    this.keep(camera, intent.focus, intent.focusRadius, SHARED_AREA, intent.keepFocus);
    this.keep(camera, headOf(subject, point), 0, SHARED_AREA, intent.keepFocus);
    this.keepAhead(SHARED_AHEAD_AREA);
    this.keep(camera, intent.focus, 0, SHARED_AREA, intent.keepFocus);
  }

  /** Turns the goal until a ball is in this area of the picture, or no further out than it was wanted. */
  private keep(camera: Vec, center: Vec, radius: number, area: Area, weight: number): void {
    const { picture, end } = this.path;
    const wanted = picture.place(end, center, this.wantedPlace);
    if (wanted.x <= 0) return;
    const size = radius / Math.max(1, center.distanceTo(camera));
    const wide = Math.max(area.wide - size / picture.halfWidth, Math.abs(wanted.y));
    const tall = Math.max(area.tall - size / picture.halfHeight, Math.abs(wanted.z));
    this.turnGoal(camera, center, wide, tall, weight);
  }

  private get hasGoal(): boolean {
    return this.goal.yaw !== 0 || this.goal.pitch !== 0;
  }

  private keepAhead({ wide, tall }: Area): void {
    if (this.hasGoal) this.turnGoal(ORIGIN, this.path.picture.toWorld(this.point.set(1, 0, 0)), wide, tall, 1);
  }

  private turnGoal(camera: Vec, point: Vec, wide: number, tall: number, weight: number): void {
    const { goal, more } = this;
    const wanted = this.path.picture;
    const picture = this.hasGoal ? this.turned.aim(wanted.yaw + goal.yaw, wanted.pitch + goal.pitch) : wanted;
    picture.leastTurn(camera, point, wide, tall, more);
    goal.yaw += more.yaw * weight;
    goal.pitch += more.pitch * weight;
  }
}
