import * as UE from "ue";
import { $ref } from "puerts";
import { REFERENCE_ASPECT } from "../Math/Lens";
import { View } from "../Core/View";
import type { CameraComponent } from "./CameraComponent";
import { componentsOf, log, writeVector } from "./Bridge";

/** Hands the rig's view to the owner's camera component. */
export class ViewWriter {
  private readonly location = new UE.Vector();
  private readonly rotation = new UE.Rotator();
  private readonly unusedHit = $ref(new UE.HitResult());
  private fov = 0;

  constructor(
    private readonly component: CameraComponent,
    private readonly owner: UE.Actor,
  ) {}

  write(view: Readonly<View>, player: UE.PlayerController): void {
    const { rotation } = this;
    const camera = this.component.ViewCamera || this.takeCamera();
    rotation.Pitch = view.pitch;
    rotation.Yaw = view.yaw;
    rotation.Roll = view.roll;
    camera.K2_SetWorldLocationAndRotation(
      writeVector(view.position, this.location),
      rotation,
      false,
      this.unusedHit,
      false,
    );
    if (view.fov !== this.fov) camera.SetFieldOfView((this.fov = view.fov));
    // While a cinematic has the view, a cut of ours is not on screen.
    if (view.cut && player.GetViewTarget() === this.owner) player.PlayerCameraManager?.SetGameCameraCutThisFrame();
  }

  /** Finds or makes the owner's camera, and frees it from whatever else would move it. */
  private takeCamera(): UE.CameraComponent {
    const { owner } = this;
    const cameras = componentsOf(owner, UE.CameraComponent);
    const camera =
      cameras.find((candidate) => candidate.IsActive()) ??
      cameras[0] ??
      (owner.AddComponentByClass(
        UE.CameraComponent.StaticClass(),
        false,
        new UE.Transform(),
        false,
      ) as UE.CameraComponent);
    for (const other of cameras) if (other !== camera) other.Deactivate();
    camera.Activate();
    camera.SetAbsolute(true, true, false);
    camera.bUsePawnControlRotation = false;
    // The probe is sized for this lens.
    camera.AspectRatio = REFERENCE_ASPECT;
    camera.bConstrainAspectRatio = false;
    camera.bOverrideAspectRatioAxisConstraint = true;
    camera.AspectRatioAxisConstraint = UE.EAspectRatioAxisConstraint.AspectRatio_MaintainYFOV;

    const arm = camera.GetAttachParent();
    if (arm instanceof UE.SpringArmComponent) {
      arm.bDoCollisionTest = false;
      arm.SetComponentTickEnabled(false);
      log(
        `AC_Camera now places the camera of ${owner.GetName()}. The spring arm's own settings no longer apply; use CameraSettings.`,
      );
    }
    this.fov = 0;
    return (this.component.ViewCamera = camera);
  }
}
