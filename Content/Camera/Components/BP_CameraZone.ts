import * as UE from "ue";
import { actorsFrom } from "../Engine/Bridge";
import { nameOfAsset, readChanges } from "../Engine/Read/StyleBridge";
import { railPoints } from "../Engine/Read/Targets";
import { boundsOf } from "../Engine/Read/ZoneReader";
import AC_Camera from "./AC_Camera";

interface Visit {
  /** It may have been destroyed: compare it with the actor's before use. */
  camera: AC_Camera;
  handle: number;
  /** What the camera knows the zone's style by, if that is what was pushed. */
  styleName?: string;
}

function cameraOf(actor: UE.Actor): AC_Camera | undefined {
  const component = actor.GetComponentByClass(UE.JibCameraBase.StaticClass());
  return component instanceof AC_Camera ? component : undefined;
}

/** Pushes a style, a layer or a mode on every actor with an AC_Camera for as long as it is inside. */
class BP_CameraZone extends UE.JibZoneBase {
  //@no-blueprint
  private visits?: Map<UE.Actor, Visit>;
  //@no-blueprint
  private seenHash?: number;

  ReceiveBeginPlay(): void {
    // An actor that began play earlier in the same load has found its overlaps, and raised no event.
    for (const actor of actorsFrom((found) => this.GetOverlappingActors(found))) this.ReceiveActorBeginOverlap(actor);
  }

  ReceiveActorBeginOverlap(OtherActor: UE.Actor): void {
    const visits = this.visits ?? (this.visits = new Map());
    const camera = cameraOf(OtherActor);
    if (!camera || visits.has(OtherActor)) return;
    visits.set(OtherActor, this.pushOn(camera));
    this.SetActorTickEnabled(true);
  }

  /** The engine also raises this when either actor is destroyed. */
  ReceiveActorEndOverlap(OtherActor: UE.Actor): void {
    const { visits } = this;
    const visit = visits?.get(OtherActor);
    if (!visits || !visit) return;
    visits.delete(OtherActor);
    if (cameraOf(OtherActor) === visit.camera) visit.camera.ReleaseHandle(visit.handle);
    this.SetActorTickEnabled(visits.size > 0);
  }

  /** Follows edits in play: to the style, and to an actor inside, which the editor then gives new components. */
  ReceiveTick(DeltaSeconds: number): void {
    const hash = this.GetStyleHash();
    const edited = hash !== this.seenHash;
    this.seenHash = hash;
    this.visits?.forEach((visit, actor, visits) => {
      const camera = cameraOf(actor);
      if (camera && camera !== visit.camera) visits.set(actor, this.pushOn(camera));
      else if (camera && edited && visit.styleName) this.defineOn(camera, visit.styleName);
    });
  }

  //@no-blueprint
  private pushOn(camera: AC_Camera): Visit {
    const { Use, Mode, Path, Priority, StyleAsset } = this;
    const blendTime = this.bOverride_BlendTime ? this.BlendTime : -1;
    const { actors } = camera.driver();
    // Following an actor costs a crossing of the bridge each frame, which a zone that stands still can save.
    const carrier = Path || (this.GetAttachParentActor() ? this : undefined);
    const pose = carrier && actors.poseOf(carrier);
    const points = Path && pose ? railPoints(Path, pose) : [];
    const options = {
      priority: Priority,
      order: Priority,
      transient: true,
      blendTime,
      points,
      bounds: boundsOf(this, pose),
    };
    if (Use === UE.EJibZoneUse.Style) {
      // With the zone's name in it, it hides neither another zone's style nor one of the camera's.
      const styleName = `${StyleAsset ? nameOfAsset(StyleAsset) : this.Style.Name || "Style"} in ${this.GetName()}`;
      this.defineOn(camera, styleName);
      return { camera, handle: camera.PushLayerWith(styleName, options, carrier), styleName };
    }
    const push = Use === UE.EJibZoneUse.Mode ? "PushModeWith" : "PushLayerWith";
    return { camera, handle: camera[push](Mode, options, carrier) };
  }

  //@no-blueprint
  private defineOn(camera: AC_Camera, styleName: string): void {
    const { rig, output } = camera.driver();
    const { Style } = this.StyleAsset || this;
    rig.send("defineStyle", styleName, readChanges(Style));
    output.postProcess.define(styleName, Style);
  }
}

export default BP_CameraZone;
