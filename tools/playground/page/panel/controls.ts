import { attempt, make } from "../dom";

/** What a control shows and changes. `set` throws to refuse a value. */
export interface Access<T> {
  get(): T;
  set(value: T): void;
}

const painters = new WeakMap<Element, () => void>();

/** Paints `node` now, and at each `refresh` of an element around it. */
export function live<E extends Element>(node: E, paint: (node: E) => unknown): E {
  painters.set(node, () => paint(node));
  node.setAttribute("data-live", "");
  paint(node);
  return node;
}

export function refresh(root: Element): void {
  // One that is painted may replace those inside it.
  for (const node of root.querySelectorAll("[data-live]")) if (root.contains(node)) painters.get(node)?.();
}

/** Typing applies on Enter or on leaving the field, so half a value never does. A refused one is taken back. */
function bind<E extends HTMLInputElement | HTMLSelectElement>(
  control: E,
  paint: (control: E) => unknown,
  apply: () => void,
): E {
  control.onchange = () => attempt(apply).then(() => control.isConnected && paint(control));
  control.onkeydown = ({ key }) => void (key === "Enter" && control instanceof HTMLInputElement && control.blur());
  return live(control, paint);
}

export function numberField(label: string, { get, set }: Access<number>): HTMLInputElement {
  const input = make("input", { type: "number", step: "any", ariaLabel: label });
  const apply = () => {
    if (!Number.isFinite(input.valueAsNumber)) throw new Error(`${label} must be a number.`);
    set(input.valueAsNumber);
  };
  return bind(input, () => (input.value = String(get())), apply);
}

export function textField(label: string, { get, set }: Access<string>, placeholder = ""): HTMLInputElement {
  const input = make("input", { type: "text", spellcheck: false, ariaLabel: label, placeholder });
  return bind(
    input,
    () => (input.value = get()),
    () => set(input.value.trim()),
  );
}

export function checkbox(label: string, { get, set }: Access<boolean>): HTMLInputElement {
  const input = make("input", { type: "checkbox", ariaLabel: label });
  return bind(
    input,
    () => (input.checked = get()),
    () => set(input.checked),
  );
}

/** A value that is not among the options, as from a file, is listed too. */
export function dropDown(
  label: string,
  options: () => readonly string[],
  { get, set }: Access<string>,
): HTMLSelectElement {
  const select = make("select", { ariaLabel: label });
  const paint = () => {
    select.replaceChildren(...[...new Set([...options(), get()])].map((name) => new Option(name, name)));
    select.value = get();
  };
  return bind(select, paint, () => set(select.value));
}

/** It applies while it is dragged, in some hundreds of round steps. */
export function slider(label: string, min: number, max: number, { get, set }: Access<number>): HTMLInputElement {
  const [step, ariaLabel] = [String(roundStep(max - min)), `${label} slider`];
  const input = make("input", { type: "range", min: String(min), max: String(max), step, ariaLabel, tabIndex: -1 });
  input.oninput = () => attempt(() => set(input.valueAsNumber));
  return bind(
    input,
    () => (input.value = String(get())),
    () => {},
  );
}

/** The power of ten that divides a span into 100 to 1000 steps. */
export function roundStep(span: number): number {
  return Number(`1e${Math.floor(Math.log10(span)) - 2}`);
}

export function row(label: string, title: string, ...controls: Node[]): HTMLElement {
  return make("div", { className: "row", title }, make("span", {}, label), make("div", {}, ...controls));
}

export function folder(label: string, title: string, ...rows: Node[]): HTMLDetailsElement {
  return make("details", {}, make("summary", { title }, label), ...rows);
}

export function buttonRow(...buttons: Node[]): HTMLElement {
  return make("div", { className: "buttons" }, ...buttons);
}

/** An element for each key. They are made anew only when the keys change, so the focus and a drag survive an edit. */
export function rebuilt<K>(keys: () => readonly K[], build: (key: K) => Node): HTMLElement {
  let built = "";
  return live(make("div"), (node) => {
    if (built === JSON.stringify(keys())) return;
    built = JSON.stringify(keys());
    node.replaceChildren(...keys().map(build));
  });
}
