import fc from "fast-check";
import { Easing, EASING_NAMES } from "../../Content/Camera/Math/Easing";
import { FIELDS, NamedField } from "../../Content/Camera/Settings/FieldTable";
import type { Condition, Rule } from "../../Content/Camera/Settings/Rules";
import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { Change, SIGNAL_NAMES } from "../../Content/Camera/Settings/Style";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Transition } from "../../Content/Camera/Settings/Transitions";
import { between, some } from "./dice";

export const PARAMETER = "Danger";
export const TAGS = ["State.Combat.Melee", "State.Hurt"];

/** The styles that are drawn. Anything may push the first ones; the last needs points. */
const FREE_STYLES = ["A", "B", "C"];
const PLACED_STYLE = "Placed";
export const STYLE_NAMES = [...FREE_STYLES, PLACED_STYLE];

const BY_RULE = [...FREE_STYLES, "Shoulder", "Platformer", "FirstPerson"];

/** What a designer might give a field that has no upper limit, by its unit. */
const LARGEST: Record<string, number> = { cm: 1500, degrees: 120, s: 2, "degrees per second": 300, "f-number": 16 };

/** The stretch that each signal covers in play. Any other runs from 0 to 1. */
const SPANS: Record<string, [number, number]> = {
  Pitch: [-89, 89],
  Speed: [0, 600],
  VerticalSpeed: [-600, 600],
  Time: [0, 5],
};

const anySignal = fc.constantFrom(...SIGNAL_NAMES, PARAMETER, "State.Combat", "State.Hurt");
const spanOf = (signal: string): [number, number] => SPANS[signal] ?? [0, 1];

/** Every field of the table, so that a new one is drawn from the day that it is added. */
function anyChange({ style, unit = "", min, max = LARGEST[unit] ?? 3 }: NamedField): fc.Arbitrary<Change> {
  const least = min ?? -max;
  const value = fc.oneof(between(least, max), fc.constantFrom(least, max));
  const operations = style === "Yaw" || style === "Pitch" ? ["Set", "Add"] : ["Set", "Set", "Add", "Scale"];
  return fc
    .tuple(fc.constantFrom(...operations), value, value, fc.option(anySignal, { freq: 2 }), between(0, 1), fc.boolean())
    .map(([operation, a, b, By, Smoothing, Ease]) => {
      const [first, last] = operation === "Scale" ? [a, b].map((each) => (2 * Math.abs(each)) / max) : [a, b];
      const change = { [operation]: style };
      if (!By) return { ...change, Value: first };
      const [from, to] = spanOf(By);
      return { ...change, By, Smoothing, Ease, Keys: [[from, first] as const, [to, last] as const] };
    });
}

const changeOf = (fields: readonly NamedField[]) => fc.oneof(...fields.map(anyChange));
const isOfPlace = ({ style }: NamedField): boolean => style === "Placed" || style === "PathPosition";
const STYLED = FIELDS.filter(({ style }) => style);

const anyStyle = fc.array(changeOf(STYLED.filter((field) => !isOfPlace(field))), { maxLength: 6, size: "max" });
const anyPlacedStyle = fc
  .tuple(fc.array(changeOf(STYLED.filter(isOfPlace)), { maxLength: 2 }), anyStyle)
  .map((lists): Change[] => [{ Set: "Placed", Value: 1 }, ...lists.flat()]);

const anyCondition: fc.Arbitrary<Condition> = anySignal.chain((Signal) =>
  some<Omit<Condition, "Signal">>({ Above: between(...spanOf(Signal)), Below: between(...spanOf(Signal)) }, 1).map(
    (limit) => ({ Signal, ...limit }),
  ),
);

const anyRule: fc.Arbitrary<Rule> = fc
  .tuple(
    fc.array(anyCondition, { minLength: 1, maxLength: 2 }),
    fc.constantFrom("Mode", "Layer"),
    fc.constantFrom(...BY_RULE),
    some({ Priority: fc.integer({ min: -1, max: 1 }), Delay: between(0, 1), Hold: between(0, 1) }, 3),
  )
  .map(([When, use, name, rest]) => ({ When, [use]: name, ...rest }));

const anyCurve: fc.Arbitrary<Easing> = fc.oneof(
  fc.constantFrom(...EASING_NAMES),
  fc.tuple(between(0.01, 0.49), between(0, 1), between(0.51, 0.99), between(0, 1)).map(([a, b, c, d]): Easing => [
    [0, 0],
    [a, b],
    [c, d],
    [1, 1],
  ]),
);

const anyEnd = fc.option(fc.constantFrom(...BY_RULE, PLACED_STYLE, "Follow", "Rail"), { nil: undefined, freq: 2 });

const anyTransition: fc.Arbitrary<Transition> = fc
  .record({ From: anyEnd, To: anyEnd, Time: fc.oneof(fc.constant(0), between(0, 0.2), between(0, 2)), Curve: anyCurve })
  .filter(({ From, To }) => !!(From ?? To));

/** Styles of any fields, with rules that push them and transitions between them. */
export const anyCameras: fc.Arbitrary<SettingsPatch> = fc.record({
  Styles: fc
    .record({ ...Object.fromEntries(FREE_STYLES.map((name) => [name, anyStyle])), [PLACED_STYLE]: anyPlacedStyle })
    .map((styles) => ({ ...STARTER_STYLES, ...styles })),
  Rules: fc.array(anyRule, { maxLength: 4 }),
  Transitions: fc.uniqueArray(anyTransition, { maxLength: 5, selector: ({ From, To }) => `${From} ${To}` }),
});
