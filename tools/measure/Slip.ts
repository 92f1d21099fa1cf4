import { Vector3 } from "three";
import { RADIANS } from "../../Content/Camera/Math/Scalar";
import type { Sample } from "../sim/Sample";
import type { Picture } from "./Picture";
import type { Solids } from "./Solids";

/** Centimetres. Nobody aims at a nearer point: it is the wall in front of the player. */
const NEAREST_POINT = 200;
/** The sky is taken to be this far off. */
const SKY = 1e7;

/** Follows how the arm moves the crosshair of one camera. */
export class Slip {
  /** The last frame's place and direction, as its wanted view saw them. */
  private last?: { offset: Vector3; aim: Vector3 };

  /** The degrees between this frame's crosshair and the point that it would be on, had the correction not changed. */
  add(solids: Solids, sample: Sample, picture: Picture, wanted: Picture): number {
    const { last } = this;
    const front = new Vector3().copy(picture.axes.front);
    const now = { offset: wanted.toLocal(picture.eye), aim: wanted.toLocal(front.clone().add(wanted.eye)) };
    this.last = sample.keepsAim && sample.tethered ? now : undefined;
    if (!last || !this.last || sample.looking || sample.teleported || sample.cutAsked) return 0;
    if (now.offset.distanceTo(last.offset) + now.aim.distanceTo(last.aim) < 1e-9) return 0;
    const from = wanted.toWorld(last.offset);
    const along = wanted.toWorld(last.aim).sub(wanted.eye);
    const distance = solids.distanceAlong(from, along, SKY);
    if (distance < NEAREST_POINT) return 0;
    const toPoint = from.addScaledVector(along, Math.min(distance, SKY)).sub(picture.eye);
    // An arc cosine would lose the small angles that are added up here.
    return Math.atan2(front.clone().cross(toPoint).length(), front.dot(toPoint)) / RADIANS;
  }
}
