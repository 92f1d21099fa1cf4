import { clamp } from "../../../../Content/Camera/Math/Scalar";
import type { Pair } from "../../../sim/Scenario";
import { attempt, button, make, svg } from "../dom";
import { line, live, numberField, refresh, roundStep, type Access } from "./controls";

const SIZE = [280, 120] as const;
/** A press within this many pixels of a key takes it. */
const GRIP = { mouse: 14, finger: 22 };

/** A pointer that stays within this many pixels has not moved. */
const STILL = 3;

/** What the picture covers of one axis: the keys and all of `least`, and room to drag them farther. */
function spanOf(values: number[], least: Pair): Pair {
  const [low, high] = [Math.min(...values, ...least), Math.max(...values, ...least)];
  const margin = 0.2 * (high - low);
  return [low - margin, high + margin];
}

/**
 * The keys of a curve, to drag, add and remove. The chosen one can also be typed. However flat the curve is, the
 * picture covers the `signal` span, and `height` in values. `across` and `up` name its axes. A drag keeps to `range`.
 */
export function curveEditor(
  { get, set }: Access<readonly Pair[]>,
  axes: () => { signal: Pair; height: number; across: string; up: string; range: Pair; eased?: boolean },
): HTMLElement {
  let chosen = 0;
  /** The axes stand still during a drag, or the key would run from the pointer. */
  let frozen: Pair[] | undefined;
  /** Where the pointer went down, until it has moved: a click must not nudge a key. */
  let pressedAt: number[] | undefined;
  const spans = () => {
    const [signals, values] = [0, 1].map((axis) => get().map((key) => key[axis]));
    const middle = (Math.min(...values) + Math.max(...values)) / 2;
    const { signal, height } = axes();
    return frozen ?? [spanOf(signals, signal), spanOf(values, [middle - height / 2, middle + height / 2])];
  };
  const toPixels = (key: Pair) => {
    const [x, y] = spans().map(([low, high], axis) => (SIZE[axis] * (key[axis] - low)) / (high - low));
    return [x, SIZE[1] - y];
  };
  const pixelsOf = ({ clientX, clientY }: MouseEvent) => {
    const { left, top, width, height } = picture.getBoundingClientRect();
    return [(SIZE[0] * (clientX - left)) / width, (SIZE[1] * (clientY - top)) / height];
  };
  const keyAt = (event: MouseEvent): Pair => {
    const pixels = pixelsOf(event);
    const [x, y] = spans().map(([low, high], axis) => {
      const share = axis ? 1 - pixels[1] / SIZE[1] : pixels[0] / SIZE[0];
      const step = roundStep(high - low);
      return Number((step * Math.round((low + share * (high - low)) / step)).toPrecision(12));
    });
    return [x, clamp(y, ...axes().range)];
  };
  const grippedBy = (event: PointerEvent) => {
    const [x, y] = pixelsOf(event);
    const distances = get()
      .map(toPixels)
      .map((key) => Math.hypot(key[0] - x, key[1] - y));
    return distances.indexOf(Math.min(event.pointerType === "mouse" ? GRIP.mouse : GRIP.finger, ...distances));
  };
  const remove = () => set(get().toSpliced(chosen, 1));

  const picture = live(svg("svg", { class: "curve", viewBox: `0 0 ${SIZE.join(" ")}` }), (node) => {
    const keys = get();
    chosen = clamp(chosen, 0, keys.length - 1);
    const points = keys.map(toPixels);
    const [zeroX, zeroY] = toPixels([0, 0]);
    const label = (key: Pair, [x, y]: number[]) => svg("text", { x, y: y - 10 }, key.join(", "));
    // With its handles level, and a third of the way along, a cubic is the smooth step that the camera takes.
    const span = ([x, y]: number[], i: number) => {
      const [[fromX, fromY], third] = [points[i], (x - points[i][0]) / 3];
      return axes().eased ? `C${fromX + third} ${fromY} ${x - third} ${y} ${x} ${y}` : `L${x} ${y}`;
    };
    const dots = points.map(([cx, cy], i) => svg("circle", { cx, cy, r: 5, class: i === chosen ? "chosen" : "" }));
    node.replaceChildren(
      svg("path", { class: "axes", d: `M0 ${zeroY}H${SIZE[0]}M${zeroX} 0V${SIZE[1]}` }),
      svg("path", { d: `M0 ${points[0][1]}H${points[0][0]}${points.slice(1).map(span).join("")}H${SIZE[0]}` }),
      svg("text", { class: "axis", x: 4, y: 11 }, axes().up),
      svg("text", { class: "axis", x: SIZE[0] - 4, y: SIZE[1] - 4, "text-anchor": "end" }, axes().across),
      ...dots,
      ...[...new Set([0, chosen, keys.length - 1])].map((i) => label(keys[i], points[i])),
    );
  });

  const addKey = (event: MouseEvent) => {
    const key = keyAt(event);
    const keys = [...get().filter(([x]) => x !== key[0]), key].sort((a, b) => a[0] - b[0]);
    chosen = keys.indexOf(key);
    set(keys);
  };
  picture.onpointerdown = (event) =>
    attempt(() => {
      const gripped = grippedBy(event);
      // Away from the keys, a finger scrolls the panel. Only its tap adds a key.
      if (event.button !== 0 || (gripped < 0 && event.pointerType !== "mouse")) return;
      picture.setPointerCapture(event.pointerId);
      [frozen, pressedAt] = [spans(), pixelsOf(event)];
      if (gripped < 0) addKey(event);
      else chosen = gripped;
      refresh(editor);
    });
  picture.addEventListener("touchstart", (event) => frozen && event.preventDefault(), { passive: false });
  picture.onclick = (event) => attempt(() => event.pointerType !== "mouse" && grippedBy(event) < 0 && addKey(event));
  picture.onpointermove = (event) => {
    if (!frozen || pressedAt?.every((at, axis) => Math.abs(pixelsOf(event)[axis] - at) < STILL)) return;
    pressedAt = undefined;
    const [keys, [x, y]] = [get(), keyAt(event)];
    const keepsOrder = !(x <= keys[chosen - 1]?.[0] || x >= keys[chosen + 1]?.[0]);
    void attempt(() => set(keys.with(chosen, [keepsOrder ? x : keys[chosen][0], y])));
  };
  picture.onlostpointercapture = () => {
    frozen = undefined;
    refresh(editor);
  };

  const field = (label: string, axis: number) =>
    numberField(label, {
      get: () => get()[chosen][axis],
      set: (value) => set(get().with(chosen, axis ? [get()[chosen][0], value] : [value, get()[chosen][1]])),
    });
  const remover = live(button("Remove key", "", remove), (node) => (node.disabled = get().length < 2));
  const fields = line("at", field("Key signal", 0), "is", field("Key value", 1), remover);
  const editor = make("div", { title: "Drag a key to move it. Click or tap elsewhere to add one." }, picture, fields);
  return editor;
}
