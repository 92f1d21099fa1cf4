import { KEEP_WITHIN } from "../../../Content/Camera/Math/Picture";
import { clamp } from "../../../Content/Camera/Math/Scalar";
import { attempt, element, make } from "./dom";
import type { Moment } from "./Moment";
import { lensFor } from "./scene/lens";
import { toThree } from "./scene/space";
import { reframed, styleToFrame, type Framing, type FramingField } from "./tuning/framing";
import type { Tuning } from "./tuning/Tuning";

/** The fields that each handle changes, and by how much for a move of 1 to the right and of 1 up. */
const HANDLES: Record<string, Partial<Record<FramingField, [right: number, up: number]>>> = {
  "Dead zone, left": { DeadZoneX: [-1, 0] },
  "Dead zone, right": { DeadZoneX: [1, 0] },
  "Dead zone, top": { DeadZoneY: [0, 1] },
  "Dead zone, bottom": { DeadZoneY: [0, -1] },
  "Screen position": { ScreenX: [1, 0], ScreenY: [0, 1] },
};

/** Lines over the picture: where the subject is asked to stand, its dead zone, the limit, and where it is. */
export class Guides {
  on = false;
  private readonly root = element("guides");
  private readonly caption = make("span", { className: "card" });
  private moment?: Moment;
  /** The guides follow the pointer at once, while the camera may still blend, or a replay run again. */
  private dragged?: Framing;

  constructor(private readonly tuning: Tuning) {
    const handles = Object.entries(HANDLES).map(([name, fields]) => {
      const className = `handle ${name.split(" ").at(-1)}`;
      const handle = make("div", { className, title: `${name}: drag it.`, ariaLabel: name, role: "button" });
      handle.onpointerdown = (press) => this.drag(handle, press, fields);
      return handle;
    });
    this.root.append(
      make("div", { className: "limit" }, this.caption),
      make("div", { className: "subject" }),
      make("div", { className: "dead" }, ...handles),
    );
  }

  show(moment: Moment): void {
    this.moment = moment;
    this.root.hidden = !this.on;
    if (!this.on) return;
    const { trace, aspect, armStart } = moment.sample;
    const framing = this.dragged ?? moment.framing;
    const { x, y, z } = toThree(armStart).project(lensFor(trace, aspect));
    // The style sheet places everything by these. A pivot that is behind the camera is put out of sight.
    const numbers = { ...framing, limit: KEEP_WITHIN, x: Math.abs(z) > 1 ? 9 : x, y };
    for (const [name, value] of Object.entries(numbers)) this.root.style.setProperty(`--${name}`, String(value));
    const pair = (...values: number[]) => values.map((value) => Number(value.toFixed(2)).toFixed(2)).join(", ");
    this.caption.textContent = [
      `Screen ${pair(framing.ScreenX, framing.ScreenY)}`,
      `dead zone ${pair(framing.DeadZoneX, framing.DeadZoneY)}`,
      `a drag edits ${styleToFrame(this.tuning.edits, moment.running, "ScreenX")}`,
    ].join(" · ");
  }

  private drag(handle: HTMLElement, press: PointerEvent, fields: (typeof HANDLES)[string]): void {
    const { framing, running } = this.moment!;
    const { edits } = this.tuning;
    const { width, height } = this.root.getBoundingClientRect();
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      const [right, up] = [(2 * (clientX - press.clientX)) / width, (2 * (press.clientY - clientY)) / height];
      const dragged = (this.dragged = { ...framing });
      let next = edits;
      for (const [field, [across, above]] of Object.entries(fields) as [FramingField, number[]][]) {
        const value = clamp(framing[field] + across * right + above * up, field.startsWith("Screen") ? -1 : 0, 1);
        if (Math.abs(value - framing[field]) < 0.005) continue;
        next = reframed(next, styleToFrame(edits, running, field), field, framing[field], (dragged[field] = value));
      }
      void attempt(() => this.tuning.edit(next));
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      this.dragged = undefined;
    };
  }
}
