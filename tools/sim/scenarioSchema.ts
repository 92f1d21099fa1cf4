import { z } from "zod";
import { PREFERENCE_NAMES } from "../../Content/Camera/Settings/Preferences";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { LIMITS } from "../io/limits";
import { between, list, oneOf, record, vector, VERSION, XYZ } from "./fields";
import { SETTINGS_PATCH, shapeOf } from "./parseSettings";
import { DEFAULT_FPS } from "./Scenario";

/** Seconds. */
const LONGEST_FRAME = 100;
/** Of a rail's points, a box's tags or a mesh's patterns. */
const LONGEST_LIST = 10_000;

const amount = between(-LIMITS.coordinate, LIMITS.coordinate);
const seconds = between(0, LIMITS.duration);
const point = vector(XYZ, amount);
const pair = vector(["x", "y"], amount);
const aspect = between(0.05, 20);
const names = list(z.string(), LONGEST_LIST);
const optional = <Field extends z.ZodType>(field: Field, description: string) => field.describe(description).optional();

const box = record({
  name: optional(z.string().min(1), "What the trace calls it when it blocks the camera."),
  center: point,
  size: vector(XYZ, z.number().positive().max(LIMITS.coordinate)).describe("The full size, in cm."),
  rotation: optional(vector(["pitch", "yaw", "roll"], amount), "Pitch, yaw and roll, in degrees."),
  velocity: optional(point, "In cm/s. It carries whoever stands on it."),
  tags: optional(
    names,
    "The camera passes through a box tagged CameraIgnore, and the character through one tagged CameraOnly.",
  ),
});

const mesh = record({
  path: z.string().min(1).describe("An OBJ, glTF or GLB file, relative to the scenario."),
  scale: optional(z.number().positive().max(LIMITS.coordinate), "Centimetres for each unit of the file. Default 100."),
  up: optional(oneOf(["y", "z"]), "The file's up axis. Default y."),
  ignore: optional(names, "Patterns for the names of nodes to leave out."),
  sides: optional(
    z.literal([1, 2]),
    "With 1, the camera's sweeps pass through a triangle's back, as in Unreal. Default 2.",
  ),
});

/** The fields of an event that last `for` a time. */
export const HELD = {
  move: optional(vector(["right", "forward"], amount), "Held: right and forward, relative to the camera."),
  rise: optional(amount, "Held: up or down, from -1 to 1, in FreeFly."),
  stick: optional(pair, "Held: the look stick. +y lowers the pitch."),
  mouse: optional(pair, "Held: the mouse's whole travel over the span."),
  touch: optional(pair, "Held: a drag's whole travel over the span, in pixels."),
  zoom: optional(amount, "Held: notches of the wheel over the span. Positive moves in."),
};

const preferences = record(shapeOf(Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, SETTINGS[name]]))));

const event = record({
  at: z.number().min(0).describe("Real seconds from the start."),
  for: optional(z.number().min(0), "How many real seconds the held fields last."),
  ...HELD,
  crouch: optional(z.boolean(), "Crouches, or stands up."),
  jump: optional(z.boolean(), "Jumps."),
  teleport: optional(point, "The feet's new place. The camera cuts."),
  cut: optional(z.boolean(), "Resets all smoothing."),
  settings: SETTINGS_PATCH.optional(),
  preferences: optional(preferences, "Replaces the player's preferences."),
  timeScale: optional(between(0, 100), "The speed of game time. 0 pauses."),
  aspect: optional(aspect, "The view's new width over its height."),
  mode: optional(z.string().min(1), "Follow, Platformer, Shoulder, LockOn, Rail, FreeFly, or one of your own."),
  blend: optional(seconds, "With mode: the seconds that the change takes. 0 cuts."),
  points: optional(list(point, LONGEST_LIST), "With Rail: its spline. One point makes a fixed camera."),
  duration: optional(seconds, "With Rail: seconds from end to end. Without it, the rail follows the character."),
  target: optional(point.nullable(), "A new lock-on target. null destroys the present one."),
  targetVelocity: optional(point, "The target's velocity, in cm/s."),
  aim: optional(z.boolean(), "In Shoulder: aims, or stops."),
  swapShoulder: optional(z.boolean(), "In Shoulder: changes sides."),
  recenter: optional(z.boolean(), "Swings behind the character."),
  shake: optional(between(0, 1), "Trauma to add."),
  shakeFrom: optional(point, "With shake: where it comes from, so that it fades with distance."),
  roll: optional(between(-180, 180), "Rolls the view to this many degrees."),
  fovKick: optional(between(-180, 180), "Briefly widens the view by this many degrees."),
});

export const SCENARIO = record({
  $schema: z.string().optional(),
  version: VERSION,
  name: z.string().optional(),
  level: record({ boxes: list(box, LIMITS.boxes).optional(), mesh: mesh.optional() }),
  character: record({ location: optional(point, "The feet."), yaw: amount.optional() }).optional(),
  settings: optional(z.union([SETTINGS_PATCH, z.string().min(1)]), "Settings, or the path of a settings file."),
  fps: optional(between(1 / LONGEST_FRAME, LIMITS.fps), `Frames a second. Default ${DEFAULT_FPS}.`),
  frameTimes: optional(
    list(between(1 / LIMITS.fps, LONGEST_FRAME), LIMITS.frames),
    "In place of fps: the seconds that each frame takes. The list repeats.",
  ),
  aspect: optional(aspect, "The view's width over its height. Default 16:9."),
  duration: z.number().positive().max(LIMITS.duration).describe("Real seconds."),
  timeline: list(event, LIMITS.events).optional(),
});

/** For editors. It knows each name in one letter case, and no rule that spans several fields. */
export function scenarioJsonSchema(): object {
  return { title: "Jib scenario", ...z.toJSONSchema(SCENARIO, { target: "draft-7" }) };
}
