import { pitchTo, yawTo } from "../Math/Axes";
import { Picture, Turn } from "../Math/Picture";
import { hypot, mapRange, normalizeAxis, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Path } from "./Path";
import { Probe } from "./Probe";

/** The most that the view turns for the crosshair's sake, in degrees. Any more, and the character would walk askew. */
const LARGEST_TURN = 12;

/** The arm chooses its places so that this turn will do, which leaves some for what it cannot foresee. */
const PLANNED_TURN = 9;

/** The turn is given back by this share of the player's own turning, which hides it. */
const GIVE_BACK = 0.1;

/** In cm. The sky counts as this far off, where there is no parallax to speak of. */
const FURTHEST_POINT = 50_000;

/** A point is held in full from the second distance on, in cm. Holding a nearer one would spin the view. */
const NEAREST_POINT = { from: 120, to: 200 };

/** Pitches, in degrees. */
const STEEP = { from: 82, to: 89 };

/** In cm. A smaller change of the correction is saved up, and costs no sweep. */
const LEAST_MOVE = 0.01;

/** In cm/s and degrees a second. A line of sight that drifts more slowly than this is still on the same point. */
const STEADY = { speed: 30, turnRate: 0.5 };

/** Keeps the crosshair on its point while the arm moves the camera, by turning the view by that point's parallax. */
export class Crosshair {
  /** From the wanted angles. */
  readonly turn = new Turn();
  /** The correction that `turn` is for, and the one now: along the wanted view's front, right and up. */
  private readonly offset = new Vec();
  private readonly newOffset = new Vec();
  /** What the crosshair is on, along the same axes. */
  private readonly target = new Vec(FURTHEST_POINT);
  /** The player has neither turned nor stepped aside since `target` was found. */
  private isHolding = false;
  private wasMoving = false;
  private readonly lastLook = new Turn();
  private readonly lastEnd = new Vec();
  private readonly turned = new Picture();
  private readonly travel = new Vec();
  private readonly from = new Vec();
  private readonly point = new Vec();

  constructor(
    private readonly path: Path,
    private readonly probe: Probe,
  ) {}

  /** The player starts to aim, at what a view with this turn is on. Some of the largest turn is kept in hand. */
  start(camera: Vec, turn: Readonly<Turn>): void {
    this.restart(camera, turn);
    this.shorten(Math.max(0, hypot(this.turn.yaw, this.turn.pitch) - PLANNED_TURN));
  }

  /** Takes the point under the crosshair of a view at `camera`, with this turn or none, as the one to hold. */
  restart(camera: Vec, turn?: Readonly<Turn>): void {
    const { picture, end } = this.path;
    picture.see(end, camera, this.offset);
    this.turn.yaw = turn?.yaw ?? 0;
    this.turn.pitch = turn?.pitch ?? 0;
    this.isHolding = this.wasMoving = false;
    this.shorten(0);
  }

  update({ looking, dt }: ArmRequest, camera: Vec): void {
    const { lastLook, offset, newOffset, target } = this;
    const { picture, end } = this.path;
    const looked = hypot(normalizeAxis(picture.yaw - lastLook.yaw), picture.pitch - lastLook.pitch);
    const travel = picture.see(this.lastEnd, end, this.travel);
    const isSteady = looked <= STEADY.turnRate * dt && hypot(travel.y, travel.z) <= STEADY.speed * dt;
    const isMoving = picture.see(end, camera, newOffset).distanceTo(offset) > LEAST_MOVE;
    // A steady aim keeps its point, even if the arm's own move brings a door frame in front of it.
    const isFar = target.x - offset.x > NEAREST_POINT.to;
    this.isHolding = this.isHolding && isSteady && (!isMoving || (this.wasMoving && isFar));
    if (this.isHolding) target.x -= travel.x;
    else if (isMoving) this.findTarget();
    if (this.isHolding) this.turnToTarget(camera);
    if (isMoving) offset.copy(newOffset);
    this.wasMoving = isMoving;
    this.shorten(looking ? GIVE_BACK * looked : 0);
  }

  /** How far to the right of `place` and above it a camera must be, in `y` and `z`, for the turn to reach its point. */
  moveToReach(place: Vec, out: Vec): Vec {
    const { picture, end } = this.path;
    const toTarget = picture.see(end, place, out).scale(-1).add(this.target);
    const reach = toTarget.x * Math.tan(PLANNED_TURN * RADIANS);
    // The steeper the view, the less far a degree of yaw takes the crosshair.
    const aside = hypot(toTarget.y / (picture.cosPitch || Number.EPSILON), toTarget.z);
    const weight = this.isHolding ? mapRange(toTarget.x, NEAREST_POINT.from, NEAREST_POINT.to, 0, 1) : 0;
    return toTarget.scale(weight > 0 && aside > reach ? weight * (1 - reach / aside) : 0);
  }

  /** Finds what the crosshair would be on had the correction not changed. With no sweep to spare, it is as far off as before. */
  private findTarget(): void {
    const { probe, turn, from, point, target, offset } = this;
    const { picture, end } = this.path;
    const maySweep = probe.left > 0;
    picture.toWorld(from.copy(offset)).add(end);
    point.set(maySweep ? FURTHEST_POINT : target.distanceTo(offset), 0, 0);
    this.turned
      .aim(picture.yaw + turn.yaw, picture.pitch + turn.pitch)
      .toWorld(point)
      .add(from);
    if (maySweep && probe.line(from, point)) point.lerp(from, 1 - probe.hit.time);
    picture.see(end, point, target);
    this.isHolding = true;
  }

  private turnToTarget(camera: Vec): void {
    const { turn, target } = this;
    const { picture, end } = this.path;
    const point = picture.toWorld(this.point.copy(target)).add(end);
    const weight = mapRange(target.distanceTo(this.offset), NEAREST_POINT.from, NEAREST_POINT.to, 0, 1);
    // Straight up or down, a hair's move would swing the yaw right round.
    const yawWeight = weight * mapRange(Math.abs(picture.pitch + turn.pitch), STEEP.from, STEEP.to, 1, 0);
    turn.yaw += normalizeAxis(yawTo(camera, point) - picture.yaw - turn.yaw) * yawWeight;
    turn.pitch += (pitchTo(camera, point) - picture.pitch - turn.pitch) * weight;
  }

  /** Takes so many degrees off the turn, and whatever is over the largest. */
  private shorten(degrees: number): void {
    const { turn, lastLook } = this;
    const size = hypot(turn.yaw, turn.pitch);
    const left = size > degrees ? Math.min(LARGEST_TURN, size - degrees) / size : 0;
    turn.yaw *= left;
    turn.pitch *= left;
    this.lastEnd.copy(this.path.end);
    lastLook.yaw = this.path.picture.yaw;
    lastLook.pitch = this.path.picture.pitch;
  }
}
