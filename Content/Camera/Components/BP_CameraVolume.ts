import * as UE from "ue";
import { uproperty } from "ue";
import AC_Camera from "./AC_Camera";
import { actorsFrom, componentsOf } from "../Engine/Bridge";
import { railPoints } from "../Engine/Read/Targets";

/** Opens the levels that were saved with it. Its base keeps it from being placed anew: BP_CameraZone does all that it does. */
class BP_CameraVolume extends UE.JibVolumeBase {
  @uproperty.uproperty(uproperty.EditAnywhere) Mode!: string;
  @uproperty.uproperty(uproperty.EditAnywhere) Priority!: number;
  @uproperty.uproperty(uproperty.EditAnywhere) BlendTime!: number;
  @uproperty.uproperty(uproperty.EditAnywhere) Rail!: UE.Actor;

  //@no-blueprint
  private handles?: Map<UE.Actor, number>;

  ReceiveBeginPlay(): void {
    // The engine reads this after BeginPlay. Without it, a pawn that is inside when the level loads raises no event.
    this.bGenerateOverlapEventsDuringLevelStreaming = true;
    // An actor that began play earlier in the same load has found its overlaps, and raised no event.
    for (const actor of actorsFrom((found) => this.GetOverlappingActors(found))) this.ReceiveActorBeginOverlap(actor);
  }

  ReceiveActorBeginOverlap(OtherActor: UE.Actor): void {
    const handles = this.handles ?? (this.handles = new Map());
    const [camera] = componentsOf(OtherActor, AC_Camera);
    if (!camera || handles.has(OtherActor)) return;
    const { Mode, Priority, BlendTime, Rail } = this;
    const points = Rail ? railPoints(Rail, camera.driver().actors.poseOf(Rail)) : undefined;
    const options = { priority: Priority, blendTime: BlendTime, points, transient: true };
    handles.set(OtherActor, camera.PushModeWith(Rail ? "Rail" : Mode, options, Rail));
  }

  /** The engine also raises this when either actor is destroyed. */
  ReceiveActorEndOverlap(OtherActor: UE.Actor): void {
    const handle = this.handles?.get(OtherActor);
    if (handle === undefined) return;
    this.handles?.delete(OtherActor);
    componentsOf(OtherActor, AC_Camera)[0]?.ReleaseHandle(handle);
  }
}

export default BP_CameraVolume;
