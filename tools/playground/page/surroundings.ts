import type { Axes } from "../../../Content/Camera/Math/Axes";
import { toTriple, type Triple, type Vec } from "../../../Content/Camera/Math/Vec";
import { anglesOf, axesUnder } from "../../host/physics/turns";
import type { Replay } from "../../sim/replay/Replay";
import { Run } from "../../sim/Run";
import type { Input } from "../../sim/Scenario";
import { yawUnder } from "./scene/space";

/** What is in the level besides its solids and the camera. */
export interface Surroundings {
  character: { axes: Axes; scale: number };
  target?: Triple;
  actors: { location: Triple; rotation: Triple; radius: number; halfHeight: number }[];
  water?: Triple;
  /** The mode and the layers that a timeline has pushed. */
  pushes: Input[];
}

/** The host has them all. A recording has what the camera was told of. */
export function surroundingsOf(run: Run | Replay): Surroundings {
  return run instanceof Run ? hosted(run) : recorded(run);
}

function hosted({ player: { character, extras, director }, target }: Run): Surroundings {
  const { water } = character.walker;
  return {
    character,
    target,
    actors: extras.all.map(({ location, axes, radius, halfHeight }) => ({
      location: toTriple(location),
      rotation: toTriple(anglesOf(axes)),
      radius,
      halfHeight,
    })),
    water: water && toTriple(water),
    pushes: [director.mode ?? {}, ...director.layers],
  };
}

function recorded({ now: { frame, controls }, rig }: Replay): Surroundings {
  const facing = (forward: Vec) => axesUnder(frame.up, yawUnder(frame.up, forward));
  return {
    character: { axes: facing(frame.forward), scale: frame.scale },
    target: controls.hasTarget ? toTriple(controls.target) : undefined,
    actors: rig.targets.given.map(({ position, forward, radius, halfHeight }) => ({
      location: toTriple(position),
      rotation: toTriple(anglesOf(facing(forward))),
      radius,
      halfHeight,
    })),
    water: frame.hasWater ? toTriple(frame.water) : undefined,
    pushes: [],
  };
}
