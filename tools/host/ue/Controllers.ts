import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import { clamp, normalizeAxis } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { expose, fill, Ref, withProperties } from "./bridge";
import { PlayerCameraManager } from "./CameraManager";
import { PrimitiveComponent } from "./Components";
import { EnhancedInputLocalPlayerSubsystem, InputAction } from "./Input";
import { JibLookFilter } from "./Modifiers";
import { Actor, UObject } from "./Objects";
import { Pawn } from "./Pawns";
import { Rotator } from "./Structs";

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

  /** The rotation of GetPlayerViewPoint. */
  viewRotation(): Rotator {
    return this.GetControlRotation();
  }

  K2_GetPawn(): Pawn | undefined {
    return this.pawn;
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

export class PlayerController extends withProperties(Controller, {
  PlayerCameraManager(this: UObject): PlayerCameraManager {
    return new PlayerCameraManager(this);
  },
}) {
  readonly input = new EnhancedInputLocalPlayerSubsystem(this);
  /** False for the server's copy of a remote player. */
  isLocal = true;
  aspect = REFERENCE_ASPECT;
  /** The engine's record of the last device. Off Windows it never becomes Gamepad. */
  lastDevice = EHardwareDevicePrimaryType.KeyboardAndMouse;
  /** The first finger's place on the screen, while it is down. */
  finger?: Vec;
  lookInputIgnored = false;
  readonly hiddenMeshes: PrimitiveComponent[] = [];
  /** The game's own input handlers. They add to `rotationInput`, as AddControllerYawInput does. */
  readonly handlers: (() => void)[] = [];
  readonly rotationInput = new Vec();

  get lookFilters(): JibLookFilter[] {
    return this.PlayerCameraManager.modifiers.filter((modifier) => modifier instanceof JibLookFilter);
  }

  /** Input handlers, then UpdateRotation. */
  processInput(paused: boolean): void {
    const { rotation, rotationInput, input, PlayerCameraManager: manager } = this;
    input.evaluate(paused);
    if (paused) return;
    for (const handler of this.handlers) handler();
    for (const filter of this.lookFilters) filter.processViewRotation(this);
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

  takeView(dt = 0): void {
    this.PlayerCameraManager.updateCamera(dt);
  }

  override IsLocalPlayerController(): boolean {
    return this.isLocal;
  }

  /** During a blend, this is the one that the view is on its way to. */
  GetViewTarget(): Actor {
    const { pendingTarget, target } = this.PlayerCameraManager;
    return pendingTarget ?? target;
  }

  SetViewTargetWithBlend(target: Actor, blendTime = 0): void {
    this.PlayerCameraManager.setViewTarget(target, blendTime);
  }

  /** A server knows only what the client has sent, shakes included. */
  override viewRotation(): Rotator {
    return this.PlayerCameraManager.GetCameraRotation();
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
expose(PlayerController);
