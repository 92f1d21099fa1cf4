import { Line3, Vector3 } from "three";
import { CHARACTER } from "../host/CharacterSize";
import type { Sample } from "../sim/Sample";
import { NearPyramid } from "./NearPyramid";
import { UP, type Solids } from "./Solids";

const SIGHT_UNDER_TOP = 10;
const ROOM_ABOVE = 60;
const ASTRAY_DISTANCE = 120;
const REACH_HEIGHT = 160;

type Arm = Sample["stock"];

/** What is wrong with one camera in one frame. */
export interface Faults {
  clip: boolean;
  hidden: boolean;
  inCharacter: boolean;
  astray: boolean;
}

export function judge(solids: Solids, { trace, aspect, tethered }: Sample, arm: Arm): Faults {
  const camera = new Vector3(...arm.camera);
  const center = new Vector3(...trace.character);
  const { halfHeight } = trace;
  const onAxis = (height: number) => center.clone().addScaledVector(UP, height);
  const hidden = ![0, halfHeight / 2, halfHeight - SIGHT_UNDER_TOP].some((up) => solids.sees(camera, onAxis(up)));
  const spine = halfHeight - CHARACTER.radius;
  return {
    clip:
      solids.isInBox(camera) ||
      solids.crosses(camera, new NearPyramid(trace, aspect)) ||
      (hidden && solids.isInMesh(camera, center)),
    hidden: tethered && hidden,
    inCharacter:
      distanceToSegment(camera, onAxis(-spine), onAxis(spine)) < CHARACTER.radius &&
      !solids.blocks(center, UP, halfHeight + ROOM_ABOVE),
    astray:
      tethered && distanceToSegment(camera, new Vector3(...arm.armStart), new Vector3(...arm.armEnd)) > ASTRAY_DISTANCE,
  };
}

/** The distance from a camera to where the head of the character is when it stands. */
export function reachOf({ trace: { character, halfHeight } }: Sample, [x, y, z]: Arm["camera"]): number {
  return Math.hypot(x - character[0], y - character[1], z - (character[2] - halfHeight + REACH_HEIGHT));
}

function distanceToSegment(point: Vector3, from: Vector3, to: Vector3): number {
  return point.distanceTo(from.equals(to) ? from : new Line3(from, to).closestPointToPoint(point, true, new Vector3()));
}
