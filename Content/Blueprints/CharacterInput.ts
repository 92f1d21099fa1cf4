import * as UE from "ue";
import { InputContext, MOVE_KEYS } from "../Camera/Engine/Input/InputContext";

/** The sample character's actions. Look is not among them: AC_Camera binds its own. */
export class CharacterInput {
  readonly context: InputContext;
  readonly move: UE.InputAction;
  readonly jump: UE.InputAction;
  readonly crouch: UE.InputAction;
  wasJumping = false;

  constructor() {
    const { Axis2D, Boolean } = UE.EInputActionValueType;
    this.context = new InputContext(0, false);
    this.move = this.context.stickAction("IA_Move", Axis2D, MOVE_KEYS);
    this.jump = this.context.action("IA_Jump", Boolean, [["SpaceBar"], ["Gamepad_FaceButton_Bottom"]]);
    this.crouch = this.context.action("IA_Crouch", Boolean, [["LeftControl"], ["C"], ["Gamepad_FaceButton_Right"]]);
  }
}
