import * as UE from "ue";
import { REFERENCE_STEP } from "../../Math/InterpTo";
import { Device } from "../../Look/Look";
import { SealedRig } from "../../Rig/SealedRig";
import type { CameraComponent } from "../CameraComponent";
import { deviceOf } from "./DeviceDetector";
import { InputContext } from "./InputContext";
import { Held, Kept } from "../Kept";
import { PlayerState } from "../Seat";
import { TouchDrag } from "./TouchDrag";

/** Above the 0 of the engine's templates, so that their own look never fires. */
const PRIORITY = 10;

/** Brings a player's look input to the rig. */
export class LookBinding {
  /** The device that turned the view last. */
  device: Device = "Mouse";
  readonly touch = new TouchDrag();
  private readonly context = new InputContext(PRIORITY, true);
  private readonly stick: UE.InputAction;
  private readonly mouse: UE.InputAction;
  private readonly wheel: UE.InputAction;
  private filter: Held<UE.JibLookFilter> | undefined;
  private dropsAll = false;
  private source: "Jib" | "LookAction" | "None" = "None";

  /** `onLook` is called from within the controller's own turning, before the pawn moves. */
  constructor(
    private readonly component: CameraComponent,
    private readonly rig: SealedRig,
    private readonly kept: Kept,
    private readonly onLook: () => void,
  ) {
    const { Axis1D, Axis2D } = UE.EInputActionValueType;
    const { context } = this;
    // The viewport has already flipped the stick, so only the mouse needs forward to become -Y.
    this.stick = context.stickAction("IA_Look", Axis2D, [["Gamepad_Right2D"]]);
    this.mouse = context.action("IA_MouseLook", Axis2D, [["Mouse2D", 0, [1, -1, 1]]]);
    this.wheel = context.action("IA_Zoom", Axis1D, [["MouseWheelAxis"]]);
    this.wheel.bConsumeInput = false;
    // Consuming goes by the exact key, and some projects map the axes one by one.
    context.action("IA_ConsumeLook", Axis1D, [["MouseX"], ["MouseY"], ["Gamepad_RightX"], ["Gamepad_RightY"]]);
  }

  /** Sets the player up as the component's BindLookInput and LookAction ask. */
  bind(player: UE.PlayerController): void {
    const { BindLookInput, LookAction } = this.component;
    const wasBound = this.source === "Jib";
    this.source = !BindLookInput ? "None" : LookAction ? "LookAction" : "Jib";
    this.context.apply(player, this.source === "Jib");
    const filter = this.filter?.get() ?? this.addFilter(player);
    // Consuming a key hides it from other contexts, but not from legacy axis bindings or the game's own handler.
    const actions = filter?.Actions;
    actions?.Empty();
    if (BindLookInput) for (const action of LookAction ? [LookAction] : [this.stick, this.mouse]) actions?.Add(action);
    // A drag counts from where the finger is now.
    if (!wasBound) this.touch.poll(player);
  }

  /** `player` is empty when it has been destroyed. */
  unbind(player: UE.PlayerController | undefined): void {
    const filter = this.filter?.get();
    this.source = "None";
    this.context.apply(player, false);
    this.filter?.drop();
    this.filter = undefined;
    if (!filter) return;
    filter.OnLook.Remove(this.onLook);
    player?.PlayerCameraManager?.RemoveCameraModifier(filter);
  }

  /** Whether the game's own AddControllerYawInput and AddControllerPitchInput are dropped. */
  dropGameInput(drops: boolean): void {
    const filter = drops !== this.dropsAll && this.filter?.get();
    if (filter) filter.bDropsAll = this.dropsAll = drops;
  }

  /** With `byHand`, the frame's look has come by a hand call, and the binding's is dropped. */
  poll(player: UE.PlayerController, { bTakesLook, bViews, RealDelta: dt }: PlayerState, byHand: boolean): void {
    const { touch, source } = this;
    if (source === "Jib") {
      this.context.apply(player, true);
      touch.poll(player);
    }
    if (source === "None" || !bTakesLook || !bViews) return;
    if (source === "Jib") this.rig.send("zoom", UE.JibLibrary.GetActionValue(player, this.wheel).X);
    if (byHand) return;
    if (source === "LookAction") return this.pollAction(player, this.component.LookAction, dt, undefined);
    this.pollAction(player, this.stick, dt, "Gamepad");
    this.pollAction(player, this.mouse, dt, "Mouse");
    if (touch.x !== 0 || touch.y !== 0) this.add(touch.x, touch.y, dt, "Touch");
  }

  /** What AC_InputDevice says. Unset or destroyed, it means the mouse. */
  detectDevice(): Device {
    const detector = this.component.InputDeviceComponent;
    this.device = detector ? deviceOf(detector) : "Mouse";
    return this.device;
  }

  private pollAction(
    player: UE.PlayerController,
    action: UE.InputAction,
    dt: number,
    device: Device | undefined,
  ): void {
    const { X, Y } = UE.JibLibrary.GetActionValue(player, action);
    if (X !== 0 || Y !== 0) this.add(X, Y, dt, device ?? this.detectDevice());
  }

  /** A stick reports a rate. A mouse or a finger reports a distance, which must not grow with the frame's length. */
  private add(x: number, y: number, dt: number, device: Device): void {
    this.device = device;
    this.rig.send("lookInput", x, y, device === "Gamepad" ? dt : REFERENCE_STEP, device);
  }

  private addFilter(player: UE.PlayerController): UE.JibLookFilter | undefined {
    const filter = player.PlayerCameraManager?.AddNewCameraModifier(UE.JibLookFilter.StaticClass()) as UE.JibLookFilter;
    if (!filter) return undefined;
    filter.OnLook.Add(this.onLook);
    this.dropsAll = false;
    this.filter?.drop();
    this.filter = this.kept.hold(filter);
    return filter;
  }
}
