import * as UE from "ue";
import { $ref, $unref } from "puerts";
import { Frame } from "../Core/Frame";
import { readVector } from "./Bridge";

/** Fills a frame with the owner's state. */
export type OwnerReader = (frame: Frame) => void;

export function readerFor(owner: UE.Actor): OwnerReader {
  if (owner instanceof UE.Character) return characterReader(owner);
  if (owner instanceof UE.Pawn) return pawnReader(owner);
  return (frame) => void readVector(owner.K2_GetActorLocation(), frame.location);
}

function pawnReader(pawn: UE.Pawn): OwnerReader {
  const location = $ref(new UE.Vector());
  const rotation = $ref(new UE.Rotator());
  return (frame) => {
    pawn.GetActorEyesViewPoint(location, rotation);
    readVector($unref(location), frame.location);
  };
}

function characterReader(character: UE.Character): OwnerReader {
  const defaults = UE.JibLibrary.GetClassDefaults(character) as UE.Character;
  const { BaseEyeHeight, CrouchedEyeHeight } = defaults;
  const standingHalfHeight = defaults.CapsuleComponent.GetUnscaledCapsuleHalfHeight();
  const { CapsuleComponent: capsule, CharacterMovement: movement } = character;
  const floorNormal = movement.CurrentFloor.HitResult.ImpactNormal;
  let lastBase: UE.PrimitiveComponent | undefined;
  let lastBaseHeight = 0;

  return (frame) => {
    readVector(character.K2_GetActorLocation(), frame.location);
    const halfHeight = capsule.GetScaledCapsuleHalfHeight();
    if (halfHeight !== frame.halfHeight) {
      frame.halfHeight = halfHeight;
      frame.crouched = character.bIsCrouched;
      frame.radius = capsule.GetScaledCapsuleRadius();
      frame.standingHalfHeight = standingHalfHeight * capsule.GetShapeScale();
      frame.eyeHeight = BaseEyeHeight;
      frame.crouchedEyeHeight = CrouchedEyeHeight;
    }

    frame.grounded = movement.IsMovingOnGround();
    if (frame.grounded) {
      const { X, Y } = floorNormal;
      frame.groundNormal.set(X, Y, Math.sqrt(Math.max(0, 1 - X * X - Y * Y)));
    }
    const base = frame.grounded ? movement.GetMovementBase() : undefined;
    const baseHeight = base ? base.K2_GetComponentLocation().Z : 0;
    frame.groundRise = base === lastBase ? baseHeight - lastBaseHeight : 0;
    lastBase = base;
    lastBaseHeight = baseHeight;
  };
}
