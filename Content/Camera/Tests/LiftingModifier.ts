import * as UE from "ue";
import { $Ref, $set } from "puerts";
import { makeVector, readVector } from "../Engine/Bridge";
import { Vec } from "../Math/Vec";

/** Moves the view as one of the engine's shakes does: at their priority, and with no regard for solids. */
class LiftingModifier extends UE.CameraModifier {
  /** In cm. */
  Lift!: number;

  BlueprintModifyCamera(
    DeltaTime: number,
    ViewLocation: UE.Vector,
    ViewRotation: UE.Rotator,
    FOV: number,
    NewViewLocation: $Ref<UE.Vector>,
    NewViewRotation: $Ref<UE.Rotator>,
    NewFOV: $Ref<number>,
  ): void {
    $set(NewViewLocation, makeVector(readVector(ViewLocation).add(new Vec(0, 0, this.Lift))));
    $set(NewViewRotation, ViewRotation);
    $set(NewFOV, FOV);
  }
}

export default LiftingModifier;
