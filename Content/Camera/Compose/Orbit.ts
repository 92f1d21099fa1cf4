import { Intent } from "../Core/Intent";
import { KEEP_WITHIN } from "../Math/Picture";
import { Vec } from "../Math/Vec";
import { Shot } from "./Shot";

/**
 * Keeps the subject in the picture through a blend. A straight way to a camera in front would fly past the subject.
 * So a blend to or from a detached camera goes by where each end sees the subject, which takes the camera round it.
 * A blend that is called off then comes back along the same way.
 */
export class Orbit {
  private readonly shot = new Shot();
  /** The subject as each end sees it: forward, right and up. */
  private readonly from = new Vec();
  private readonly to = new Vec();
  private readonly straight = new Vec();
  private readonly place = new Vec();
  /** How far toward the edges the subject may come: no further than at either end. */
  private wide = 0;
  private tall = 0;
  private goesRound = false;
  private share = 0;
  private turn = 0;

  /** Notes the two ends, before they are mixed. `turn` is as for `Shot.of`. */
  between(a: Intent, b: Intent, goesRound: boolean, subject: Vec, aspect: number, turn: number): void {
    this.turn = turn;
    this.goesRound = goesRound;
    // Between two cameras on the arm, only a change of lens can take the subject further out than at the ends.
    this.share = this.goesRound || a.fov !== b.fov ? (1 - a.aimedElsewhere) * (1 - b.aimedElsewhere) : 0;
    if (this.share === 0) return;
    this.wide = this.tall = KEEP_WITHIN;
    this.noteEnd(a, subject, aspect, this.from);
    this.noteEnd(b, subject, aspect, this.to);
  }

  /** Moves the straight mix of those ends onto the way. */
  bend(mix: Intent, weight: number, subject: Vec, aspect: number): void {
    if (this.share === 0) return;
    const { shot, straight, from } = this;
    shot.of(mix, aspect, this.turn).see(shot.camera, subject, straight);
    const wanted = this.goesRound ? from.lerp(this.to, weight) : from.copy(straight);
    if (wanted.x > 0) shot.keepWithin(wanted, this.wide, this.tall);
    mix.pivot.addScaled(shot.toWorld(straight.subtract(wanted)), this.share);
  }

  private noteEnd(end: Intent, subject: Vec, aspect: number, seen: Vec): void {
    const { shot } = this;
    shot.of(end, aspect, this.turn).see(shot.camera, subject, seen);
    const { y, z } = shot.place(shot.camera, subject, this.place);
    this.wide = Math.max(this.wide, Math.abs(y));
    this.tall = Math.max(this.tall, Math.abs(z));
  }
}
