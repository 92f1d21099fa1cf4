import * as UE from "ue";
import { $ref } from "puerts";
import { fovAt, REFERENCE_ASPECT } from "../../Math/Lens";
import { View } from "../../Core/View";
import { componentsOf, log } from "../Bridge";
import { Kept, Loans } from "../Kept";
import { fovAspect } from "../Read/GameLens";
import { PlayerState } from "../Seat";
import { CameraFields } from "./CameraFields";

/** Hands the rig's view to the owner's camera component, which it borrows for as long as it serves a player. */
export class ViewWriter {
  private readonly loans: Loans;
  private readonly pauseLoan: Loans;
  private readonly fields: CameraFields;
  private paused = false;
  private explained = false;

  constructor(
    private readonly component: UE.JibCameraBase,
    private readonly owner: UE.Actor,
    kept: Kept,
  ) {
    this.loans = new Loans(kept);
    this.pauseLoan = new Loans(kept);
    this.fields = new CameraFields(kept);
  }

  camera(): UE.CameraComponent {
    return this.component.ViewCamera || this.takeCamera();
  }

  write(camera: UE.CameraComponent, view: Readonly<View>, player: UE.PlayerController, state: PlayerState): void {
    const { bViews, bBlends, bPaused } = state;
    const { x, y, z } = view.position;
    if (bPaused && !this.paused) {
      const moved = UE.JibLibrary.SetCameraMovesInPause(player, true);
      this.pauseLoan.add(player, (live) => UE.JibLibrary.SetCameraMovesInPause(live, moved));
      this.paused = true;
    } else if (!bPaused) this.holdInPause();
    // While a cinematic has the view, or a share of it, the picture does not jump with a cut of ours.
    const cut = view.cut && bViews && !bBlends;
    const fov = fovAt(view.fov, REFERENCE_ASPECT, fovAspect(state));
    this.fields.write(camera, view, state);
    UE.JibBridge.WriteView(camera, player, x, y, z, view.pitch, view.yaw, view.roll, fov, cut);
  }

  /** The view no longer moves in a pause. */
  holdInPause(): void {
    this.paused = false;
    this.pauseLoan.giveBack();
  }

  giveBack(): void {
    this.holdInPause();
    this.fields.giveBack();
    this.loans.giveBack();
    this.component.ViewCamera = undefined as unknown as UE.CameraComponent;
  }

  /** Finds or makes the owner's camera, and frees it from whatever else would move it. */
  private takeCamera(): UE.CameraComponent {
    const { owner, loans } = this;
    this.fields.giveBack();
    loans.giveBack();
    const cameras = componentsOf(owner, UE.CameraComponent);
    const active = cameras.filter((candidate) => candidate.IsActive());
    const camera = active[0] ?? cameras[0] ?? addCamera(owner);
    for (const other of active.slice(1)) {
      other.Deactivate();
      loans.add(other, (live) => live.Activate());
    }
    if (active.length === 0) {
      camera.Activate();
      loans.add(camera, (live) => live.Deactivate());
    }

    const { bAbsoluteLocation, bAbsoluteRotation, bAbsoluteScale, FieldOfView } = camera;
    const place = camera.GetRelativeTransform();
    camera.SetAbsolute(true, true, bAbsoluteScale);
    loans.add(camera, (live) => {
      live.SetAbsolute(bAbsoluteLocation, bAbsoluteRotation, bAbsoluteScale);
      live.K2_SetRelativeTransform(place, false, $ref(new UE.HitResult()), false);
      live.SetFieldOfView(FieldOfView);
    });
    loans.assign(camera, { bUsePawnControlRotation: false });

    const arm = camera.GetAttachParent();
    if (arm instanceof UE.SpringArmComponent) this.stopArm(arm);
    return (this.component.ViewCamera = camera);
  }

  private stopArm(arm: UE.SpringArmComponent): void {
    const ticked = arm.IsComponentTickEnabled();
    arm.SetComponentTickEnabled(false);
    this.loans.add(arm, (live) => live.SetComponentTickEnabled(ticked));
    this.loans.assign(arm, { bDoCollisionTest: false });
    if (this.explained) return;
    this.explained = true;
    log(
      `AC_Camera now places the camera of ${this.owner.GetName()}. The spring arm's own settings no longer apply; use CameraSettings.`,
    );
  }
}

function addCamera(owner: UE.Actor): UE.CameraComponent {
  const type = UE.CameraComponent.StaticClass();
  return owner.AddComponentByClass(type, false, new UE.Transform(), false) as UE.CameraComponent;
}
