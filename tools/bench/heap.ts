import { getHeapStatistics } from "node:v8";
import { BUILT_IN_MODES } from "../../Content/Camera/Rig/BuiltIn";
import { Figure } from "./Figure";
import { median } from "./median";
import { Orbit } from "./orbit";

const FRAMES = 500;

/** At 60 fps, this many bytes a frame take 14 s to make 1 MB of short-lived garbage. */
const BUDGET = 1200;

/** The median growth over many short runs, so that those with a collection in them do not count. */
function growth(action: () => void): number {
  const samples = Array.from({ length: 101 }, () => {
    const before = getHeapStatistics().used_heap_size;
    action();
    return getHeapStatistics().used_heap_size - before;
  });
  return median(samples);
}

export function measureHeap(): Figure[] {
  return Object.keys(BUILT_IN_MODES).map((mode) => {
    const orbit = new Orbit(mode);
    orbit.run(100_000);
    const bytes = growth(() => orbit.run(FRAMES)) - growth(() => orbit.run(0));
    return {
      what: `heap growth, ${mode}`,
      value: Math.max(0, Math.round(bytes / FRAMES)),
      unit: "bytes a frame",
      atMost: BUDGET,
    };
  });
}
