import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { REFERENCE_ASPECT } from "../Math/Lens";
import { KEEP_WITHIN } from "../Math/Picture";
import { clamp, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Confinement } from "./Confinement";
import { DeadZone } from "./DeadZone";
import { Lag } from "./Lag";
import { Lead } from "./Lead";
import { fovToward } from "./Optics";
import { Pan } from "./Pan";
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
 * A placed camera does the same by turning. Fences come last.
 */
export class Compose {
  readonly pan = new Pan();
  private readonly shot = new Shot();
  private readonly lead = new Lead();
  private readonly deadZone = new DeadZone();
  private readonly lag = new Lag();
  private readonly confinement = new Confinement();
  private readonly trailing = new Vec();
  private readonly point = new Vec();
  /** The subject as the camera sees it at rest, and after trailing: forward, right and up. */
  private readonly atRest = new Vec();
  private readonly trailed = new Vec();
  private handovers = 0;
  /** 1 if the present hand-over began with its new subject in the picture. Otherwise the way to it is kept there. */
  private showsNext = 1;

  constructor(private readonly offsets: Readonly<Offsets>) {}

  update(intent: Intent, context: ModeContext, cut: boolean): void {
    const { screenX, screenY, screenXShare, screenYShare, orthoWidth } = intent;
    if (context.aspect < REFERENCE_ASPECT) this.fitNarrowScreen(intent, context);
    if (screenX !== 0 || screenY !== 0 || screenXShare + screenYShare + orthoWidth > 0)
      this.settleShot(intent, context);
    this.lead.update(intent, context, cut);
    this.trail(intent, context, cut);
    this.pan.update(intent, context, this.lead.offset, cut);
    this.confinement.update(intent, context, cut);
  }

  /** The point that leads the subject drags the dead zone, and lag damps what that lets through. */
  private trail(intent: Intent, context: ModeContext, cut: boolean): void {
    const { lead, deadZone, lag, trailing } = this;
    deadZone.update(intent, context, lead.velocity, cut);
    if (cut) lag.settle();
    lag.update(intent, deadZone.velocity, context.dt);
    intent.pivot.add(trailing.copy(lag.offset).add(deadZone.offset).add(lead.offset).scale(intent.armShare));

    const { travel, drift, handovers } = this.offsets;
    const point = this.point.copy(context.subject.pivot).subtract(drift).subtract(travel);
    if (handovers !== this.handovers) this.showsNext = 1 - this.shot.misses(intent, point, context.aspect);
    this.handovers = handovers;
    trailing.addScaled(drift, intent.armShare);
    if (trailing.dot(trailing) > 0) this.limitTrailing(intent, point.addScaled(travel, 1 - this.showsNext), context);
  }

  /** A shot is designed at 16:9. A narrower screen takes the subject no nearer its side than the limit, or than that. */
  private fitNarrowScreen(intent: Intent, { subject, aspect }: ModeContext): void {
    const { x, y } = this.shot.of(intent, aspect).see(this.shot.camera, subject.pivot, this.atRest);
    const room = Math.max(
      KEEP_WITHIN * this.shot.scaleAt(x) * this.shot.halfWidth,
      (Math.abs(y) * aspect) / REFERENCE_ASPECT,
    );
    // A detached camera stands where it was put, so the fit lets go in the second half of a blend to one.
    intent.socket.y += (y - clamp(y, -room, room)) * smoothStep(2 * intent.tether) * (1 - intent.looksAway);
  }

  /** Takes the lens toward an orthographic one, and moves the camera to put the pivot at its place in the picture. */
  private settleShot(intent: Intent, { subject, aspect }: ModeContext): void {
    const { shot, atRest, trailed } = this;
    const { socket, screenX, screenY, orthoWidth, armShare } = intent;
    // Where the subject would stand without either is the mode's own doing, and is allowed.
    shot.of(intent, aspect).lens(intent.fov, aspect).place(shot.camera, subject.pivot, atRest);
    const wide = Math.max(KEEP_WITHIN, Math.abs(screenX), Math.abs(atRest.y));
    const tall = Math.max(KEEP_WITHIN, Math.abs(screenY), Math.abs(atRest.z));
    if (orthoWidth > 0) intent.fov = fovToward(intent, atRest.x, aspect);

    const scale = shot.of(intent, aspect).scaleAt(intent.armLength - socket.x);
    socket.y -= (socket.y * intent.screenXShare + screenX * scale * shot.halfWidth) * armShare;
    socket.z -= (socket.z * intent.screenYShare + screenY * scale * shot.halfHeight) * armShare;
    if (atRest.x <= 0) return;
    shot.of(intent, aspect).see(shot.camera, subject.pivot, atRest);
    socket.addScaled(
      atRest.subtract(shot.keepWithin(trailed.copy(atRest), wide, tall)),
      armShare * (1 - intent.looksAway),
    );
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
    const scale = shot.scaleAt(depth);
    const restScale = shot.scaleAt(restDepth);
    const right = across(trailed.y, (atRest.y * scale) / restScale, scale * shot.halfWidth, intent.deadZoneX);
    const up = across(trailed.z, (atRest.z * scale) / restScale, scale * shot.halfHeight, intent.deadZoneY);
    trailed.set(trailed.x - atRest.x + nearer, trailed.y - right, trailed.z - up);
    intent.pivot.addScaled(shot.toWorld(trailed), 1 - intent.looksAway);
  }
}

/** As much of `amount` as fits in `room`, which it nears and never passes. `atLeast` is not braked, if it fits. */
function brake(amount: number, room: number, atLeast = 0): number {
  const free = clamp(atLeast, UNBRAKED * room, room);
  if (amount <= free) return amount;
  return room > free ? free + (room - free) * Math.tanh((amount - free) / (room - free)) : room;
}

/** A place that has strayed from `rest`, kept within the limit, or no further out than `rest`. `half` is half the picture. */
function across(place: number, rest: number, half: number, deadZone: number): number {
  const side = place < rest ? -1 : 1;
  const edge = Math.max(KEEP_WITHIN * half, Math.abs(rest));
  return rest + side * brake(side * (place - rest), edge - side * rest, deadZone * half);
}
