import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { KEEP_WITHIN, Picture, Turn } from "../Math/Picture";
import { STEPS_PER_SECOND } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Lag } from "./Lag";
import { flatnessOf } from "./Optics";
import { Shot } from "./Shot";

/** Composes the picture of a placed camera, which cannot move to do so, and turns. */
export class Pan {
  /** Degrees by which it has turned the view to the right. */
  yaw = 0;
  /** The point that the camera is on. It stays put in the world while the subject is inside the dead zone. */
  private readonly watched = new Vec();
  private isWatching = false;
  private readonly lag = new Lag();
  private readonly shot = new Shot();
  private readonly held = new Picture();
  private readonly turn = new Turn();
  private readonly point = new Vec();
  private readonly lastPoint = new Vec();
  private readonly lastCamera = new Vec();
  private readonly velocity = new Vec();

  update(intent: Intent, context: ModeContext, lead: Vec, cut: boolean): void {
    const { shot, turn, point } = this;
    const { subject, aspect } = context;
    const { pans, screenX, screenY } = intent;
    const starts = cut || !this.isWatching;
    this.isWatching = pans > 0;
    this.yaw = 0;
    if (pans === 0) return;
    const { camera } = shot.of(intent, aspect);
    const distance = Math.max(1, camera.distanceTo(subject.pivot));
    shot
      .toWorld(point.set(distance, 0, 0))
      .add(camera)
      .add(lead);
    if (starts) {
      this.lag.settle();
      this.lastCamera.copy(camera);
      // From where the subject was as the frame began, whatever its length.
      this.watched.copy(this.lastPoint.copy(point).addScaled(subject.velocity, -context.dt));
    }
    this.follow(intent, context);

    shot.turnBy(shot.turnToPlace(camera, point.copy(this.watched).add(this.lag.offset), screenX, screenY, turn), pans);
    const wide = Math.max(KEEP_WITHIN, Math.abs(screenX));
    const tall = Math.max(KEEP_WITHIN, Math.abs(screenY));
    shot.turnToShow(subject.pivot, wide, tall, pans * (1 - intent.looksAway));
    this.yaw = shot.yaw - intent.yaw;
    shot.writeTo(intent);
  }

  private follow(intent: Intent, { aspect, dt }: ModeContext): void {
    const { watched, point, velocity, lastCamera, lastPoint } = this;
    const { camera } = this.shot;
    const wide = Math.min(intent.deadZoneX, Math.max(0, KEEP_WITHIN - Math.abs(intent.screenX)));
    const tall = Math.min(intent.deadZoneY, Math.max(0, KEEP_WITHIN - Math.abs(intent.screenY)));
    this.held.lens(intent.fov, aspect, intent.orthoWidth, flatnessOf(intent));
    velocity.copy(watched);
    // A dead zone that is seen from a moving camera has no closed form.
    const isSimple = wide + tall === 0 || camera.distanceTo(lastCamera) === 0;
    for (let left = isSimple ? 1 : Math.max(1, Math.round(dt * STEPS_PER_SECOND)); left > 0; left--)
      this.drag(lastCamera.lerp(camera, 1 / left), lastPoint.lerp(point, 1 / left), wide, tall);
    lastCamera.copy(camera);
    if (dt > 0) this.lag.update(intent, velocity.subtract(watched).scale(-1 / dt), dt);
  }

  /** Drags the watched point after `point`, by as much as that has left the dead zone. */
  private drag(camera: Vec, point: Vec, wide: number, tall: number): void {
    const { held, watched, turn } = this;
    held.turnToPlace(camera, watched, 0, 0, turn);
    held.aim(held.yaw + turn.yaw, held.pitch + turn.pitch).leastTurn(camera, point, wide, tall, turn);
    held.aim(held.yaw + turn.yaw, held.pitch + turn.pitch);
    held.toWorld(watched.set(camera.distanceTo(point), 0, 0)).add(camera);
  }
}
