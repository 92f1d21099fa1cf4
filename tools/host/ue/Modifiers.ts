import { Axes } from "../../../Content/Camera/Math/Axes";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { expose, withProperties } from "./bridge";
import { CameraModifier, ViewInfo } from "./CameraManager";
import type { CameraComponent } from "./Components";
import type { PlayerController } from "./Controllers";
import type { InputAction } from "./Input";
import type { JibPostProcess } from "./PostProcess";
import { MulticastDelegate, TArray } from "./Structs";

/** Stands for the engine's camera shakes and camera animations, which test no collision. */
export class EngineShake extends CameraModifier {
  /** Forward, right and up. */
  readonly offset = new Vec();
  /** Added to the field of view. */
  fov = 0;

  override modifyCamera(view: ViewInfo): void {
    const { x: pitch, y: yaw, z: roll } = view.rotation;
    if (this.offset.length() > 0) new Axes().set(yaw, pitch, roll).offset(view.location, this.offset);
    view.fov += this.fov;
  }
}

/** Plugins/Jib's UJibLookFilter. */
export class JibLookFilter extends withProperties(CameraModifier, {
  Actions: () => new TArray<InputAction>(),
  bDropsAll: false,
  OnLook: () => new MulticastDelegate(),
}) {
  override modifyCamera(): void {}

  processViewRotation(player: PlayerController): void {
    player.engine.countCrossings(() => this.OnLook.Broadcast());
    if (this.bDropsAll || this.Actions.items.some((action) => player.triggeredValue(action).length() > 0))
      player.rotationInput.set(0, 0, 0);
  }
}

/** Plugins/Jib's UJibViewFilter. */
export class JibViewFilter extends withProperties(CameraModifier, {
  Camera: undefined as CameraComponent | undefined,
  PostProcess: undefined as JibPostProcess | undefined,
  bViewed: false,
  OnViewTargetChanged: () => new MulticastDelegate(),
  OnModified: () => new MulticastDelegate(),
  OnBlended: () => new MulticastDelegate(),
}) {
  override priority = 255;
  private readonly corrected = new ViewInfo();

  override modifyCamera(view: ViewInfo): void {
    const { Camera: camera, manager, engine, corrected } = this;
    if (!camera) return;
    const owner = camera.GetOwner();
    const isPending = view === manager.pendingView;
    const isOurs = (isPending ? manager.pendingTarget : manager.target) === owner;
    const send = (event: MulticastDelegate, place: Vec, ...more: number[]): void => {
      const { x, y, z } = engine.shifted(place);
      engine.countCrossings(() => event.Broadcast(x, y, z, ...more));
    };
    if (this.bViewed !== (manager.player.GetViewTarget() === owner)) {
      const [location, rotation, fov] = [
        new Vec().copy(camera.location),
        new Vec().copy(camera.rotation),
        camera.FieldOfView,
      ];
      engine.countCrossings(() => this.OnViewTargetChanged.Broadcast());
      if (isOurs) {
        view.location.subtract(location).add(camera.location);
        view.rotation.subtract(rotation).add(camera.rotation);
        view.fov += camera.FieldOfView - fov;
      }
    }
    if (isOurs && (view.location.distanceTo(camera.location) > 1e-4 || view.fov > camera.FieldOfView)) {
      corrected.copy(view);
      send(this.OnModified, view.location, view.fov);
      view.copy(corrected);
    }
    let share = isOurs && !manager.pendingTarget ? 1 : 0;
    if (isPending && (isOurs || manager.target === owner)) {
      send(this.OnBlended, new Vec().copy(manager.targetView.location).lerp(view.location, manager.blendAlpha));
      share = isOurs ? manager.blendAlpha : 1 - manager.blendAlpha;
    }
    if (this.PostProcess) manager.blends.push(...this.PostProcess.blends(share));
  }

  CorrectView(x: number, y: number, z: number, fov: number): void {
    this.corrected.location.set(x, y, z).add(this.engine.origin);
    this.corrected.fov = Math.fround(fov);
  }
}
expose(JibViewFilter);
