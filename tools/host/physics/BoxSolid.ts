import * as RAPIER from "@dimforge/rapier3d-compat";
import { Matrix4, Quaternion, Vector3 } from "three";
import { Axes } from "../../../Content/Camera/Math/Axes";
import { clamp } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import type { Box } from "../../level/Box";
import { Cast, Contact, MISSED_BY, NO_ROTATION, RayHit, toVec, UPRIGHT, ZERO } from "./Cast";
import { creep } from "./creep";

const AXES = ["x", "y", "z"] as const;

/**
 * A box of any size, anywhere. Each cast meets only the piece of it that is within reach, in
 * coordinates around the cast, so Rapier's 32-bit numbers never see anything large.
 */
export class BoxSolid {
  readonly velocity: Vec;
  private readonly start: Vec;
  private readonly half: Vec;
  private readonly bounds: Vec;
  private readonly axes: Axes;
  /** An upright capsule's rotation in the box's own frame. */
  private readonly upright: RAPIER.Rotation;

  constructor(box: Box) {
    const [pitch, yaw, roll] = box.rotation ?? [0, 0, 0];
    this.start = new Vec(...box.center);
    this.velocity = new Vec(...(box.velocity ?? [0, 0, 0]));
    const half = (this.half = new Vec(...box.size).scale(0.5));
    const { front, right, up } = (this.axes = new Axes().set(yaw, pitch, roll));
    const reach = (k: "x" | "y" | "z"): number =>
      Math.abs(front[k]) * half.x + Math.abs(right[k]) * half.y + Math.abs(up[k]) * half.z;
    this.bounds = new Vec(reach("x"), reach("y"), reach("z"));
    const [f, r, u] = [front, right, up].map(({ x, y, z }) => new Vector3(x, y, z));
    const { x, y, z, w } = UPRIGHT;
    this.upright = new Quaternion()
      .setFromRotationMatrix(new Matrix4().makeBasis(f, r, u))
      .invert()
      .multiply(new Quaternion(x, y, z, w));
  }

  centreAt(time: number): Vec {
    return new Vec().copy(this.start).addScaled(this.velocity, time);
  }

  /** A quick test that rules most boxes out. */
  isNear(from: Vec, delta: Vec, reach: number, time: number): boolean {
    const { start, velocity, bounds } = this;
    return (
      Math.abs(from.x + delta.x / 2 - start.x - velocity.x * time) <= bounds.x + Math.abs(delta.x) / 2 + reach &&
      Math.abs(from.y + delta.y / 2 - start.y - velocity.y * time) <= bounds.y + Math.abs(delta.y) / 2 + reach &&
      Math.abs(from.z + delta.z / 2 - start.z - velocity.z * time) <= bounds.z + Math.abs(delta.z) / 2 + reach
    );
  }

  cast(cast: Cast, time: number): Contact | undefined {
    const from = this.pointToLocal(cast.from, time);
    const delta = this.toLocal(cast.delta);
    const up = this.toLocal(new Vec(0, 0, cast.halfHeight - cast.radius));
    const reach = new Vec(Math.abs(up.x), Math.abs(up.y), Math.abs(up.z)).add(new Vec(1, 1, 1).scale(cast.radius + 1));
    const span = this.crossing(from, delta, reach);
    if (!span) return undefined;
    if (delta.length() === 0) return this.overlap(cast, time);

    const origin = new Vec().copy(from).addScaled(delta, span.enter);
    const travel = new Vec().copy(delta).scale(span.leave - span.enter);
    const [centre, piece] = this.piece(origin, travel, reach);
    const hit = cast.shape.castShape(ZERO, this.upright, travel, piece, centre, NO_ROTATION, ZERO, 0, 1, true);
    if (span.enter === 0 && (!hit || hit.time_of_impact === 0)) {
      const overlap = this.overlap(cast, time);
      if (overlap) return overlap;
    }
    if (!hit)
      return this.isMissed(cast, time) ? creep(cast, (centre) => this.contactWith(centre, time).point) : undefined;
    const at = span.enter + hit.time_of_impact * (span.leave - span.enter);
    const rough = this.toWorld(toVec(hit.witness2).add(centre).add(origin)).add(this.centreAt(time));
    const contact = this.contactWith(cast.axisNear(rough, at), time);
    return { time: at, normal: contact.normal, point: contact.point };
  }

