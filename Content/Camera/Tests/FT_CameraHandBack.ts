import * as UE from "ue";
import { $ref, $unref } from "puerts";
import { readVector } from "../Engine/Bridge";
import { Vec } from "../Math/Vec";
import PlayTestBase, { Stage, Steps } from "./PlayTestBase";

/** The test's own actor stands for a cinematic's camera. */
class FT_CameraHandBack extends PlayTestBase {
  ReceiveStartTest(): void {
    this.play((stage) => this.steps(stage));
  }

  //@no-blueprint
  private *steps(stage: Stage): Steps {
    const { player, pawn, camera } = stage;
    const before = this.viewOf(stage);
    const isAt = (place: Vec): boolean => this.viewOf(stage).distanceTo(place) < 1;
    for (const blendTime of [0, 0.5]) {
      player.SetViewTargetWithBlend(this, blendTime);
      yield blendTime + 0.1;
      this.expect(!isAt(before), `The view leaves over ${blendTime} s`);
      camera.AddLookDegrees(90, 0);
      yield 0.1;
      player.SetViewTargetWithBlend(pawn, blendTime);
      yield blendTime && blendTime + 0.1;
      this.expect(isAt(before), `It comes back over ${blendTime} s, and the look has not piled up`);
    }

    camera.Deactivate();
    yield 0.1;
    this.expect(!camera.ViewCamera, "Deactivate gives the camera component back");
    camera.Activate();
    yield 0.1;
    const origin = $ref(new UE.Vector());
    camera.GetAimRay(origin, $ref(new UE.Vector()));
    this.expect(!!camera.ViewCamera && isAt(readVector($unref(origin))), "Activate takes the view again");
  }
}

export default FT_CameraHandBack;
