import * as UE from "ue";
import { Axes, pitchTo, yawTo } from "../Math/Axes";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";
import { makeRotator } from "./Bridge";

const eye = new Vec();

/** How far the camera is outside the subject's capsule, in cm. Below 0 it is inside. */
export function distanceToSubject({ subject, space, view }: Rig): number {
  return subject.distanceTo(space.pointToLocal(eye.copy(view.position)));
}

export function lookRotation({ look, space }: Rig): UE.Rotator {
  const { pitch, yaw, roll } = space.toWorldAngles({ yaw: look.yaw.current, pitch: look.pitch.current, roll: 0 });
  return makeRotator(pitch, yaw, roll);
}

/** Where a head should look, in the world: at the lock-on target, or else along the aim. */
export function lookAtPoint(rig: Rig): Vec {
  if (rig.lockOn.active && rig.controls.hasTarget) return new Vec().copy(rig.controls.target);
  const { front } = new Axes().set(rig.moveYaw, rig.look.pitch.current);
  return rig.space.pointToWorld(front.scale(rig.settings.LookAtDistance).add(rig.subject.pivot));
}

/** The way from the pivot to that point, as the actor sees it. */
export function aimAngles(rig: Rig, actor: UE.Actor): UE.Rotator {
  const { space, subject } = rig;
  const point = space.pointToLocal(lookAtPoint(rig));
  const { Yaw, Pitch } = actor.K2_GetActorRotation();
  const facing = space.toLocalAngles({ yaw: Yaw, pitch: Pitch, roll: 0 }).yaw;
  return makeRotator(pitchTo(subject.pivot, point), normalizeAxis(yawTo(subject.pivot, point) - facing), 0);
}
