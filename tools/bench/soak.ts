// `npm run soak [-- SEED]`: a million frames of random play. A failure is shrunk, and printed as a scenario.
import fc from "fast-check";
import { loadScripts } from "../load/loadScripts";
import { anyScenario } from "./anyScenario";
import { checkPromises } from "./checkPromises";

const FRAMES = 1_000_000;

async function soak(seed: number): Promise<void> {
  const scripts = loadScripts();
  let frames = 0;
  const property = fc.asyncProperty(
    anyScenario(10),
    async (scenario) => void (frames += await checkPromises(scenario, scripts)),
  );
  for (let round = 0; frames < FRAMES; round++) {
    const { counterexample, errorInstance } = await fc.check(property, {
      seed: seed * 10_000 + round,
      numRuns: 50,
      unbiased: true,
      interruptAfterTimeLimit: 60_000,
    });
    if (counterexample) {
      console.error(String(errorInstance));
      console.log(JSON.stringify(counterexample[0]));
      process.exit(1);
    }
    console.error(`${frames} frames`);
  }
  console.log(`${frames} frames: finite, within limits, never clipped, and the same when repeated`);
}

void soak(Number(process.argv[2] ?? 1));
