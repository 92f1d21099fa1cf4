import { join } from "node:path";
import { loadScenario } from "../../tools/load/loadScenario";
import { scratch } from "../io/helpers";

const frameTimes = Array(1_000_000).fill(0.016).join();
const load = (rest) => {
  const folder = scratch({ "s.json": `{"version": 1, "level": {}, "frameTimes": [${frameTimes}],\n${rest}}` });
  return loadScenario(join(folder, "s.json")).scenario;
};

test.each(['"duration": 2', '"duration": 2, // seconds\n'])("reads a long file that ends in %j", (rest) => {
  const scenario = load(rest);
  expect([scenario.duration, scenario.frameTimes.length]).toEqual([2, 1_000_000]);
});

test("places a fault in a long file", () => {
  expect(() => load('"duration" 2')).toThrow("s.json: line 2, column 12: expected a colon");
});
