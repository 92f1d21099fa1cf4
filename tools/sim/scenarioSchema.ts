import { z } from "zod";
import { PREFERENCE_NAMES, Preferences } from "../../Content/Camera/Settings/Preferences";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { CHARACTER } from "../host/CharacterSize";
import { LIMITS } from "../io/limits";
import { COLLISION } from "./collisionSchema";
import { between, list, oneOf, optional, record, vector, XYZ } from "./fields";
import { SETTINGS_PATCH, STYLE } from "./parseSettings";
import { RECORDING } from "./replay/recordingSchema";
import { DEFAULT_FPS } from "./Scenario";
import { shapeOf } from "./settingsSchema";

/** Seconds. */
const LONGEST_FRAME = 100;
/** Of a rail's points, a box's tags or a mesh's patterns. */
const LONGEST_LIST = 10_000;
/** Each frame ticks them all. */
const MOST_ACTORS = 1000;

const amount = between(-LIMITS.coordinate, LIMITS.coordinate);
const seconds = between(0, LIMITS.duration);
const point = vector(XYZ, amount);
const pair = vector(["x", "y"], amount);
const aspect = between(0.05, 20);
const name = z.string().min(1);
const names = list(z.string(), LONGEST_LIST);
const size = z.number().positive().max(LIMITS.coordinate);
const spin = between(-3600, 3600).describe("Degrees of yaw a second.").optional();

const BOUNDS = {
  center: point,
  size: vector(XYZ, size).describe("The full size, in cm."),
  rotation: optional(vector(["pitch", "yaw", "roll"], amount), "Pitch, yaw and roll, in degrees."),
};

const box = record({
  name: optional(name, "What the trace calls it when it blocks the camera."),
  ...BOUNDS,
  velocity: optional(point, "In cm/s. It carries whoever stands on it."),
  spin,
  shape: optional(oneOf(["box", "sphere"]), "A sphere has the same size on every axis. Default box."),
  tags: optional(
    names,
    "The camera passes through a box tagged CameraIgnore, and the character through one tagged CameraOnly. One tagged SimulatesPhysics carries the character late in the frame.",
  ),
}).refine(({ shape, size }) => shape !== "sphere" || size.every((side) => side === size[0]), {
  path: ["size"],
  error: "a sphere's size is its diameter, the same three times",
});

const zone = record({
  name: optional(name, "The name of its actor."),
  ...BOUNDS,
  mode: optional(name, "A mode or a style, in place of the mode in effect."),
  layer: optional(name, "A mode or a style, on top of the mode in effect."),
  style: optional(STYLE, "The changes of a style of the zone's own, on top of the mode in effect."),
  points: optional(list(point, LONGEST_LIST), "The spline of the zone's Path. One point is a place."),
  priority: optional(amount.int(), "Where zones overlap, the highest has the last word. For a layer it is the order."),
  blend: optional(seconds, "The seconds that it takes to come in, and to go. Default: the setting BlendTime."),
}).refine(({ mode, layer, style }) => [mode, layer, style].filter(Boolean).length === 1, {
  path: ["mode"],
  error: "a zone needs one of mode, layer and style",
});

export const ZONES = list(zone, MOST_ACTORS);

const mesh = record({
  path: z.string().min(1).describe("A .jiblevel, OBJ, glTF or GLB file, relative to the scenario."),
  scale: optional(size, "Centimetres for each unit of the file. Default 100."),
  up: optional(oneOf(["y", "z"]), "The file's up axis. Default y."),
  ignore: optional(names, "Patterns for the names of nodes to leave out."),
  sides: optional(
    z.literal([1, 2]),
    "With 1, the camera's sweeps pass through a triangle's back, as in Unreal. Default 2.",
  ),
});

