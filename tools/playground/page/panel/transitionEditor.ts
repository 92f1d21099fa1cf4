import { ease, EASING_NAMES, type EasingName, type Keys } from "../../../../Content/Camera/Math/Easing";
import { clamp } from "../../../../Content/Camera/Math/Scalar";
import { TRANSITION_PARTS, type Transition } from "../../../../Content/Camera/Settings/Transitions";
import { make } from "../dom";
import type { Playground } from "../Playground";
import {
  captioned,
  dropDown,
  eachFrame,
  line,
  optionalField,
  part,
  rebuilt,
  removeButton,
  type Access,
} from "./controls";
import { curveEditor } from "./curveEditor";

const [ANY, KEYS] = ["(any)", "Keys"];

export function transitionEditor(
  access: Access<Transition>,
  remove: () => void,
  index: number,
  playground: Playground,
): HTMLElement {
  const { start, tuning } = playground;
  const names = () => [ANY, ...start.modes, ...Object.keys(tuning.edits.Styles ?? {})];
  const end = (name: "From" | "To") => {
    const { get, set } = part(access, name);
    const select = dropDown(name, names, {
      get: () => get() ?? ANY,
      set: (next) => set(next === ANY ? undefined : next),
    });
    return captioned(name, TRANSITION_PARTS[name], select);
  };
  const time = optionalField("Seconds", part(access, "Time"), () => String(tuning.inEffect.BlendTime));
  const curve = () => access.get().Curve ?? EASING_NAMES[0];
  const setCurve = part(access, "Curve").set;
  const shape = dropDown("Shape", () => [...EASING_NAMES, KEYS], {
    get: () => (typeof curve() === "string" ? (curve() as string) : KEYS),
    set: (next) =>
      setCurve(
        next === KEYS
          ? [0, 0.25, 0.5, 0.75, 1].map((t) => [t, Number(ease(curve(), t).toFixed(2))])
          : (next as EasingName),
      ),
  });
  const keys: Access<Keys> = { get: () => curve() as Keys, set: (next) => setCurve(pinned(next, keys.get())) };
  const card = make(
    "div",
    { className: "style", role: "group", ariaLabel: `Transition ${index + 1}` },
    line(end("From"), end("To"), removeButton("Remove the transition", remove)),
    line(captioned("Time, s", TRANSITION_PARTS.Time, time), captioned("Curve", TRANSITION_PARTS.Curve, shape)),
    rebuilt(
      () => (typeof curve() === "string" ? [] : [KEYS]),
      () => curveEditor(keys, () => ({ signal: [0, 1], height: 1, across: "time", up: "share", range: [0, 1] })),
    ),
  );
  return eachFrame(card, () => card.classList.toggle("active", playground.hud.moment?.transition.index === index));
}

/** A blend runs from [0, 0] to [1, 1], and never past either end. */
function pinned(next: Keys, before: Keys): Keys {
  const inner = (next.length === before.length ? next.slice(1, -1) : next).filter(([time]) => time > 0 && time < 1);
  return [[0, 0], ...inner.map(([time, share]) => [time, clamp(share, 0, 1)] as const), [1, 1]];
}
