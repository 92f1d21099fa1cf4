import { clamp, lerp, normalizeAxis, RADIANS } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { $ref, expose, withProperties } from "./bridge";
import { CameraComponent } from "./Components";
import type { PlayerController } from "./Controllers";
import { Actor, construct, UClass, UObject } from "./Objects";
import { mixPostProcess, PostProcessBlend } from "./PostProcess";
import { Rotator, Vector } from "./Structs";

export function activeCamera({ components }: Actor): CameraComponent | undefined {
  return components.find(
    (part): part is CameraComponent => part instanceof CameraComponent && part.isActive && !part.destroyed,
  );
}

/** The engine's FMinimalViewInfo. */
export class ViewInfo {
  readonly location = new Vec();
  /** Pitch, yaw, roll. */
  readonly rotation = new Vec();
  fov = 90;

  copy({ location, rotation, fov }: ViewInfo): this {
    this.location.copy(location);
    this.rotation.copy(rotation);
    this.fov = fov;
    return this;
  }

  blend({ location, rotation, fov }: ViewInfo, alpha: number): void {
    this.location.lerp(location, alpha);
    for (const k of ["x", "y", "z"] as const) this.rotation[k] += alpha * normalizeAxis(rotation[k] - this.rotation[k]);
    this.fov = lerp(this.fov, fov, alpha);
  }
}

export class CameraModifier extends UObject {
  /** The lowest runs first. */
  priority = 127;

  get manager(): PlayerCameraManager {
    return this.outer as PlayerCameraManager;
  }

  /** A script's subclass gets the Blueprint event. */
  modifyCamera(view: ViewInfo): void {
    const { engine } = this;
    const place = () => Vector.of(engine.shifted(view.location));
    const rotation = () => Rotator.of(view.rotation.x, view.rotation.y, view.rotation.z);
    const outs = [$ref(place()), $ref(rotation()), $ref(view.fov)] as const;
    this.fire("BlueprintModifyCamera", engine.realDelta, place(), rotation(), view.fov, ...outs);
    view.location.copy(outs[0][0].vec).add(engine.origin);
    view.rotation.copy(outs[1][0].vec);
    view.fov = outs[2][0];
  }
}

/** Takes the view from the view target, runs the modifiers on it, and blends to a pending target in a straight line. */
export class PlayerCameraManager extends withProperties(Actor, { ViewPitchMin: -89.9, ViewPitchMax: 89.9 }) {
  /** In the order that they run. */
  readonly modifiers: CameraModifier[] = [];
  /** What is on screen. */
  readonly view = new ViewInfo();
  readonly targetView = new ViewInfo();
  readonly pendingView = new ViewInfo();
  /** What the modifiers' last run laid over the view's post-process settings. */
  readonly blends: PostProcessBlend[] = [];
  /** The local player's EAspectRatioAxisConstraint. */
  axisConstraint = 0;
  cuts = 0;
  /** Unset, it is the pawn. */
  viewTarget?: Actor;
  pendingTarget?: Actor;
  private blendTime = 0;
  private blendTimeToGo = 0;

  get player(): PlayerController {
    return this.outer as PlayerController;
  }

  /** During a blend, this is the one that the view is leaving. */
  get target(): Actor {
    const { viewTarget, player } = this;
    return viewTarget && !viewTarget.destroyed ? viewTarget : (player.pawn ?? player);
  }

  get blendAlpha(): number {
    return clamp(1 - this.blendTimeToGo / this.blendTime, 0, 1);
  }

  /** What the renderer gets, in a level with no post-process of its own. */
  get postProcess(): Record<string, number> {
    return mixPostProcess(this.blends);
  }

  /** What the view target's camera shows: half its height 1 cm away or, if it is orthographic, its width in cm. */
  get picture(): { aspect: number; halfHeight: number; orthoWidth: number } {
    const lens = activeCamera(this.target) ?? new CameraComponent();
    const aspect = lens.bConstrainAspectRatio ? lens.AspectRatio : this.player.aspect;
    const axis = this.keptAxis(lens);
    const keepsWidth = lens.bConstrainAspectRatio || axis === 1 || (axis === 2 && aspect > 1);
    return {
      aspect,
      halfHeight: Math.tan((this.view.fov * RADIANS) / 2) / (keepsWidth ? aspect : lens.AspectRatio),
      orthoWidth: lens.ProjectionMode === 1 ? lens.OrthoWidth * (keepsWidth ? 1 : aspect) : 0,
    };
  }

  keptAxis(lens: CameraComponent): number {
    return lens.bOverrideAspectRatioAxisConstraint ? lens.AspectRatioAxisConstraint : this.axisConstraint;
  }

  /** It flags no cut. A blend to the target that is pending goes on, and one from the target is dropped at once. */
  setViewTarget(target: Actor, blendTime: number): void {
    if (target === this.pendingTarget) return;
    const blends = blendTime > 0 && target !== this.target;
    this.blendTime = this.blendTimeToGo = blendTime;
    this.pendingTarget = blends ? target : undefined;
    if (!blends) this.arriveAt(target);
  }

  updateCamera(dt: number): void {
    if (this.pendingTarget?.destroyed) this.pendingTarget = this.player.pawn;
    this.takeView(this.target, this.targetView);
    this.view.copy(this.pendingTarget ? this.blendOn(this.pendingTarget, dt) : this.targetView);
  }

  addModifier<T extends CameraModifier>(modifier: T): T {
    // A newcomer goes before its equals.
    const next = this.modifiers.findIndex(({ priority }) => priority >= modifier.priority);
    this.modifiers.splice(next < 0 ? this.modifiers.length : next, 0, modifier);
    return modifier;
  }

  AddNewCameraModifier({ type }: UClass<CameraModifier>): CameraModifier {
    return this.addModifier(construct(type, this));
  }

  RemoveCameraModifier(modifier: CameraModifier): boolean {
    const index = this.modifiers.indexOf(modifier);
    if (index >= 0) this.modifiers.splice(index, 1);
    return index >= 0;
  }

  GetCameraLocation(): Vector {
    return Vector.of(this.engine.shifted(this.view.location));
  }

  GetCameraRotation(): Rotator {
    const { x, y, z } = this.view.rotation;
    return Rotator.of(x, y, z);
  }

  private blendOn(pending: Actor, dt: number): ViewInfo {
    this.blendTimeToGo -= dt;
    this.takeView(pending, this.pendingView);
    if (this.blendTimeToGo > 0) {
      this.targetView.blend(this.pendingView, this.blendAlpha);
      return this.targetView;
    }
    this.pendingTarget = undefined;
    this.arriveAt(pending);
    return this.pendingView;
  }

  private arriveAt(target: Actor): void {
    this.viewTarget = target === this.player.pawn ? undefined : target;
  }

  /** The view is the target's first active camera, or else its own place. */
  private takeView(target: Actor, view: ViewInfo): void {
    const camera = activeCamera(target);
    this.blends.length = 0;
    view.location.copy(camera?.isAbsolute ? camera.location : target.location);
    if (camera && !camera.isAbsolute) view.location.add(camera.location);
    view.rotation.copy(camera?.isAbsolute && !camera.bUsePawnControlRotation ? camera.rotation : this.player.rotation);
    view.fov = camera?.FieldOfView ?? 90;
    for (const modifier of [...this.modifiers]) modifier.modifyCamera(view);
  }
}
expose(PlayerCameraManager);
