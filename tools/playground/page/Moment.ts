import { Shot } from "../../../Content/Camera/Compose/Shot";
import { toTriple, type Triple, Vec } from "../../../Content/Camera/Math/Vec";
import type { Rig } from "../../../Content/Camera/Rig/Rig";
import type { RuleState } from "../../../Content/Camera/Rig/Rules";
import { transitionLine } from "../../../Content/Debug/RuleLines";
import { CHARACTER } from "../../host/CharacterSize";
import type { SweepRecord } from "../../host/Engine";
import { anglesOf } from "../../host/physics/turns";
import type { Replay } from "../../sim/replay/Replay";
import type { Run } from "../../sim/Run";
import type { Sample } from "../../sim/Sample";
import type { Input, Zone } from "../../sim/Scenario";
import { surroundingsOf, type Surroundings } from "./surroundings";
import type { Framing } from "./tuning/framing";

/** Feelers take turns, so each is shown for this many seconds. */
const AFTERGLOW = 0.15;

/** All that is drawn of one frame. It shares nothing with the run, so a replay can go back to it. */
export interface Moment extends Omit<Surroundings, "character" | "pushes"> {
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
  /** What the mode and the layers were given: to stand the camera on, and to look at. */
  points: { stands: readonly Triple[]; sights: readonly Triple[] };
  bounds: Zone[];
  /** The mode in effect, and then the layers. */
  running: string[];
  framing: Framing;
  /** The shot lets a solid stand between the camera and the subject, and one does. */
  looksThrough: boolean;
  underwater: boolean;
  sweeps: (SweepRecord & { until: number })[];
  probeRadius: number;
  rules: RuleState[];
  /** The latest change of camera, and the place in Transitions of the one that it took. */
  transition: { text: string; index?: number };
  debug: string;
}

const isHint = ({ layer }: Input) => layer === "Hint";
const fixedPoints = ({ points = [], carrier }: Input) => (carrier ? [] : points);

/** On the arm, an offset such as Shoulder's moves the subject's place in the picture too. */
function framingOf({ intent }: Rig, aspect: number): Framing {
  const shot = new Shot().of(intent, aspect);
  const { x, y, z } = shot.place(shot.camera, intent.pivot, new Vec());
  const [ScreenX, ScreenY] = intent.tether === 1 && x > 1 ? [y, z] : [intent.screenX, intent.screenY];
  return { ScreenX, ScreenY, DeadZoneX: intent.deadZoneX, DeadZoneY: intent.deadZoneY };
}

export function capture(run: Run | Replay, sample: Sample, before?: Moment): Moment {
  const { character, pushes, ...others } = surroundingsOf(run);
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
    ...others,
    points: {
      stands: pushes.filter((push) => !isHint(push)).flatMap(fixedPoints),
      sights: pushes.filter(isHint).flatMap(fixedPoints),
    },
    bounds: pushes.flatMap(({ bounds, carrier, layer }) => (bounds && !carrier ? { ...bounds, layer } : [])),
    running: [sample.trace.mode, ...run.rig.modes.layers.map(({ name }) => name)],
    framing: framingOf(run.rig, sample.aspect),
    looksThrough: sample.seesThrough && !!sample.obstacle,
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

/** A frame of a game's recording with the view that the player was shown. Any other stays as it is. */
export function asRecorded(moment: Moment): Moment {
  const { sample } = moment;
  return sample.recorded
    ? { ...moment, sample: { ...sample, trace: { ...sample.trace, ...sample.recorded } } }
    : moment;
}
