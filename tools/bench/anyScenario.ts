import fc from "fast-check";
import type { Triple } from "../../Content/Camera/Math/Vec";
import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { BUILT_IN_MODES } from "../../Content/Camera/Rig/BuiltIn";
import { SETTINGS, SettingsPatch } from "../../Content/Camera/Settings/Table";
import { Fields } from "../../Content/Camera/Settings/Setting";
import type { Box } from "../level/Box";
import { Scenario, TimelineEvent } from "../sim/Scenario";
import { anyCameras, PARAMETER, STYLE_NAMES, TAGS } from "./anyCameras";
import { between, some } from "./dice";

const pair = (size: number): fc.Arbitrary<[number, number]> => fc.tuple(between(-size, size), between(-size, size));
const point = fc.tuple(between(-900, 900), between(-900, 900), between(0, 500));

/** Any allowed values, except those that turn collision off or name a mode. */
function anySettings(fields: Fields): fc.Arbitrary<SettingsPatch> {
  const usable = Object.entries(fields).filter(([name, { kind }]) => name !== "DoCollisionTest" && kind !== "text");
  const values = usable.map(([name, field]): [string, fc.Arbitrary<unknown>] => {
    if (field.kind === "group") return [name, anySettings(field.fields)];
    const { min = 0, max = 0 } = name === "PitchMin" ? { min: -90 } : name === "PitchMax" ? { max: 90 } : field;
    if (field.options) return [name, fc.constantFrom(...field.options)];
    if (field.kind === "flag") return [name, fc.boolean()];
    if (field.kind === "vector") return [name, fc.tuple(between(min, max), between(min, max), between(min, max))];
    return [name, field.kind === "number" ? between(min, max) : fc.integer({ min, max })];
  });
  return some(Object.fromEntries(values), 6);
}

const ROOM: Box[] = [
  { center: [0, 0, -50], size: [2400, 2400, 100] },
  { center: [0, 0, 2050], size: [2400, 2400, 100] },
  ...[-1100, 1100].flatMap((side): Box[] => [
    { center: [side, 0, 1000], size: [100, 2400, 2000] },
    { center: [0, side, 1000], size: [2400, 100, 2000] },
  ]),
];

/** Another subject, where no box can be. */
const COMPANION = { name: "Companion", location: [0, 0, 100], radius: 34, halfHeight: 88 } as const;

/** Boxes that leave the spawn at the origin free. */
const anyBox: fc.Arbitrary<Box> = fc
  .record({
    center: point,
    size: fc.tuple(between(2, 600), between(2, 600), between(2, 500)),
    rotation: fc.oneof(
      fc.constant<[number, number, number]>([0, 0, 0]),
      fc.tuple(between(-45, 45), between(0, 180), between(-45, 45)),
    ),
  })
  .filter(({ center, size }) => Math.hypot(center[0], center[1]) > Math.hypot(...size) / 2 + 50);

const SAVE = "Save";

function anyEvent(duration: number): fc.Arbitrary<TimelineEvent> {
  const held = fc.record({
    at: between(0, duration),
    for: between(0.05, 2),
    move: pair(1),
    points: fc.array(point, { minLength: 1, maxLength: 4 }),
    bounds: fc.record({ center: point, size: fc.tuple(between(1, 2000), between(1, 2000), between(1, 1000)) }),
    blend: fc.option(between(0, 1), { nil: undefined, freq: 2 }),
  });
  const extras = some<Omit<TimelineEvent, "at">>(
    {
      stick: pair(1),
      mouse: pair(150),
      zoom: between(-5, 5),
      rise: between(-1, 1),
      crouch: fc.boolean(),
      jump: fc.boolean(),
      teleport: fc.constant([0, 0, 0]),
      settings: anySettings(SETTINGS),
      timeScale: fc.constantFrom(0.1, 1, 1, 2),
      mode: fc.constantFrom(...Object.keys(BUILT_IN_MODES), ...STYLE_NAMES),
      layer: fc.constantFrom(...Object.keys(STARTER_STYLES), ...STYLE_NAMES, "Shoulder", "Hint", "Confine"),
      parameters: fc.record({ [PARAMETER]: between(0, 1) }),
      gameplayTags: fc.subarray(TAGS),
      portal: fc.record({ to: fc.constant<Triple>([0, 0, 0]), turn: between(-180, 180) }),
      saveState: fc.constant(SAVE),
      loadState: fc.constant(SAVE),
      subject: fc.constantFrom(COMPANION.name, null),
      up: fc.constantFrom<Triple>([0, 0, 1], [0, 0, -1], [1, 0, 0], [0, -1, 0]),
      target: point,
      aim: fc.boolean(),
      swapShoulder: fc.boolean(),
      recenter: fc.boolean(),
      shake: between(0, 1),
      fovKick: between(-30, 60),
      roll: between(-90, 90),
    },
    6,
  );
  return fc.tuple(held, extras).map(([{ bounds, ...always }, sometimes]) => ({
    ...always,
    // A file is refused that has bounds for nothing, or a lock-on without a target.
    ...((sometimes.mode ?? sometimes.layer) && { bounds }),
    ...(sometimes.mode === "LockOn" && { target: always.points[0] }),
    ...sometimes,
  }));
}

/** A random room, played with random input, settings, styles, rules, modes, layers, portals, saves, subjects, gravity, and frame times from 1 ms to 0.5 s. */
export function anyScenario(duration: number): fc.Arbitrary<Scenario> {
  return fc.record({
    version: fc.constant(2 as const),
    actors: fc.constant([COMPANION]),
    character: fc.record({ scale: fc.constantFrom(1, 1, 0.5) }),
    duration: fc.constant(duration),
    level: fc.array(anyBox, { maxLength: 25, size: "max" }).map((boxes) => ({ boxes: [...ROOM, ...boxes] })),
    aspect: between(0.5, 32 / 9),
    settings: fc.tuple(anySettings(SETTINGS), anyCameras).map(([settings, cameras]) => ({ ...settings, ...cameras })),
    frameTimes: fc.array(
      between(0, 1).map((share) => 0.001 * 500 ** share),
      { minLength: 2, maxLength: 12 },
    ),
    timeline: fc
      .array(anyEvent(duration), { minLength: duration, maxLength: 4 * duration, size: "max" })
      .map((events) => [{ at: 0, saveState: SAVE }, ...events]),
  });
}
