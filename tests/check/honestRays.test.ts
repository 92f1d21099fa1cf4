import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { Tour } from "../../tools/check/tour/Tour";
import { Engine } from "../../tools/host/Engine";
import { Level } from "../../tools/host/Level";
import { Network } from "../../tools/host/Network";
import { $ref } from "../../tools/host/ue/bridge";
import { Vector } from "../../tools/host/ue/Structs";
import { Box } from "../../tools/level/Box";
import { COURSE } from "../../tools/level/course";
import { Run } from "../../tools/sim/Run";
import { survey } from "../../tools/survey/survey";
import { scripts } from "../support/play";
import { levelMesh } from "./levels";

const FPS = 20;
const LATENCY = 0.1;

const PRESETS = ["Default", "Platformer", "Action", "Shooter", "Comfort"];

/** The client pushes and releases a style in turn, every so many seconds, and the server never hears of that. */
const STYLE_TIME = 2.5;

/** The blend, and the time in which a camera that a solid has caught cuts free. Its rays may be refused meanwhile. */
const CHANGE_TIME = 0.75;

/** The course is open to the sky, and would hide nothing from above. */
const ROOF: Box = { center: [0, 0, 600], size: [40_000, 40_000, 20] };

test.each([...PRESETS, "TopDown", "Isometric", "Side"])(
  "a server refuses no ray that the settled camera gives on a tour with %s",
  async (name) => {
    const style = STARTER_STYLES[name];
    const { spawn } = COURSE;
    const boxes = style ? [...COURSE.boxes, ROOF] : COURSE.boxes;
    const level = new Level(boxes);
    const settings = { version: 2, ...(style ? { Styles: { [name]: style } } : { Preset: name }) } as never;
    const plan = { base: { level: { boxes }, settings, fps: FPS }, seed: 1, duration: 60 } as never;
    const tour = new Tour(plan, survey(levelMesh(COURSE.boxes), "level", "", spawn), level, scripts);
    const frames = [...tour.play()].length;

    const verdicts = [];
    tour.legs.forEach(({ start, scenario }, index) => {
      const run = new Run(scenario, level, scripts);
      const { character, camera } = run.player;
      const network = new Network(new Engine(level, scripts), [character.engine], LATENCY);
      const { onServer } = network.replicate(character, (made) => made.Camera.LoadSettings(JSON.stringify(settings)));
      for (let turn = 1; style && turn * STYLE_TIME < tour.time; turn++)
        run.add({ at: turn * STYLE_TIME, ...(turn % 2 ? { layer: name } : { release: name }) });
      while (start + run.time < (tour.legs[index + 1]?.start ?? tour.time)) {
        network.tick(1 / FPS, () => run.step(1 / FPS));
        const [origin, direction, time] = [$ref(new Vector()), $ref(new Vector()), start + run.time];
        camera.GetAimRay(origin, direction);
        const changing = style && run.time % STYLE_TIME < CHANGE_TIME;
        network.send(() =>
          verdicts.push({ time, changing, passed: onServer.Camera.IsAimRayPlausible(origin[0], direction[0]) }),
        );
      }
    });
    expect(verdicts.length).toBeGreaterThan(0.95 * frames);
    const refused = verdicts.filter(({ passed }) => !passed);
    expect(refused.filter(({ changing }) => !changing)).toEqual([]);
    expect(refused.length).toBeLessThan(0.02 * verdicts.length);
  },
);
