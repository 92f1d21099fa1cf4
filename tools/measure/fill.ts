import { Ray, Vector3 } from "three";
import type { Body } from "../sim/Sample";
import type { Picture } from "./Picture";
import { onAxis } from "./Solids";

/** Rays through the picture. A body stands upright, so its width needs the finer grid. */
const COLUMNS = 48;
const ROWS = 18;

const ray = new Ray();

/** A person is about half as wide as the capsule that moves them. */
export function shapeOf(subject: Body): { radius: number; foot: Vector3; head: Vector3 } {
  const radius = subject.radius / 2;
  const reach = Math.max(1e-3, subject.halfHeight - radius);
  return { radius, foot: onAxis(subject, -reach), head: onAxis(subject, reach) };
}

/** Whether the subject's body covers more than `share` of a picture, and more than it does of the wanted one. */
export function fillsOver(picture: Picture, wanted: Picture, subject: Body, share: number): boolean {
  const { radius, foot, head } = shapeOf(subject);
  // Most frames need no rays: the body's outline, at its nearest depth, is already too small.
  const nearest = picture.flatAt || Math.min(picture.toLocal(foot).x, picture.toLocal(head).x) - radius;
  const outline = (2 * radius * 2 * subject.halfHeight) / nearest ** 2;
  const stretch = Math.hypot(1, picture.halfWidth, picture.halfHeight);
  if (nearest > 0 && outline * stretch < share * 4 * picture.halfWidth * picture.halfHeight) return false;
  const fill = fillOf(picture, subject);
  return fill > share && fill > fillOf(wanted, subject);
}

/** The share of a picture that the subject's body covers. */
function fillOf(picture: Picture, subject: Body): number {
  const { radius, foot, head } = shapeOf(subject);
  let hits = 0;
  for (let row = 0; row < ROWS; row++) {
    const before = hits;
    for (let column = 0; column < COLUMNS; column++) {
      picture.sightThrough((2 * column + 1) / COLUMNS - 1, (2 * row + 1) / ROWS - 1, ray);
      // The body is convex, so a row that has left it does not meet it again.
      if (ray.distanceSqToSegment(foot, head) < radius * radius) hits++;
      else if (hits > before) break;
    }
  }
  return hits / (ROWS * COLUMNS);
}
