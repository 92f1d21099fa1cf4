import fc from "fast-check";
import { InputError } from "../../tools/io/InputError";
import { LIMITS } from "../../tools/io/limits";
import { checkModeNames, parseScenario } from "../../tools/sim/parseScenario";
import type { Scenario, TimelineEvent } from "../../tools/sim/Scenario";

const BASE = { version: 2, level: {}, duration: 1 };
const parse = (changes) => parseScenario({ ...BASE, ...changes }, "s.json");
const events = (...timeline) => ({ timeline });
const box = (changes) => ({ level: { boxes: [{ center: [0, 0, 0], size: [1, 1, 1], ...changes }] } });

// prettier-ignore
const EVERY_FIELD: Required<TimelineEvent> = {
  at: 0, for: 1, move: [0, 1], rise: 1, stick: [1, 0], mouse: [5, 5], touch: [9, 9], zoom: 2,
  crouch: true, jump: true, teleport: [1, 2, 3], cut: true, settings: { PitchMin: -10 },
  preferences: { InvertYAxis: true }, timeScale: 0.5, aspect: 2, mode: "Rail", blend: 1, points: [[0, 0, 300]],
  duration: 2, target: [500, 0, 0], targetVelocity: [0, 9, 0], aim: true, swapShoulder: true, recenter: true,
  shake: 1, shakeFrom: [0, 0, 0], roll: 10, fovKick: 10, flyRoll: 1, flyZoom: -1, gyro: [3, 4], up: [0, 1, 0],
  scale: 2, yaw: 9, look: [1, 2], flying: true, ride: "Boss", water: [0, 0, 9], actors: [{ name: "Boss", spin: 9 }],
  destroy: "Boss", loadSettings: { FieldOfView: 70 }, shiftOrigin: [9, 0, 0], layer: "Hint", order: 1, priority: 2,
  restoreView: true, carrier: "Boss", parameters: { DANGER: 1 }, subject: "Boss", socket: "tail", targets: ["Boss"],
  lockOn: true, switchTarget: 1, impulse: { push: [1, 0, 0], pitch: 1, yaw: 2, inWorld: true },
};

const FULL: Scenario = {
  version: 2,
  name: "Everything",
  level: {
    boxes: [
      { center: [0, 0, -50], size: [9, 9, 9], rotation: [0, 15, 0], velocity: [1, 0, 0], tags: ["CameraIgnore"] },
    ],
    mesh: { path: "Castle.glb", scale: 70, up: "z", ignore: ["Sky*"] },
  },
  character: { location: [1, 2, 3], yaw: 90, planet: [0, 0, -900], crouched: true },
  actors: [{ name: "Boss", location: [9, 0, 0], radius: 9, halfHeight: 9, sockets: { TAIL: [-9, 0, 0] } }],
  settings: { Preset: "Action", SocketOffset: [0, 30, 0], LockOn: { TurnRate: 3 } },
  frameTimes: [0.01, 0.02],
  aspect: 1.778,
  duration: 4,
  timeline: [EVERY_FIELD],
};

function mapKeys(value, change) {
  if (Array.isArray(value)) return value.map((item) => mapKeys(item, change));
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapKeys(item, change)]));
}

test("keeps every field", () => expect(parseScenario(FULL, "s.json")).toEqual(FULL));

test("names and choices read the same in any letter case", () => {
  const shouted = mapKeys(FULL, (key) => key.toUpperCase());
  shouted.LEVEL.MESH.UP = "Z";
  shouted.SETTINGS.PRESET = "action";
  shouted.TIMELINE[0].MODE = "rail";
  expect(parseScenario(shouted, "s.json")).toEqual(FULL);
});

test("drops $schema, and upgrades pasted settings", () => {
  const settings = { $schema: "x", version: 1, FieldOfView: 70 };
  expect(parse({ $schema: "x", settings })).toEqual({ ...BASE, settings: { version: 2, FieldOfView: 70 } });
});

test("settings may be a path where the caller can read files", () => {
  const read = jest.fn(() => ({ FieldOfView: 70 }));
  expect(parseScenario({ ...BASE, settings: "tuning.json" }, "s.json", read).settings).toEqual({
    version: 2,
    FieldOfView: 70,
  });
  expect(read).toHaveBeenCalledWith("tuning.json");
});

test.each<[string, object]>([
  ["an empty level", {}],
  ["jump: false", events({ at: 0, jump: false })],
  ["long sticks", events({ at: 0, for: 1, stick: [3, 0], move: [1, 1] })],
  ["events out of order and past the end", events({ at: 1e6, jump: true }, { at: 0, mode: "Follow", blend: 0 })],
  ["short and long frames", { frameTimes: [0.0005, 8] }],
  ["a target that is listed later but comes first", events({ at: 1, mode: "LockOn" }, { at: 0, target: [1, 2, 3] })],
  ["a target at the same moment", events({ at: 1, mode: "LockOn" }, { at: 1, target: [1, 2, 3] })],
  ["equal pitch limits", { settings: { PitchMin: 5, PitchMax: 5 } }],
  [
    "both pitch limits moved at once",
    events({ at: 1, settings: { PitchMin: 90 } }, { at: 1, settings: { PitchMax: 90 } }),
  ],
])("accepts %s", (_, changes) => expect(parse(changes)).toEqual({ ...BASE, ...changes }));

