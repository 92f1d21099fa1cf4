import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseScenario } from "../../../tools/sim/parseScenario";
import { TraceLine } from "../../../tools/sim/Sample";
import { distance } from "../../support/arm";
import { play } from "../../support/play";

export const traceOf = async (scenario) => byTime((await play(scenario)).map((sample) => sample.trace));

/** A trace, addressed by time. */
export function byTime(lines: TraceLine[]) {
  const between = (from, to) => lines.filter(({ t }) => t > from - 1e-6 && t < to + 1e-6);
  return { lines, between, at: (time) => between(time, Infinity)[0] };
}

export type Trace = ReturnType<typeof byTime>;

export function example(name, changes = {}) {
  const file = join(__dirname, "../../../examples", `${name}.json`);
  return traceOf({ ...parseScenario(JSON.parse(readFileSync(file, "utf8")), file), ...changes });
}

export { distance };
export const steps = (lines) => lines.slice(1).map((line, i) => distance(line.camera, lines[i].camera));
export const head = ({ character: [x, y, z], halfHeight }: TraceLine) => [x, y, z + halfHeight];
export const feet = ({ character: [x, y, z], halfHeight }: TraceLine) => [x, y, z - halfHeight];
