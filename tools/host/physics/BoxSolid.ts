import { Axes } from "../../../Content/Camera/Math/Axes";
import { type Triple, Vec } from "../../../Content/Camera/Math/Vec";
import type { Box } from "../../level/Box";
import { type Cast, type Contact, type Solid, UP } from "./Cast";
import { type Convex, sweep } from "./sweep";
import { toLocal, toWorld, turnAbout } from "./turns";

const AXES = ["x", "y", "z"] as const;
const [local, beyond] = [new Vec(), new Vec()];

/** A box or a sphere of any size, anywhere. */
export class BoxSolid implements Convex, Solid {
  private readonly spin: number;
  private readonly start: Vec;
  private readonly velocity: Vec;
  private readonly half: Vec;
  private readonly bounds: Vec;
  /** Where the query in hand has it. */
  private readonly centre: Vec;
  private readonly axes = new Axes();

  constructor(private readonly box: Box) {
    this.spin = box.spin ?? 0;
    this.start = new Vec(...box.center);
    this.centre = new Vec(...box.center);
    this.velocity = new Vec(...(box.velocity ?? [0, 0, 0]));
    const half = (this.half = new Vec(...box.size).scale(0.5));
    const { front, right, up } = this.turnTo(0);
    const reach = (k: "x" | "y" | "z"): number =>
      Math.abs(front[k]) * half.x + Math.abs(right[k]) * half.y + Math.abs(up[k]) * half.z;
    this.bounds = new Vec(reach("x"), reach("y"), reach("z"));
    if (this.spin) this.bounds.x = this.bounds.y = this.bounds.length2D();
  }

  carry(point: Vec, dt: number, time: number): Vec {
    const arm = new Vec().copy(point).subtract(this.centreAt(time - dt));
    return turnAbout(new Vec().copy(arm), UP, this.spin * dt)
      .subtract(arm)
      .addScaled(this.velocity, dt);
  }

  centreAt(time: number, out = new Vec()): Vec {
    return out.copy(this.start).addScaled(this.velocity, time);
  }

  yawIn(dt: number): number {
    return this.spin * dt;
  }

  rotationAt(time: number): Triple {
    const [pitch, yaw, roll] = this.box.rotation ?? [0, 0, 0];
    return [pitch, yaw + this.spin * time, roll];
  }

  isNear({ from, delta, extent }: Cast, time: number): boolean {
    const { start, velocity, bounds } = this;
    return (
      Math.abs(from.x + delta.x / 2 - start.x - velocity.x * time) <= bounds.x + Math.abs(delta.x) / 2 + extent.x &&
      Math.abs(from.y + delta.y / 2 - start.y - velocity.y * time) <= bounds.y + Math.abs(delta.y) / 2 + extent.y &&
      Math.abs(from.z + delta.z / 2 - start.z - velocity.z * time) <= bounds.z + Math.abs(delta.z) / 2 + extent.z
    );
  }

  cast(cast: Cast, time: number): Contact | undefined {
    this.centreAt(time, this.centre);
    if (this.spin) this.turnTo(time);
    return sweep(cast, this, 1);
  }

  distanceTo(point: Vec, normal: Vec): number {
    const { axes, half } = this;
    local.copy(point).subtract(this.centre);
    if (this.box.shape === "sphere") {
      normal.copy(local.length() > 0 ? local : UP).normalize();
      return local.length() - half.x;
    }
    toLocal(axes, local, local);
    beyond.set(Math.abs(local.x), Math.abs(local.y), Math.abs(local.z)).subtract(half);
    let distance = Math.max(beyond.x, beyond.y, beyond.z);
    if (distance > 0) {
      distance = beyond.set(Math.max(beyond.x, 0), Math.max(beyond.y, 0), Math.max(beyond.z, 0)).length();
      beyond.scale(1 / distance);
    } else {
      const nearest = AXES.find((k) => beyond[k] === distance) ?? "z";
      beyond.set(0, 0, 0)[nearest] = 1;
    }
    local.set(
      local.x < 0 ? -beyond.x : beyond.x,
      local.y < 0 ? -beyond.y : beyond.y,
      local.z < 0 ? -beyond.z : beyond.z,
    );
    toWorld(axes, local, normal);
    return distance;
  }

  private turnTo(time: number): Axes {
    const [pitch, yaw, roll] = this.rotationAt(time);
    return this.axes.set(yaw, pitch, roll);
  }
}
