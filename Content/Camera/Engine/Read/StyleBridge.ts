import * as UE from "ue";
import { clamp } from "../../Math/Scalar";
import { BY_OPTIONS, styleDetails } from "../../Settings/Details";
import { fieldNamed } from "../../Settings/FieldTable";
import { Change, OPERATIONS, STYLE_FIELD_NAMES } from "../../Settings/Style";
import { assign, toArray } from "../Bridge";

type Key = [signal: number, value: number];

/** Straight pieces follow a curve to this share of its height. */
const TOLERANCE = 0.002;

/** A span between two keys is halved this often at most, which leaves a step a thousandth of the span wide. */
const MOST_HALVINGS = 10;

/** Only what the Details panel shows is read. The result has yet to pass the validator. */
export function readChanges(style: UE.JibStyle): Change[] {
  return toArray(style.Changes).map((row) => {
    const change: Change = { [OPERATIONS[row.Operation]]: STYLE_FIELD_NAMES[row.Field] };
    if (BY_OPTIONS[row.By] === "Nothing") return { ...change, Value: row.Value };
    return {
      ...change,
      ...(row.UseCurve ? readShape(row) : { Value: row.Value }),
      By: readSignal(row.By, row),
      Smoothing: row.Smoothing,
    };
  });
}

function readShape({ Curve, Ease, Field, Operation }: UE.JibChange): Pick<Change, "Keys" | "Ease"> {
  if (Ease) return { Keys: ownKeys(Curve), Ease };
  // A curve that is drawn smooth may overshoot its keys, which is no reason to refuse it.
  const field = fieldNamed(STYLE_FIELD_NAMES[Field]);
  if (OPERATIONS[Operation] !== "Set" || field?.max === undefined) return { Keys: readKeys(Curve) };
  const { min = -Infinity, max } = field;
  return { Keys: readKeys(Curve, (value) => clamp(value, min, max)) };
}

function ownKeys(curve: UE.RuntimeFloatCurve): Key[] {
  const data = curve.ExternalCurve ? curve.ExternalCurve.FloatCurve : curve.EditorCurveData;
  return toArray(data.Keys).map(({ Time, Value }): Key => [Time, Value]);
}

/** The signal's name. It is empty while a parameter or a tag has yet to be chosen. */
export function readSignal(choice: UE.EJibSignal, row: UE.JibChange | UE.JibCondition): string {
  const name = BY_OPTIONS[choice];
  if (name === "GameplayTag") return row.Tag.TagName === "None" ? "" : row.Tag.TagName;
  if (name === "Parameter") return row.Parameter;
  return name === "Nothing" ? "" : name;
}

export function nameOfAsset(asset: UE.JibStyleAsset): string {
  return asset.Style.Name || asset.GetName();
}

/** The styles of each list with their names. The component's own come last, so that one can stand in for an asset's. */
export function namedStyles({ StyleAssets, Styles }: UE.S_CameraSettings) {
  return {
    StyleAssets: toArray(StyleAssets).flatMap((asset) =>
      asset ? { name: nameOfAsset(asset), style: asset.Style } : [],
    ),
    Styles: toArray(Styles).map((style) => ({ name: style.Name, style })),
  };
}

export function makeStyle(name: string, changes: readonly Change[]): UE.JibStyle {
  return assign(new UE.JibStyle(), styleDetails(name, changes));
}

/**
 * The curve's own keys, and more wherever the engine draws it other than straight: eased, weighted or stepped. The
 * values of those pass through `limit`.
 */
export function readKeys(curve: UE.RuntimeFloatCurve, limit = (value: number): number => value): Key[] {
  const own = ownKeys(curve);
  const at = ([from]: Key, [to]: Key, share: number): Key => {
    const signal = Math.fround(from + (to - from) * share);
    return [signal, limit(UE.KismetMathLibrary.GetRuntimeFloatCurveValue(curve, signal, 0))];
  };
  // The middle alone would not do: that is where an S-shaped span crosses its chord.
  const samples = (from: Key, to: Key): Key[] => [0.25, 0.5, 0.75].map((share) => at(from, to, share));
  const values = own.flatMap((key, i) => [key, ...samples(key, own[i + 1] ?? key)]).map(([, value]) => value);
  const tolerance = TOLERANCE * (Math.max(...values) - Math.min(...values));

  const between = (from: Key, to: Key, halvings: number): Key[] => {
    const slope = (to[1] - from[1]) / (to[0] - from[0]);
    const strays = ([signal, value]: Key): boolean =>
      Math.abs(from[1] + slope * (signal - from[0]) - value) > tolerance;
    const inner = samples(from, to);
    if (halvings === MOST_HALVINGS || !inner.some(strays)) return [];
    const middle = inner[1];
    return [...between(from, middle, halvings + 1), middle, ...between(middle, to, halvings + 1)];
  };
  return own.flatMap((key, i) => (i === 0 ? [key] : [...between(own[i - 1], key, 0), key]));
}
