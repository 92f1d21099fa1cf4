import { Hit, World } from "../../Content/Camera/Core/World";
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
  const answers: (Hit | undefined)[] = [];
  let next = 0;
  const world: World = {
    sweep(from, to, radius, hit) {
      if (next === answers.length) answers.push(ask(level, from, to, radius));
      const answer = answers[next++];
      if (!answer) return false;
      hit.time = answer.time;
      hit.normal.copy(answer.normal);
      hit.startedInside = answer.startedInside;
      hit.depth = answer.depth;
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

function ask(level: Level, from: Vec, to: Vec, radius: number): Hit | undefined {
  const contact = level.cast(new Cast(from, new Vec().copy(to).subtract(from), radius), 0);
  if (!contact) return undefined;
  const { time, normal, depth } = contact;
  return Object.assign(new Hit(), { time, normal, startedInside: depth !== undefined, depth: depth ?? 0 });
}
