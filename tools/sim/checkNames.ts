import { quote } from "../../Content/Camera/Settings/Checks";
import { SOCKETS } from "../host/CharacterSize";
import { InputError } from "../io/InputError";
import { nearest } from "./fields";
import type { Scenario, ScenarioActor } from "./Scenario";

/** Follows the timeline in the order of play, to see that each actor, socket, layer and saved state is there when it is named. */
export function checkNames({ actors = [], timeline = [] }: Scenario, file: string): void {
  const alive = new Map<string, ScenarioActor>();
  const layers = new Map<string, string>();
  const states = new Map<string, string>();

  const refuse = (kind: string, name: string, known: string[], place: string): never => {
    const guess = nearest(name, known);
    const all = known.length ? `there are ${known.slice(0, 20).map(quote).join(", ")}` : "there is none";
    const hint = guess ? `did you mean ${quote(guess)}?` : all;
    throw new InputError(file, `no ${kind} is named ${quote(name)} at that time; ${hint}`, place);
  };
  const actorNames = () => [...alive.values()].map((actor) => actor.name);
  const find = (name: string, place: string) =>
    alive.get(name.toLowerCase()) ?? refuse("actor", name, actorNames(), place);
  const put = (list: readonly ScenarioActor[], place: string): void => {
    const seen = new Set<string>();
    list.forEach((actor, index) => {
      const key = actor.name.toLowerCase();
      if (seen.has(key)) throw new InputError(file, `${quote(actor.name)} is given twice`, `${place}[${index}].name`);
      if (!alive.has(key) && !actor.location)
        throw new InputError(file, `${quote(actor.name)} is new, so it needs one`, `${place}[${index}].location`);
      seen.add(key);
      alive.set(key, { ...actor, sockets: { ...alive.get(key)?.sockets, ...actor.sockets } });
    });
  };

  put(actors, "actors");
  for (const [index, event] of [...timeline.entries()].sort(([, a], [, b]) => a.at - b.at)) {
    const place = `timeline[${index}]`;
    if (event.actors) put(event.actors, `${place}.actors`);
    for (const field of ["subject", "ride", "carrier", "lockOn", "destroy"] as const) {
      const name = event[field];
      if (typeof name === "string") find(name, `${place}.${field}`);
    }
    event.targets?.forEach((name, i) => find(name, `${place}.targets[${i}]`));
    const { subject, socket, release, layer, destroy, saveState, loadState } = event;
    if (socket) {
      const known = subject ? Object.keys(find(subject, place).sockets ?? {}) : [...SOCKETS.keys()];
      if (!known.some((name) => name.toLowerCase() === socket.toLowerCase()))
        refuse("socket of it", socket, known, `${place}.socket`);
    }
    if (release && !layers.has(release.toLowerCase()))
      refuse("layer", release, [...layers.values()], `${place}.release`);
    if (layer) layers.set(layer.toLowerCase(), layer);
    if (saveState) states.set(saveState.toLowerCase(), saveState);
    if (loadState && !states.has(loadState.toLowerCase()))
      refuse("saved state", loadState, [...states.values()], `${place}.loadState`);
    if (destroy) alive.delete(destroy.toLowerCase());
  }
}
