import * as UE from "ue";
import { $ref } from "puerts";

/** A key, the axis (0 to 2) that a one-axis key drives, and a factor for X, Y and Z. */
export type KeyMapping = readonly [key: string, axis?: number, scale?: readonly [number, number, number]];

/** The keys that drive a (right, forward) action. */
export const MOVE_KEYS: readonly KeyMapping[] = [
  ["Gamepad_Left2D"],
  ["D"],
  ["A", 0, [-1, 1, 1]],
  ["W", 1],
  ["S", 1, [1, -1, 1]],
];

/** An Enhanced Input mapping context, made at run time. Script's references keep its objects alive. */
export class InputContext {
  /** It has no outer: an object that script keeps would keep its outer for ever, and so a destroyed pawn. */
  private readonly context = new UE.InputMappingContext();
  private readonly foundPriority = $ref(0);
  private added = false;

  constructor(
    private readonly priority: number,
    private readonly inPause: boolean,
  ) {}

  action(name: string, type: UE.EInputActionValueType, keys: readonly KeyMapping[]): UE.InputAction {
    const action = new UE.InputAction(this.context, name);
    action.ValueType = type;
    action.bTriggerWhenPaused = this.inPause;
    for (const [key, axis = 0, [x, y, z] = [1, 1, 1]] of keys) {
      UE.JibLibrary.MapKey(this.context, action, key, axis, new UE.Vector(x, y, z));
    }
    return action;
  }

  /** An action for a stick, which has no dead zone unless it is given one. */
  stickAction(name: string, type: UE.EInputActionValueType, keys: readonly KeyMapping[]): UE.InputAction {
    const action = this.action(name, type, keys);
    action.Modifiers.Add(new UE.InputModifierDeadZone(action));
    return action;
  }

  /**
   * Adds the context to a player, or takes it off. Call it in every frame that it is wanted, because the game may
   * clear all mappings. `player` is empty when it has been destroyed.
   */
  apply(player: UE.PlayerController | undefined, wanted: boolean): void {
    if (!wanted && !this.added) return;
    const type = UE.EnhancedInputLocalPlayerSubsystem.StaticClass();
    const input = (player && UE.SubsystemBlueprintLibrary.GetLocalPlayerSubSystemFromPlayerController(player, type)) as
      UE.EnhancedInputLocalPlayerSubsystem | undefined;
    this.added = wanted;
    if (!wanted) input?.RemoveMappingContext(this.context);
    else if (input && !input.HasMappingContext(this.context, this.foundPriority))
      input.AddMappingContext(this.context, this.priority);
  }
}
