const NOTE_MILLISECONDS = 6000;
let hiding = 0;

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A note goes away by itself. A problem stays until it is clicked or replaced. */
export function say(text: string, kind: "note" | "problem" = "note"): void {
  const box = element("message");
  const hide = () => (box.hidden = true);
  Object.assign(box, { textContent: text, className: `card ${kind}`, hidden: false, onclick: hide });
  clearTimeout(hiding);
  if (kind === "note") hiding = window.setTimeout(hide, NOTE_MILLISECONDS);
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
