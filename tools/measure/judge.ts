import { Line3, Vector3 } from "three";
import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Sample, Shot } from "../sim/Sample";
import { NearPyramid } from "./NearPyramid";
import { Picture } from "./Picture";
import { onAxis, type Solids } from "./Solids";

/** Centimetres on a subject of scale 1. */
const SIGHT_UNDER_TOP = 10;
const ROOM_ABOVE = 60;
const REACH_HEIGHT = 160;

const ASTRAY_DISTANCE = 120;
/** Degrees. A player who looks further up than this has chosen the sky over the character. */
const LOOKING_UP = 10;
const CM_A_DEGREE = 2;

/** What is wrong with one camera in one frame. */
export interface Faults {
  clip: boolean;
  hidden: boolean;
  offScreen: boolean;
  inCharacter: boolean;
  astray: boolean;
}

export interface Judgement {
  faults: Faults;
  reach: number;
  /** In cm: the offset from the wanted place along the wanted view's axes, then the turn in pitch and yaw. */
  correction: number[];
}

export function judge(solids: Solids, sample: Sample, shot: Shot): Judgement {
  const { subject, aspect, tethered } = sample;
  const { halfHeight, radius, scale } = subject;
  const [picture, wanted] = [new Picture(shot, aspect), new Picture(sample.wanted, aspect)];
  const { eye } = picture;
  const [center, up, pivot] = [subject.center, subject.up, sample.armStart].map((point) => new Vector3(...point));
  const top = Math.max(0, halfHeight - SIGHT_UNDER_TOP * scale);
  const points = [0, halfHeight / 2, top].map((height) => onAxis(subject, height));
  const spine = new Line3(onAxis(subject, radius - halfHeight), onAxis(subject, halfHeight - radius));
  const isFirstPerson = distanceTo(spine, wanted.eye) < radius;
  const hidden = !points.some((point) => solids.sees(eye, point));
  const shown = (by: Picture) => points.some((point) => by.shows(point));
  // The full-length arm, swung about the pivot to the view's own angles, as the view sees it.
  const start = picture.toLocal(pivot);
  const arm = new Line3(start, start.clone().sub(wanted.toLocal(pivot)));
  const { x, y, z } = wanted.toLocal(eye);
  const pitch = picture.pitchAbout(up) - wanted.pitchAbout(up);
  return {
    faults: {
      clip: solids.clips(eye, new NearPyramid(picture)) || (hidden && solids.isInMesh(eye, center, up)),
      hidden: tethered && hidden,
      offScreen: !isFirstPerson && !shown(picture) && shown(wanted) && wanted.pitchAbout(up) <= LOOKING_UP,
      inCharacter:
        !isFirstPerson &&
        distanceTo(spine, eye) < radius &&
        !solids.blocks(center, up, halfHeight + ROOM_ABOVE * scale),
      astray: tethered && distanceTo(arm, new Vector3()) > ASTRAY_DISTANCE,
    },
    reach: reachOf(sample, shot.camera),
    correction: [x, y, z, pitch * CM_A_DEGREE, picture.yawFrom(wanted, up) * CM_A_DEGREE],
  };
}

/** The distance from a camera to where the head of the subject is when it stands. */
export function reachOf({ subject }: Sample, camera: Triple): number {
  const head = subject.halfHeight && REACH_HEIGHT * subject.scale - subject.halfHeight;
  return onAxis(subject, head).distanceTo(new Vector3(...camera));
}

function distanceTo(line: Line3, point: Vector3): number {
  return point.distanceTo(line.distanceSq() ? line.closestPointToPoint(point, true, new Vector3()) : line.start);
}
