import { Vec } from "../../../Content/Camera/Math/Vec";
import { checkRef, expose, Ref, withProperties } from "./bridge";
import { UObject } from "./Objects";
import { TArray } from "./Structs";

export class InputAction extends withProperties(UObject, {
  bConsumeInput: true,
  bTriggerWhenPaused: false,
  ValueType: 0,
  Modifiers: () => new TArray(),
}) {
  /** Stands for the action's triggers, such as a chord. It has its value whatever they say. */
  trigger = (): boolean => true;
}

/** The host's stick values are given as they are past the dead zone, so this changes nothing here. */
export class InputModifierDeadZone extends UObject {}

interface Mapping {
  action: InputAction;
  key: string;
  axis: number;
  scale: Vec;
}

export class InputMappingContext extends UObject {
  readonly mappings: Mapping[] = [];
}

/** One local player's keys, contexts and action values. */
export class EnhancedInputLocalPlayerSubsystem extends UObject {
  /** What the devices report in the next frame, by Unreal's key names. */
  readonly keys = new Map<string, Vec>();
  readonly contexts = new Map<InputMappingContext, number>();
  private readonly actionValues = new Map<InputAction, Vec>();
  private active: Mapping[] | undefined;
  private paused = false;

  AddMappingContext(context: InputMappingContext, priority: number): void {
    this.contexts.set(context, priority);
    this.active = undefined;
  }

  RemoveMappingContext(context: InputMappingContext): void {
    this.contexts.delete(context);
    this.active = undefined;
  }

  HasMappingContext(context: InputMappingContext, priority: Ref<number>): boolean {
    checkRef(priority)[0] = this.contexts.get(context) ?? -1;
    return this.contexts.has(context);
  }

  ClearAllMappings(): void {
    this.contexts.clear();
    this.active = undefined;
  }

  hasTriggered(action: InputAction): boolean {
    return this.actionValues.has(action) && action.trigger() && (!this.paused || action.bTriggerWhenPaused);
  }

  valueOfAction(action: InputAction): Vec {
    return this.actionValues.get(action) ?? new Vec();
  }

  /** Turns the keys into action values. A change of contexts applies from here, not at once. */
  evaluate(paused: boolean): void {
    this.paused = paused;
    this.actionValues.clear();
    for (const { action, key, axis, scale } of (this.active ??= this.rebuild())) {
      const raw = this.keys.get(key);
      if (!raw) continue;
      const swizzled = axis === 1 ? [raw.y, raw.x, raw.z] : axis === 2 ? [raw.z, raw.y, raw.x] : [raw.x, raw.y, raw.z];
      const value = this.valueOfAction(action);
      // Two keys on one action give the larger value on each axis that the action has, not the sum.
      (["x", "y", "z"] as const).slice(0, Math.max(1, action.ValueType)).forEach((k, i) => {
        if (!(Math.abs(swizzled[i] * scale[k]) <= Math.abs(value[k]))) value[k] = swizzled[i] * scale[k];
      });
      this.actionValues.set(action, value);
    }
  }

  private rebuild(): Mapping[] {
    const consumed = new Set<string>();
    return [...this.contexts]
      .sort((a, b) => b[1] - a[1])
      .flatMap(([context]) => {
        const visible = context.mappings.filter(({ key }) => !consumed.has(key));
        for (const { key, action } of visible) if (action.bConsumeInput) consumed.add(key);
        return visible;
      });
  }
}
expose(EnhancedInputLocalPlayerSubsystem);
