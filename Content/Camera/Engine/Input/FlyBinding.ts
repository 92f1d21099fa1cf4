import * as UE from "ue";
import { clamp } from "../../Math/Scalar";
import { Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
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
  /** Roll to the right, and zoom in. */
  private readonly lens = this.context.action("IA_FlyLens", UE.EInputActionValueType.Axis2D, [
    ["C"],
    ["Z", 0, [-1, 1, 1]],
    ["Gamepad_RightShoulder"],
    ["Gamepad_LeftShoulder", 0, [-1, 1, 1]],
    ["R", 1],
    ["F", 1, [1, -1, 1]],
    ["Gamepad_DPad_Up", 1],
    ["Gamepad_DPad_Down", 1, [1, -1, 1]],
  ]);
  /** What game code has set, from keys of its own. */
  private roll = 0;
  private zoom = 0;
  private readonly move = new Vec();

  constructor(private readonly rig: SealedRig) {}

  setLens(roll: number, zoom: number): void {
    this.roll = roll || 0;
    this.zoom = zoom || 0;
  }

  /** `player` is empty when it has been destroyed. */
  poll(player: UE.PlayerController | undefined, captured: boolean): void {
    const { rig, move } = this;
    this.context.apply(player, captured);
    if (!captured || !player) return rig.send("fly", move.set(0, 0, 0), 0, 0);
    const { X, Y, Z } = UE.JibLibrary.GetActionValue(player, this.fly);
    const lens = UE.JibLibrary.GetActionValue(player, this.lens);
    rig.send("fly", move.set(Y, X, Z), clamp(lens.X + this.roll, -1, 1), clamp(lens.Y + this.zoom, -1, 1));
  }
}
