import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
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

const PRESETS = ["Default", "Platformer", "Action", "Shooter", "Comfort"];

/** The client pushes and releases a style in turn, every so many seconds, and the server never hears of that. */
const STYLE_TIME = 2.5;

test.each([...PRESETS, "TopDown", "Isometric", "Side"])(
  "a server refuses no ray that the camera gives on a tour with %s",
  async (name) => {
    const style = STARTER_STYLES[name];
    const { boxes, spawn } = COURSE;
    const level = await Level.create(boxes);
    const settings = { version: 2, ...(style ? { Styles: { [name]: style } } : { Preset: name }) } as never;
    const plan = { base: { level: { boxes }, settings, fps: FPS }, seed: 1, duration: 60 } as never;
    const tour = new Tour(plan, survey(levelMesh(boxes), "level", "", spawn), level, scripts);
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
        network.send(() => verdicts.push({ time, passed: onServer.Camera.IsAimRayPlausible(origin[0], direction[0]) }));
      }
    });
    expect(verdicts.length).toBeGreaterThan(0.95 * frames);
    expect(verdicts.filter(({ passed }) => !passed)).toEqual([]);
  },
);