const BOSS = { name: "Boss", location: [0, 0, 0] };

// prettier-ignore
test.each<[object, string]>([
  [{ version: undefined }, 'version: must be the number 1 or 2, as in "version": 2'],
  [{ version: 3, lights: [] }, "version: this file is version 3, and this Jib reads versions 1 and 2; upgrade Jib"],
  [{ duration: undefined }, "duration: is required, but missing"],
  [{ level: undefined }, "level: is required, but missing"],
  [{ duration: undefined, duraton: 1 }, 'duraton: unknown name; did you mean "duration"?'],
  [{ Duration: 2 }, "Duration: duration is given twice"],
  [{ duration: "4" }, 'duration: must be a number, not "4"'],
  [{ duration: 0 }, "duration: must be above 0, not 0"],
  [{ duration: Infinity }, "duration: must be a number, not Infinity"],
  [{ duration: 1e9 }, "duration: must be at most 36000, not 1000000000"],
  [{ duration: 36000, fps: 2000 }, "duration: 36000 s makes 72000000 frames, over the limit of 5000000"],
  [{ duration: 36000, frameTimes: [0.001] }, "duration: 36000 s makes 36000000 frames, over the limit of 5000000"],
  [{ fps: 1e6 }, "fps: must be at most 2000, not 1000000"],
  [{ fps: 60, frameTimes: [0.1] }, "frameTimes: give either fps or frameTimes, not both"],
  [{ frameTimes: [] }, "frameTimes: must not be empty"],
  [{ frameTimes: [0.1, 0] }, "frameTimes[1]: must be at least 0.0005, not 0"],
  [{ character: { speed: 1 } }, "character.speed: unknown name; the known ones are location, up, planet, scale, yaw, look, crouched"],
  [box({ size: [1, -1, 1] }), "level.boxes[0].size[1]: must be above 0, not -1"],
  [box({ center: [1, 2] }), "level.boxes[0].center: must be a list of 3 numbers, [x, y, z]"],
  [box({ center: undefined }), "level.boxes[0].center: must be a list of 3 numbers, [x, y, z]"],
  [box({ center: [1e9, 0, 0] }), "level.boxes[0].center[0]: must be at most 100000000, not 1000000000"],
  [box({ center: [0, "a", 0] }), 'level.boxes[0].center[1]: must be a number, not "a"'],
  [{ level: { boxes: Array(LIMITS.boxes + 1) } }, "level.boxes: has 5001 items, over the limit of 5000"],
  [{ timeline: Array(LIMITS.events + 1) }, "timeline: has 500001 items, over the limit of 500000"],
  [{ level: { mesh: { path: "a.obj", up: "x" } } }, 'level.mesh.up: must be one of y, z, not "x"'],
  [{ settings: { SmoothingSped: 1 } }, 'settings.SmoothingSped: unknown name; did you mean "SmoothingSpeed"?'],
  [{ settings: { FieldOfView: 5 } }, "settings.FieldOfView: must be at least 20, not 5"],
  [{ settings: 5 }, "settings: must be an object in { }, not 5"],
  [{ settings: "tuning.json" }, "settings: another file cannot be opened from here; paste it in"],
  [{ settings: { PitchMin: 10, PitchMax: 5 } }, "settings: PitchMin (10) is above PitchMax (5)"],
  [{ settings: { PitchMin: 10 }, ...events({ at: 1, settings: { PitchMax: 5 } }) }, "timeline[0].settings: PitchMin (10) is above PitchMax (5)"],
  [events({ at: 2, settings: { PitchMax: 5 } }, { at: 1, settings: { PitchMin: 10 } }), "timeline[0].settings: PitchMin (10) is above PitchMax (5)"],
  [events({ at: 0, stick: [1, 0] }), 'timeline[0].for: stick is held, so it needs "for": the seconds that it lasts, above 0'],
  [events({ at: 0, for: 0, zoom: 1 }), 'timeline[0].for: zoom is held, so it needs "for": the seconds that it lasts, above 0'],
  [events({ at: 0, jmup: true }), 'timeline[0].jmup: unknown name; did you mean "jump"?'],
  [events({ at: -1 }), "timeline[0].at: must be at least 0, not -1"],
  [events({ at: 0, shake: 2 }), "timeline[0].shake: must be at most 1, not 2"],
  [events({ at: 0, mode: "rail" }), "timeline[0].points: Rail needs at least one point, as in [[0, 0, 300]]"],
  [events({ at: 0, mode: "LockOn" }), "timeline[0].target: LockOn needs a target, [x, y, z], here or earlier"],
  [events({ at: 0, target: [1, 2, 3] }, { at: 1, target: null }, { at: 2, mode: "LockOn" }), "timeline[2].target: LockOn needs a target, [x, y, z], here or earlier"],
  [box({ shape: "sphere", size: [1, 1, 2] }), "level.boxes[0].size: a sphere's size is its diameter, the same three times"],
  [{ level: { mesh: { path: "a.obj", sides: 3 } } }, "level.mesh.sides: must be one of 1, 2, not 3"],
  [{ character: { up: [0, 0, 0] } }, "character.up: is a direction, so it must not be zero"],
  [{ character: { scale: 0 } }, "character.scale: must be at least 0.05, not 0"],
  [{ character: { up: [0, 0, 1], planet: [0, 0, 0] } }, "character.planet: give either up or planet, not both"],
  [{ actors: [{ name: "Boss" }] }, 'actors[0].location: "Boss" is new, so it needs one'],
  [{ actors: [BOSS, { ...BOSS, name: "boss" }] }, 'actors[1].name: "boss" is given twice'],
  [{ actors: [BOSS], ...events({ at: 0, targets: ["Boss", "Bos"] }) }, 'timeline[0].targets[1]: no actor is named "Bos" at that time; did you mean "Boss"?'],
  [{ actors: [BOSS], ...events({ at: 2, ride: "Boss" }, { at: 1, destroy: "boss" }) }, 'timeline[0].ride: no actor is named "Boss" at that time; there is none'],
  [events({ at: 0, subject: "Boss" }, { at: 1, actors: [BOSS] }), 'timeline[0].subject: no actor is named "Boss" at that time; there is none'],
  [events({ at: 0, subject: null, socket: "tail" }), 'timeline[0].socket: no socket of it is named "tail" at that time; there are "head", "pelvis"'],
  [events({ at: 0, layer: "Sprint" }, { at: 1, release: "Sprnt" }), 'timeline[1].release: no layer is named "Sprnt" at that time; did you mean "Sprint"?'],
  [events({ at: 0, mode: "Follow", order: 1 }), "timeline[0].order: it goes with layer or notifyLayer, in the same event"],
  [events({ at: 0, parameters: { Danger: "high" } }), 'timeline[0].parameters.Danger: must be a number, not "high"'],
  [events({ at: 0, parameters: [1] }), "timeline[0].parameters: must be an object in { }, not a list"],
  [events({ at: 0, parameters: { "": 1 } }), 'timeline[0].parameters."": a name must not be empty'],
  [events({ at: 0, lockOn: 1 }), "timeline[0].lockOn: must be text in double quotes, not 1"],
  [events({ at: 0, loadSettings: { PitchMin: 10, PitchMax: 5 } }), "timeline[0].loadSettings: PitchMin (10) is above PitchMax (5)"],
  [events({ at: 0, preferences: { InvertY: true } }), 'timeline[0].preferences.InvertY: unknown name; did you mean "InvertYAxis"?'],
])("refuses a bad scenario, case %#", (changes, message) => {
  expect(() => parse(changes)).toThrow(new InputError("s.json", message));
});

