import { attempt, button, make } from "../dom";

/** What a control shows and changes. `set` throws to refuse a value. */
export interface Access<T> {
  get(): T;
  set(value: T): void;
}

/** One member of what `whole` shows. Undefined removes it. */
export function part<T, K extends keyof T>(whole: Access<T>, key: K): Access<T[K]> {
  return { get: () => whole.get()[key], set: (value) => whole.set({ ...whole.get(), [key]: value }) };
}

const painters = new WeakMap<Element, (() => unknown)[]>();

/** Paints `node` now, and at each `refresh` of an element around it. */
export function live<E extends Element>(node: E, paint: (node: E) => unknown): E {
  painters.set(node, [...(painters.get(node) ?? []), () => paint(node)]);
  node.setAttribute("data-live", "");
  paint(node);
  return node;
}

/** Like `live`, and it is also painted in every frame in which it can be seen. */
export function eachFrame<E extends Element>(node: E, paint: (node: E) => unknown): E {
  node.setAttribute("data-each-frame", "");
  return live(node, paint);
}

export function paintFrame(): void {
  document.querySelectorAll("aside:not([hidden]) section:not([hidden]) [data-each-frame]").forEach(repaint);
}

function repaint(node: Element): void {
  for (const paint of painters.get(node)!) paint();
}

export function refresh(root: Element): void {
  // One that is painted may replace those inside it.
  for (const node of root.querySelectorAll("[data-live]")) if (root.contains(node)) repaint(node);
}

/** The field whose text has not been applied yet. */
let typing: HTMLInputElement | undefined;

export function isTyping(): boolean {
  return !!typing?.isConnected;
}

/** Applies what has been typed. The browser would wait for the focus to move, and a tap or a drop may not move it. */
export function finishTyping(): void {
  const field = typing;
  field?.dispatchEvent(new Event("change"));
  field?.blur();
}

/** A refused value is taken back. */
function bind<E extends HTMLInputElement | HTMLSelectElement>(
  control: E,
  paint: (control: E) => unknown,
  apply: () => void,
): E {
  control.onchange = () => attempt(apply).then(() => control.isConnected && repaint(control));
  return live(control, () => control === typing || paint(control));
}

/** It is a text field, since a browser's number field drops what it does not expect: "0,5" would become 5. */
export function numberField(label: string, { get, set }: Access<number>, least = -Infinity): HTMLInputElement {
  const input: HTMLInputElement = textField(label, {
    get: () => String(get()),
    set: (text) => set(parseNumber(input.ariaLabel!, text)),
  });
  // A phone's keypad for decimals has no minus.
  Object.assign(input, { className: "number", inputMode: least < 0 ? "text" : "decimal" });
  input.addEventListener("keydown", (event) => {
    const step = event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
    if (!step) return;
    event.preventDefault();
    input.dispatchEvent(new Event("change"));
    void attempt(() => set(Number((get() + step).toPrecision(12))));
  });
  return input;
}

/** A number that may be left out. While it is empty, it shows `hint`. */
export function optionalField(
  label: string,
  { get, set }: Access<number | undefined>,
  hint: () => string,
): HTMLElement {
  const input = textField(label, {
    get: () => String(get() ?? ""),
    set: (text) => set(text ? parseNumber(label, text) : undefined),
  });
  return live(input, () => Object.assign(input, { className: "number", placeholder: hint() }));
}

/** A comma is a decimal point, but for one that could as well part thousands. */
function parseNumber(label: string, text: string): number {
  const value = !text || /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text) ? NaN : Number(text.replace(",", "."));
  if (!Number.isFinite(value)) throw new Error(`${label} must be a number, such as 1500 or 0.5, not "${text}".`);
  return value;
}

/** Typing applies on Enter or on leaving the field, so half a value never does. Escape takes it back. */
export function textField(label: string, { get, set }: Access<string>): HTMLInputElement {
  const input = make("input", { type: "text", spellcheck: false, ariaLabel: label });
  input.oninput = () => (typing = input);
  input.onblur = () => typing === input && finishTyping();
  input.onkeydown = ({ key, isComposing }) => {
    if (isComposing) return;
    if (key === "Escape") [typing, input.value] = [undefined, get()];
    if (key === "Escape" || key === "Enter") input.blur();
  };
  const apply = () => {
    if (typing !== input) return;
    typing = undefined;
    set(input.value.trim());
  };
  return bind(input, () => (input.value = get()), apply);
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
    const names = [...new Set([...options(), get()])];
    // New options would close the list under the pointer.
    if (String(names) !== String([...select.options].map(({ value }) => value)))
      select.replaceChildren(...names.map((name) => new Option(name, name)));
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

export function line(...controls: (Node | string)[]): HTMLElement {
  return make("div", { className: "line" }, ...controls);
}

/** A control with its name above it. */
export function captioned(caption: string, title: string, control: Node): HTMLElement {
  return make("div", { className: "captioned", title }, caption, control);
}

export function removeButton(label: string, remove: () => void): HTMLElement {
  return Object.assign(button("✕", `${label}.`, remove), { ariaLabel: label });
}

export function folder(label: string, title: string, ...rows: Node[]): HTMLDetailsElement {
  return make("details", {}, make("summary", { title }, label), ...rows);
}

export function buttonRow(...buttons: Node[]): HTMLElement {
  return make("div", { className: "buttons" }, ...buttons);
}

/** A fault in the settings, and the button that mends it. */
export function problemNote(text: string, label: string, mend: () => void): HTMLElement {
  return make("div", { className: "note problem" }, make("p", {}, text), buttonRow(button(label, "", mend)));
}

/** An element for each key. It lasts as long as its key, so the focus, a drag and a click under way survive an edit. */
export function rebuilt<K>(keys: () => readonly K[], build: (key: K) => Element): HTMLElement {
  let built = new Map<K, Element>();
  return live(make("div"), (node) => {
    const next = new Map(keys().map((key) => [key, built.get(key) ?? build(key)]));
    for (const [key, child] of built) if (!next.has(key)) child.remove();
    [...next.values()].forEach(
      (child, i) => child === node.children[i] || node.insertBefore(child, node.children[i] ?? null),
    );
    built = next;
  });
}

/** An editor for each item of a list. They go by place, so that an edit leaves them under the pointer. */
export function listEditor<T>(
  { get, set }: Access<readonly T[]>,
  build: (item: Access<T>, remove: () => void, index: number) => Element,
): HTMLElement {
  return rebuilt(
    () => [...get().keys()],
    (i) => build({ get: () => get()[i], set: (item) => set(get().with(i, item)) }, () => set(get().toSpliced(i, 1)), i),
  );
}
