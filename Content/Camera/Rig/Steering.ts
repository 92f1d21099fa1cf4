import { AutoFollow } from "../Look/AutoFollow";
import { Heading } from "../Look/Heading";
import { Look } from "../Look/Look";
import { clamp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import { Context } from "../Stack/Context";
import { Mixer } from "../Stack/Mixer";
import { ModeStack } from "../Stack/ModeStack";
import { RunningMode } from "../Stack/RunningMode";

/** Between the look and the modes: what they ask of it, what a change of camera does to it, and the view's angles. */
export class Steering {
  readonly heading = new Heading();
  private readonly autoFollow = new AutoFollow();
  private leader: RunningMode | undefined;
  /** The share of tilt that ReducedMotion lets through. It eases, as the setting may come on in mid-tilt. */
  private readonly tiltShare = new Smoother(1);

  constructor(
    private readonly look: Look,
    private readonly mixer: Mixer,
    private readonly modes: ModeStack,
    private readonly context: Context,
  ) {}

  /** A lock-on has the look. It runs on beneath a layer that holds the view, and knows best where the look should be. */
  private get isLocked(): boolean {
    const { top } = this.modes;
    return top.influence === 1 && top.intent.keepFocus > 0;
  }

  /** Before the look moves, and again before the modes run, as one may have been released in between. */
  begin(): void {
    const { look, modes, mixer } = this;
    const { restoring } = modes;
    // Nothing on screen depends on the look now, so it can take up the heading and spare the view a swing back.
    const handsBack = mixer.intent.yawShare === 0 && mixer.leader !== this.leader;
    const turn = handsBack && !this.isLocked ? this.heading.takeTurn() : 0;
    if (restoring) look.swingTo(restoring.yawBefore, restoring.pitchBefore, modes.restoreTime);
    else if (turn !== 0) look.turn(turn, 0);
    modes.restoring = undefined;
    this.context.follow.heldYaw = look.yaw.held;
    this.context.follow.heldPitch = look.pitch.held;
  }

  /** After the modes, which saw the look as it was before their own turns. */
  update(cut: boolean): void {
    const { look, mixer, tiltShare } = this;
    const { follow, settings, game, real } = this.context;
    const { intent, leader } = mixer;
    const sudden = cut || mixer.sudden;
    intent.turnYaw += this.autoFollow.turn(intent, this.context, follow.yaw, game.dt, sudden);
    look.obey(intent, sudden, leader.ignoresYaw && !this.isLocked, mixer.ignoresPitch);

    const share = settings.ReducedMotion ? 0 : 1;
    if (tiltShare.value !== share) tiltShare.to(share, cut ? 0 : settings.Effects.RollTime, real.dt, "Ease");
    look.tilt = intent.tilt * tiltShare.value;
    const { yaw, pitch } = look;
    const { yawShare, pitchShare } = intent;
    const tilted = clamp(pitch.current + look.tilt, pitch.min, pitch.max);
    intent.yaw = intent.yaw - yawShare * follow.yaw + yawShare * yaw.current;
    intent.pitch = clamp(intent.pitch - pitchShare * follow.pitch + pitchShare * tilted, -90, 90);
  }

  /** Once the picture is composed. `panned` is the degrees by which a placed camera has turned to do so. */
  updateHeading(moveInput: Vec, panned: number): void {
    const { mixer } = this;
    const { intent, leader } = mixer;
    const lookYaw = this.look.yaw.current;
    const steers = leader.holdsYaw && !mixer.capturesMovement;
    const forward = steers ? leader.intent.moveYaw + panned : lookYaw + intent.moveTurn;
    this.heading.update(forward, steers, lookYaw, moveInput, leader !== this.leader || mixer.cut);
    this.leader = leader;
  }
}
