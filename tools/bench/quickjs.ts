import { buildSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import { Figure } from "./Figure";
import { Orbit } from "./orbit";
import { timeInTurns } from "./time";

const FRAMES = 500;
const ROUNDS = 3;

/** In µs: under a fortieth of a frame at 60 fps. */
const BUDGET = 400;

/** The same frame under the interpreter that Puerts offers in place of V8. */
export async function timeQuickJs(): Promise<Figure[]> {
  const [bundle] = buildSync({
    entryPoints: [require.resolve("./orbit")],
    bundle: true,
    globalName: "bench",
    write: false,
  }).outputFiles;
  const vm = (await getQuickJS()).newContext();
  const evaluate = (code: string): number[] => vm.unwrapResult(vm.evalCode(code)).consume(vm.dump);
  const view = evaluate(`${bundle.text}; var orbit = new bench.Orbit("Follow"); orbit.run(${FRAMES})`);
  const apart = Math.max(...new Orbit("Follow").run(FRAMES).map((value, i) => Math.abs(value - view[i])));
  const [milliseconds] = timeInTurns([() => evaluate(`orbit.run(${FRAMES})`)], ROUNDS);
  vm.dispose();
  return [
    { what: "Follow frame under QuickJS", value: (milliseconds * 1000) / FRAMES, unit: "µs", atMost: BUDGET },
    { what: "its view, against V8's", value: apart, unit: "cm or degrees", atMost: 1e-6 },
  ];
}
