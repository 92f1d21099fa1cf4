import { Triple, Vec } from "../../Content/Camera/Math/Vec";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { Level } from "../host/Level";
import { COURSE } from "../level/course";
import { loadScripts } from "../load/loadScripts";
import { parseScenario } from "../sim/parseScenario";
import { SETTLING } from "../sim/replay/Differences";
import { Run } from "../sim/Run";
import { startRun } from "../sim/startRun";
import { walk } from "./commands";
import { Figure } from "./Figure";
import { Orbit } from "./orbit";
import { timeInTurns } from "./time";

const BATCH = 1000;
const ROUNDS = 40;

/** The cheapest frame that there is, with and without the recorder. */
export function timeRecorder(): Figure[] {
  const batches = [new Orbit("Follow"), new Orbit("Follow").record()].map((orbit) => () => orbit.run(BATCH));
  const [without, withIt] = timeInTurns(batches, ROUNDS);
  return [
    {
      what: "recorder, on a Follow frame in the open",
      value: 100 * (withIt / without - 1),
      unit: "% more",
      atMost: 10,
    },
  ];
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
  const full = [60, 240].map((fps) => ({ fps, ...recordWalk(85, fps) }));
  const presets = ["Default", "Platformer", "Shooter"] as const;
  const shares = presets.map((Preset, i) => {
    const gaps = recordWalk(92 + 11 * i, 60, { Preset }).gaps.slice(SETTLING * 60);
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
