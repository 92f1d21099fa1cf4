import * as UE from "ue";
import { $ref, $unref } from "puerts";
import { yawTo } from "../Math/Axes";
import { Triple, Vec } from "../Math/Vec";
import { nextTarget } from "../Modes/NextTarget";
import { Rig } from "../Rig/Rig";
import { readVector, toArray } from "./Bridge";

const TARGET_TAG = "CameraTarget";

/** The engine's spline is sampled this often between two of its points. */
const SAMPLES_PER_SPAN = 4;

/** The tagged actor in range that is next to the right (above 0) or left (below 0), or most in front (0). */
export function findTarget(
  owner: UE.Actor,
  rig: Rig,
  direction: number,
  current: UE.Actor | undefined,
): UE.Actor | undefined {
  const found = $ref(UE.NewArray(UE.Actor));
  UE.GameplayStatics.GetAllActorsWithTag(owner, TARGET_TAG, found);
  const placeOf = (actor: UE.Actor): Vec => readVector(actor.K2_GetActorLocation(), new Vec());
  const inRange = (actor: UE.Actor): boolean =>
    placeOf(actor).distanceTo(rig.subject.location) <= rig.settings.LockOn.Range;
  const candidates = toArray($unref(found)).filter((actor) => actor !== owner && actor !== current && inRange(actor));
  const eye = rig.view.position;
  return candidates[
    nextTarget(candidates.map(placeOf), eye, current ? yawTo(eye, placeOf(current)) : rig.view.yaw, direction)
  ];
}

/** Points along an actor's spline. An actor without one gives its own place, which makes a fixed camera. */
export function railPoints(rail: UE.Actor): Triple[] {
  const spline = rail.GetComponentByClass(UE.SplineComponent.StaticClass()) as UE.SplineComponent;
  const steps = spline ? (spline.GetNumberOfSplinePoints() - 1) * SAMPLES_PER_SPAN : 0;
  return Array.from({ length: Math.max(0, steps) + 1 }, (_, step): Triple => {
    const { X, Y, Z } =
      steps > 0
        ? spline.GetLocationAtDistanceAlongSpline(
            (spline.GetSplineLength() * step) / steps,
            UE.ESplineCoordinateSpace.World,
          )
        : rail.K2_GetActorLocation();
    return [X, Y, Z];
  });
}
