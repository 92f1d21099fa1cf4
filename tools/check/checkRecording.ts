import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { Level } from "../host/Level";
import type { Scripts } from "../host/Scripts";
import { boxAt, moves } from "../level/Box";
import { moverAt } from "../level/collisionMesh";
import { loadScenario, loadScenarioMesh } from "../load/loadScenario";
import type { Opening } from "../load/openScenario";
import { boxMesh } from "../measure/boxMesh";
import type { Sample } from "../sim/Sample";
import { startRun } from "../sim/startRun";
import { Examiner } from "./Check";
import { missingModes } from "./missingModes";
import type { Place } from "./places";
import type { Played } from "./Played";
import { recordingKeeper, type Shelf } from "./savePlaces";
import type { Limits } from "./thresholds";
import { warningsOf } from "./warnings";

export interface RecordingPlan {
  file: string;
  /** What it is compared and pooled under. */
  level: string;
  /** In place of its own. */
  replacement?: Opening["replacement"];
  lyra?: boolean;
}

/** Seconds of frames, to either side of a place, that its pictures may come from. */
const AROUND = 1;

/** Replays a recording, or any other scenario, and judges the camera. */
export async function checkRecording(
  { file, level: name, replacement, lyra = false }: RecordingPlan,
  scripts: Scripts,
  limits: Limits,
  shelf: Shelf,
): Promise<Played> {
  const { scenario } = loadScenario(file, { scripts, replacement });
  const level = Level.of(scenario.level, await loadScenarioMesh(scenario, file));
  const run = startRun(scenario, level, scripts);
  run.withLyra = lyra;
  const examiner = new Examiner(level, scenario.duration);
  let [frames, aspect] = [0, scenario.aspect];
  for (const sample of run.play()) {
    examiner.add(sample);
    frames++;
    aspect = sample.aspect;
  }

  const check = examiner.judge(limits);
  // The figures are then those of another camera than the game's, and a pass would mean nothing.
  for (const missing of scenario.recording ? missingModes(scenario.recording, run.rig) : []) {
    check.comparison.failures.push(missing);
    check.passed = false;
  }
  const settings: SettingsPatch = scenario.settings ?? {};
  // Other settings are meant to give another view than the recorded one, so that is then no cause for a warning.
  const told = replacement ? run["engine"].warnings : run.warnings;
  let near: Sample[] | undefined;
  return {
    level: name,
    facts: { recording: file },
    settings,
    fps: Math.round(frames / check.duration),
    aspect,
    check,
    warnings: [...warningsOf(check.comparison, check.duration, level.mesh, "level.mesh.ignore"), ...told],
    drawn: [level.mesh ?? [], boxMesh(level.boxes.filter((box) => !moves(box)))].flat(),
    movingAt: (time) => [
      boxMesh(level.boxes.filter(moves).map((box) => boxAt(box, time))),
      ...level.movers.flatMap((mover) => moverAt(mover, time) ?? []),
    ],
    zones: scenario.level.zones ?? [],
    keep: recordingKeeper(file, replacement && settings, shelf),
    // A recording can only be played from its start, so once serves all of its places.
    replay: () => (near ??= [...framesNear(check.places, startRun(scenario, level, scripts).play())]),
  };
}

function* framesNear(places: Place[], samples: Iterable<Sample>): Generator<Sample> {
  for (const sample of samples) {
    const { t } = sample.trace;
    if (places.some(({ time, duration }) => t > time - AROUND && t < time + duration + AROUND)) yield sample;
  }
}
