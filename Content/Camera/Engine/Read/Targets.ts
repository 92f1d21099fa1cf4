import * as UE from "ue";
import { Pose } from "../../Core/Anchor";
import { Hit } from "../../Core/World";
import { yawTo } from "../../Math/Axes";
import { toTriple, Triple, Vec } from "../../Math/Vec";
import { nextTarget } from "../../Modes/NextTarget";
import { actorsFrom, locationOf, readVector } from "../Bridge";
import type { Driver } from "../Driver";

const TARGET_TAG = "CameraTarget";

/** The engine's spline is sampled this often between two of its points. */
const SAMPLES_PER_SPAN = 4;

/**
 * The tagged actor in range that is next to the right (above 0) or left (below 0), or most in front (0).
 * One that the camera can see comes before any behind a wall.
 */
export function findTarget(
  { owner, rig, world, actors, aim }: Driver,
  direction: number,
  current: UE.Actor | undefined,
): UE.Actor | undefined {
  const { subject } = actors;
  const ray = aim.ray();
  const axes = aim.movementAxes();
  const tagged = actorsFrom((found) => UE.GameplayStatics.GetAllActorsWithTag(owner, TARGET_TAG, found));
  world.beginFrame(0, rig.settings, subject);
  const localPlaceOf = (actor: UE.Actor): Vec => axes.toLocal(locationOf(actor).subtract(ray.origin));
  const centre = locationOf(subject);
  const inRange = (actor: UE.Actor): boolean => locationOf(actor).distanceTo(centre) <= rig.settings.LockOn.Range;
  const inSight = (actor: UE.Actor): boolean =>
    !world.sweep(ray.origin, locationOf(actor), 1, new Hit()) || world.actorHit === actor;
  const others = [owner, subject, current];
  const candidates = tagged.filter((actor) => !others.includes(actor) && inRange(actor));
  const eye = new Vec();
  const yaw = yawTo(eye, current ? localPlaceOf(current) : axes.toLocal(ray.direction));
  const pick = (among: UE.Actor[]): UE.Actor | undefined =>
    among[nextTarget(among.map(localPlaceOf), eye, yaw, direction)];
  return pick(candidates.filter(inSight)) ?? pick(candidates);
}

/** Points along an actor's spline, relative to its pose. An actor without one gives its own place: a fixed camera. */
export function railPoints(rail: UE.Actor, { position, axes }: Pose): Triple[] {
  const spline = rail.GetComponentByClass(UE.SplineComponent.StaticClass()) as UE.SplineComponent;
  const steps = spline ? (spline.GetNumberOfSplinePoints() - 1) * SAMPLES_PER_SPAN : 0;
  if (steps <= 0) return [[0, 0, 0]];
  return Array.from({ length: steps + 1 }, (_, step): Triple => {
    const distance = (spline.GetSplineLength() * step) / steps;
    const place = spline.GetLocationAtDistanceAlongSpline(distance, UE.ESplineCoordinateSpace.World);
    return toTriple(axes.toLocal(readVector(place).subtract(position)));
  });
}
