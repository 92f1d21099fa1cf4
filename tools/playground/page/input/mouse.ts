import type { Device } from "./Device";

/** Unreal's Mouse2D axis for one count of the mouse. */
const UNITS_PER_COUNT = 0.07;
const PIXELS_PER_NOTCH = 100;
const RIGHT_BUTTON = 2;

/** A click captures the mouse. Where the browser refuses that, a drag still looks around. */
export function mouse(canvas: HTMLCanvasElement, aim: (on: boolean) => void, inPlay: () => boolean): Device {
  let [x, y, zoom] = [0, 0, 0];
  let justCaptured = false;
  const isCaptured = () => document.pointerLockElement === canvas;

  canvas.addEventListener("pointerdown", ({ pointerType }) => {
    if (pointerType === "mouse" && inPlay() && !isCaptured()) void capture(canvas);
  });
  document.addEventListener("pointerlockchange", () => (justCaptured = isCaptured()));
  canvas.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType !== "mouse" || !(isCaptured() || buttons)) return;
    // The first sample can hold the pointer's leap to the middle of the window.
    if (!justCaptured) [x, y] = [x + movementX, y + movementY];
    justCaptured = false;
  });
  canvas.addEventListener("mousedown", ({ button }) => button === RIGHT_BUTTON && aim(true));
  addEventListener("mouseup", ({ button }) => button === RIGHT_BUTTON && aim(false));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  const onWheel = ({ deltaY, deltaMode }: WheelEvent) =>
    (zoom -= deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / PIXELS_PER_NOTCH : Math.sign(deltaY));
  canvas.addEventListener("wheel", onWheel, { passive: true });

  return () => {
    const moved = { mouse: [x * UNITS_PER_COUNT, y * UNITS_PER_COUNT] as const, zoom };
    x = y = zoom = 0;
    return moved;
  };
}

/** Asks first for raw counts, as a game gets them, which not every system offers. */
async function capture(canvas: HTMLCanvasElement): Promise<void> {
  try {
    await canvas.requestPointerLock({ unadjustedMovement: true });
  } catch {
    await canvas.requestPointerLock()?.catch(() => {});
  }
}
