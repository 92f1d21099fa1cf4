import { Axes } from "../../../Content/Camera/Math/Axes";
import { Vec } from "../../../Content/Camera/Math/Vec";
import type { Box } from "../../level/Box";
import type { Cast, Contact } from "./Cast";
import { type Convex, sweep } from "./sweep";

const AXES = ["x", "y", "z"] as const;
const [local, beyond] = [new Vec(), new Vec()];

/** A box of any size, anywhere. A query names the game time, which places it. */
export class BoxSolid implements Convex {
  readonly velocity: Vec;
  private readonly start: Vec;
  private readonly half: Vec;
  private readonly bounds: Vec;
  private readonly axes: Axes;
  /** Where the query in hand has it. */
  private readonly centre = new Vec();

  constructor(box: Box) {
    const [pitch, yaw, roll] = box.rotation ?? [0, 0, 0];
    this.start = new Vec(...box.center);
    this.velocity = new Vec(...(box.velocity ?? [0, 0, 0]));
    const half = (this.half = new Vec(...box.size).scale(0.5));
    const { front, right, up } = (this.axes = new Axes().set(yaw, pitch, roll));
    const reach = (k: "x" | "y" | "z"): number =>
      Math.abs(front[k]) * half.x + Math.abs(right[k]) * half.y + Math.abs(up[k]) * half.z;
    this.bounds = new Vec(reach("x"), reach("y"), reach("z"));
  }

  centreAt(time: number, out = new Vec()): Vec {
    return out.copy(this.start).addScaled(this.velocity, time);
  }

  /** A quick test that rules most boxes out. */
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
    return sweep(cast, this, 1);
  }

  distanceTo(point: Vec, normal: Vec): number {
    const { axes, half } = this;
    local.copy(point).subtract(this.centre);
    local.set(local.dot(axes.front), local.dot(axes.right), local.dot(axes.up));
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
    axes.offset(normal.set(0, 0, 0), local);
    return distance;
  }
}
