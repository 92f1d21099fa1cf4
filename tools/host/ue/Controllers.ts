import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import { clamp, normalizeAxis } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { checkRef, expose, Ref, runAs } from "./bridge";
import { CameraComponent } from "./Components";
import { EnhancedInputLocalPlayerSubsystem, InputAction } from "./Input";
import { Actor, UClass, UObject } from "./Objects";
import { Pawn } from "./Pawns";
import { Rotator } from "./Structs";

export enum EHardwareDevicePrimaryType {
  KeyboardAndMouse = 1,
  Gamepad = 2,
  Touch = 3,
}

export class Controller extends Actor {
  pawn?: Pawn;
  /** Pitch, yaw, roll. */
  readonly rotation = new Vec();

  possess(pawn: Pawn): void {
    this.unpossess();
    pawn.controller?.unpossess();
    this.pawn = pawn;
    pawn.controller = this;
    this.rotation.set(0, pawn.yaw, 0);
    pawn.fire("ReceiveRestarted");
    for (const handler of pawn.ReceiveRestartedDelegate.handlers) runAs(true, handler);
  }

  unpossess(): void {
    const { pawn } = this;
    if (!pawn) return;
    this.pawn = pawn.controller = undefined;
    pawn.fire("ReceiveUnpossessed", this);
  }

  IsLocalPlayerController(): boolean {
    return false;
  }

  GetControlRotation(): Rotator {
    return Rotator.of(this.rotation.x, this.rotation.y, this.rotation.z);
  }

  /** It neither clamps nor wraps, and drops NaN and changes within 0.001 degrees. */
  SetControlRotation({ vec }: Rotator): void {
    const apart = (a: number, b: number): boolean => Math.abs(normalizeAxis(a - b)) > 0.001;
    const { rotation } = this;
    if (vec.isFinite() && (apart(vec.x, rotation.x) || apart(vec.y, rotation.y) || apart(vec.z, rotation.z)))
      rotation.copy(vec);
  }
}
expose(Controller);

/** The plugin's camera modifier: while its action has a value, the controller's own turning is dropped. */
export class JibLookFilter extends UObject {
  declare Action: InputAction;
}
expose(JibLookFilter, { Action: undefined });

export class PlayerCameraManager extends Actor {
  declare ViewPitchMin: number;
  declare ViewPitchMax: number;
  readonly filters = new Set<JibLookFilter>();
  /** What is on screen. `rotation` is pitch, yaw, roll. */
  readonly view = { location: new Vec(), rotation: new Vec(), fov: 90 };
  cuts = 0;

  AddNewCameraModifier({ type }: UClass<JibLookFilter>): JibLookFilter {
    const filter = new type(this);
    this.filters.add(filter);
    return filter;
  }

  RemoveCameraModifier(filter: JibLookFilter): boolean {
    return this.filters.delete(filter);
  }

  SetGameCameraCutThisFrame(): void {
    this.cuts++;
  }
}
expose(PlayerCameraManager, { ViewPitchMin: -89.9, ViewPitchMax: 89.9 });

export class PlayerController extends Controller {
  declare PlayerCameraManager: PlayerCameraManager;
  readonly input = new EnhancedInputLocalPlayerSubsystem(this);
  /** False for the server's copy of a remote player. */
  isLocal = true;
  aspect = REFERENCE_ASPECT;
  lastDevice = EHardwareDevicePrimaryType.KeyboardAndMouse;
  /** The first finger's place on the screen, while it is down. */
  finger?: Vec;
  lookInputIgnored = false;
  /** Set to view something other than the pawn. */
  viewTarget?: Actor;
  /** The game's own input handlers. They add to `rotationInput`, as AddControllerYawInput does. */
  readonly handlers: (() => void)[] = [];
  readonly rotationInput = new Vec();

  /** Input handlers, then UpdateRotation. */
  processInput(paused: boolean): void {
    const { rotation, rotationInput, input, PlayerCameraManager: manager } = this;
    input.evaluate(paused);
    if (paused) return;
    for (const handler of this.handlers) handler();
    if (![...manager.filters].some((filter) => input.valueOfAction(filter.Action).length() > 0))
      rotation.add(rotationInput);
    rotationInput.set(0, 0, 0);
    const wrap = (degrees: number): number => degrees - 360 * Math.floor(degrees / 360);
    rotation.set(
      wrap(clamp(normalizeAxis(rotation.x), manager.ViewPitchMin, manager.ViewPitchMax)),
      wrap(rotation.y),
      rotation.z,
    );
  }

  /** The view is the target's first active camera, or else its own place. */
  takeView(): void {
    const target = this.GetViewTarget();
    const { view } = this.PlayerCameraManager;
    const camera = target.components.find(
      (part): part is CameraComponent => part instanceof CameraComponent && part.isActive && !part.destroyed,
    );
    view.location.copy(camera?.isAbsolute ? camera.location : target.location);
    view.rotation.copy(camera?.isAbsolute && !camera.bUsePawnControlRotation ? camera.rotation : this.rotation);
    view.fov = camera?.fov ?? 90;
  }

  override IsLocalPlayerController(): boolean {
    return this.isLocal;
  }

  IsLookInputIgnored(): boolean {
    return this.lookInputIgnored;
  }

  GetViewTarget(): Actor {
    return this.viewTarget ?? this.pawn ?? this;
  }

  GetInputTouchState(index: number, x: Ref<number>, y: Ref<number>, pressed: Ref<boolean>): void {
    const finger = index === 0 ? this.finger : undefined;
    checkRef(x)[0] = Math.fround(finger?.x ?? 0);
    checkRef(y)[0] = Math.fround(finger?.y ?? 0);
    checkRef(pressed)[0] = !!finger;
  }
}
expose(PlayerController, {
  PlayerCameraManager(this: PlayerController) {
    return new PlayerCameraManager(this);
  },
});
