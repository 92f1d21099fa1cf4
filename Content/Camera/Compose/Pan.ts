import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { KEEP_WITHIN, Picture, Turn } from "../Math/Picture";
import { Vec } from "../Math/Vec";
import { Lag } from "./Lag";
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
    if (starts) this.lag.settle();
    if (starts) this.watched.copy(point);
    else this.follow(intent, context);

    shot.turnBy(shot.turnToPlace(camera, point.copy(this.watched).add(this.lag.offset), screenX, screenY, turn), pans);
    const wide = Math.max(KEEP_WITHIN, Math.abs(screenX));
    const tall = Math.max(KEEP_WITHIN, Math.abs(screenY));
    shot.turnToShow(subject.pivot, wide, tall, pans * (1 - intent.looksAway));
    this.yaw = shot.yaw - intent.yaw;
    shot.writeTo(intent);
  }

  /** Drags the watched point after `point`, by as much as that has left the dead zone. */
  private follow(intent: Intent, { aspect, dt }: ModeContext): void {
    const { held, watched, point, turn, velocity } = this;
    const { camera } = this.shot;
    held.lens(intent.fov, aspect).turnToPlace(camera, watched, 0, 0, turn);
    held.aim(held.yaw + turn.yaw, held.pitch + turn.pitch);
    const wide = Math.min(intent.deadZoneX, Math.max(0, KEEP_WITHIN - Math.abs(intent.screenX)));
    const tall = Math.min(intent.deadZoneY, Math.max(0, KEEP_WITHIN - Math.abs(intent.screenY)));
    held.leastTurn(camera, point, wide, tall, turn);
    held.aim(held.yaw + turn.yaw, held.pitch + turn.pitch);
    velocity.copy(watched);
    held.toWorld(watched.set(camera.distanceTo(point), 0, 0)).add(camera);
    if (dt > 0) this.lag.update(intent, velocity.subtract(watched).scale(-1 / dt), dt);
  }
}
