import { Pose } from "../Core/Anchor";
import { ModeOptions, plainOptions } from "../Core/Mode";
import { Triple, Vec } from "../Math/Vec";
import { CommandName } from "../Rig/Commands";

/** A place is a point of the world, which the file has in the level's coordinates. */
export type Kind = "number" | "flag" | "text" | "triple" | "place" | "list" | "object" | "options";

/** What the command changes is a track, which is read from the rig in every step. */
const IN_TRACKS = undefined;

/** How the recorder keeps each command: in tracks, or as a call with these kinds of arguments. */
export const KEPT: Record<CommandName, readonly Kind[] | undefined> = {
  settings: ["object", "object"],
  defineStyle: ["text", "list"],
  tags: ["list"],
  push: ["text", "options"],
  pushLayer: ["text", "options"],
  release: ["number", "number"],
  lockOn: [],
  releaseLockOn: [],
  addTarget: ["text"],
  removeTarget: ["text"],
  cut: [],
  reset: ["number", "number"],
  resetInWorld: ["triple", "triple"],
  changeSubject: ["number"],
  shake: ["number"],
  impulse: ["triple", "number", "number", "flag"],
  fovKick: ["number"],
  carry: ["place", "triple", "place", "triple"],
  raise: ["text", "flag"],
  restartRules: [],
  resumeRule: ["object"],

  parameter: IN_TRACKS,
  lookInput: IN_TRACKS,
  lookDegrees: IN_TRACKS,
  turnLook: IN_TRACKS,
  restLook: IN_TRACKS,
  advanceLook: IN_TRACKS,
  markLook: IN_TRACKS,
  rewindLook: IN_TRACKS,
  recenter: IN_TRACKS,
  zoom: IN_TRACKS,
  setZoom: IN_TRACKS,
  aim: IN_TRACKS,
  swapShoulder: IN_TRACKS,
  fly: IN_TRACKS,
  changeLockTarget: IN_TRACKS,
  placeLockTarget: IN_TRACKS,
  placeTarget: IN_TRACKS,
  roll: IN_TRACKS,
  shiftOrigin: IN_TRACKS,
  // It sends a shake.
  shakeAt: undefined,
};

/** What a call leaves in force until another with the same key. The effect of one without a key dies away. */
export function keyOf(name: CommandName, first: unknown): string | undefined {
  if (name === "settings" || name === "tags") return name;
  if (name === "defineStyle") return `style ${String(first).toLowerCase()}`;
  return name === "addTarget" || name === "removeTarget" ? `target ${String(first).toLowerCase()}` : undefined;
}

/** An argument as the recorder keeps it. `slotOf` gives the tracks that follow a carrier. */
export function keep(kind: Kind, value: unknown, origin: Vec, slotOf: (carrier: Pose) => number | undefined): unknown {
  if (kind === "number") return Number(value);
  if (kind === "flag") return !!value;
  if (kind === "text") return String(value);
  if (kind === "place") return inLevel(value as Triple, origin);
  if (kind !== "options") return value;
  const { carrier } = (value ?? {}) as ModeOptions;
  const options = plainOptions(value as ModeOptions);
  if (carrier) return { ...options, carrier: slotOf(carrier) };
  const { points, bounds } = options;
  return {
    ...options,
    points: Array.isArray(points) ? points.map((point) => inLevel(point, origin)) : undefined,
    bounds: bounds && { ...bounds, center: inLevel(bounds.center, origin) },
  };
}

function inLevel(place: Triple | undefined, { x, y, z }: Vec): Triple | undefined {
  return place && [place[0] + x, place[1] + y, place[2] + z];
}
