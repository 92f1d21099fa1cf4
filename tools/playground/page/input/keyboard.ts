import type { Action } from "./actions";
import { radial, type Device } from "./Device";

export function keyboard(actions: readonly Action[], perform: (action: Action) => void): Device {
  const down = new Set<string>();
  addEventListener("keydown", (event) => {
    const inPanel = event.target instanceof Element && event.target.closest("aside");
    if (inPanel || event.ctrlKey || event.metaKey || event.altKey) return;
    down.add(event.code);
    const action = actions.find(({ key }) => key === event.code);
    // The arrows would also scroll the panel.
    if (action || event.code.startsWith("Arrow")) event.preventDefault();
    if (action && !event.repeat) perform(action);
  });
  // In the capture phase, since the panel keeps its key events to itself.
  addEventListener("keyup", ({ code }) => down.delete(code), true);
  addEventListener("blur", () => down.clear());

  const axis = (less: string, more: string) => Number(down.has(more)) - Number(down.has(less));
  return () => ({
    move: radial([axis("KeyA", "KeyD"), axis("KeyS", "KeyW")], 0),
    stick: radial([axis("ArrowLeft", "ArrowRight"), axis("ArrowUp", "ArrowDown")], 0),
    rise: axis("KeyQ", "KeyE"),
  });
}
