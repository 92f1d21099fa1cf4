import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";

/** Seconds in which the lead follows a change of direction. */
const TURN_TIME = 1;

/** How far ahead of the subject the camera looks. A player who aims has chosen where to look, and gets none. */
export class Lead {
  readonly offset = new Vec();
  /** Of the point that leads: the subject's own, and that of the offset. */
  readonly velocity = new Vec();
  private readonly x = new Smoother();
  private readonly y = new Smoother();

  update({ lookAhead }: Intent, { subject, controls, dt }: ModeContext, cut: boolean): void {
    const { offset, velocity, x, y } = this;
    velocity.copy(subject.velocity);
    if (lookAhead === 0 && offset.x === 0 && offset.y === 0) return;
    const seconds = cut || lookAhead === 0 ? 0 : TURN_TIME;
    const share = lookAhead === 0 || controls.aiming ? 0 : 1;
    const perSecond = cut || dt === 0 ? 0 : 1 / dt;
    velocity.addScaled(offset, -perSecond);
    const { ownVelocity } = subject;
    offset.set(x.to(ownVelocity.x * share, seconds, dt), y.to(ownVelocity.y * share, seconds, dt), 0).scale(lookAhead);
    velocity.addScaled(offset, perSecond);
  }
}
