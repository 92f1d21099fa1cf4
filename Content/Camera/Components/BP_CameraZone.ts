import * as UE from "ue";
import { componentsOf } from "../Engine/Bridge";
import { actorsInside } from "../Engine/Overlaps";
import { nameOfAsset, readChanges } from "../Engine/StyleBridge";
import { railPoints } from "../Engine/Targets";
import AC_Camera from "./AC_Camera";

/** `styleName` is what the camera knows the zone's style by, if that is what was pushed. */
interface Visit {
  handle: number;
  styleName?: string;
}

/** Pushes a style, a layer or a mode on every actor with an AC_Camera for as long as it is inside. */
class BP_CameraZone extends UE.JibZoneBase {
  //@no-blueprint
  private visits?: Map<UE.Actor, Visit>;
  //@no-blueprint
  private seenHash?: number;

  ReceiveBeginPlay(): void {
    for (const actor of actorsInside(this)) this.ReceiveActorBeginOverlap(actor);
  }

  ReceiveActorBeginOverlap(OtherActor: UE.Actor): void {
    const visits = this.visits ?? (this.visits = new Map());
    const [camera] = componentsOf(OtherActor, AC_Camera);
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
    componentsOf(OtherActor, AC_Camera)[0]?.ReleaseHandle(visit.handle);
    this.SetActorTickEnabled(visits.size > 0);
  }

  /** Follows edits to the style while a camera is inside. */
  ReceiveTick(DeltaSeconds: number): void {
    const hash = this.GetStyleHash();
    if (hash === this.seenHash) return;
    this.seenHash = hash;
    this.visits?.forEach(({ styleName }, actor) => {
      const [camera] = componentsOf(actor, AC_Camera);
      if (camera && styleName) this.defineOn(camera, styleName);
    });
  }

  //@no-blueprint
  private pushOn(camera: AC_Camera): Visit {
    const { Use, Mode, Path, Priority, StyleAsset } = this;
    const blendTime = this.bOverride_BlendTime ? this.BlendTime : -1;
    const options = { priority: Priority, order: Priority, blendTime };
    if (Use === UE.EJibZoneUse.Style) {
      // With the zone's name in it, it hides neither another zone's style nor one of the camera's.
      const styleName = `${StyleAsset ? nameOfAsset(StyleAsset) : this.Style.Name || "Style"} in ${this.GetName()}`;
      this.defineOn(camera, styleName);
      return { handle: camera.PushLayerWith(styleName, options), styleName };
    }
    const points = Path ? railPoints(Path, camera.driver().actors.poseOf(Path)) : [];
    const push = Use === UE.EJibZoneUse.Mode ? "PushModeWith" : "PushLayerWith";
    return { handle: camera[push](Mode, { ...options, points }, Path) };
  }

  //@no-blueprint
  private defineOn(camera: AC_Camera, styleName: string): void {
    camera.driver().rig.modes.defineStyle(styleName, readChanges((this.StyleAsset || this).Style));
  }
}

export default BP_CameraZone;
