import { clamp, mapRange } from "../../../../Content/Camera/Math/Scalar";
import { fieldNamed } from "../../../../Content/Camera/Settings/FieldTable";
import {
  fieldOf,
  operationOf,
  OPERATIONS,
  type Change,
  type Operation,
  type StyleField,
  valueRange,
} from "../../../../Content/Camera/Settings/Style";
import type { Settings } from "../../../../Content/Camera/Settings/Table";
import type { Pair } from "../../../sim/Scenario";

// Keeps a change's numbers in step with its operation, field and signal: 120 is a fair Add, and no Scale.

const SIGNAL_SPANS: Record<string, Pair> = {
  Pitch: [-60, 60],
  Speed: [0, 600],
  VerticalSpeed: [-600, 600],
  Time: [0, 2],
};
/** The size of a change that a player clearly sees, by unit. In any other unit it is 1. */
const CLEAR_CHANGES: Record<string, number> = {
  cm: 200,
  degrees: 30,
  s: 0.3,
  "half pictures": 0.4,
  "degrees per second": 60,
  "f-number": 4,
};

const tidy = (value: number) => Number(value.toPrecision(4));

/** Where a signal usually lies. A switch or a parameter runs from 0 to 1. */
export function signalSpan({ By = "" }: Change): Pair {
  return Object.hasOwn(SIGNAL_SPANS, By) ? SIGNAL_SPANS[By] : [0, 1];
}

/** An angle in the world has no size to scale. */
export function operationsOn(field: StyleField): readonly Operation[] {
  return field === "Yaw" || field === "Pitch" ? ["Set", "Add"] : OPERATIONS;
}

export function valueUnit(change: Change): string {
  return change.Scale ? "multiplier" : (fieldNamed(fieldOf(change)).unit ?? "");
}

export function clearChange(change: Change): number {
  return CLEAR_CHANGES[valueUnit(change)] ?? 1;
}

/** A field's value in the follow camera, before any style. */
function plainValue(field: StyleField, settings: Settings): number {
  const { TargetArmLength: ArmLength, FieldOfView, PitchMin, PitchMax, SocketOffset } = settings;
  const [Forward, Right, Up] = SocketOffset;
  const values = { ArmLength, FieldOfView, PitchMin, PitchMax, Forward, Right, Up, YawRange: 180 };
  return (values as Partial<Record<StyleField, number>>)[field] ?? fieldNamed(field).initial ?? 0;
}

/** The value at which a change does nothing. */
function neutralValue(change: Change, settings: Settings): number {
  return change.Set ? plainValue(change.Set, settings) : change.Add ? 0 : 1;
}

/** Undefined removes a part. */
export function withParts(change: Change, parts: Change): Change {
  return JSON.parse(JSON.stringify({ ...change, ...parts }));
}

function mapValues(change: Change, convert: (value: number) => number): Change {
  const { Keys, Value } = change;
  const next = (value: number) => clamp(tidy(convert(value)), ...valueRange(change));
  return Keys ? { ...change, Keys: Keys.map(([at, value]) => [at, next(value)]) } : { ...change, Value: next(Value!) };
}

/** It does to the follow camera what it did before. No Scale moves a field that is 0, so there it becomes 1. */
export function withOperation(change: Change, operation: Operation, settings: Settings): Change {
  const field = fieldOf(change);
  const plain = plainValue(field, settings);
  return mapValues(withParts(change, { [operationOf(change)]: undefined, [operation]: field }), (value) => {
    const result = change.Set ? value : change.Add ? plain + value : plain * value;
    return { Set: result, Add: result - plain, Scale: plain ? result / plain : 1 }[operation];
  });
}

/** An Add or a Scale stays as strong as it was. A Set starts again from the new field's own value. */
export function withField(change: Change, field: StyleField, settings: Settings): Change {
  if (!operationsOn(field).includes(operationOf(change))) change = withOperation(change, "Add", settings);
  const next = { ...change, [operationOf(change)]: field };
  if (change.Set) return mapValues(next, () => plainValue(field, settings));
  const ratio = clearChange(next) / clearChange(change);
  return mapValues(next, (value) => value * ratio);
}

/** A curve keeps its shape along the new signal. One value needs a signal from 0 to 1, so along any other it becomes a curve. */
export function withSignal(change: Change, By: string | undefined, settings: Settings): Change {
  if (By === undefined) return withParts(asValue(change, settings), { By, Smoothing: undefined });
  const next = { ...change, By };
  const [from, to] = [signalSpan(change), signalSpan(next)];
  if (String(from) === String(to)) return next;
  if (!change.Keys) return String(to) === "0,1" ? next : asCurve(next, settings);
  const [low, high] = [Math.min(from[0], change.Keys[0][0]), Math.max(from[1], change.Keys.at(-1)![0])];
  const moved = (at: number) => mapRange(at, low, high, ...to);
  // Rounding must not join two keys.
  const round = new Set(change.Keys.map(([at]) => tidy(moved(at)))).size === change.Keys.length ? tidy : Number;
  return { ...next, Keys: change.Keys.map(([at, value]) => [round(moved(at)), value]) };
}

/** From no change at the signal's low end to the whole value at its high end, as a weight goes. */
export function asCurve(change: Change, settings: Settings): Change {
  const [low, high] = signalSpan(change);
  const Keys: Pair[] = [
    [low, neutralValue(change, settings)],
    [high, change.Value!],
  ];
  return withParts(change, { Value: undefined, Keys });
}

/** Keeps the key that changes most. */
export function asValue(change: Change, settings: Settings): Change {
  const strength = (value: number) => Math.abs(value - neutralValue(change, settings));
  const values = change.Keys?.map(([, value]) => value) ?? [change.Value!];
  return withParts(change, {
    Keys: undefined,
    Ease: undefined,
    Value: values.reduce((a, b) => (strength(b) < strength(a) ? a : b)),
  });
}
