import { Line3, Vector3 } from "three";
import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Sample, Shot } from "../sim/Sample";
import { fillsOver } from "./fill";
import { NearPyramid } from "./NearPyramid";
import { Picture } from "./Picture";
import type { Slip } from "./Slip";
import { onAxis, type Solids } from "./Solids";

/** Centimetres on a subject of scale 1. */
const SIGHT_UNDER_TOP = 10;
const ROOM_ABOVE = 60;
const REACH_HEIGHT = 160;
/** A frame is cramped if this sphere, so far under the capsule's top, cannot travel so far back. */
const ROOM_BEHIND = { radius: 20, underTop: 32, distance: 100 };

const ASTRAY_DISTANCE = 120;
const CM_A_DEGREE = 2;

/** The player is blind when the way ahead is past this share of the way to the edge, or the body fills this much. */
const AHEAD_WITHIN = 0.8;
const MOST_FILL = 0.25;

/** What is wrong with one camera in one frame. */
export interface Faults {
  clip: boolean;
  blind: boolean;
  hidden: boolean;
  offScreen: boolean;
  inCharacter: boolean;
  astray: boolean;
}

export interface Judgement {
  faults: Faults;
  /** Solids cover the subject, and the camera was asked to look through them. */
  seenThrough: boolean;
  reach: number;
  /** The part of reach that can pop or pump. Off the arm it changes as the subject walks, so the wanted reach is taken off. */
  armReach: number;
  /** Degrees. */
  slip: number;
  /** In cm: the offset from the wanted place along the wanted view's axes, then the turn in pitch and yaw. */
  correction: number[];
}

/** `slip` belongs to the camera that gave `shot`. A baseline never fades the subject, and has no `opacity`. */
export function judge(solids: Solids, sample: Sample, shot: Shot & { opacity?: number }, slip: Slip): Judgement {
  const { subject, aspect, tethered } = sample;
  const { halfHeight, radius, scale } = subject;
  const { opacity = 1 } = shot;
  const [picture, wanted] = [new Picture(shot, aspect), new Picture(sample.wanted, aspect)];
  const { eye } = picture;
  const [center, up, pivot] = [subject.center, subject.up, sample.armStart].map((point) => new Vector3(...point));
  const top = Math.max(0, halfHeight - SIGHT_UNDER_TOP * scale);
  const points = [0, halfHeight / 2, top].map((height) => onAxis(subject, height));
  const spine = new Line3(onAxis(subject, radius - halfHeight), onAxis(subject, halfHeight - radius));
  const isFirstPerson = distanceTo(spine, wanted.eye) < radius;
  const hidden = !points.some((point) => solids.sees(picture.eyeFor(point), point));
  const shown = opacity >= 0.5 && points.some((point) => picture.shows(point));
  const excused = isFirstPerson || sample.looksUp || sample.looksAway;
  const seesAhead = picture.faces(wanted.axes.front, AHEAD_WITHIN);
  // The full-length arm, swung about the pivot to the view's own angles, as the view sees it.
  const start = picture.toLocal(pivot);
  const arm = new Line3(start, start.clone().sub(wanted.toLocal(pivot)));
  const { x, y, z } = wanted.toLocal(eye);
  const pitch = picture.pitchAbout(up) - wanted.pitchAbout(up);
  const reach = reachOf(sample, shot.camera);
  const armReach = tethered ? reach : reach - reachOf(sample, sample.wanted.camera);
  // An orthographic picture stays the same as the camera moves in or out.
  const showsDepth = picture.flatAt ? 0 : 1;
  return {
    faults: {
      clip: solids.clips(eye, new NearPyramid(picture)) || (hidden && solids.isInMesh(eye, center, up)),
      blind: !seesAhead || (opacity > 0.5 && isBodyInTheWay(sample, picture, wanted)),
      hidden: hidden && (tethered || !(sample.seesThrough || sample.looksAway)),
      offScreen: !shown && !excused && !isCramped(solids, sample, wanted),
      inCharacter:
        !isFirstPerson &&
        distanceTo(spine, eye) < radius &&
        !solids.blocks(center, up, halfHeight + ROOM_ABOVE * scale),
      astray: distanceTo(arm, new Vector3()) > ASTRAY_DISTANCE,
    },
    seenThrough: hidden && sample.seesThrough && !sample.looksAway,
    reach,
    armReach: armReach * showsDepth,
    slip: slip.add(solids, sample, picture, wanted),
    correction: [x * showsDepth, y, z, pitch * CM_A_DEGREE, picture.yawFrom(wanted, up) * CM_A_DEGREE],
  };
}

/** The distance from a camera to where the head of the subject is when it stands. */
export function reachOf({ subject }: Sample, camera: Triple): number {
  const head = subject.halfHeight && REACH_HEIGHT * subject.scale - subject.halfHeight;
  return onAxis(subject, head).distanceTo(new Vector3(...camera));
}

/** A close-up that was asked for is not held against the arm. */
function isBodyInTheWay({ subject }: Sample, picture: Picture, wanted: Picture): boolean {
  return fillsOver(picture, wanted, subject, MOST_FILL);
}

function isCramped(solids: Solids, { subject }: Sample, wanted: Picture): boolean {
  const { radius, underTop, distance } = ROOM_BEHIND;
  const { halfHeight, scale } = subject;
  const back = new Vector3().sub(wanted.axes.front);
  const start = onAxis(subject, Math.max(0, halfHeight - underTop * scale));
  return solids.stopsSphere(start, back, distance * scale, radius * scale);
}

function distanceTo(line: Line3, point: Vector3): number {
  return point.distanceTo(line.distanceSq() ? line.closestPointToPoint(point, true, new Vector3()) : line.start);
}
