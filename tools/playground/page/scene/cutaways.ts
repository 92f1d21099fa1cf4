import { Plane, Vector3 } from "three";
import type { Sample } from "../../../sim/Sample";
import { toThree } from "./space";

// Each gives planes. What lies behind all of them is left out of the level.

/** In heights of the subject: enough to show the ground around it, and what it is about to meet. */
const WINDOW_RADIUS = 1.4;
const WINDOW_SIDES = 12;
/** In cm. Steps and kerbs around the feet stay. */
const KERB = 45;

/** Roofs and upper floors, which would hide everything from the outside view. */
export function aboveTheArm({ trace, armStart, subject }: Sample): Plane[] {
  const up = toThree(subject.up);
  const top = Math.max(toThree(trace.camera).dot(up), toThree(armStart).dot(up)) + 50;
  return [new Plane(up.negate(), top)];
}

/** A round window from the camera to the subject, in place of the fading that a game would give a roof. */
export function windowToSubject({ trace, subject }: Sample): Plane[] {
  const [center, up] = [toThree(subject.center), toThree(subject.up)];
  const ahead = center.clone().sub(toThree(trace.camera)).normalize();
  const facing = (normal: Vector3, distance: number) => new Plane(normal, -normal.dot(center) - distance);
  const aside = new Vector3(1, 0, 0).cross(ahead);
  if (aside.length() < 0.1) aside.set(0, 0, 1).cross(ahead);
  const sides = Array.from({ length: WINDOW_SIDES }, (_, i) => {
    const outward = aside.clone().applyAxisAngle(ahead, (2 * Math.PI * i) / WINDOW_SIDES);
    return facing(outward.normalize(), WINDOW_RADIUS * 2 * subject.halfHeight);
  });
  return [...sides, facing(ahead, -subject.radius), facing(up.negate(), subject.halfHeight - KERB)];
}
