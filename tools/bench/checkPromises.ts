import { SWEEPS_PER_FRAME } from "../../Content/Camera/Core/ArmRequest";
import { MAX_FOV, MIN_FOV } from "../../Content/Camera/Math/Lens";
import { Level } from "../host/Level";
import { Scripts } from "../host/Scripts";
import { openScenario } from "../load/openScenario";
import { Meter } from "../measure/Meter";
import { Run } from "../sim/Run";
import { Scenario } from "../sim/Scenario";

/** Plays a scenario twice, and throws unless the view is finite, within limits, never clipped and the same both times. */
export async function checkPromises(given: Scenario, scripts: Scripts): Promise<number> {
  // By way of its text, so that a failure which is printed is the very one that `jib run` plays.
  const scenario = openScenario(JSON.parse(JSON.stringify(given)), "the scenario", () => ({}), { scripts });
  const level = new Level(scenario.level.boxes ?? []);
  const meter = new Meter(level);
  const run = new Run(scenario, level, scripts);
  const again = new Run(scenario, level, scripts).play();
  // The engine layer repeats a sweep for each actor that it has yet to learn to pass through, and makes one of its own
  // to find the floor under a subject that is not a character.
  const actors = scenario.actors?.length ?? 0;
  const mostSweeps = SWEEPS_PER_FRAME + (actors && actors + 1);
  let frames = 0;
  for (const sample of run.play()) {
    const { t, camera, pitch, yaw, roll, fov, sweeps } = sample.trace;
    const fail = (cause: string): never => {
      throw new Error(`At ${t} s ${cause}: ${JSON.stringify(sample.trace)}`);
    };
    if (![...camera, pitch, yaw, roll].every(Number.isFinite)) fail("the view is not finite");
    if (Math.abs(pitch) > 90 || !(fov >= MIN_FOV && fov <= MAX_FOV) || sweeps > mostSweeps) fail("a limit is passed");
    if (JSON.stringify(again.next().value.trace) !== JSON.stringify(sample.trace)) fail("a second run differs");
    meter.add(sample);
    frames++;
  }
  const clip = meter.result().incidents.find(({ kind }) => kind === "clip");
  if (clip) throw new Error(`The view clips: ${JSON.stringify(clip)}`);
  if (run.warnings.length > 0) throw new Error(run.warnings.join("\n"));
  return frames;
}
