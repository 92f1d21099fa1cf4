import { Motion, thinKeys } from "../../Content/Camera/Level/Motion";
import { RigidTransform } from "../../Content/Camera/Math/RigidTransform";
import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Level } from "../../tools/host/Level";
import { Cast } from "../../tools/host/physics/Cast";
import { WATCHING } from "../../tools/host/ue/MoveWatch";
import { COLLISION } from "../../tools/sim/collisionSchema";
import { validate } from "../../tools/sim/validate";
import { read } from "../unreal/cpp";
import { BOXES, casts, playIn } from "./yard";

const [FLOOR] = BOXES;
const LIFT = { name: "Lift", center: [400, 0, 0], size: [300, 300, 20], velocity: [0, 0, 60] };
const DOOR = { name: "Door", center: [-300, 300, 120], size: [500, 20, 240], rotation: [0, 10, 5], spin: 200 };
const HERE = [[0, 0, 90]];

/** Plays with the watch on. `near` gives the collision as a file would bring it back. */
function watched(level, more = {}, seconds = 60) {
  const game = playIn(level, more);
  game.driver.collision.watch(seconds);
  const play = (duration) => Array.from({ length: Math.round(duration * 60) }, () => game.run.step(1 / 60));
  const near = (path = HERE, since = 0, mostBytes?) =>
    validate(COLLISION, JSON.parse(JSON.stringify(game.driver.collision.near(path, since, mostBytes))), "near");
  return { ...game, play, near };
}

const namesIn = ({ solids }) => solids.map(({ name }) => name);

test("a lift and a door block at each moment as they did, in a few keys", () => {
  const level = { boxes: [FLOOR, LIFT, DOOR] };
  const { play, near } = watched(level);
  const times = play(3).map(({ gameTime }) => gameTime);
  const collision = near();
  const [original, copy] = [Level.of(level), Level.of({ collision })];
  const met = new Set();
  [...casts(1500)].forEach((cast, i) => {
    // Between frames too, as a replay at another rate asks.
    const time = times[i % (times.length - 1)] + (i % 2) / 120;
    const [was, is] = [original.cast(cast, time), copy.cast(cast, time)];
    if (was || is) expect([is?.name, is?.time]).toEqual([was?.name, expect.closeTo(was?.time, 4)]);
    met.add(was?.name);
  });
  expect([...met]).toEqual(expect.arrayContaining(["Lift", "Door"]));
  expect(collision.tracks[0].keys).toHaveLength(2);
  expect(collision.tracks[1].keys.length).toBeLessThan(20);
});

test("watching takes no crossing of the bridge", () => {
  const crossings = (seconds) =>
    watched({ boxes: [FLOOR, LIFT, DOOR] }, {}, seconds)
      .play(0.5)
      .map((sample) => sample.crossings);
  expect(crossings(60)).toEqual(crossings(0));
});

test("a character rides a recorded lift that turns as it rode the real one", () => {
  const level = { boxes: [{ ...LIFT, velocity: [30, 0, 60], spin: 40 }] };
  const more = { character: { location: [480, 0, 11] } };
  const first = watched(level, more);
  const [was] = first.play(2).slice(-1);
  const [is] = watched({ collision: first.near([[400, 0, 0]]) }, more)
    .play(2)
    .slice(-1);
  expect(was.trace.character[2]).toBeGreaterThan(200);
  // The watch began a frame late, and the lift stands still until then.
  expect(new Vec(...is.trace.character).distanceTo(new Vec(...was.trace.character))).toBeLessThan(2);
  expect(is.trace.yaw).toBeCloseTo(was.trace.yaw, -0.5);
});

