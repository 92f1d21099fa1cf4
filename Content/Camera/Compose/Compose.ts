import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { REFERENCE_ASPECT } from "../Math/Lens";
import { KEEP_WITHIN } from "../Math/Picture";
import { clamp, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Lag } from "./Lag";
import { Shot } from "./Shot";

/** Trailing leaves the camera at least this share of the shot's distance from the subject. */
const NEAREST = 0.55;

/** Trailing has this share of its room to itself. Over the rest it is braked, so that it meets no hard stop. */
const UNBRAKED = 0.6;

/** How the subject's pivot stands off the subject itself: after a jump of the capsule, and in a hand-over. */
export class Offsets {
  /** The part that belongs to the shot: what is left of the way from the last subject. */
  readonly travel = new Vec();
  /** The part that comes from movement, and is limited as lag is. */
  readonly drift = new Vec();
  /** Counts hand-overs. */
  handovers = 0;
}

/**
 * The one stage that thinks in the picture. It first settles the shot: where the subject stands while at rest. It
 * then adds up all that trails the subject's movement, and lets through as much as keeps the subject in the picture.
 */
export class Compose {
  private readonly shot = new Shot();
  private readonly lag = new Lag();
  private readonly trailing = new Vec();
  private readonly point = new Vec();
  /** The subject as the camera sees it at rest, and after trailing: forward, right and up. */
  private readonly atRest = new Vec();
  private readonly trailed = new Vec();
  private handovers = 0;
  /** 1 if the present hand-over began with its new subject in the picture. Only then can it be kept there. */
  private showsNext = 1;

  constructor(private readonly offsets: Readonly<Offsets>) {}

  update(intent: Intent, context: ModeContext, cut: boolean): void {
    const { lag, trailing } = this;
    if (context.aspect < REFERENCE_ASPECT) this.fitNarrowScreen(intent, context);

    if (cut) lag.settle();
    lag.update(intent, context);
    intent.pivot.add(trailing.copy(lag.offset).scale(intent.armShare));

    const { travel, drift, handovers } = this.offsets;
    const point = this.point.copy(context.subject.pivot).subtract(drift).subtract(travel);
    if (handovers !== this.handovers) this.showsNext = 1 - this.shot.misses(intent, point, context.aspect);
    this.handovers = handovers;
    const kept = travel.dot(travel) > 0 ? this.showsNext : 1;
    trailing.addScaled(drift, kept * intent.armShare);
    if (trailing.dot(trailing) > 0) this.limitTrailing(intent, point.lerp(context.subject.pivot, 1 - kept), context);
  }

  /** A shot is designed at 16:9. A narrower screen takes the subject no nearer its side than the limit, or than that. */
  private fitNarrowScreen(intent: Intent, { subject, aspect }: ModeContext): void {
    const { x, y } = this.shot.of(intent, aspect).see(this.shot.camera, subject.pivot, this.atRest);
    const room = Math.max(KEEP_WITHIN * x * this.shot.halfWidth, (Math.abs(y) * aspect) / REFERENCE_ASPECT);
    // A detached camera stands where it was put, so the fit lets go in the second half of a blend to one.
    intent.socket.y += (y - clamp(y, -room, room)) * smoothStep(2 * intent.tether) * (1 - intent.looksAway);
  }

  /** Takes back as much of `trailing` as would carry `point` too near the picture's edge, or the camera. */
  private limitTrailing(intent: Intent, point: Vec, { aspect }: ModeContext): void {
    const { atRest, trailed } = this;
    const shot = this.shot.of(intent, aspect);
    shot.see(shot.camera, point, trailed);
    shot.see(shot.camera.subtract(this.trailing), point, atRest);
    const restDepth = Math.max(1, atRest.x);
    const nearer = brake(atRest.x - trailed.x, (1 - NEAREST) * restDepth);
    const depth = restDepth - nearer;
    const right = across(trailed.y, (atRest.y * depth) / restDepth, KEEP_WITHIN * depth * shot.halfWidth);
    const up = across(trailed.z, (atRest.z * depth) / restDepth, KEEP_WITHIN * depth * shot.halfHeight);
    trailed.set(trailed.x - atRest.x + nearer, trailed.y - right, trailed.z - up);
    intent.pivot.addScaled(shot.toWorld(trailed), 1 - intent.looksAway);
  }
}

/** As much of `amount` as fits in `room`, which it nears and never reaches. */
function brake(amount: number, room: number): number {
  const free = UNBRAKED * room;
  if (amount <= free) return amount;
  return room > 0 ? free + (room - free) * Math.tanh((amount - free) / (room - free)) : 0;
}

/** A place that has strayed from `rest`, kept within `limit` of the middle, or no further out than `rest` is. */
function across(place: number, rest: number, limit: number): number {
  const side = place < rest ? -1 : 1;
  const edge = Math.max(limit, Math.abs(rest));
  return rest + side * brake(side * (place - rest), edge - side * rest);
}
