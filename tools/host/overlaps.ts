import { Vec } from "../../Content/Camera/Math/Vec";
import { BoxSolid } from "./physics/BoxSolid";
import { Cast, UP } from "./physics/Cast";
import { Character } from "./ue/Character";
import { extentOf } from "./ue/JibBridge";
import { Actor, TriggerBox } from "./ue/Objects";
import { Pawn } from "./ue/Pawns";

/** Brings up to date which pawns touch which triggers: all pairs, or those that `only` is one of. */
export function updateOverlaps(actors: readonly Actor[], notify: boolean, only?: Actor): void {
  for (const trigger of actors) {
    if (!(trigger instanceof TriggerBox)) continue;
    for (const pawn of only && only !== trigger ? [only] : actors) {
      if (!(pawn instanceof Pawn)) continue;
      const inside = touches(trigger, pawn);
      if (inside === trigger.overlapping.has(pawn)) continue;
      if (inside) trigger.overlapping.add(pawn);
      else trigger.overlapping.delete(pawn);
      if (notify) trigger.fire(inside ? "ReceiveActorBeginOverlap" : "ReceiveActorEndOverlap", pawn);
    }
  }
}

/** It is enough that any part of the pawn's capsule is in the box. */
function touches({ location, halfSize, pitch, yaw, roll }: TriggerBox, pawn: Pawn): boolean {
  const extent = extentOf(pawn);
  if (location.distanceTo(pawn.location) > halfSize.length() + extent.length()) return false;
  const box = new BoxSolid({
    center: [location.x, location.y, location.z],
    size: [2 * halfSize.x, 2 * halfSize.y, 2 * halfSize.z],
    rotation: [pitch, yaw, roll],
  });
  // A pawn with no body counts as a point.
  const radius = Math.max(0.01, Math.min(extent.x, extent.y, extent.z));
  const up = pawn instanceof Character ? pawn.walker.up : UP;
  return !!box.cast(new Cast(pawn.location, new Vec(), radius, Math.max(radius, extent.z), up), 0);
}
