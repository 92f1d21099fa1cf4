import { pitchTo, yawTo } from "../Math/Axes";
import { halfHeightAt } from "../Math/Lens";
import { clamp, mapRange, normalizeAxis, RADIANS } from "../Math/Scalar";
import { spring } from "../Math/Spring";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { View } from "../Core/View";
import { RATE } from "./Correction";
import { Path } from "./Path";
import { CHEST, HEAD } from "./Sight";

/** The most that the view turns, in degrees, for anything but the head or a focus. */
const LARGEST_TURN = 35;

/** In degrees per second squared: the largest turn then takes about a moment. */
const TURN_ACCELERATION = 3000;

/** The share of the picture that the subject is kept within, and the same when a focus needs room as well. */
const SAFE = { usual: 0.5, least: 0.9 };

/** Between these pitches the player comes to be looking up, and no longer at the subject. */
const LOOKING_UP = [10, 40];

/** An angle that follows its goal with bounded acceleration. */
class Turn {
  private degrees = 0;
  private speed = 0;

  to(goal: number, dt: number, cut: boolean): number {
    const gap = goal - this.degrees;
    if (cut || Math.abs(gap) + Math.abs(this.speed) < 1e-3) {
      this.speed = 0;
      return (this.degrees = goal);
    }
    // It is quick to turn to the subject, and in no hurry to turn back.
    const rate = gap * goal > 0 ? 3 * RATE : RATE;
    this.speed += clamp(spring(gap, this.speed, rate, dt), -TURN_ACCELERATION, TURN_ACCELERATION) * dt;
    return (this.degrees += this.speed * dt);
  }
}

/** Turns a corrected view as little as keeps in the picture what the wanted view had in it. */
export class Framing {
  private readonly yaw = new Turn();
  private readonly pitch = new Turn();
  /** The turn that is needed, in degrees. */
  private turnYaw = 0;
  private turnPitch = 0;
  private readonly point = new Vec();
  private readonly way = new Vec();

  constructor(private readonly path: Path) {}

  /** `ahead` is where the camera is about to be: the turn takes time, so it starts early. */
  update(request: ArmRequest, grip: number, ahead: Vec, view: View): void {
    const { intent, subject, settings, dt } = request;
    const { path, point } = this;
    const corrected = view.correction.dot(view.correction) > 0;
    this.turnYaw = this.turnPitch = 0;
    if (corrected && grip > 0 && intent.keepAim < 1) {
      // The chest, unless that takes a large turn: then the head will do. A focus comes before both, but for the head itself.
      const weight = grip * (1 - intent.keepAim) * mapRange(intent.pitch, LOOKING_UP[0], LOOKING_UP[1], 1, 0);
      this.keep(request, ahead, subject.pointOnAxis(CHEST * subject.halfHeight, point), 0, SAFE.usual, weight);
      this.turnPitch = clamp(this.turnPitch, -LARGEST_TURN, LARGEST_TURN);
      if (this.turnPitch === -LARGEST_TURN)
        this.keep(request, ahead, subject.pointOnAxis(HEAD * subject.halfHeight, point), 0, SAFE.usual, weight);
      if (intent.keepFocus > 0) {
        this.keep(request, ahead, intent.focus, intent.focusRadius, SAFE.least, intent.keepFocus * grip);
        subject.pointOnAxis(HEAD * subject.halfHeight, point);
        this.keep(request, ahead, point, 0, SAFE.least, intent.keepFocus * grip);
      }
    }
    view.yaw = intent.yaw + this.yaw.to(this.turnYaw, dt, view.cut);
    view.pitch = intent.pitch + this.pitch.to(Math.max(this.turnPitch, -90 - intent.pitch), dt, view.cut);
    if (corrected && intent.keepAim > 0) {
      point.copy(path.end).addScaled(path.axes.front, intent.armLength + settings.LookAtDistance);
      const yaw = normalizeAxis(yawTo(view.position, point) - intent.yaw);
      view.yaw += clamp(yaw, -LARGEST_TURN, LARGEST_TURN) * intent.keepAim;
      view.pitch += (pitchTo(view.position, point) - intent.pitch) * intent.keepAim;
    }
    view.pitch = clamp(view.pitch, -90, 90);
  }

  /** Changes the turn so that a ball is in the safe part of the picture, or no further out than it was wanted. */
  private keep(
    { intent, aspect }: ArmRequest,
    camera: Vec,
    point: Vec,
    radius: number,
    share: number,
    weight: number,
  ): void {
    const { way } = this;
    const { front, right, up } = this.path.axes;
    const height = halfHeightAt(intent.fov) * share;
    way.copy(point).subtract(this.path.end);
    const depth = Math.max(1, way.dot(front));
    const wantedUp = Math.abs(way.dot(up)) / depth;
    const wantedRight = Math.abs(way.dot(right)) / depth;
    way.copy(point).subtract(camera);
    // What has got behind the camera is found by turning to its side or straight down, and never over backward.
    const ahead = Math.max(0, way.dot(front));
    const beside = way.dot(right);
    const above = way.dot(up);
    const distance = Math.max(1, Math.sqrt(ahead * ahead + above * above));
    const size = radius / distance;
    const underfoot = clamp(way.dot(front), Math.min(0, above), 0);
    const pitch = Math.atan2(above, Math.sqrt(ahead * ahead + beside * beside) + underfoot) / RADIANS;
    const yaw = Math.atan(beside / distance) / RADIANS;
    const mostPitch = Math.atan(Math.max(height - size, wantedUp)) / RADIANS;
    const mostYaw = Math.atan(Math.max(height * aspect - size, wantedRight)) / RADIANS;
    this.turnPitch += (clamp(this.turnPitch, pitch - mostPitch, pitch + mostPitch) - this.turnPitch) * weight;
    this.turnYaw += (clamp(this.turnYaw, yaw - mostYaw, yaw + mostYaw) - this.turnYaw) * weight;
  }
}
