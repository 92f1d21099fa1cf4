import type { Rig } from "../../../Content/Camera/Rig/Rig";
import { spelling } from "../../../Content/Camera/Settings/Checks";
import type { ScenarioActor, TimelineEvent } from "../../sim/Scenario";

export type Input = Omit<TimelineEvent, "at" | "for">;

/** The fields of an event that hold until another gives them. */
const SWITCHES = [
  "crouch",
  "flying",
  "ride",
  "water",
  "timeScale",
  "preferences",
  "targets",
  "lockOn",
  "targetVelocity",
  "aim",
  "roll",
] as const;

/** What a timeline has switched on so far, and not off again. */
export class TimelineState {
  readonly switches: Input = {};
  /** The mode that stands above DefaultMode. */
  mode?: Input;
  readonly layers: Input[] = [];
  /** All that was said of each actor, by its name in lower case. */
  readonly actors = new Map<string, ScenarioActor>();

  add(event: Input): void {
    const { switches, layers } = this;
    const { mode, layer, release, order, priority, points, carrier, duration, restoreView, subject, socket } = event;
    const options = { priority, points, carrier, duration, restoreView };
    for (const name of SWITCHES) if (event[name] !== undefined) Object.assign(switches, { [name]: event[name] });
    if (event.swapShoulder) switches.swapShoulder = !switches.swapShoulder;
    if (event.parameters) switches.parameters = { ...switches.parameters, ...event.parameters };
    if (subject !== undefined) Object.assign(switches, { subject, socket });
    if (mode !== undefined) this.mode = mode ? { mode, ...options } : undefined;
    if (release && this.hasLayer(release))
      layers.splice(
        layers.findLastIndex((each) => each.layer === release),
        1,
      );
    for (const actor of event.actors ?? []) {
      const key = actor.name.toLowerCase();
      this.actors.set(key, { ...this.actors.get(key), ...actor });
    }
    if (layer) layers.push({ layer, order, ...options });
    if (event.destroy) this.forget(event.destroy);
  }

  hasLayer(name: string): boolean {
    return this.layers.some(({ layer }) => layer === name);
  }

  /** The events that bring a new run to the same state at once, less what has ended by itself in this one's rig. */
  events({ modes, lockOn }: Rig): TimelineEvent[] {
    const running = [...modes.names, ...modes.layers.map(({ name }) => name)];
    const pushed = [this.mode ?? {}, ...this.layers].filter(({ mode, layer }) =>
      spelling(mode ?? layer ?? "", running),
    );
    const switches = { ...this.switches, lockOn: lockOn.active ? this.switches.lockOn : undefined };
    return [switches, ...pushed].map((event) => ({ at: 0, ...event, blend: 0 }));
  }

  private forget(actor: string): void {
    const { switches } = this;
    const isIt = (name: unknown) => typeof name === "string" && spelling(name, [actor]);
    this.actors.delete(actor.toLowerCase());
    switches.targets = switches.targets?.filter((name) => !isIt(name));
    for (const event of [switches, this.mode ?? {}, ...this.layers]) {
      for (const field of ["subject", "ride", "lockOn", "carrier"] as const)
        if (isIt(event[field])) delete event[field];
    }
  }
}
