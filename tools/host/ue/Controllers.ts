import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import { clamp, normalizeAxis } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { expose, fill, Ref } from "./bridge";
import { CameraComponent, PrimitiveComponent } from "./Components";
import { EnhancedInputLocalPlayerSubsystem, InputAction } from "./Input";
import { Actor, UClass, UObject } from "./Objects";
import { Pawn } from "./Pawns";
import { MulticastDelegate, Rotator } from "./Structs";

/** The camera manager's limit on the control rotation's roll, in degrees. */
const MOST_ROLL = 89.9;

export enum EControllerAnalogStick {
  CAS_LeftStick,
  CAS_RightStick,
}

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
    this.rotation.set(pawn.pitch, pawn.yaw, pawn.roll);
    pawn.fire("ReceiveControllerChanged", undefined, this);
    pawn.fire("ReceiveRestarted");
    pawn.ReceiveRestartedDelegate.Broadcast(pawn);
  }

  unpossess(): void {
    const { pawn } = this;
    if (!pawn) return;
    this.pawn = pawn.controller = undefined;
    pawn.fire("ReceiveControllerChanged", this, undefined);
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

/** The plugin's camera modifier. */
export class JibLookFilter extends UObject {
  declare Action: InputAction;
  declare OnLook: MulticastDelegate;

  processViewRotation(player: PlayerController): void {
    if (player.triggeredValue(this.Action).length() > 0) player.rotationInput.set(0, 0, 0);
    player.engine.countCrossings(() => this.OnLook.Broadcast());
  }
}
expose(JibLookFilter, { Action: undefined, OnLook: () => new MulticastDelegate() });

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
}
expose(PlayerCameraManager, { ViewPitchMin: -89.9, ViewPitchMax: 89.9 });

export class PlayerController extends Controller {
  declare PlayerCameraManager: PlayerCameraManager;
  readonly input = new EnhancedInputLocalPlayerSubsystem(this);
  /** False for the server's copy of a remote player. */
  isLocal = true;
  aspect = REFERENCE_ASPECT;
  /** The engine's record of the last device. Off Windows it never becomes Gamepad. */
  lastDevice = EHardwareDevicePrimaryType.KeyboardAndMouse;
  /** The first finger's place on the screen, while it is down. */
  finger?: Vec;
  lookInputIgnored = false;
  /** Set to view something other than the pawn. */
  viewTarget?: Actor;
  /** What a blend between view targets is on its way to. */
  pendingViewTarget?: Actor;
  readonly hiddenMeshes: PrimitiveComponent[] = [];
  /** The game's own input handlers. They add to `rotationInput`, as AddControllerYawInput does. */
  readonly handlers: (() => void)[] = [];
  readonly rotationInput = new Vec();

  /** Input handlers, then UpdateRotation. */
  processInput(paused: boolean): void {
    const { rotation, rotationInput, input, PlayerCameraManager: manager } = this;
    input.evaluate(paused);
    if (paused) return;
    for (const handler of this.handlers) handler();
    for (const filter of manager.filters) filter.processViewRotation(this);
    rotation.add(rotationInput);
    rotationInput.set(0, 0, 0);
    const wrap = (degrees: number): number => degrees - 360 * Math.floor(degrees / 360);
    rotation.set(
      wrap(clamp(normalizeAxis(rotation.x), manager.ViewPitchMin, manager.ViewPitchMax)),
      wrap(rotation.y),
      clamp(normalizeAxis(rotation.z), -MOST_ROLL, MOST_ROLL),
    );
    if (this.pawn?.bUseControllerRotationYaw) this.pawn.yaw = normalizeAxis(rotation.y);
  }

  /** What a handler bound to the pawn would get. */
  triggeredValue(action: InputAction | undefined): Vec {
    const fires = action && this.input.hasTriggered(action) && this.pawn?.inputEnabled !== false;
    return fires ? this.input.valueOfAction(action) : new Vec();
  }

  /** Whether this player's picture has the mesh, and its shadow. Owner-no-see works on the view target's own meshes. */
  sees(mesh: PrimitiveComponent): { mesh: boolean; shadow: boolean } {
    const unseen = (mesh.bOwnerNoSee && mesh.GetOwner() === this.GetViewTarget()) || this.hiddenMeshes.includes(mesh);
    const shown = mesh.visible && !mesh.GetOwner().bHidden && !unseen;
    return { mesh: shown, shadow: shown || mesh.bCastHiddenShadow };
  }

  /** The view is the target's first active camera, or else its own place. */
  takeView(): void {
    const target = this.GetViewTarget();
    const { view } = this.PlayerCameraManager;
    const camera = target.components.find(
      (part): part is CameraComponent => part instanceof CameraComponent && part.isActive && !part.destroyed,
    );
    view.location.copy(camera?.isAbsolute ? camera.location : target.location);
    if (camera && !camera.isAbsolute) view.location.add(camera.location);
    view.rotation.copy(camera?.isAbsolute && !camera.bUsePawnControlRotation ? camera.rotation : this.rotation);
    view.fov = camera?.FieldOfView ?? 90;
  }

  override IsLocalPlayerController(): boolean {
    return this.isLocal;
  }

  GetViewTarget(): Actor {
    return this.viewTarget ?? this.pawn ?? this;
  }

  GetPlatformUserId(): { player: PlayerController } {
    return { player: this };
  }

  GetInputMouseDelta(...outs: Ref<number>[]): void {
    const { x, y } = this.input.keys.get("Mouse2D") ?? new Vec();
    fill(outs, [x, y]);
  }

  GetInputAnalogStickState(stick: EControllerAnalogStick, ...outs: Ref<number>[]): void {
    const key = stick === EControllerAnalogStick.CAS_RightStick ? "Gamepad_Right2D" : "Gamepad_Left2D";
    const { x, y } = this.input.keys.get(key) ?? new Vec();
    fill(outs, [x, y]);
  }

  GetInputTouchState(index: number, ...outs: Ref<unknown>[]): void {
    const finger = index === 0 ? this.finger : undefined;
    fill(outs, [Math.fround(finger?.x ?? 0), Math.fround(finger?.y ?? 0), !!finger]);
  }
}
expose(PlayerController, {
  PlayerCameraManager(this: PlayerController) {
    return new PlayerCameraManager(this);
  },
});
