import { Anchor } from "../Core/Anchor";
import { Fence } from "../Core/Fences";
import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";
import { Bounds } from "../Level/LevelFile";
import { Axes } from "../Math/Axes";
import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** It only names its box. Compose applies it, after lag and all else that moves the camera. */
class ConfineMode implements Mode, Fence {
  private readonly center: Vec;
  private readonly half: Vec;
  private readonly axes: Axes;
  private readonly inBox = new Vec();
  private anchor!: Anchor;

  constructor({ center, size, rotation: [pitch, yaw, roll] = [0, 0, 0] }: Bounds) {
    this.center = new Vec(...center);
    this.half = new Vec(...size.map((side) => Math.abs(side) / 2));
    this.axes = new Axes().set(yaw, pitch, roll);
    if (!Number.isFinite(this.center.length() + this.half.length() + pitch + yaw + roll))
      throw new Error("its bounds are not finite numbers");
  }

  update(intent: Intent, context: ModeContext): void {
    this.anchor = context.anchor;
    intent.fences.add(this, 1);
  }

  bringIn(place: Vec): Vec {
    const { center, half, axes, inBox, anchor } = this;
    const { x, y, z } = axes.toLocal(anchor.fromLocal(inBox.copy(place)).subtract(center));
    inBox.set(clamp(x, -half.x, half.x), clamp(y, -half.y, half.y), clamp(z, -half.z, half.z));
    const isInside = inBox.x === x && inBox.y === y && inBox.z === z;
    return isInside ? place : anchor.toLocal(axes.offset(place.copy(center), inBox));
  }
}

/** Keeps the camera inside the bounds that it was pushed with. */
export const Confine: ModeFactory = ({ bounds }) => {
  if (!bounds) throw new Error("it needs bounds: push it from a zone, or with the option bounds");
  return new ConfineMode(bounds);
};
