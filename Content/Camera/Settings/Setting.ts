import { Curve, CURVES } from "../Math/Smoother";
import { Triple } from "../Math/Vec";

export type SettingValue = number | boolean | string | Triple;

/** One row of the settings table. The C++ struct, the schema, the reference page and the panel are made from it. */
export interface Setting<T = SettingValue> {
  readonly kind: "number" | "integer" | "channel" | "flag" | "vector" | "choice" | "text";
  readonly initial: T;
  /** The default of version 1 files, where it has moved since. */
  readonly formerly?: T;
  readonly tooltip: string;
  readonly unit?: string;
  readonly min?: number;
  readonly max?: number;
  /** For a choice: the C++ enum's name, and its values in order. Append only: Blueprints store them. */
  readonly enumName?: string;
  readonly options?: readonly string[];
  readonly category?: string;
}

/** The settings of a mode or an effect: a nested struct. */
export interface Group<F extends Fields = Fields> {
  readonly kind: "group";
  readonly tooltip: string;
  readonly fields: F;
  readonly category?: string;
}

export interface Fields {
  readonly [name: string]: Setting | Group;
}

export type Values = Record<string, unknown>;

export type ValuesOf<F> = {
  -readonly [K in keyof F]: F[K] extends Group<infer G> ? ValuesOf<G> : F[K] extends Setting<infer T> ? T : never;
};

/** Any part of a table's values. */
export type PatchOf<F> = {
  -readonly [K in keyof F]?: F[K] extends Group<infer G> ? PatchOf<G> : F[K] extends Setting<infer T> ? T : never;
};

export function amount(initial: number, min: number, max: number, unit: string, tooltip: string): Setting<number> {
  return { kind: "number", initial, min, max, unit, tooltip };
}

export function flag(initial: boolean, tooltip: string): Setting<boolean> {
  return { kind: "flag", initial, tooltip };
}

export function offset(initial: Triple, tooltip: string): Setting<Triple> {
  return { kind: "vector", initial, min: -2000, max: 2000, unit: "cm", tooltip };
}

export function choice<T extends string>(
  initial: T,
  enumName: string,
  options: readonly T[],
  tooltip: string,
): Setting<T> {
  return { kind: "choice", initial, enumName, options, tooltip };
}

export function curve(initial: Curve, tooltip: string): Setting<Curve> {
  return choice(initial, "EJibCurve", CURVES, tooltip);
}

export function group<F extends Fields>(tooltip: string, fields: F): Group<F> {
  return { kind: "group", tooltip, fields };
}

/** Files settings under one heading of the Details panel. */
export function category<F extends Fields>(name: string, fields: F): F {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, { ...field, category: name }])) as F;
}

/** The whole tooltip: what the setting does, then its unit. */
export function describe(field: Setting | Group): string {
  return field.kind !== "group" && field.unit ? `${field.tooltip} Unit: ${field.unit}.` : field.tooltip;
}
