import type { Action } from "./actions";
import { radial, type Device } from "./Device";

/** Whether a key goes to the focused control, and not to the game. A clicked button or slider takes no keys. */
function isForControl({ target, code }: KeyboardEvent, tabbedTo: boolean): boolean {
  if (target instanceof HTMLInputElement && target.type === "text") return true;
  return tabbedTo && !code.startsWith("Key");
}

export function keyboard(actions: () => readonly Action[], perform: (action: Action) => void): Device {
  const down = new Set<string>();
  let tabbedTo = false;
  addEventListener("pointerdown", () => (tabbedTo = false));
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (code === "Tab") tabbedTo = true;
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event, tabbedTo)) return;
    const action = actions().find(({ key }) => key === code);
    if (!action && !/^(Key|Arrow|Space|Bracket|Minus|Equal)/.test(code)) return;
    event.preventDefault();
    if (target instanceof HTMLElement) target.blur();
    tabbedTo = false;
    down.add(code);
    if (action && (action.repeats || !event.repeat)) perform(action);
  });
  addEventListener("keyup", ({ code }) => down.delete(code));
  addEventListener("blur", () => down.clear());

  const axis = (less: string, more: string) => Number(down.has(more)) - Number(down.has(less));
  return () => ({
    move: radial([axis("KeyA", "KeyD"), axis("KeyS", "KeyW")], 0),
    stick: radial([axis("ArrowLeft", "ArrowRight"), axis("ArrowUp", "ArrowDown")], 0),
    rise: axis("KeyQ", "KeyE"),
    flyRoll: axis("BracketLeft", "BracketRight"),
    flyZoom: axis("Minus", "Equal"),
  });
}
