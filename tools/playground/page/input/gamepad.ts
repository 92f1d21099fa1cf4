import type { Action } from "./actions";
import { radial, type Device } from "./Device";

/** Enhanced Input's default. */
const DEAD_ZONE = 0.2;
const [LEFT_BUMPER, RIGHT_BUMPER] = [4, 5];

export function gamepad(actions: () => readonly Action[], perform: (action: Action) => void): Device {
  let before: boolean[] = [];
  return () => {
    // Wheels and some keyboards are listed as gamepads too.
    const pads = navigator.getGamepads?.() ?? [];
    const pad = pads.find((each) => each?.mapping === "standard");
    if (!pad) return {};
    const pressed = pad.buttons.map((button) => button.pressed);
    for (const action of actions()) {
      if (action.button !== undefined && pressed[action.button] && !before[action.button]) perform(action);
    }
    before = pressed;
    const [leftX, leftY, rightX, rightY] = pad.axes;
    return {
      move: radial([leftX, -leftY], DEAD_ZONE),
      stick: radial([rightX, rightY], DEAD_ZONE),
      rise: Number(pressed[RIGHT_BUMPER]) - Number(pressed[LEFT_BUMPER]),
    };
  };
}