test("a solid that comes and goes is there only meanwhile, though its actor is gone", () => {
  const timeline = [
    { at: 0.5, actors: [{ name: "Guard", location: [300, 0, 90], velocity: [0, 10, 0] }] },
    { at: 1, destroy: "Guard" },
  ];
  const { play, near } = watched({ boxes: [FLOOR] }, { timeline, settings: { IgnorePawns: false } });
  play(1.5);
  const copy = Level.of({ collision: near() });
  const metAt = (frame) => copy.cast(new Cast(new Vec(0, 0, 90), new Vec(500), 10), frame / 60)?.name;
  expect([30, 31, 60, 61].map(metAt)).toEqual([undefined, "Guard", "Guard", undefined]);
  expect(namesIn(near(HERE, 1.2))).toEqual(["Floor"]);
});

test("a pawn that the camera passed through does not block it in the file, though its actor is gone", () => {
  const more = { actors: [{ name: "Guard", location: [-150, 0, 150] }], timeline: [{ at: 0.5, destroy: "Guard" }] };
  const { play, near } = watched({ boxes: [FLOOR] }, more);
  play(1);
  expect(namesIn(near())).toEqual(["Floor"]);
});

const CAR = { name: "Car", location: [-200, 0, 96], halfHeight: 150 };

test.each([
  ["becomes the subject", false, { subject: "Car" }, ["Car", undefined]],
  ["is tagged CameraIgnore", false, { actors: [{ name: "Car", tags: ["CameraIgnore"] }] }, ["Car", undefined]],
  ["is no longer ignored", true, { settings: { IgnorePawns: false } }, [undefined, "Car"]],
])("a car that %s in the meantime blocks only while it did", (_, IgnorePawns, event, expected) => {
  const more = { actors: [CAR], settings: { IgnorePawns }, timeline: [{ at: 0.5, ...event }] };
  const { play, near } = watched({ boxes: [FLOOR] }, more);
  play(1.5);
  const copy = Level.of({ collision: near() });
  const metAt = (time) => copy.cast(new Cast(new Vec(0, 0, 90), new Vec(-500), 10), time)?.name;
  expect([0.25, 1.25].map(metAt)).toEqual(expected);
});

test("so it does under a camera that stands 60 m off", () => {
  const timeline = [
    { at: 0.5, subject: "Car", blend: 0 },
    { at: 1, subject: null, blend: 0 },
  ];
  const car = { ...CAR, location: [200, 0, 96] };
  const more = { actors: [car], settings: { IgnorePawns: false, TargetArmLength: 6000 }, timeline };
  const { play, near } = watched({ boxes: [FLOOR] }, more);
  play(1.5);
  const copy = Level.of({ collision: near() });
  const metAt = (time) => copy.cast(new Cast(new Vec(0, 0, 90), new Vec(500), 10), time)?.name;
  expect([0.25, 0.75, 1.25].map(metAt)).toEqual(["Car", undefined, "Car"]);
});

test("a car that is met again after the camera has left it did not block while it was the subject", () => {
  const timeline = [
    { at: 0.2, subject: "Car", blend: 0 },
    { at: 0.5, teleport: [9000, 0, 0] },
    { at: 0.7, subject: null, blend: 0 },
    { at: 1.2, teleport: [0, 0, 0] },
  ];
  const { play, near } = watched({ boxes: [FLOOR] }, { actors: [CAR], settings: { IgnorePawns: false }, timeline });
  play(1.5);
  const copy = Level.of({ collision: near() });
  const metAt = (time) => copy.cast(new Cast(new Vec(0, 0, 90), new Vec(-500), 10), time)?.name;
  expect([0.1, 0.4, 1.4].map(metAt)).toEqual(["Car", undefined, "Car"]);
});

test("what was far off when the watch began is followed from when the camera comes near, and did not appear", () => {
  const far = (box) => ({ ...box, center: [box.center[0] + 9000, box.center[1], box.center[2]] });
  const { play, near } = watched(
    { boxes: [FLOOR, far(FLOOR), far(LIFT)] },
    { timeline: [{ at: 0.6, teleport: [9000, 0, 0] }] },
  );
  play(1);
  const [{ keys, since }] = near().tracks;
  expect([keys[0][0], keys[0][3], since]).toEqual([expect.closeTo(37 / 60), expect.closeTo(37), undefined]);
});

