import {
  fieldOf,
  operationOf,
  SIGNAL_NAMES,
  SIGNALS,
  STYLE_FIELD_NAMES,
  STYLE_FIELDS,
  type Change,
  type Operation,
  type Signal,
  type StyleField,
  valueRange,
} from "../../../../Content/Camera/Settings/Style";
import { make } from "../dom";
import type { Playground } from "../Playground";
import {
  asCurve,
  asValue,
  clearChange,
  operationsOn,
  signalSpan,
  valueUnit,
  withField,
  withOperation,
  withSignal,
} from "./changeNumbers";
import {
  checkbox,
  dropDown,
  line,
  live,
  numberField,
  rebuilt,
  removeButton,
  row,
  textField,
  type Access,
} from "./controls";
import { curveEditor } from "./curveEditor";
import { signalRow } from "./signalRow";

const [ALWAYS, PARAMETER] = ["Always", "A parameter"];

export const NEW_CHANGE: Change = { Add: "ArmLength", Value: 0 };

/** One change of a style: what it does to which field, by which signal, and its value or curve. */
export function changeEditor({ get, set }: Access<Change>, remove: () => void, playground: Playground): HTMLElement {
  const settings = () => playground.tuning.inEffect;
  const part = <K extends keyof Change>(key: K, initial: NonNullable<Change[K]>) => ({
    get: () => get()[key] ?? initial,
    set: (value: Change[K]) => set({ ...get(), [key]: value }),
  });
  const operation = () => operationOf(get());
  const field = () => fieldOf(get());
  const signals = [ALWAYS, ...SIGNAL_NAMES];
  const signal = () => signals.find((each) => each === (get().By ?? ALWAYS)) ?? PARAMETER;
  const setSignal = (name?: string) => set(withSignal(get(), name, settings()));

  const fields = dropDown("Field", () => STYLE_FIELD_NAMES, {
    get: field,
    set: (next) => set(withField(get(), next as StyleField, settings())),
  });
  const head = line(
    dropDown("Operation", () => operationsOn(field()), {
      get: operation,
      set: (next) => set(withOperation(get(), next as Operation, settings())),
    }),
    live(make("label", {}, fields), (node) => (node.title = STYLE_FIELDS[field()])),
    removeButton("Remove the change", remove),
  );
  const by = dropDown("By", () => [...signals, PARAMETER], {
    get: signal,
    set: (next) => setSignal(next === ALWAYS ? undefined : next === PARAMETER ? "Danger" : next),
  });
  const isCurve = {
    get: () => !!get().Keys,
    set: (on: boolean) => set((on ? asCurve : asValue)(get(), settings())),
  };
  const parts = {
    parameter: () =>
      row(
        "Parameter",
        "The name that the game gives to SetParameter, or a gameplay tag of the pawn.",
        textField("Parameter", { get: () => get().By!, set: setSignal }),
      ),
    trial: () => signalRow(playground, () => get().By!, "Try it at"),
    smoothing: () =>
      row("Smoothing", "Seconds that the signal takes to settle.", numberField("Smoothing", part("Smoothing", 0), 0)),
    isCurve: () => row("Curve", "Off, the signal from 0 to 1 is the weight of one value.", checkbox("Curve", isCurve)),
    curve: () =>
      curveEditor(part("Keys", []), () => ({
        signal: signalSpan(get()),
        height: clearChange(get()),
        across: [get().By, /Unit: (.+)\.$/.exec(SIGNALS[signal() as Signal])?.[1]].filter(Boolean).join(", "),
        up: valueUnit(get()),
        range: valueRange(get()),
        eased: get().Ease,
      })),
    ease: () =>
      row(
        "Ease",
        "Starts and ends each span between two keys at rest.",
        checkbox("Ease", { get: () => !!get().Ease, set: (on) => set({ ...get(), Ease: on || undefined }) }),
      ),
    value: () =>
      live(
        row("", "", numberField("Value", part("Value", 0))),
        (node) => (node.firstChild!.textContent = `Value (${valueUnit(get())})`),
      ),
  };
  const shown = (): (keyof typeof parts)[] => [
    ...(signal() === PARAMETER ? (["parameter"] as const) : []),
    ...(signal() === PARAMETER && playground.game ? (["trial"] as const) : []),
    ...(get().By ? (["smoothing", "isCurve"] as const) : []),
    ...(get().Keys ? (["ease", "curve"] as const) : (["value"] as const)),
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
