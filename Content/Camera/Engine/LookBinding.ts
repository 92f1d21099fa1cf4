import * as UE from "ue";
import { REFERENCE_STEP } from "../Math/InterpTo";
import { Device } from "../Look/Look";
import { Rig } from "../Rig/Rig";
import type { CameraComponent } from "./CameraComponent";
import { InputContext, MOVE_KEYS } from "./InputContext";
import { TouchDrag } from "./TouchDrag";

/** Above the 0 of the engine's templates, so that their own look never fires. */
const LOOK_PRIORITY = 10;
const FLY_PRIORITY = 20;

/** Brings a player's Enhanced Input to the rig. */
export class LookBinding {
  /** The device that turned the view last. */
  device: Device = "Mouse";
  private readonly context: InputContext;
  private readonly stick: UE.InputAction;
  private readonly mouse: UE.InputAction;
  private readonly wheel: UE.InputAction;
  private readonly flyContext: InputContext;
  private readonly fly: UE.InputAction;
  readonly touch = new TouchDrag();
  private source: "Jib" | "LookAction" | "None" = "None";

  constructor(
    private readonly component: CameraComponent,
    private readonly rig: Rig,
  ) {
    const { Axis1D, Axis2D, Axis3D } = UE.EInputActionValueType;
    const context = (this.context = new InputContext(component, "IMC_Default", LOOK_PRIORITY));
    // The viewport has already flipped the stick, so only the mouse needs forward to become -Y.
    this.stick = context.stickAction("IA_Look", Axis2D, [["Gamepad_Right2D"]]);
    this.mouse = context.action("IA_MouseLook", Axis2D, [["Mouse2D", 0, [1, -1, 1]]]);
    this.wheel = context.action("IA_Zoom", Axis1D, [["MouseWheelAxis"]]);
    this.wheel.bConsumeInput = false;
    // Consuming goes by the exact key, and some projects map the axes one by one.
    context.action("IA_ConsumeLook", Axis1D, [["MouseX"], ["MouseY"], ["Gamepad_RightX"], ["Gamepad_RightY"]]);

    this.flyContext = new InputContext(component, "IMC_Fly", FLY_PRIORITY);
    this.fly = this.flyContext.stickAction("IA_Fly", Axis3D, [
      ...MOVE_KEYS,
      ["E", 2],
      ["Q", 2, [1, 1, -1]],
      ["Gamepad_RightTriggerAxis", 2],
      ["Gamepad_LeftTriggerAxis", 2, [1, 1, -1]],
    ]);
  }

  /** Sets the player up as the component's BindLookInput and LookAction ask. */
  bind(player: UE.PlayerController): void {
    const { component } = this;
    const wasBound = this.source === "Jib";
    this.source = !component.BindLookInput ? "None" : component.LookAction ? "LookAction" : "Jib";
    this.context.apply(player, this.source === "Jib");
    this.filter(player, this.source === "LookAction");
    if (wasBound) return;
    this.touch.lift();
    this.touch.poll(player);
  }

  unbind(player: UE.PlayerController | undefined): void {
    this.source = "None";
    this.context.apply(player, false);
    this.flyContext.apply(player, false);
    this.filter(player, false);
  }

  /** While a mode captures movement, its keys are hidden from the character. */
  captureMovement(player: UE.PlayerController, captured: boolean): void {
    this.flyContext.apply(player, captured);
    if (!captured) return void this.rig.controls.fly.set(0, 0, 0);
    const value = UE.JibLibrary.GetActionValue(player, this.fly);
    this.rig.controls.fly.set(value.Y, value.X, value.Z);
  }

  /** With `byHand`, the frame's look has come by a hand call, and the binding's is dropped. */
  poll(player: UE.PlayerController, dt: number, byHand: boolean): void {
    const { touch, component } = this;
    if (this.source === "None") return;
    if (this.source === "Jib") touch.poll(player);
    if (player.IsLookInputIgnored()) return;
    if (this.source === "Jib") this.rig.addZoom(UE.JibLibrary.GetActionValue(player, this.wheel).X);
    if (byHand) return;
    if (this.source === "LookAction") return this.pollAction(player, component.LookAction, dt, undefined);
    this.pollAction(player, this.stick, dt, "Gamepad");
    this.pollAction(player, this.mouse, dt, "Mouse");
    if (touch.x !== 0 || touch.y !== 0) this.add(touch.x, touch.y, dt, "Touch");
  }

  /** What AC_InputDevice says. Unset or destroyed, it means the mouse. */
  detectDevice(): Device {
    const detector = this.component.InputDeviceComponent;
    this.device = !detector ? "Mouse" : detector.IsGamepad() ? "Gamepad" : detector.IsTouch() ? "Touch" : "Mouse";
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
    this.rig.addLookInput(x, y, device === "Gamepad" ? dt : REFERENCE_STEP, device);
  }

  /** The project may have its own handler on LookAction. The filter stops that from turning the view again. */
  private filter(player: UE.PlayerController | undefined, wanted: boolean): void {
    const { component } = this;
    const manager = player?.PlayerCameraManager;
    if (component.LookFilter) manager?.RemoveCameraModifier(component.LookFilter);
    component.LookFilter = (
      wanted ? manager?.AddNewCameraModifier(UE.JibLookFilter.StaticClass()) : undefined
    ) as UE.JibLookFilter;
    if (component.LookFilter) component.LookFilter.Action = component.LookAction;
  }
}