  ray(from: Vec, delta: Vec, time: number): RayHit | undefined {
    const span = this.crossing(this.pointToLocal(from, time), this.toLocal(delta), ZERO);
    return span && span.enter > 0 ? { time: span.enter, normal: this.toWorld(span.normal) } : undefined;
  }

  /** Whether a sphere's path really goes into the box. Its distance from a box is convex, so Newton's steps tell. */
  private isMissed(cast: Cast, time: number): boolean {
    for (let at = 0; at <= 1 && cast.halfHeight === cast.radius;) {
      const { normal, distance } = this.contactWith(cast.centreAt(at), time);
      const depth = cast.radius - distance;
      const approach = -normal.dot(cast.delta);
      if (depth > MISSED_BY / 2) return true;
      if (approach <= 0) return false;
      at += (MISSED_BY - depth) / approach;
    }
    return false;
  }

  /** The deepest overlap of the shape's axis, sampled, with the whole box: a piece's cut faces are no way out. */
  private overlap(cast: Cast, time: number): Contact | undefined {
    const reach = cast.halfHeight - cast.radius;
    const heights = reach > 0 ? [-1, -0.5, 0, 0.5, 1] : [0];
    const contacts = heights.map((height) => this.contactWith(new Vec(0, 0, height * reach).add(cast.from), time));
    const { normal, point, distance } = contacts.reduce((a, b) => (b.distance < a.distance ? b : a));
    return distance < cast.radius ? { time: 0, normal, point, depth: cast.radius - distance } : undefined;
  }

  /** The nearest point of the surface. Rapier's own normals are off by up to several degrees. */
  private contactWith(world: Vec, time: number): { point: Vec; normal: Vec; distance: number } {
    const { half } = this;
    const local = this.pointToLocal(world, time);
    const point = new Vec(
      clamp(local.x, -half.x, half.x),
      clamp(local.y, -half.y, half.y),
      clamp(local.z, -half.z, half.z),
    );
    const normal = new Vec().copy(local).subtract(point);
    let distance = normal.length();
    if (distance === 0) {
      const depthOn = (k: "x" | "y" | "z"): number => half[k] - Math.abs(local[k]);
      const axis = AXES.reduce((a, b) => (depthOn(b) < depthOn(a) ? b : a));
      normal[axis] = local[axis] < 0 ? -1 : 1;
      point[axis] = normal[axis] * half[axis];
      distance = -depthOn(axis);
    }
    return { point: this.toWorld(point).add(this.centreAt(time)), normal: this.toWorld(normal.normalize()), distance };
  }

  /** When a moving point is within `reach` of the box. */
  private crossing(from: Vec, delta: Vec, reach: Vec): { enter: number; leave: number; normal: Vec } | undefined {
    const span = { enter: 0, leave: 1, normal: new Vec() };
    for (const k of AXES) {
      const size = this.half[k] + reach[k];
      const side = delta[k] < 0 ? 1 : -1;
      if (delta[k] === 0 && Math.abs(from[k]) > size) return undefined;
      if (delta[k] === 0) continue;
      const enter = (side * size - from[k]) / delta[k];
      span.leave = Math.min(span.leave, (-side * size - from[k]) / delta[k]);
      if (enter <= span.enter) continue;
      span.enter = enter;
      span.normal.set(0, 0, 0)[k] = side;
    }
    return span.enter <= span.leave ? span : undefined;
  }

  /** The part of the box around a cast, and its centre as seen from the cast's start. */
  private piece(origin: Vec, travel: Vec, reach: Vec): [Vec, RAPIER.Cuboid] {
    const centre = new Vec();
    const half = new Vec();
    for (const k of AXES) {
      const low = Math.max(-this.half[k] - origin[k], Math.min(0, travel[k]) - 2 * reach[k]);
      const high = Math.min(this.half[k] - origin[k], Math.max(0, travel[k]) + 2 * reach[k]);
      centre[k] = (low + high) / 2;
      half[k] = (high - low) / 2;
    }
    return [centre, new RAPIER.Cuboid(half.x, half.y, half.z)];
  }

  private pointToLocal(point: Vec, time: number): Vec {
    return this.toLocal(this.centreAt(time).scale(-1).add(point));
  }

  private toLocal(v: Vec): Vec {
    return new Vec(v.dot(this.axes.front), v.dot(this.axes.right), v.dot(this.axes.up));
  }

  private toWorld(v: Vec): Vec {
    return this.axes.offset(new Vec(), v);
  }
}
