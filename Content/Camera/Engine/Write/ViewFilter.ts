import * as UE from "ue";
import { Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
import { holdOnError } from "../Bridge";
import { Held, Kept } from "../Kept";
import { PostProcess } from "./PostProcess";

/** Each is called while the engine takes its view, and none in a frame with no modifier at work and no cinematic. */
export interface ViewListener {
  /** The owner has become the view target, or ceased to be, since the camera was placed. */
  viewTargetChanged(): void;
  /** The engine's modifiers have moved or widened the view. It may change `place`, and returns the field of view. */
  modified(place: Vec, fov: number): number;
  /** The view is between the owner and another view target, at `eye`. */
  blended(eye: Vec): void;
}

/** The camera's place after all of a player's camera modifiers. */
export class ViewFilter {
  private filter: Held<UE.JibViewFilter> | undefined;
  /** What the filter was last told. The camera is only compared: it may have been destroyed. */
  private camera: UE.CameraComponent | undefined;
  private viewed = false;
  private hasPostProcess = false;
  private readonly place = new Vec();

  constructor(
    private readonly rig: SealedRig,
    private readonly kept: Kept,
    private readonly listener: ViewListener,
  ) {}

  attach(player: UE.PlayerController, camera: UE.CameraComponent, viewed: boolean, postProcess: PostProcess): void {
    if (camera === this.camera && viewed === this.viewed && postProcess.exists === this.hasPostProcess) return;
    const filter = this.filter?.get() ?? this.add(player);
    if (!filter) return;
    filter.Camera = this.camera = camera;
    filter.bViewed = this.viewed = viewed;
    this.hasPostProcess = postProcess.exists;
    if (postProcess.exists) filter.PostProcess = postProcess.object;
  }

  detach(player: UE.PlayerController | undefined): void {
    const filter = this.filter?.get();
    this.filter?.drop();
    this.filter = this.camera = undefined;
    if (!filter) return;
    filter.OnViewTargetChanged.Remove(this.onViewTargetChanged);
    filter.OnModified.Remove(this.onModified);
    filter.OnBlended.Remove(this.onBlended);
    player?.PlayerCameraManager?.RemoveCameraModifier(filter);
  }

  private add(player: UE.PlayerController): UE.JibViewFilter | undefined {
    const filter = player.PlayerCameraManager?.AddNewCameraModifier(UE.JibViewFilter.StaticClass()) as UE.JibViewFilter;
    if (!filter) return undefined;
    filter.OnViewTargetChanged.Add(this.onViewTargetChanged);
    filter.OnModified.Add(this.onModified);
    filter.OnBlended.Add(this.onBlended);
    this.filter?.drop();
    this.filter = this.kept.hold(filter);
    return filter;
  }

  private readonly onViewTargetChanged = holdOnError(this.rig, () => this.listener.viewTargetChanged());

  private readonly onModified = holdOnError(this.rig, (x: number, y: number, z: number, fov: number) => {
    const place = this.place.set(x, y, z);
    const allowed = this.listener.modified(place, fov);
    this.filter?.get()?.CorrectView(place.x, place.y, place.z, allowed);
  });

  private readonly onBlended = holdOnError(this.rig, (x: number, y: number, z: number) => {
    this.listener.blended(this.place.set(x, y, z));
  });
}
