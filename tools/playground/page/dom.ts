const NOTE_MILLISECONDS = 6000;
let hiding = 0;

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

type Child = Node | string;

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function button(label: string, title: string, task: () => unknown): HTMLButtonElement {
  return make("button", { title, onclick: () => attempt(task) }, label);
}

/** A note goes away by itself. A problem, or a note with an offer, stays until it is clicked, replaced or out of date. */
export function say(text: string, kind: "note" | "problem" = "note", offer?: { label: string; run(): unknown }): void {
  const box = element("message");
  Object.assign(box, { textContent: text, className: `card ${kind}`, hidden: false });
  box.onclick = ({ target }) => target === box && hush();
  if (offer) box.append(button(offer.label, "", offer.run));
  clearTimeout(hiding);
  if (kind === "note" && !offer) hiding = window.setTimeout(hush, NOTE_MILLISECONDS);
}

export function hush(): void {
  element("message").hidden = true;
}

/** Does something that the user asked for, and shows why if it fails. */
export async function attempt(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error), "problem");
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
