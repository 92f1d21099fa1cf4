import { Meter } from "../../tools/measure/Meter";
import { FLOOR, play } from "./play";

export const box = (center, size, more = {}) => ({ center, size, ...more });
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** Plays among these boxes, on a floor, and measures the run. */
export async function measure(boxes, scenario) {
  const level = { boxes: [FLOOR, ...boxes] };
  const samples = await play({ level, ...scenario });
  const meter = new Meter(level);
  samples.forEach((sample) => meter.add(sample));
  const trace = samples.map((sample) => sample.trace);
  const result = meter.result();
  const steps = trace.slice(1).map((line, i) => distance(line.camera, trace[i].camera) / (line.dt * 60));
  return {
    ...result,
    samples,
    trace,
    end: trace.at(-1),
    shortest: Math.min(...trace.map((line) => line.arm)),
    fastest: Math.max(...steps),
  };
}

/** What must hold everywhere. */
export function expectClean({ jib, maxSweeps }) {
  expect(jib).toMatchObject({ clips: 0, inCharacter: 0, astray: 0, pops: 0 });
  expect(jib.longestHidden).toBeLessThanOrEqual(0.25);
  expect(maxSweeps).toBeLessThanOrEqual(12);
}
