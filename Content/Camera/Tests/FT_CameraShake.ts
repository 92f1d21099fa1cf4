import * as UE from "ue";
import { $ref, $unref } from "puerts";
import { readVector } from "../Engine/Bridge";
import LiftingModifier from "./LiftingModifier";
import PlayTestBase, { Stage, Steps } from "./PlayTestBase";

class FT_CameraShake extends PlayTestBase {
  /** A field of this type also loads the class. */
  Shake!: LiftingModifier;

  ReceiveStartTest(): void {
    this.play((stage) => this.steps(stage));
  }

  //@no-blueprint
  private *steps(stage: Stage): Steps {
    const manager = stage.player.PlayerCameraManager;
    const still = this.viewOf(stage);
    this.Shake = manager.AddNewCameraModifier(UE.Class.Find("LiftingModifier_C")) as LiftingModifier;
    this.Shake.Lift = 20;
    yield 0.1;
    this.expect(Math.abs(this.viewOf(stage).z - still.z - 20) < 1, "In the open, a modifier's offset is left whole");
    this.Shake.Lift = -1000;
    yield 0.1;
    const drop = still.z - this.viewOf(stage).z;
    this.expect(drop > 50 && drop < 300, `The floor stops an offset of 1000 cm, here after ${drop.toFixed(0)}`);
    const origin = $ref(new UE.Vector());
    stage.camera.GetAimRay(origin, $ref(new UE.Vector()));
    this.expect(readVector($unref(origin)).distanceTo(still) < 1, "The aim ray has not moved");
    manager.RemoveCameraModifier(this.Shake);
  }
}

export default FT_CameraShake;
