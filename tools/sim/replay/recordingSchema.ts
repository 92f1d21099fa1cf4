import { z } from "zod";
import { KEPT, Kind } from "../../../Content/Camera/Record/KeptCommands";
import { RECORDING_VERSION, Track } from "../../../Content/Camera/Record/Recording";
import { MOST_PARAMETERS, TRACKS } from "../../../Content/Camera/Record/Tracks";
import type { CommandName } from "../../../Content/Camera/Rig/Commands";
import { quote } from "../../../Content/Camera/Settings/Checks";
import { InputError } from "../../io/InputError";
import { LIMITS } from "../../io/limits";
import { between, isRecord, list, record } from "../fields";
import type { Scenario } from "../Scenario";

/** Its numbers are checked by `checkRecording`: there are too many for the schema to be quick. */
const track = z.unknown() as z.ZodType<Track>;

/** The recorder writes a few. */
const MOST_KEYFRAMES = 100;

const KEYFRAME = record({
  step: z.int().min(0),
  clock: z.number(),
  defaultModeTime: z.number(),
  origin: z.tuple([z.number(), z.number(), z.number()]),
  modes: list(record({ name: z.string(), numbers: z.record(z.string(), z.number()) }), LIMITS.recordedSteps),
  stages: z.record(z.string(), z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]))),
});

export const RECORDING = record({
  version: z.literal(RECORDING_VERSION),
  midGame: z.boolean(),
  steps: between(2, LIMITS.recordedSteps).int(),
  leadIn: z.int().min(0).optional(),
  calls: list(
    record({
      step: z.int().min(0),
      send: z.tuple([z.string()], z.unknown()),
      handle: z.int().optional(),
    }),
    LIMITS.recordedSteps,
  ),
  keyframes: list(KEYFRAME, MOST_KEYFRAMES).optional(),
  tracks: z.record(z.string(), track),
  parameters: z.record(z.string(), track),
}).describe("What the game's recorder wrote. The character follows it, and the timeline only changes settings.");

/** Every recording has had these. Another that a file lacks keeps its default, so a later Jib may add more. */
const NEEDED = /^(frame\.(realDelta|gameDelta|location\.)|shown\.position\.|look\.\w+\.angle|game\.time)/;

const isNumber = (value: unknown) => value === null || Number.isFinite(value);
const isTriple = (value: unknown) => Array.isArray(value) && value.length === 3 && value.every(isNumber);

const KINDS: Record<Kind, [string, (value: unknown) => boolean]> = {
  number: ["a number", isNumber],
  flag: ["true or false", (value) => typeof value === "boolean"],
  text: ["text", (value) => typeof value === "string"],
  triple: ["three numbers", isTriple],
  place: ["three numbers", isTriple],
  list: ["a list", Array.isArray],
  object: ["an object", isRecord],
  options: ["an object", isRecord],
};

/** Before the schema, which would take a later version's fields for misspellings. */
export function checkRecordingVersion(recording: unknown, file: string): void {
  if (!isRecord(recording) || !(Number(recording.version) > RECORDING_VERSION)) return;
  const cause = `this recording is version ${Number(recording.version)}, and this Jib reads version ${RECORDING_VERSION}; upgrade Jib`;
  throw new InputError(file, cause, "recording.version");
}

export function checkRecording(scenario: Scenario, file: string): void {
  const { recording } = scenario;
  if (!recording) return;
  const refuse = (cause: string, place: string): never => {
    throw new InputError(file, cause, place);
  };
  const { steps, leadIn = 0, calls, tracks, parameters } = recording;
  for (const place of unplayed(scenario)) refuse("a recording plays as it was recorded, and cannot take this", place);

  if (leadIn >= steps - 1) refuse("leaves no step to play", "recording.leadIn");

  const known = new Set(TRACKS);
  for (const name of Object.keys(tracks))
    if (!known.has(name)) refuse(`unknown track ${quote(name)}; a later Jib may have written it`, "recording.tracks");
  for (const name of TRACKS)
    if (NEEDED.test(name) && !(name in tracks)) refuse(`the track ${name} is missing`, "recording.tracks");
  if (Object.keys(parameters).length > MOST_PARAMETERS)
    refuse(`there are more than the limit of ${MOST_PARAMETERS}`, "recording.parameters");
  for (const [group, each] of Object.entries({ tracks, parameters })) {
    for (const [name, items] of Object.entries(each)) {
      const fault = faultOf(items, steps, name === "frame.realDelta" && group === "tracks");
      if (fault) refuse(fault, `recording.${group}[${quote(name)}]`);
    }
  }

  calls.forEach(({ step, send: [name, ...args] }, index) => {
    const place = `recording.calls[${index}]`;
    if (step >= steps || step < calls[index - 1]?.step) refuse("is out of order, or past the end", `${place}.step`);
    const kinds = name === "settings" ? [] : Object.hasOwn(KEPT, name) && KEPT[name as CommandName];
    if (!kinds) return refuse(`unknown command ${quote(name)}; a later Jib may have written it`, `${place}.send`);
    if (args.length !== kinds.length || kinds.some((kind, i) => !KINDS[kind][1](args[i])))
      refuse(`${name} takes ${kinds.map((kind) => KINDS[kind][0]).join(", ") || "nothing"}`, `${place}.send`);
  });
}

/** The places of fields that a replay would pass over without a word. */
function unplayed(scenario: Scenario): string[] {
  const ofSettings = ["at", "settings", "loadSettings", "preferences"];
  return [
    ...(["character", "actors", "fps", "frameTimes", "aspect"] as const).filter((name) => scenario[name]),
    ...(scenario.level.zones?.length ? ["level.zones"] : []),
    ...(scenario.timeline ?? []).flatMap((event, index) =>
      Object.keys(event).flatMap((name) => (ofSettings.includes(name) ? [] : `timeline[${index}].${name}`)),
    ),
  ];
}

function faultOf(items: unknown, steps: number, isTime: boolean): string | undefined {
  if (!Array.isArray(items)) return "must be a list in [ ]";
  let length = 0;
  for (const item of items) {
    const [value, count] = Array.isArray(item) ? item : [item, 1];
    if (!isNumber(value) || !(Number.isInteger(count) && count > 0))
      return `step ${length} must be a number, or a number and how many steps it holds`;
    if (isTime && !(value !== null && value >= 0)) return `step ${length} must take 0 seconds or more`;
    length += count;
  }
  if (length < steps) return `is cut short: it has ${length} of the ${steps} steps`;
  return length > steps ? `has ${length} steps, and the recording only ${steps}` : undefined;
}
