import { Triple, Vec } from "../../Content/Camera/Math/Vec";
import { SETTLING } from "../../Content/Camera/Record/Recording";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { Level } from "../host/Level";
import { COURSE } from "../level/course";
import { loadScripts } from "../load/loadScripts";
import { parseScenario } from "../sim/parseScenario";
import { Run } from "../sim/Run";
import { startRun } from "../sim/startRun";
import { walk } from "./commands";
import { Figure } from "./Figure";
import { median } from "./median";
import { DT, Orbit } from "./orbit";
import { timeInTurns } from "./time";
import { frameAmongWalls } from "./walls";

const BATCH = 1000;
const ROUNDS = 40;

/** The core's cheapest frame with and without the recorder, and then what the difference is to other frames. */
export function timeRecorder(): Figure[] {
  const batches = [new Orbit("Follow"), new Orbit("Follow").record()].map((orbit) => () => orbit.run(BATCH));
  const amongWalls = frameAmongWalls();
  const wallsBatch = () => {
    for (let i = 0; i < BATCH; i++) amongWalls();
  };
  const [without, withIt, walls] = timeInTurns([...batches, wallsBatch], ROUNDS);
  const more = (what: string, share: number): Figure => ({ what, value: 100 * share, unit: "% more", atMost: 10 });
  return [
    { what: "recorder", value: ((withIt - without) * 1000) / BATCH, unit: "µs a frame" },
    more("  on the core's frame in the open", (withIt - without) / without),
    more("  on the core's frame among walls", (withIt - without) / walls),
    more("  on AC_Camera's tick under the host", shareOfTick()),
  ];
}

/** Walks the course twice, in step. The tick includes the host's imitation of the bridge and the C++, and its sweeps. */
function shareOfTick(): number {
  const scenario = walk({ boxes: COURSE.boxes }, COURSE.spawn);
  const games = [0, 1].map(() => {
    const game = { run: new Run(scenario, Level.of(scenario.level), loadScripts()), time: 0 };
    const { camera } = game.run.player;
    const tick = camera.tickLate.bind(camera);
    camera.tickLate = (dt) => {
      const start = performance.now();
      tick(dt);
      game.time = performance.now() - start;
    };
    return game;
  });
  // They take turns to record, since each has its own compiled code, and to go first, which fills the processor's cache.
  const turns = Array.from({ length: scenario.duration / (BATCH * DT) }, (_, turn) => {
    const [withIt, without] = turn % 2 ? games : [...games].reverse();
    for (const game of games) game.run.player.camera.fire("SetRecording", game === withIt);
    const ratios = Array.from({ length: BATCH }, (_, frame) => {
      for (const { run } of frame % 2 ? games : [...games].reverse()) run.step(DT);
      return Math.log(withIt.time / without.time);
    });
    return median(ratios);
  });
  return Math.expm1(median(turns.slice(1).map((ratio, i) => (ratio + turns[i]) / 2)));
}

/** Records a walk of the course, and gives the file's size and the cm between each frame and its replay. */
function recordWalk(duration: number, fps: number, settings: SettingsPatch = {}) {
  const scripts = loadScripts();
  const scenario = { ...walk({ boxes: COURSE.boxes }, COURSE.spawn), duration, fps, settings };
  // A cut would bring a replay that had strayed back into line.
  for (const event of scenario.timeline!) delete event.teleport;
  const run = new Run(scenario, Level.of(scenario.level), scripts, { records: true });
  const played: Triple[] = Array.from(run.play(), ({ trace }) => trace.camera);
  const text = run.save();
  const recorded = parseScenario(JSON.parse(text), "recording");
  const replayed = Array.from(
    startRun(recorded, Level.of(recorded.level), scripts).play(),
    ({ trace }) => trace.camera,
  );
  const gaps = played.slice(-replayed.length).map((place, i) => new Vec(...place).distanceTo(new Vec(...replayed[i])));
  return { megabytes: Buffer.byteLength(text) / 1e6, gaps };
}

export function measureRecordings(): Figure[] {
  const full = [60, 240].map((fps) => ({ fps, ...recordWalk(94, fps) }));
  const presets = ["Default", "Platformer", "Shooter"] as const;
  const shares = presets.map((Preset, i) => {
    const gaps = recordWalk(96 + 11 * i, 60, { Preset }).gaps.slice(SETTLING * 60);
    return (100 * gaps.filter((gap) => gap <= 2).length) / gaps.length;
  });
  return [
    ...full.map(({ fps, megabytes }) => ({
      what: `a minute's recording at ${fps} fps`,
      value: megabytes,
      unit: "MB",
      atMost: 10,
    })),
    {
      what: "a replay from the start, at the furthest",
      value: Math.max(...recordWalk(60, 60).gaps),
      unit: "cm",
      atMost: 0.5,
    },
    { what: "a replay from mid-game, within 2 cm", value: Math.min(...shares), unit: "% of frames", atLeast: 99 },
  ];
}
