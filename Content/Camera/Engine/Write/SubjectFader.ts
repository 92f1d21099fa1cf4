import * as UE from "ue";
import { opacityAt, OwnerFade } from "../../Core/OwnerFade";
import { Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
import { distanceToSubject } from "../Aim";
import { actorsFrom, componentsOf } from "../Bridge";
import { Kept, Loans } from "../Kept";
import { Seat } from "../Seat";
import { fadeMesh } from "./fadeMesh";

/** A mesh with this component tag is never hidden or faded: a weapon that is meant to be seen in first person. */
const KEEP_TAG = "CameraKeep";

/** Seconds between looks at what the subject carries, while it is out of the picture. */
const RESCAN_INTERVAL = 0.25;

/** Gets the subject, and what it carries, out of the picture in first person, and where it is in the way. */
export class SubjectFader {
  private readonly loans: Loans;
  private readonly fade = new OwnerFade();
  private opacity = 1;
  private hidden = false;
  private blending = false;
  private sinceScan = 0;
  /** Kept only to be compared: they may have been destroyed. */
  private subject: UE.Actor | undefined;
  private meshes: UE.MeshComponent[] = [];

  constructor(
    private readonly owner: UE.Actor,
    private readonly seat: Seat,
    kept: Kept,
  ) {
    this.loans = new Loans(kept);
  }

  /** `eye` is where the player's view really is. */
  update(rig: SealedRig, subject: UE.Actor, eye: Vec): void {
    const { bViews, bBlends, RealDelta } = this.seat.state;
    if (subject !== this.subject || bBlends !== this.blending) this.giveBack();
    this.subject = subject;
    this.blending = bBlends;
    // A cinematic, or any other camera, sees the subject whole.
    if (!bViews && !bBlends) return this.giveBack();
    const { view, settings } = rig;
    const distance = distanceToSubject(rig, eye);
    // In a blend the real view is elsewhere, and the camera's own verdict holds only once it is about as close.
    const isClose = !bBlends || distance <= Math.max(0, distanceToSubject(rig, view.position)) + rig.subject.radius;
    const own = isClose ? view.opacity : 1;
    const opacity = bBlends ? Math.min(own, this.fade.apply(opacityAt(distance), settings)) : own;
    const hidden = (isClose && view.hidesSubject) || (opacity === 0 && settings.OwnerFade === "Hide");
    if (!hidden && opacity === 1) return this.giveBack();

    this.sinceScan += RealDelta;
    const changed = hidden !== this.hidden || opacity !== this.opacity;
    if (!changed && this.sinceScan < RESCAN_INTERVAL) return;
    this.sinceScan = 0;
    const meshes = bodyOf(subject);
    const isSame = meshes.length === this.meshes.length && meshes.every((mesh, i) => mesh === this.meshes[i]);
    if (!isSame || hidden !== this.hidden) {
      this.loans.giveBack();
      for (const mesh of meshes) {
        if (hidden) this.hide(mesh);
        else this.loans.add(mesh, (live) => fadeMesh(live, this, 1));
      }
    }
    if (!hidden) for (const mesh of meshes) fadeMesh(mesh, this, opacity);
    this.meshes = meshes;
    this.hidden = hidden;
    this.opacity = opacity;
  }

  giveBack(): void {
    this.loans.giveBack();
    this.meshes.length = 0;
    this.hidden = false;
    this.opacity = 1;
  }

  /** Other players still see the mesh, and everyone sees its shadow. */
  private hide(mesh: UE.MeshComponent): void {
    const { loans } = this;
    if (mesh.bOwnerNoSee) return;
    const castsHidden = mesh.bCastHiddenShadow;
    mesh.SetCastHiddenShadow(true);
    loans.add(mesh, (live) => live.SetCastHiddenShadow(castsHidden));
    // Owner-no-see goes by who owns an actor, which need not be who carries it, and in a blend by the pending target.
    if (mesh.GetOwner() === this.owner && !this.blending) {
      mesh.SetOwnerNoSee(true);
      return loans.add(mesh, (live) => live.SetOwnerNoSee(false));
    }
    UE.JibLibrary.HideFromPlayer(this.seat.player as UE.PlayerController, mesh, true);
    loans.add(mesh, (live) => UE.JibLibrary.HideFromPlayer(this.seat.player as UE.PlayerController, live, false));
  }
}

/** The meshes that are seen of an actor and of all that is attached to it, but for those made for first person. */
function bodyOf(actor: UE.Actor): UE.MeshComponent[] {
  return [actor, ...actorsFrom((found) => actor.GetAttachedActors(found, true, true))]
    .filter((part) => !part.bHidden)
    .flatMap((part) => componentsOf(part, UE.MeshComponent))
    .filter((mesh) => mesh.IsVisible() && !mesh.bOnlyOwnerSee && !mesh.ComponentHasTag(KEEP_TAG));
}
