// Plugins/Jib's JibStyle.h, JibCatalog.h and JibZoneBase.h.
import { OPERATIONS } from "../../../Content/Camera/Settings/Style";
import { expose } from "./bridge";
import { CurveFloat, RuntimeFloatCurve } from "./Curves";
import { List } from "./List";
import { Actor, TriggerBox, UObject } from "./Objects";
import { Struct, TArray } from "./Structs";

export class JibChange extends Struct {}
expose(JibChange, {
  Operation: OPERATIONS.indexOf("Add"),
  Field: 0,
  By: 0,
  Parameter: "",
  UseCurve: false,
  Value: 0,
  Curve: () => new RuntimeFloatCurve(),
  Smoothing: 0,
});

export class JibStyle extends Struct {}
expose(JibStyle, { Name: "", Changes: () => new List() });

export class JibStyleAsset extends UObject {
  declare Style: JibStyle;
}
expose(JibStyleAsset, { Style: () => new JibStyle() });

export class JibModeSetting extends Struct {}
expose(JibModeSetting, { Name: "", Value: 0 });

export class JibDeclaredSetting extends Struct {}
expose(JibDeclaredSetting, { Name: "", About: "", Initial: 0, Min: 0, Max: 0 });

export class JibDeclared extends Struct {}
expose(JibDeclared, { Modes: () => new List(), Settings: () => new List() });

export class JibCatalog {
  /** What the editor has been told, by the owner that it was told of. */
  static readonly known = new WeakMap<Actor, JibDeclared>();

  static Remember(owner: Actor, declared: JibDeclared): void {
    JibCatalog.known.set(owner, declared);
  }
}
expose(JibCatalog);

/** Text that differs whenever anything in a value does, through its assets too. C++ takes a hash. */
export function contentsOf(value: unknown): string {
  if (value instanceof TArray) return `[${value.items.map(contentsOf)}]`;
  if (!(value instanceof Struct || value instanceof JibStyleAsset || value instanceof CurveFloat)) return String(value);
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(value)).filter((name) => /^[A-Z]/.test(name));
  return `(${names.map((name) => contentsOf(value[name as keyof typeof value]))})`;
}

export const EJibZoneUse = { Style: 0, Layer: 1, Mode: 2 };

export class JibZoneBase extends TriggerBox {
  declare StyleAsset: JibStyleAsset | undefined;
  declare Style: JibStyle;
  ticks = false;
  private hashed = "";
  private hash = 0;

  override tick(dt: number): void {
    if (this.ticks) super.tick(dt);
  }

  SetActorTickEnabled(enabled: boolean): void {
    this.ticks = enabled;
  }

  GetStyleHash(): number {
    const contents = contentsOf((this.StyleAsset ?? this).Style);
    if (contents !== this.hashed) this.hash++;
    this.hashed = contents;
    return this.hash;
  }
}
expose(JibZoneBase, {
  Use: EJibZoneUse.Style,
  StyleAsset: undefined,
  Style: () => new JibStyle(),
  Mode: "",
  Path: undefined,
  Priority: 0,
  bOverride_BlendTime: false,
  BlendTime: 0,
});