const actors = list(
  record({
    name,
    location: optional(point, "Its centre. A new actor needs one."),
    velocity: optional(point, "In cm/s."),
    yaw: amount.optional(),
    spin,
    radius: optional(size, `Default ${CHARACTER.radius}.`),
    halfHeight: optional(size, `Default ${CHARACTER.halfHeight}.`),
    tags: optional(names, "Lock-on chooses among those tagged CameraTarget."),
    sockets: optional(z.record(name, point), "For each name, a place: forward, right and up from its centre."),
  }),
  MOST_ACTORS,
);

const STANCE = {
  up: optional(
    point.refine((up) => Math.hypot(...up) > 1e-6, "is a direction, so it must not be zero"),
    "The direction against gravity.",
  ),
  planet: optional(point, "In place of up: the point that gravity pulls toward."),
  scale: optional(between(0.05, 100), "The character's scale."),
  yaw: optional(amount, "The character's facing. Yaw 0 is +X, carried along the shortest turn from +Z to its up."),
  look: optional(vector(["yaw", "pitch"], amount), "Sets the control rotation, in degrees."),
};

/** The fields of an event that last `for` a time. */
export const HELD = {
  move: optional(vector(["right", "forward"], amount), "Held: right and forward, relative to the camera."),
  rise: optional(amount, "Held: up or down, from -1 to 1, in FreeFly, and when swimming or flying."),
  flyRoll: optional(amount, "Held: rolls the view, from -1 to 1, in FreeFly."),
  flyZoom: optional(amount, "Held: changes the field of view, from -1 to 1, in FreeFly."),
  stick: optional(pair, "Held: the look stick. +y lowers the pitch."),
  mouse: optional(pair, "Held: the mouse's whole travel over the span."),
  touch: optional(pair, "Held: a drag's whole travel over the span, in pixels."),
  gyro: optional(vector(["yaw", "pitch"], amount), "Held: degrees of look over the span. Positive pitch looks up."),
  zoom: optional(amount, "Held: notches of the wheel over the span. Positive moves in."),
  notifyLayer: optional(name, "Held: a mode or a style that an anim notify state runs as a layer."),
  engineShake: optional(
    vector(["forward", "right", "up"], amount),
    "Held: the cm that a camera modifier of the engine adds to the view.",
  ),
};

const preferences = record(shapeOf(Object.fromEntries(PREFERENCE_NAMES.map((name) => [name, SETTINGS[name]]))));

