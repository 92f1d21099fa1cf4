import type { World } from "../../Content/Camera/Core/World";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Level } from "../host/Level";
import { Cast } from "../host/physics/Cast";
import type { Box } from "../level/Box";
import { Orbit } from "./orbit";

const FRAMES = 5000;

/** A floor, and broken walls on both sides of the orbit's circle. */
const WALLS: Box[] = [
  { center: [0, 0, -50], size: [9000, 9000, 100] },
  ...Array.from({ length: 16 }, (_, i): Box => {
    const [angle, radius] = [(i * Math.PI) / 8, i % 2 ? 820 : 1200];
    const center = [radius * Math.cos(angle), radius * Math.sin(angle), 200] as const;
    return { center, size: [30, 500, 400], rotation: [0, i * 22.5, 0] };
  }),
];

/** Plays the orbit among walls once, and returns a frame of it in which each sweep gets its recorded answer. */
export function frameAmongWalls(): () => void {
  const level = new Level(WALLS);
  // Plain numbers in a row. Fetching as many scattered objects would add a twelfth to the frame's time.
  const answers: number[] = [];
  let next = 0;
  const world: World = {
    sweep(from, to, radius, hit) {
      if (next === answers.length) answers.push(...ask(level, from, to, radius));
      if (answers[next++] === 0) return false;
      hit.time = answers[next++];
      hit.normal.set(answers[next++], answers[next++], answers[next++]);
      hit.startedInside = answers[next++] === 1;
      hit.depth = answers[next++];
      return true;
    },
  };
  let orbit = new Orbit("Follow", world);
  orbit.run(FRAMES);
  let frame = FRAMES;
  return () => {
    if (frame === FRAMES) [orbit, frame, next] = [new Orbit("Follow", world), 0, 0];
    frame++;
    orbit.step();
  };
}

/** Whether the sweep hits, and if so its time, its normal, whether it started inside, and how deep. */
function ask(level: Level, from: Vec, to: Vec, radius: number): number[] {
  const contact = level.cast(new Cast(from, new Vec().copy(to).subtract(from), radius), 0);
  if (!contact) return [0];
  const { time, normal, depth } = contact;
  return [1, time, normal.x, normal.y, normal.z, Number(depth !== undefined), depth ?? 0];
}
