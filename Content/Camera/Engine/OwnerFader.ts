import * as UE from "ue";
import { mapRange } from "../Math/Scalar";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import type { CameraComponent } from "./CameraComponent";
import { componentsOf, toArray } from "./Bridge";

const FADE_PARAMETER = "CameraFade";

/** The camera's distance from the capsule, in cm, at which the owner starts to fade and has gone. */
const FADE_FROM = 0;
const FADE_TO = -15;

/** Gets the owner out of the picture where the camera has no room outside it. */
export class OwnerFader {
  private opacity = 1;
  private hidden = false;

  constructor(
    private readonly component: CameraComponent,
    private readonly owner: UE.Actor,
  ) {}

  update(distance: number, style: S_CameraSettings["OwnerFade"]): void {
    const opacity = mapRange(distance, FADE_TO, FADE_FROM, 0, 1);
    // Two thresholds, so that the owner does not flicker at one.
    this.hide(style === "Hide" && opacity < (this.hidden ? 1 : 0.7));
    this.fade(style === "Fade" ? opacity : 1);
  }

  /** Owner-no-see leaves the owner visible to other players and to cinematics. */
  private hide(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    const list = this.component.HiddenMeshes;
    const meshes = hidden
      ? componentsOf(this.owner, UE.MeshComponent).filter((mesh) => !mesh.bOwnerNoSee)
      : toArray(list);
    list.Empty();
    for (const mesh of meshes) {
      mesh?.SetOwnerNoSee(hidden);
      if (hidden) list.Add(mesh);
    }
  }

  private fade(opacity: number): void {
    if (opacity === this.opacity) return;
    this.opacity = opacity;
    for (const mesh of componentsOf(this.owner, UE.MeshComponent))
      mesh.SetScalarParameterValueOnMaterials(FADE_PARAMETER, opacity);
  }
}
