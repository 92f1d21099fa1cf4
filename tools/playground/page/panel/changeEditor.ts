import {
  OPERATIONS,
  SIGNAL_NAMES,
  SIGNALS,
  STYLE_FIELD_NAMES,
  STYLE_FIELDS,
  type Change,
  type Signal,
} from "../../../../Content/Camera/Settings/Style";
import type { Pair } from "../../../sim/Scenario";
import { button, make } from "../dom";
import { checkbox, dropDown, live, numberField, rebuilt, row, textField, type Access } from "./controls";
import { curveEditor } from "./curveEditor";

const [ALWAYS, PARAMETER] = ["Always", "A parameter"];
/** Where a new curve has its two keys. Other signals run from 0 to 1. */
const SPANS: Record<string, Pair> = { Pitch: [-60, 60], Speed: [0, 600], VerticalSpeed: [-600, 600], Time: [0, 2] };

export const NEW_CHANGE: Change = { Add: "ArmLength", Value: 0 };

/** One change of a style: what it does to which field, by which signal, and its value or curve. */
export function changeEditor({ get, set }: Access<Change>, remove: () => void): HTMLElement {
  /** Undefined removes a part. */
  const edit = (parts: object) => set(JSON.parse(JSON.stringify({ ...get(), ...parts })));
  const part = <K extends keyof Change>(key: K, initial: NonNullable<Change[K]>) => ({
    get: () => get()[key] ?? initial,
    set: (value: Change[K]) => edit({ [key]: value }),
  });
  const operation = () => OPERATIONS.find((each) => get()[each])!;
  const field = () => get()[operation()]!;
  const signals = [ALWAYS, ...SIGNAL_NAMES];
  const signal = () => signals.find((each) => each === (get().By ?? ALWAYS)) ?? PARAMETER;
  const asValue = () => ({ Keys: undefined, Value: get().Value ?? get().Keys!.at(-1)![1] });

  const head = make(
    "div",
    { className: "line" },
    dropDown("Operation", () => OPERATIONS, {
      get: operation,
      set: (next) => edit({ [operation()]: undefined, [next]: field() }),
    }),
    live(
      make(
        "label",
        {},
        dropDown("Field", () => STYLE_FIELD_NAMES, { get: field, set: (next) => edit({ [operation()]: next }) }),
      ),
      (node) => (node.title = STYLE_FIELDS[field()]),
    ),
    Object.assign(button("✕", "Removes this change.", remove), { ariaLabel: "Remove the change" }),
  );
  const by = dropDown("By", () => [...signals, PARAMETER], {
    get: signal,
    set: (next) =>
      edit(
        next === ALWAYS
          ? { By: undefined, Smoothing: undefined, ...asValue() }
          : { By: next === PARAMETER ? "Danger" : next },
      ),
  });
  const isCurve = {
    get: () => !!get().Keys,
    set: (on: boolean) =>
      edit(on ? { Value: undefined, Keys: (SPANS[signal()] ?? [0, 1]).map((x) => [x, get().Value]) } : asValue()),
  };
  const parts = {
    parameter: () =>
      row("Parameter", "The name that the game gives to SetParameter.", textField("Parameter", part("By", ""))),
    smoothing: () =>
      row("Smoothing", "Seconds that the signal takes to settle.", numberField("Smoothing", part("Smoothing", 0))),
    isCurve: () => row("Curve", "Off, the signal from 0 to 1 is the weight of one value.", checkbox("Curve", isCurve)),
    curve: () => curveEditor(part("Keys", [])),
    value: () => row("Value", "", numberField("Value", part("Value", 0))),
  };
  const shown = (): (keyof typeof parts)[] => [
    ...(signal() === PARAMETER ? (["parameter"] as const) : []),
    ...(get().By ? (["smoothing", "isCurve"] as const) : []),
    get().Keys ? "curve" : "value",
  ];
  return make(
    "div",
    { className: "change" },
    head,
    live(
      row("By", "", by),
      (node) => (node.title = SIGNALS[signal() as Signal] ?? "The signal that drives the change."),
    ),
    rebuilt(shown, (name) => parts[name]()),
  );
}