const event = record({
  at: z.number().min(0).describe("Real seconds from the start."),
  for: optional(z.number().min(0), "How many real seconds the held fields last."),
  ...HELD,
  crouch: optional(z.boolean(), "Crouches, or stands up."),
  jump: optional(z.boolean(), "Jumps."),
  ...STANCE,
  flying: optional(z.boolean(), "The character flies, as on a ladder, or stops."),
  ride: optional(name.nullable(), "The actor that the character sits on top of. null gets off."),
  water: optional(
    point.nullable(),
    "A point on the surface of water, under which the character swims. null drains it.",
  ),
  actors: optional(actors, "Each is spawned, or changes the actor that has its name."),
  destroy: optional(name, "Destroys this actor."),
  teleport: optional(point, "The feet's new place. The camera cuts."),
  portal: optional(
    record({ to: point.describe("The feet's new place."), turn: optional(amount, "Degrees of yaw. Default 0.") }),
    "Moves and turns the character, and carries the camera with it.",
  ),
  gameplayTags: optional(names, "The character's gameplay tags from now on."),
  saveState: optional(name, "Keeps the camera's state under this name."),
  loadState: optional(name, "Loads the state that was kept under this name."),
  cut: optional(z.boolean(), "Resets all smoothing."),
  cinematic: optional(
    record({
      location: point,
      look: optional(vector(["yaw", "pitch"], amount), "In degrees."),
      fov: optional(between(5, 170), "In degrees. Default 90."),
    }).nullable(),
    "A cinematic's camera takes the view, by a cut or over blend seconds. null gives it back.",
  ),
  settings: SETTINGS_PATCH.optional(),
  loadSettings: SETTINGS_PATCH.optional(),
  preferences: optional(preferences as z.ZodType<Preferences>, "Replaces the player's preferences."),
  shiftOrigin: optional(
    point,
    "Moves the world's origin by this much. The scenario and its trace keep their coordinates.",
  ),
  timeScale: optional(between(0, 100), "The speed of game time. 0 pauses."),
  aspect: optional(aspect, "The view's new width over its height."),
  mode: optional(name.nullable(), "A mode or a style, in place of the timeline's last. null only releases that."),
  layer: optional(name, "Pushes a mode or a style as a layer."),
  release: optional(name, "Releases the latest layer of this name."),
  blend: optional(
    seconds,
    "With mode, layer, release, subject or cinematic: the seconds that the change takes. 0 cuts.",
  ),
  order: optional(amount, "With layer: layers run from the lowest order up."),
  priority: optional(amount, "With mode: the highest priority is in effect."),
  restoreView: optional(z.boolean(), "With mode: its end gives the player back the view that they had."),
  carrier: optional(name, "With points or bounds: the actor that they are relative to, and move with."),
  parameters: optional(z.record(name, amount), "The game's parameters, which styles read."),
  subject: optional(name.nullable(), "The actor that the camera follows. null is the character."),
  socket: optional(name, "With subject: its socket to follow. The character has head and pelvis."),
  targets: optional(names, "The actors that Group, and the layers that use targets, see from now on."),
  lockOn: optional(z.union([name, z.boolean()]), "An actor to lock on to. true chooses one, and false lets go."),
  switchTarget: optional(z.literal([-1, 1]), "Moves the lock to the next actor on the left (-1) or the right (1)."),
  points: optional(
    list(point, LONGEST_LIST),
    "With Rail or a placed style: its spline. One point makes a fixed camera. With Hint: its point.",
  ),
  bounds: optional(record(BOUNDS), "With Confine: the box that the camera stays in."),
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
  impulse: optional(
    record({
      push: optional(point, "In cm: forward, right and up."),
      pitch: between(-180, 180).optional(),
      yaw: between(-180, 180).optional(),
      inWorld: optional(z.boolean(), "The push is along the world's axes, and not the view's."),
    }),
    "Jolts the view, as a recoil or a landing does.",
  ),
});

export const SCENARIO = record({
  $schema: z.string().optional(),
  version: z.literal([1, 2]),
  name: z.string().optional(),
  level: record({
    boxes: list(box, LIMITS.boxes).optional(),
    mesh: mesh.optional(),
    collision: optional(
      COLLISION,
      "In place of mesh: shapes as the game's physics has them, as a recording holds them.",
    ),
    zones: optional(ZONES, "Default: those of an exported level."),
  }).refine(({ mesh, collision }) => !mesh || !collision, {
    path: ["collision"],
    error: "give either mesh or collision, not both",
  }),
  character: record({
    location: optional(point, "The feet."),
    ...STANCE,
    crouched: optional(z.boolean(), "It starts crouched."),
  }).optional(),
  actors: optional(actors, "Pawns besides the player's."),
  settings: optional(z.union([SETTINGS_PATCH, z.string().min(1)]), "Settings, or the path of a settings file."),
  fps: optional(between(1 / LONGEST_FRAME, LIMITS.fps), `Frames a second. Default ${DEFAULT_FPS}.`),
  frameTimes: optional(
    list(between(1 / LIMITS.fps, LONGEST_FRAME), LIMITS.frames),
    "In place of fps: the seconds that each frame takes. The list repeats.",
  ),
  aspect: optional(aspect, "The view's width over its height. Default 16:9."),
  duration: z.number().positive().max(LIMITS.duration).describe("Real seconds."),
  timeline: list(event, LIMITS.events).optional(),
  recording: RECORDING.optional(),
});

/** For editors. It knows each name in one letter case, and no rule that spans several fields. */
export function scenarioJsonSchema(): object {
  return { title: "Jib scenario", ...z.toJSONSchema(SCENARIO, { target: "draft-7" }) };
}
