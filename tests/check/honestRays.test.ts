import { Tour } from "../../tools/check/tour/Tour";
import { Engine } from "../../tools/host/Engine";
import { Level } from "../../tools/host/Level";
import { Network } from "../../tools/host/Network";
import { $ref } from "../../tools/host/ue/bridge";
import { Vector } from "../../tools/host/ue/Structs";
import { COURSE } from "../../tools/level/course";
import { Run } from "../../tools/sim/Run";
import { survey } from "../../tools/survey/survey";
import { scripts } from "../support/play";
import { levelMesh } from "./levels";

const FPS = 20;
const LATENCY = 0.1;

test.each(["Default", "Platformer", "Action", "Shooter", "Comfort"])(
  "a server refuses no ray that the camera gives on a tour with %s",
  async (Preset) => {
    const { boxes, spawn } = COURSE;
    const level = await Level.create(boxes);
    const settings = { version: 2, Preset } as const;
    const plan = { base: { level: { boxes }, settings, fps: FPS }, seed: 1, duration: 60 } as never;
    const tour = new Tour(plan, survey(levelMesh(boxes), "level", "", spawn), level, scripts);
    const frames = [...tour.play()].length;

    const verdicts = [];
    tour.legs.forEach(({ start, scenario }, index) => {
      const run = new Run(scenario, level, scripts);
      const { character, camera } = run.player;
      const network = new Network(new Engine(level, scripts), [character.engine], LATENCY);
      const { onServer } = network.replicate(character, (made) => made.Camera.LoadSettings(JSON.stringify(settings)));
      while (start + run.time < (tour.legs[index + 1]?.start ?? tour.time)) {
        network.tick(1 / FPS, () => run.step(1 / FPS));
        const [origin, direction, time] = [$ref(new Vector()), $ref(new Vector()), start + run.time];
        camera.GetAimRay(origin, direction);
        network.send(() => verdicts.push({ time, passed: onServer.Camera.IsAimRayPlausible(origin[0], direction[0]) }));
      }
    });
    expect(verdicts.length).toBeGreaterThan(0.95 * frames);
    expect(verdicts.filter(({ passed }) => !passed)).toEqual([]);
  },
);
