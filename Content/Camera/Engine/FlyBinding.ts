import * as UE from "ue";
import { Controls } from "../Core/Mode";
import { InputContext, MOVE_KEYS } from "./InputContext";

/** Above the look context's, and the game's own movement. */
const PRIORITY = 20;

/** The keys of a mode that captures movement. While it does, they are hidden from the character. */
export class FlyBinding {
  private readonly context = new InputContext(PRIORITY, true);
  private readonly fly = this.context.stickAction("IA_Fly", UE.EInputActionValueType.Axis3D, [
    ...MOVE_KEYS,
    ["E", 2],
    ["Q", 2, [1, 1, -1]],
    ["Gamepad_RightTriggerAxis", 2],
    ["Gamepad_LeftTriggerAxis", 2, [1, 1, -1]],
  ]);

  constructor(private readonly controls: Controls) {}

  /** `player` is empty when it has been destroyed. */
  poll(player: UE.PlayerController | undefined, captured: boolean): void {
    const { controls } = this;
    this.context.apply(player, captured);
    if (!captured || !player) return void controls.fly.set(0, 0, 0);
    const { X, Y, Z } = UE.JibLibrary.GetActionValue(player, this.fly);
    controls.fly.set(Y, X, Z);
  }
}