test.each<[object, string]>([
  [events({ at: 0, mode: "Orbti" }), 'timeline[0].mode: unknown mode "Orbti"; did you mean "Orbit"?'],
  [
    { settings: { DefaultMode: "Drone" } },
    'settings.DefaultMode: unknown mode "Drone"; add a style of that name to Styles, or',
  ],
  [events({ at: 0, layer: "Drone" }), 'timeline[0].layer: unknown mode "Drone"'],
  [{ settings: { Layers: ["Orbit", "Drone"] } }, 'settings.Layers[1]: unknown mode "Drone"'],
  [
    { settings: { Styles: { Sprint: [] }, Layers: ["sprint", "Sprnt"] } },
    'Layers[1]: unknown mode "Sprnt"; did you mean "Sprint"?',
  ],
  [events({ at: 0, settings: { DefaultMode: "Drone" } }), "timeline[0].settings.DefaultMode: unknown mode"],
])("an unknown mode is refused with the known ones, case %#", (changes, message) => {
  const check = () => checkModeNames(parse(changes), "s.json", ["Follow", "Orbit"]);
  expect(check).toThrow(message);
  expect(check).toThrow("The known modes are Follow, Orbit");
});

function paths(value, path = []) {
  const children = typeof value === "object" ? Object.keys(value) : [];
  return [path, ...children.flatMap((key) => paths(value[key], [...path, key]))];
}

test("any damage gives a scenario that reads back the same, or one line of InputError", () => {
  const key = fc.oneof(fc.string(), fc.constantFrom("__proto__", "constructor", "length", "a\nb"));
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double(), fc.dictionary(key, fc.integer()));
  const damage = fc.property(fc.constantFrom(...paths(FULL)), junk, (path, value) => {
    const holder = { json: JSON.parse(JSON.stringify(FULL)) };
    const steps = ["json", ...path];
    steps.slice(0, -1).reduce((parent, step) => parent[step], holder)[steps.at(-1)] = value;
    let scenario;
    try {
      scenario = parseScenario(holder.json, "s.json");
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/^s\.json: .{1,1500}$/);
      expect(error.message).not.toMatch(/Invalid input|Too big|Too small/);
      return;
    }
    expect(parseScenario(scenario, "s.json")).toEqual(scenario);
  });
  fc.assert(damage, { seed: 1, numRuns: 1000 });
});
