// Plugins/Jib's JibStyle.h, JibCatalog.h and JibZoneBase.h.
import { OPERATIONS } from "../../../Content/Camera/Settings/Style";
import { expose, withProperties } from "./bridge";
import { CurveFloat, RuntimeFloatCurve } from "./Curves";
import { List } from "./List";
import { Actor, TriggerBox, UObject } from "./Objects";
import { GameplayTag } from "./Rules";
import { Struct, TArray } from "./Structs";

export class JibChange extends withProperties(Struct, {
  Operation: OPERATIONS.indexOf("Add"),
  Field: 0,
  By: 0,
  Parameter: "",
  Tag: () => new GameplayTag(),
  UseCurve: false,
  Value: 0,
  Curve: () => new RuntimeFloatCurve(),
  Ease: false,
  Smoothing: 0,
}) {}

export class JibStyle extends withProperties(Struct, {
  Name: "",
  Changes: () => new List(),
  PostProcess: () => new List(),
}) {}

export class JibStyleAsset extends withProperties(UObject, { Style: () => new JibStyle() }) {}

export class JibModeSetting extends withProperties(Struct, { Name: "", Value: 0 }) {}

export class JibDeclaredSetting extends withProperties(Struct, { Name: "", About: "", Initial: 0, Min: 0, Max: 0 }) {}

export class JibDeclared extends withProperties(Struct, { Modes: () => new List(), Settings: () => new List() }) {}

export class JibCatalog {
  /** What the editor has been told, by the owner that it was told of. */
  static readonly known = new WeakMap<Actor, JibDeclared>();

  static Remember(owner: Actor, declared: JibDeclared): void {
    JibCatalog.known.set(owner, declared);
  }
}
expose(JibCatalog);

/** Notices a change to anything in a value, through its assets too. C++ takes a hash. */
export class Watch {
  /** Rises with each change. */
  private revision = 0;
  private readonly seen: unknown[] = [];
  private next = 0;

  revisionOf(values: readonly unknown[]): number {
    this.next = 0;
    this.visitAll(values);
    return this.revision;
  }

  private visitAll(values: readonly unknown[]): void {
    this.note(values.length);
    for (const value of values) this.visit(value);
  }

  private visit(value: unknown): void {
    if (value instanceof TArray) this.visitAll(value.items);
    else if (value instanceof Struct || value instanceof JibStyleAsset || value instanceof CurveFloat)
      for (const name of value.propertyNames ?? []) this.visit(value.values[name] ?? value[name as keyof typeof value]);
    else this.note(value);
  }

  private note(value: unknown): void {
    if (!Object.is(this.seen[this.next], value)) this.revision++;
    this.seen[this.next++] = value;
  }
}

export const EJibZoneUse = { Style: 0, Layer: 1, Mode: 2 };

export class JibVolumeBase extends TriggerBox {}

export class JibZoneBase extends withProperties(TriggerBox, {
  bGenerateOverlapEventsDuringLevelStreaming: true,
  Use: EJibZoneUse.Style,
  StyleAsset: undefined as JibStyleAsset | undefined,
  Style: () => new JibStyle(),
  Mode: "",
  Path: undefined,
  Priority: 0,
  bOverride_BlendTime: false,
  BlendTime: 0,
}) {
  ticks = false;
  private readonly watch = new Watch();

  override tick(dt: number): void {
    if (this.ticks) super.tick(dt);
  }

  SetActorTickEnabled(enabled: boolean): void {
    this.ticks = enabled;
  }

  GetStyleHash(): number {
    return this.watch.revisionOf([(this.StyleAsset ?? this).Style]);
  }
}
expose(JibZoneBase);