test("moves before the recording began are left out", () => {
  const { play, near } = watched({ boxes: [FLOOR, LIFT] });
  play(2);
  expect(near(HERE, 1.01).tracks[0].keys[0][0]).toBeCloseTo(1);
});

test("it takes what is near the whole path, and less of it to fit its bytes", () => {
  const posts = Array.from({ length: 40 }, (_, i) => ({
    name: `Post${i}`,
    center: [0, 500 * (i + 1), 0],
    size: [9, 9, 9],
  }));
  const { near, engine } = watched({ boxes: [FLOOR, ...posts] });
  expect(namesIn(near())).toHaveLength(26);
  expect(namesIn(near([...HERE, [0, 15000, 0]]))).toHaveLength(41);
  expect(engine.log).toEqual([]);
  expect(namesIn(near(HERE, 0, 600))).toEqual(["Floor", ...namesIn({ solids: posts.slice(0, 6) })]);
  expect(engine.log).toEqual([expect.stringContaining("only the collision within 25 m")]);
});

test("a ring that has run over says so, and keeps the latest moves", () => {
  jest.replaceProperty(WATCHING, "MostMoves", 30);
  const { play, near, engine } = watched({ boxes: [FLOOR, LIFT] });
  play(1);
  expect(near().tracks[0].keys.map(([time]) => Math.round(60 * time))).toEqual([31, 61]);
  expect(engine.warnings).toEqual([expect.stringContaining("Too much was moving")]);
  jest.restoreAllMocks();
});

test("a body that found no room is watched once there is some, and the log says so meanwhile", () => {
  jest.replaceProperty(WATCHING, "MostWatched", 1);
  const away = { ...LIFT, velocity: [6000, 0, 0] };
  const { play, near, engine } = watched({ boxes: [FLOOR, away, DOOR] }, {}, 0.25);
  play(0.25);
  near();
  expect(engine.warnings.splice(0)).toEqual([expect.stringContaining("Too much was moving")]);
  play(1.5);
  expect(near(HERE, 1.5).solids.find(({ track }) => track === 0).name).toBe("Door");
  expect(engine.warnings).toEqual([]);
  jest.restoreAllMocks();
});

test("the host watches within the plugin's limits", () => {
  const source = read("Plugins/Jib/Source/Jib/Private/JibMoveWatch.cpp");
  for (const [name, value] of Object.entries(WATCHING)) expect(source).toContain(` ${name} = ${value};`);
});

test.each([
  [20, 130, -70],
  [90, 10, 0],
  [-90, 40, 25],
  [0, 200, 180],
])(
  "pitch %d, yaw %d and roll %d turn a solid as they turn a view, and read back as the same turn",
  (pitch, yaw, roll) => {
    const expected = new Axes().set(yaw, pitch, roll).offset(new Vec(), new Vec(1, 2, 3));
    const once = RigidTransform.of(undefined, [pitch, yaw, roll]);
    for (const transform of [once, RigidTransform.of(undefined, once.rotation)])
      expect(transform.toLevel(new Vec(1, 2, 3)).distanceTo(expected)).toBeLessThan(1e-6);
  },
);

test("thinning keeps a door that swings, waits and swings back within a hair of where it was", () => {
  const yawAt = (time) => 90 * Math.min(1, Math.max(0, 2 * Math.sin(time))) ** 2;
  const keys = Array.from({ length: 900 }, (_, i) => [i / 60, 5, 6, 7, 0, yawAt(i / 60), 0] as const);
  const thin = thinKeys(keys);
  const motion = new Motion({ keys: thin });
  expect(thin.length).toBeLessThan(keys.length / 4);
  expect(Math.max(...keys.map(([time]) => Math.abs(motion.at(time).rotation[1] - yawAt(time))))).toBeLessThan(0.001);
});
