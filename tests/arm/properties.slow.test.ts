import fc from "fast-check";
import { anyScenario } from "../../tools/bench/anyScenario";
import { checkPromises } from "../../tools/bench/checkPromises";
import { FLOOR, scripts } from "../support/play";

test("in any room, with any input, settings, modes, layers, subjects, gravity and frame times, the view keeps its promises", async () => {
  const keeps = async (scenario) => expect(await checkPromises(scenario, scripts)).toBeGreaterThan(0);
  await fc.assert(fc.asyncProperty(anyScenario(4), keeps), {
    seed: 1,
    numRuns: 40,
    unbiased: true,
    endOnFailure: true,
  });
});

test("that check fails when the view clips", async () => {
  const boxes = [FLOOR, { center: [-300, 0, 160], size: [100, 100, 100] }] as const;
  const scenario = { version: 1, duration: 0.1, level: { boxes }, settings: { DoCollisionTest: false } } as const;
  await expect(checkPromises(scenario, scripts)).rejects.toThrow("clips");
});
