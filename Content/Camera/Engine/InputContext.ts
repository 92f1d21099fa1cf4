import * as UE from "ue";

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
  private readonly context: UE.InputMappingContext;
  private added = false;

  constructor(
    private readonly outer: UE.Object,
    name: string,
    private readonly priority: number,
  ) {
    this.context = new UE.InputMappingContext(outer, name);
  }

  action(name: string, type: UE.EInputActionValueType, keys: readonly KeyMapping[]): UE.InputAction {
    const action = new UE.InputAction(this.outer, name);
    action.ValueType = type;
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

  /** Adds the context to a player, or takes it off. `player` is empty when it has been destroyed. */
  apply(player: UE.PlayerController | undefined, wanted: boolean): void {
    if (wanted === this.added) return;
    const type = UE.EnhancedInputLocalPlayerSubsystem.StaticClass();
    const input = (player && UE.SubsystemBlueprintLibrary.GetLocalPlayerSubSystemFromPlayerController(player, type)) as
      UE.EnhancedInputLocalPlayerSubsystem | undefined;
    this.added = wanted && !!input;
    if (wanted) input?.AddMappingContext(this.context, this.priority);
    else input?.RemoveMappingContext(this.context);
  }
}
