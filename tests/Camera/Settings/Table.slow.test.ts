import { SETTINGS } from "../../../Content/Camera/Settings/Table";
import { describe as tooltipOf, Fields, Setting } from "../../../Content/Camera/Settings/Setting";
import { Engine } from "../../../tools/host/Engine";
import { Actor } from "../../../tools/host/ue/Objects";
import { FLOOR, play, start } from "../../support/play";
import { example } from "../Modes/example";

function leaves(fields: Fields, prefix = ""): [string, Setting][] {
  return Object.entries(fields).flatMap(([name, field]): [string, Setting][] =>
    field.kind === "group" ? leaves(field.fields, `${name}.`) : [[prefix + name, field]],
  );
}

const ALL = leaves(SETTINGS);

/** These act on actors and materials, which a scenario does not have. The component's tests cover them. */
const ON_ACTORS = ["TraceChannel", "IgnorePawns", "OwnerFade"];

/** These need targets, gravity or calls that the scenarios here lack. Each has a test of its value beside its subject's. */
const TESTED_APART =
  /^(LookAtDistance|LookAfterCinematic|GravityTurnTime|LockOn\.(Range|Priority)|Effects\.ImpulseTime|(Group|Hint|AimAssist)\.)/;

const OTHER_VALUES = { DefaultMode: "Shoulder", PitchMin: -10, PitchMax: 10, TeleportDistance: 50, ProbeSize: 35 };

function otherValue(path, { initial, options, min, max }: Setting) {
  if (path in OTHER_VALUES) return OTHER_VALUES[path];
  if (options) return options.find((option) => option !== initial);
  if (typeof initial === "number") return initial === 0 ? Math.min(max, 2) / 2 : Math.max(min, initial / 2);
  return typeof initial === "boolean" ? !initial : [10, 20, 30];
}

/** A little of everything that the base camera does: every device, effects, a step, a wall and a jump. */
const BASE = {
  level: {
    boxes: [FLOOR, { center: [-710, 0, 250], size: [20, 4000, 500] }, { center: [-500, 0, 15], size: [400, 4000, 30] }],
  },
  duration: 9,
  fps: 10,
  timeline: [
    { at: 0, for: 0.5, stick: [0.7, 0.7], mouse: [5, 0], touch: [20, 0], zoom: 20, shake: 1, fovKick: 9 },
    { at: 0.5, for: 0.5, stick: [0, -1], zoom: -40, crouch: true, roll: 9 },
    { at: 1, recenter: true, crouch: false, mode: "Shoulder" },
    { at: 1.5, mode: "Follow" },
    { at: 2, for: 1.5, move: [0, -1] },
    { at: 4, for: 2, move: [0, 1] },
    { at: 7, jump: true, for: 0.6, stick: [1, 0] },
  ],
};

const EXAMPLES = {
  Platformer: "platformer",
  AutoFollow: "platformer",
  Shoulder: "shoulder",
  LockOn: "lock-on",
  Rail: "rail",
  FreeFly: "cookbook/photo-mode",
};

async function viewsWith(name, settings) {
  if (name) return JSON.stringify((await example(name, { settings, fps: 20 })).lines);
  return JSON.stringify((await play({ ...BASE, settings })).map((sample) => sample.trace));
}

const baselines = new Map();

test.each(ALL.filter(([path]) => !ON_ACTORS.includes(path) && !TESTED_APART.test(path)))(
  "%s changes the view",
  async (path, field) => {
    const [outer, inner] = path.split(".");
    const name = EXAMPLES[outer];
    if (!baselines.has(name)) baselines.set(name, await viewsWith(name, {}));
    const value = otherValue(path, field);
    expect((await viewsWith(name, { [outer]: inner ? { [inner]: value } : value })) === baselines.get(name)).toBe(
      false,
    );
  },
);

async function cameraWith(settings) {
  const { engine, player } = (await start({ settings })) as unknown as { engine: Engine; player: { camera } };
  engine.tick(0.1);
  return { engine, camera: player.camera };
}

test.each([500, 1500])("LookAtDistance %d puts the look-at point that far ahead", async (LookAtDistance) => {
  expect((await cameraWith({ LookAtDistance })).camera.GetLookAtLocation().X).toBeCloseTo(LookAtDistance);
});

test.each([
  [900, false],
  [1100, true],
])("with LockOn.Range %d, finding a target 10 m away is %s", async (Range, found) => {
  const { engine, camera } = await cameraWith({ LockOn: { Range } });
  engine.spawn(Actor, (actor) => {
    actor.location.set(1000, 0, 96);
    actor.tags = ["CameraTarget"];
  });
  expect(camera.LockOn(undefined)).toBe(found);
});

test("the same settings give the same view, so a difference above is the setting's", async () => {
  expect(await viewsWith(undefined, {})).toBe(await viewsWith(undefined, {}));
});

test("every amount has a unit, which its tooltip ends with, and a range that holds its default", () => {
  for (const [, field] of ALL.filter(([, { kind }]) => ["number", "integer", "vector"].includes(kind))) {
    expect(tooltipOf(field)).toMatch(/\. Unit: \S.*\.$/);
    expect([field.initial].flat().every((value: number) => value >= field.min && value <= field.max)).toBe(true);
  }
});
