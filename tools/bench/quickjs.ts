import { buildSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import { Bench } from "tinybench";
import { Figure } from "./Figure";
import { Orbit } from "./orbit";

const FRAMES = 500;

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
  const [{ result }] = new Bench({ time: 1000, throws: true })
    .add("frame", () => evaluate(`orbit.run(${FRAMES})`))
    .runSync();
  vm.dispose();
  return [
    {
      what: "Follow frame under QuickJS",
      value: "latency" in result ? (result.latency.p50 * 1000) / FRAMES : NaN,
      unit: "µs",
      atMost: 100,
    },
    { what: "its view, against V8's", value: apart, unit: "cm or degrees", atMost: 1e-6 },
  ];
}
