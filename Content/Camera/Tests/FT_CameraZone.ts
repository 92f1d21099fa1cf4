import * as UE from "ue";
import BP_CameraZone from "../Components/BP_CameraZone";
import PlayTestBase, { Stage, Steps } from "./PlayTestBase";

class FT_CameraZone extends PlayTestBase {
  /** A field of this type also loads the class. */
  Zone!: BP_CameraZone;

  ReceiveStartTest(): void {
    this.play((stage) => this.steps(stage));
  }

  //@no-blueprint
  private *steps(stage: Stage): Steps {
    const { pawn, camera } = stage;
    const [mode, view] = [camera.GetCurrentMode(), this.viewOf(stage)];
    const place = pawn.GetTransform();
    const type = UE.Class.Find("BP_CameraZone_C");
    this.Zone = UE.GameplayStatics.BeginDeferredActorSpawnFromClass(this, type, place) as BP_CameraZone;
    this.Zone.Use = UE.EJibZoneUse.Mode;
    this.Zone.Mode = "FirstPerson";
    UE.GameplayStatics.FinishSpawningActor(this.Zone, place);
    this.expect(this.Zone.bGenerateOverlapEventsDuringLevelStreaming, "A zone asks for overlaps as its level loads");
    yield 1;
    this.expect(camera.GetCurrentMode() === "FirstPerson", "A zone that appears around the pawn pushes its mode");
    this.expect(this.viewOf(stage).distanceTo(view) > 100, "The view has moved");
    this.Zone.K2_DestroyActor();
    yield 1;
    this.expect(camera.GetCurrentMode() === mode, "A zone that goes releases its mode");
    this.expect(this.viewOf(stage).distanceTo(view) < 1, "The view is back");
  }
}

export default FT_CameraZone;
