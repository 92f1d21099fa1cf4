import { Events } from "../Core/Events";
import { Frame } from "../Core/Frame";
import { View } from "../Core/View";
import { Hit, World } from "../Core/World";
import { Axes } from "../Math/Axes";
import { halfHeightAt, nearCornerDistance } from "../Math/Lens";
import { Vec } from "../Math/Vec";

/** One to each side. */
export const WATER_SWEEPS = 2;

/** Room for ripples and rounding, in cm. */
const MARGIN = 1;

/** Keeps the near plane wholly above or wholly below the surface, so that the picture is never cut in two. */
export class Water {
  private underwater = false;
  private readonly axes = new Axes();
  private readonly goal = new Vec();
  private readonly hit = new Hit();

  constructor(
    private readonly world: World,
    private readonly events: Events,
  ) {}

  /** It comes after the arm and every turn of the view, and moves the camera only as far as a sweep finds free. */
  update(view: View, frame: Frame, aspect: number, collides: boolean): void {
    const underwater = frame.hasWater && this.chooseSide(view, frame, aspect, collides);
    if (underwater !== this.underwater) this.events.add(underwater ? "WaterEntered" : "WaterLeft");
    view.underwater = this.underwater = underwater;
  }

  private chooseSide(view: View, { water, nearPlane }: Frame, aspect: number, collides: boolean): boolean {
    const { front, right, up } = this.axes.set(view.yaw, view.pitch, view.roll);
    const middle = front.z * nearPlane;
    const reach = halfHeightAt(view.fov) * nearPlane * (Math.abs(up.z) + Math.abs(right.z) * aspect);
    // How far the camera must rise for the eye and the plane to be above the surface, and to be below it.
    const toAbove = water.z + MARGIN - view.position.z - Math.min(0, middle - reach);
    const toBelow = water.z - MARGIN - view.position.z - Math.max(0, middle + reach);
    if (toAbove <= 0 || toBelow >= 0) return toBelow >= 0;
    // In between, it keeps to the side that it is on, so that bobbing at the surface does not make it flicker.
    const below = view.cut ? -toBelow < toAbove : this.underwater;
    const radius = collides ? nearCornerDistance(view.fov, aspect, nearPlane) : 0;
    if (this.lift(view, below ? toBelow : toAbove, radius)) return below;
    return this.lift(view, below ? toAbove : toBelow, radius) !== below;
  }

  private lift(view: View, height: number, radius: number): boolean {
    const goal = this.goal.copy(view.position);
    goal.z += height;
    if (radius > 0 && this.world.sweep(view.position, goal, radius, this.hit)) return false;
    view.position.copy(goal);
    view.correction.z += height;
    view.cause = view.cause || "Water";
    return true;
  }
}
