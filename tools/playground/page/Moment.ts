import { Vec, type Triple } from "../../../Content/Camera/Math/Vec";
import type { RuleState } from "../../../Content/Camera/Rig/Rules";
import { transitionLine } from "../../../Content/Debug/RuleLines";
import { CHARACTER } from "../../host/CharacterSize";
import type { SweepRecord } from "../../host/Engine";
import { anglesOf } from "../../host/physics/turns";
import type { Run } from "../../sim/Run";
import type { Sample } from "../../sim/Sample";
import type { Input } from "../../sim/Scenario";
import { toTriple } from "../../sim/StockArm";

/** Feelers take turns, so each is shown for this many seconds. */
const AFTERGLOW = 0.15;

/** All that is drawn of one frame. It shares nothing with the run, so a replay can go back to it. */
export interface Moment {
  sample: Sample;
  character: {
    /** Pitch, yaw and roll, in the world. */
    rotation: Triple;
    up: Triple;
    scale: number;
    /** Centimetres so far, and the share of its walking speed: these swing its limbs. */
    walked: number;
    pace: number;
  };
  target?: Triple;
  actors: { location: Triple; rotation: Triple; radius: number; halfHeight: number }[];
  /** What the mode and the layers were given. */
  points: { ofMode: readonly Triple[]; ofLayers: readonly Triple[] };
  /** The shot lets a solid stand between the camera and the subject, and one does. */
  looksThrough: boolean;
  water?: Triple;
  underwater: boolean;
  sweeps: (SweepRecord & { until: number })[];
  probeRadius: number;
  rules: RuleState[];
  /** The latest change of camera, and the place in Transitions of the one that it took. */
  transition: { text: string; index?: number };
  debug: string;
}

const fixedPoints = ({ points = [], carrier }: Input) => (carrier ? [] : points);

export function capture(run: Run, sample: Sample, before?: Moment): Moment {
  const { character, extras, director } = run.player;
  const { mode = {}, layers } = director;
  const { water } = character.walker;
  const { t, dt } = sample.trace;
  const { scale, axes } = character;
  const moved = new Vec(...sample.trace.character).subtract(new Vec(...(before ?? { sample }).sample.trace.character));
  const step = moved.addScaled(axes.up, -moved.dot(axes.up)).length() / scale;
  const { walked = 0, pace = 0 } = before?.character ?? {};
  const isFeeler = ({ radius }: SweepRecord) => radius <= 1;
  return {
    sample,
    character: {
      rotation: toTriple(anglesOf(axes)),
      up: toTriple(axes.up),
      scale,
      walked: sample.grounded ? walked + step : walked,
      pace: pace + (Math.min(1, step / dt / CHARACTER.walkSpeed) - pace) * (1 - Math.exp(-12 * dt)),
    },
    target: run.target,
    actors: extras.all.map(({ location, axes, radius, halfHeight }) => ({
      location: toTriple(location),
      rotation: toTriple(anglesOf(axes)),
      radius,
      halfHeight,
    })),
    points: { ofMode: fixedPoints(mode), ofLayers: layers.flatMap(fixedPoints) },
    looksThrough: run.rig.intent.pullIn < 1 && run.rig.intent.tether > 0 && !!sample.obstacle,
    water: water && toTriple(water),
    underwater: run.rig.view.underwater,
    sweeps: [
      ...(before?.sweeps ?? []).filter(({ until }) => until > t),
      ...run.sweeps.map((sweep) => ({ ...sweep, until: isFeeler(sweep) ? t + AFTERGLOW : t })),
    ],
    probeRadius: run.sweeps.findLast((sweep) => !isFeeler(sweep))?.radius ?? before?.probeRadius ?? 0,
    rules: run.rig.rules.states,
    transition: { text: transitionLine(run.rig.modes.passage), index: run.rig.modes.passage?.index },
    debug: run.debugText(),
  };
}
