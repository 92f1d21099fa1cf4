import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { KEEP_WITHIN } from "../Math/Picture";
import { hypot, lerp, smoothStep } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import { Shot } from "./Shot";

/** A camera that is pushed nearer to the subject than this, in cm along the ground, rises to look over its head. */
const CLOSE = 200;

/** It then keeps the point this many cm under the top of the head in the picture. */
const CROWN = 12;

/** Seconds in which the height of the head follows a crouch. */
const CROUCH_TIME = 0.3;

/** Brings the camera inside the intent's fences, and turns it if that would lose the subject. */
export class Confinement {
  private readonly shot = new Shot();
  private readonly head = new Smoother();
  private wasFenced = false;
  private readonly wanted = new Vec();
  private readonly inside = new Vec();
  private readonly point = new Vec();

  update(intent: Intent, { subject, settings, aspect, dt, confined }: ModeContext, cut: boolean): void {
    const { shot, wanted, point } = this;
    const starts = cut || !this.wasFenced;
    this.wasFenced = intent.fences.count > 0;
    confined.set(0, 0, 0);
    if (!this.wasFenced) return;
    const { pivot, location, halfHeight, headHeight, scale, crouched } = subject;
    const overPivot = crouched ? location.z + halfHeight - pivot.z : headHeight;
    const top = pivot.z + this.head.to(overPivot, starts ? 0 : CROUCH_TIME, dt);
    const { camera } = shot.of(intent, aspect);
    wanted.copy(camera);
    this.bringIn(intent, camera);
    if (camera.distanceTo(wanted) === 0) return;

    const room = Math.min(CLOSE * scale, hypot(wanted.x - pivot.x, wanted.y - pivot.y));
    const closeness = smoothStep(1 - hypot(camera.x - pivot.x, camera.y - pivot.y) / Math.max(1, room));
    const rise = Math.max(0, top + settings.HeadClearance * scale - wanted.z) * closeness * intent.armShare;
    camera.copy(wanted).z += rise;
    this.bringIn(intent, camera);
    confined.copy(camera).subtract(wanted);

    point.copy(pivot).z = lerp(pivot.z, top - CROWN * scale, closeness);
    const { y, z } = shot.place(wanted, point, this.inside);
    const showsSubject = (1 - intent.looksAway) * (1 - intent.aimedElsewhere) * (1 - intent.firstPerson);
    if (Number.isFinite(y))
      shot.turnToShow(point, Math.max(KEEP_WITHIN, Math.abs(y)), Math.max(KEEP_WITHIN, Math.abs(z)), showsSubject);
    shot.writeTo(intent);
  }

  private bringIn({ fences, firstPerson }: Intent, camera: Vec): void {
    for (let i = 0; i < fences.count; i++)
      camera.lerp(fences.all[i].bringIn(this.inside.copy(camera)), fences.weights[i] * (1 - firstPerson));
  }
}
