import { Vec } from "../../Content/Camera/Math/Vec";
import { TimelineEvent } from "./Scenario";

/** Sums of frame times drift by less than this many seconds. */
export const EPSILON = 1e-7;

/** The held fields that are totals over their span. The others are levels. */
export const TOTALS = ["mouse", "touch", "gyro", "zoom"] as const;

/** What is held during one frame. `move` is right, forward, up, and `flyLens` is roll, zoom. */
export class Held {
  readonly move = new Vec();
  readonly stick = new Vec();
  readonly mouse = new Vec();
  readonly touch = new Vec();
  readonly gyro = new Vec();
  readonly flyLens = new Vec();
  readonly engineShake = new Vec();
  zoom = 0;
  /** The events whose `notifyLayer` runs. */
  readonly notifies: TimelineEvent[] = [];
}

/** Deals a scenario's events out to frames. */
export class Timeline {
  /** All of them, in order of time. */
  readonly events: TimelineEvent[];
  private next = 0;
  private nextSpan = 0;
  private spans: TimelineEvent[] = [];

  constructor(events: readonly TimelineEvent[]) {
    this.events = [...events].sort((a, b) => a.at - b.at);
  }

  add(event: TimelineEvent): void {
    let index = this.events.length;
    while (index > this.next && this.events[index - 1].at > event.at) index--;
    this.events.splice(index, 0, event);
    if (index >= this.nextSpan) return;
    this.nextSpan++;
    if (event.for) this.spans.push(event);
  }

  /** The events that happen before a frame that starts at `time`. Each is given once. */
  due(time: number, most = Infinity): TimelineEvent[] {
    const first = this.next;
    while (this.next - first < most && this.events[this.next]?.at <= time + EPSILON) this.next++;
    return this.events.slice(first, this.next);
  }

  /** A frame that a span partly covers gets its share. */
  held(time: number, dt: number): Held {
    for (; this.events[this.nextSpan]?.at < time + dt; this.nextSpan++) {
      if (this.events[this.nextSpan].for) this.spans.push(this.events[this.nextSpan]);
    }
    const held = new Held();
    for (const span of this.spans) {
      const { at, for: length = 0, move, rise, stick, mouse, touch, gyro, zoom, flyRoll, flyZoom, engineShake } = span;
      const overlap = Math.min(time + dt, at + length) - Math.max(time, at);
      if (overlap < Math.min(EPSILON, length / 2)) continue;
      const ofFrame = overlap > dt - EPSILON ? 1 : overlap / dt;
      const ofSpan = overlap / length;
      held.move.addScaled(new Vec(move?.[0], move?.[1], rise), ofFrame);
      held.flyLens.addScaled(new Vec(flyRoll, flyZoom), ofFrame);
      if (stick) held.stick.addScaled(new Vec(...stick), ofFrame);
      if (engineShake) held.engineShake.addScaled(new Vec(...engineShake), ofFrame);
      if (mouse) held.mouse.addScaled(new Vec(...mouse), ofSpan);
      if (touch) held.touch.addScaled(new Vec(...touch), ofSpan);
      if (gyro) held.gyro.addScaled(new Vec(...gyro), ofSpan);
      if (span.notifyLayer) held.notifies.push(span);
      held.zoom += (zoom ?? 0) * ofSpan;
    }
    this.spans = this.spans.filter((span) => span.at + (span.for ?? 0) > time + dt);
    return held;
  }
}
