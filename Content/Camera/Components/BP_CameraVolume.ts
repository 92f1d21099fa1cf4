import * as UE from "ue";
import { uproperty } from "ue";
import AC_Camera from "./AC_Camera";
import { componentsOf } from "../Engine/Bridge";
import { actorsInside } from "../Engine/Read/Overlaps";

/**
 * Pushes a camera mode on every actor with an AC_Camera for as long as it is inside.
 * @deprecated Place BP_CameraZone. This stays as it is for saved levels, where a BlendTime of 0 is not stored.
 */
// prettier-ignore
class BP_CameraVolume extends UE.TriggerBox {
  @uproperty.uproperty(uproperty.EditAnywhere, uproperty.Category = "Deprecated: use BP_CameraZone")
  @uproperty.umeta(uproperty.ToolTip = "A mode's name, such as Shoulder.")
  Mode!: string;

  @uproperty.uproperty(uproperty.EditAnywhere, uproperty.Category = "Deprecated: use BP_CameraZone")
  @uproperty.umeta(uproperty.ToolTip = "Where volumes overlap the highest wins, and among equals the one entered last.")
  Priority!: number;

  @uproperty.uproperty(uproperty.EditAnywhere, uproperty.Category = "Deprecated: use BP_CameraZone")
  @uproperty.umeta(uproperty.ToolTip = "Seconds to blend in and out. 0 cuts.")
  BlendTime!: number;

  @uproperty.uproperty(uproperty.EditAnywhere, uproperty.Category = "Deprecated: use BP_CameraZone")
  @uproperty.umeta(uproperty.ToolTip = "When set, the mode is a rail along this actor's spline, or a fixed camera at its place.")
  Rail!: UE.Actor;

  //@no-blueprint
  private handles?: Map<UE.Actor, number>;

  ReceiveBeginPlay(): void {
    // The engine reads this after BeginPlay. Without it, a pawn that is inside when the level loads raises no event.
    this.bGenerateOverlapEventsDuringLevelStreaming = true;
    for (const actor of actorsInside(this)) this.ReceiveActorBeginOverlap(actor);
  }

  ReceiveActorBeginOverlap(OtherActor: UE.Actor): void {
    const handles = this.handles ?? (this.handles = new Map());
    const [camera] = componentsOf(OtherActor, AC_Camera);
    if (!camera || handles.has(OtherActor)) return;
    const { Mode, Priority, BlendTime, Rail } = this;
    handles.set(
      OtherActor,
      Rail ? camera.PushRail(Rail, 0, Priority, BlendTime) : camera.PushMode(Mode, Priority, BlendTime),
    );
  }

  /** The engine also raises this when either actor is destroyed. */
  ReceiveActorEndOverlap(OtherActor: UE.Actor): void {
    const handle = this.handles?.get(OtherActor);
    if (handle === undefined) return;
    this.handles?.delete(OtherActor);
    componentsOf(OtherActor, AC_Camera)[0]?.ReleaseMode(handle);
  }
}

export default BP_CameraVolume;
