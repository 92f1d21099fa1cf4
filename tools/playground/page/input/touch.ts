import { radial, type Device } from "./Device";

/** A thumb this many pixels from where it landed is a full stick. */
const STICK_PIXELS = 60;
/** A finger that slides farther has thought better of its tap. */
const TAP_PIXELS = 30;

/** A finger that lands on the left half is a stick that moves. On the right half, it drags the view. */
export function touch(canvas: HTMLCanvasElement): Device {
  const fingers = new Map<number, { moves: boolean; start: PointerEvent; last: PointerEvent }>();
  let [x, y] = [0, 0];

  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    fingers.set(event.pointerId, { moves: event.offsetX < canvas.clientWidth / 2, start: event, last: event });
  });
  canvas.addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (!finger.moves) [x, y] = [x + event.clientX - finger.last.clientX, y + event.clientY - finger.last.clientY];
    finger.last = event;
  });
  for (const end of ["pointerup", "pointercancel"] as const)
    addEventListener(end, (event) => fingers.delete(event.pointerId));

  return () => {
    const dragged = { touch: [x, y] as const };
    x = y = 0;
    const thumb = [...fingers.values()].find(({ moves }) => moves);
    if (!thumb) return dragged;
    const { start, last } = thumb;
    const push = [
      (last.clientX - start.clientX) / STICK_PIXELS,
      (start.clientY - last.clientY) / STICK_PIXELS,
    ] as const;
    return { ...dragged, move: radial(push, 0.1) };
  };
}

/** A browser makes no click of a tap while another finger is down, so the page makes them all itself. */
export function clickOnEveryTap(): void {
  addEventListener("pointerdown", (down) => {
    const { target } = down;
    const button = down.pointerType === "touch" && target instanceof Element && target.closest("button");
    if (!button) return;
    // On the button itself, since its click may take it off the page. The browser's click would hit what comes in its place.
    button.addEventListener("touchend", preventClick);
    button.onpointerup = ({ pointerId, clientX, clientY }) => {
      const slid = Math.hypot(clientX - down.clientX, clientY - down.clientY) > TAP_PIXELS;
      if (pointerId === down.pointerId && !slid) button.click();
    };
  });
}

function preventClick(event: Event): void {
  if (event.cancelable) event.preventDefault();
}
