import { Axes } from "../../../Content/Camera/Math/Axes";
import { RADIANS } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { UP } from "./Cast";

/** Turns `v` about a unit axis. About +Z, it adds to the yaw. */
export function turnAbout(v: Vec, axis: Vec, degrees: number): Vec {
  const [sin, cos] = [Math.sin(degrees * RADIANS), Math.cos(degrees * RADIANS)];
  const aside = new Vec().copy(axis).cross(v);
  const along = v.dot(axis);
  return v
    .scale(cos)
    .addScaled(aside, sin)
    .addScaled(axis, along * (1 - cos));
}

/** Gives axes a new unit `up` by the shortest turn. A half turn has no shortest, and goes about their front. */
export function tilt(axes: Axes, up: Vec): Axes {
  const hinge = new Vec().copy(axes.up).cross(up);
  const sin = hinge.length();
  if (sin > 1e-9) turnAbout(axes.front, hinge.normalize(), Math.atan2(sin, axes.up.dot(up)) / RADIANS);
  axes.up.copy(up);
  axes.right.copy(up).cross(axes.front).normalize();
  axes.front.copy(axes.right).cross(up);
  return axes;
}

/** The axes of a yaw and a pitch under another up: yaw 0 is +X, carried along the shortest turn from +Z. */
export function axesUnder(up = UP, yaw = 0, pitch = 0): Axes {
  const ground = tilt(new Axes(), up);
  const axes = new Axes().set(yaw, pitch);
  for (const axis of [axes.front, axes.right, axes.up]) axis.copy(toWorld(ground, axis));
  return axes;
}

/** Pitch, yaw and roll. The roll makes up for whatever yaw a front that points straight up or down is given. */
export function anglesOf({ front, right, up }: Axes): Vec {
  const yaw = Math.atan2(front.y, front.x);
  const level = new Vec(-Math.sin(yaw), Math.cos(yaw));
  return new Vec(Math.atan2(front.z, front.length2D()), yaw, Math.atan2(up.dot(level), right.dot(level))).scale(
    1 / RADIANS,
  );
}

export function toLocal({ front, right, up }: Axes, v: Vec, out = new Vec()): Vec {
  return out.set(v.dot(front), v.dot(right), v.dot(up));
}

export function toWorld(axes: Axes, v: Vec, out = new Vec()): Vec {
  return axes.offset(out.set(0, 0, 0), v);
}
