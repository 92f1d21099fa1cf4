import { clamp, lerp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { ArmRequest } from "../Core/ArmRequest";
import { Contact, Correction } from "./Correction";
import { Outlook } from "./Outlook";

/** Seconds in which the lift follows the head. Coming down is in no hurry, but a rising head must not meet the camera. */
const CROUCH_TIME = 0.36;
const STAND_TIME = 0.18;

/** Seconds in which the camera ducks under the top of the head, and comes up again. */
const DUCK_TIME = 0.2;
const RISE_TIME = 0.3;

/** The cm of extra lift for each cm by which the probe is wider than the subject. */
const THIN_SUBJECT_LIFT = 3;

/** Fits the correction to the subject's height and the arm's length as they now are. */
export class Fit {
  /** The player has zoomed in and not moved since. Room that was zoomed away is not taken back meanwhile. */
  zoomedIn = false;
  private readonly head = new Smoother();
  /** 1 while the camera ducks. */
  private readonly duck = new Smoother();
  private armLength = 0;
  private zoom = 1;

  constructor(
    private readonly correction: Correction,
    private readonly contacts: readonly Contact[],
    private readonly outlook: Outlook,
  ) {}

  update(request: ArmRequest, probeRadius: number, ducks: boolean): void {
    const { intent, subject, zoom, yawLead, pitchLead } = request;
    this.liftOverHead(request, probeRadius);
    this.duckUnderHead(request, probeRadius, ducks);
    const still = subject.velocity.length() + Math.abs(yawLead) + Math.abs(pitchLead) < 1;
    this.zoomedIn = zoom < this.zoom || (this.zoomedIn && zoom === this.zoom && still);
    if (intent.armLength < this.armLength && intent.armLength > 0 && this.correction.share < 1)
      this.takeUpSlack(request);
    this.armLength = intent.armLength;
    this.zoom = zoom;
  }

  private liftOverHead({ subject, settings, dt, cut }: ArmRequest, probeRadius: number): void {
    const { correction } = this;
    const crouched = subject.halfHeight < subject.standingHalfHeight;
    const head = crouched ? subject.location.z + subject.halfHeight - subject.pivot.z : subject.headHeight;
    const seconds = crouched ? CROUCH_TIME : STAND_TIME;
    correction.lift = this.head.to(head, cut ? 0 : seconds, dt) + settings.HeadClearance * subject.scale;
    // A wall holds the camera out in front of a subject that is thinner than it, and only from higher up is that seen.
    if (probeRadius > subject.radius) correction.lift += THIN_SUBJECT_LIFT * (probeRadius - subject.radius);
  }

  /** Whatever the subject fits under, so does a camera that is no higher than its capsule. */
  private duckUnderHead({ subject, dt, cut }: ArmRequest, probeRadius: number, ducks: boolean): void {
    const { correction } = this;
    const share = this.duck.to(ducks ? 1 : 0, cut ? 0 : ducks ? DUCK_TIME : RISE_TIME, dt);
    const underTop = subject.location.z + subject.halfHeight - probeRadius - subject.pivot.z;
    correction.lift = lerp(correction.lift, Math.min(correction.lift, underTop), share);
  }

  /** A mode that shortens a blocked arm leaves the camera where it is. Zoom moves it at once, up to its limit. */
  private takeUpSlack({ intent, settings, zoom }: ArmRequest): void {
    const { correction, contacts } = this;
    const toStay = this.armLength / intent.armLength;
    const toZoom = toStay * Math.min(1, zoom / this.zoom);
    const toNearestZoom = settings.Zoom.Nearest / zoom / Math.max(0, correction.share);
    const factor = clamp(toNearestZoom, toZoom, toStay);
    correction.share = Math.min(1, correction.share * factor);
    this.outlook.held.scale(factor);
    for (let i = 0; i < contacts.length; i++) contacts[i].room = Math.min(1, contacts[i].room * toStay);
  }
}
