import { Quat } from "../../../Content/Camera/Math/Quat";
import { RigidTransform } from "../../../Content/Camera/Math/RigidTransform";
import { clamp } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { remindModes } from "../../../Content/Camera/Record/ModeNotes";
import type { Keyframe } from "../../../Content/Camera/Record/Recording";
import { Stages } from "../../../Content/Camera/Record/Stages";
import type { Rig } from "../../../Content/Camera/Rig/Rig";
import type { Step } from "./Step";

/** In cm and radians: two frames of reference that are nearer than this are the same. */
const SAME_SPACE = 1e-4;

/**
 * Gives a replay's rig what the game's had built up. A blend that was under way at the first keyframe is not in it,
 * and may leave the arm resting elsewhere; the later ones mend that. None comes in the part that is seen.
 */
export class Keyframes {
  private readonly stages: Stages;
  private forecastsStep = 0;

  constructor(
    private readonly rig: Rig,
    private readonly all: readonly Keyframe[],
  ) {
    this.stages = new Stages(rig);
  }

  /** Before the calls of the first step. What `configure` brings on is as old as the default mode was. */
  begin({ look }: Step, configure: () => void): void {
    const { rig } = this;
    const [first] = this.all;
    if (!first) return configure();
    const { game } = rig.context;
    rig.space.turn(look.space);
    if (first.origin.some((cm) => cm !== 0)) rig.space.move(RigidTransform.of(first.origin));
    // A mode may start from the last view, as FreeFly does.
    this.stages.restore(first.stages);
    rig["gravity"].isResuming = true;
    game.now = first.clock - first.defaultModeTime;
    configure();
    rig.modes.beginFrame();
    game.now = first.clock;
  }

  /** After each update. */
  restore({ index, look, forecasts }: Step): void {
    if (forecasts.step !== this.forecastsStep) this.restoreForecasts(forecasts);
    const { rig } = this;
    const keyframe = this.all.find(({ step }) => step === index);
    rig["gravity"].isResuming = false;
    if (!keyframe || !this.isInSpaceOf(keyframe, look.space)) return;
    this.stages.restore(keyframe.stages);
    remindModes(rig, keyframe.modes);
  }

  /**
   * This alone goes on in the part that is seen. The engine's sweeps are a hair off the host's, so its arm now and then
   * spends them otherwise. The forecasts would then stay out of step for good, and see each wall a frame sooner or later.
   */
  private restoreForecasts({ step, turn, credit, jitter }: Step["forecasts"]): void {
    const sense = this.rig.viewMaker.arm["sense"];
    this.forecastsStep = step;
    sense["turn"] = clamp(Math.round(turn) || 0, 0, sense.contacts.length - 1);
    sense["credit"] = credit || 0;
    sense["jitter"] = jitter || 0;
  }

  /** A keyframe's places are in the rig's own space. Other settings, or a cut far from the level's origin, can lay that otherwise. */
  private isInSpaceOf({ origin }: Keyframe, rotation: Quat): boolean {
    const { space } = this.rig;
    const turn = new Quat().copy(rotation).invert().followedBy(space.rotation).toTurn(new Vec());
    return turn.length() + space.pointToWorld(new Vec()).distanceTo(new Vec(...origin)) < SAME_SPACE;
  }
}
