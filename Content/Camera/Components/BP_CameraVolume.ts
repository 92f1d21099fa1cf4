import * as UE from "ue";
import { $ref, $unref } from "puerts";
import AC_Camera from "./AC_Camera";
import { componentsOf, toArray } from "../Engine/Bridge";

/** Pushes a camera mode on every actor with an AC_Camera for as long as it is inside. */
class BP_CameraVolume extends UE.TriggerBox {
  /** A mode's name, such as Shoulder. */
  @UE.uproperty.uproperty(UE.uproperty.EditAnywhere)
  Mode!: string;

  /** Where volumes overlap the highest wins, and among equals the one entered last. */
  @UE.uproperty.uproperty(UE.uproperty.EditAnywhere)
  Priority!: number;

  /** Seconds to blend in and out. 0 cuts. */
  @UE.uproperty.uproperty(UE.uproperty.EditAnywhere)
  BlendTime!: number;

  /** When set, the mode is a rail along this actor's spline, or a fixed camera at its place. */
  @UE.uproperty.uproperty(UE.uproperty.EditAnywhere)
  Rail!: UE.Actor;

  //@no-blueprint
  private handles?: Map<UE.Actor, number>;

  ReceiveBeginPlay(): void {
    // An actor that is already inside when play begins may raise no overlap event.
    const inside = $ref(UE.NewArray(UE.Actor));
    this.GetOverlappingActors(inside);
    for (const actor of toArray($unref(inside))) this.ReceiveActorBeginOverlap(actor);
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
