import * as UE from "ue";
import { $ref, $unref } from "puerts";
import { toArray } from "../Bridge";

/** For BeginPlay: an actor that began play earlier in the same load has found its overlaps, and raised no event. */
export function actorsInside(trigger: UE.Actor): UE.Actor[] {
  const inside = $ref(UE.NewArray(UE.Actor));
  trigger.GetOverlappingActors(inside);
  return toArray($unref(inside));
}
