import { clamp } from "../../../../Content/Camera/Math/Scalar";
import type { Pair } from "../../../sim/Scenario";
import { attempt, button, make, svg } from "../dom";
import { live, numberField, refresh, roundStep, type Access } from "./controls";

const SIZE = [280, 120] as const;
/** A press within this many pixels of a key takes it. */
const GRIP = 14;

/** What the picture covers of one axis: the keys, and room to drag them farther. */
function spanOf(values: number[]): Pair {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = 0.3 * (high - low || Math.abs(low) || 1);
  return [low - margin, high + margin];
}

/** The keys of a curve, to drag, add and remove. The chosen one can also be typed. */
export function curveEditor({ get, set }: Access<readonly Pair[]>): HTMLElement {
  let chosen = 0;
  /** The axes stand still during a drag, or the key would run from the pointer. */
  let frozen: Pair[] | undefined;
  const spans = () => frozen ?? [0, 1].map((axis) => spanOf(get().map((key) => key[axis])));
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
    return [x, y];
  };
  const grippedBy = (event: MouseEvent) => {
    const [x, y] = pixelsOf(event);
    const distances = get()
      .map(toPixels)
      .map((key) => Math.hypot(key[0] - x, key[1] - y));
    return distances.indexOf(Math.min(GRIP, ...distances));
  };
  const remove = () => set(get().toSpliced(chosen, 1));

  const picture = live(svg("svg", { class: "curve", viewBox: `0 0 ${SIZE.join(" ")}` }), (node) => {
    const keys = get();
    chosen = clamp(chosen, 0, keys.length - 1);
    const points = keys.map(toPixels);
    const [zeroX, zeroY] = toPixels([0, 0]);
    const label = (key: Pair, [x, y]: number[]) => svg("text", { x, y: y - 10 }, key.join(", "));
    const dots = points.map(([cx, cy], i) => svg("circle", { cx, cy, r: 5, class: i === chosen ? "chosen" : "" }));
    node.replaceChildren(
      svg("path", { class: "axes", d: `M0 ${zeroY}H${SIZE[0]}M${zeroX} 0V${SIZE[1]}` }),
      svg("path", { d: `M0 ${points[0][1]}L${points.join(" ")}H${SIZE[0]}` }),
      ...dots,
      ...[...new Set([0, chosen, keys.length - 1])].map((i) => label(keys[i], points[i])),
    );
  });

  picture.onpointerdown = (event) =>
    attempt(() => {
      picture.setPointerCapture(event.pointerId);
      frozen = spans();
      chosen = grippedBy(event);
      if (chosen < 0) {
        const key = keyAt(event);
        const keys = [...get().filter(([x]) => x !== key[0]), key].sort((a, b) => a[0] - b[0]);
        chosen = keys.indexOf(key);
        set(keys);
      }
      refresh(editor);
    });
  picture.onpointermove = (event) => {
    if (!frozen) return;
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
  const fields = make("div", { className: "line" }, "at", field("Key signal", 0), "is", field("Key value", 1), remover);
  const editor = make("div", { title: "Drag a key to move it. Press elsewhere to add one." }, picture, fields);
  return editor;
}
