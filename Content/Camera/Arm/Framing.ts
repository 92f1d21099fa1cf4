import { pitchTo, yawTo } from "../Math/Axes";
import { clamp, hypot, mapRange, normalizeAxis, RADIANS } from "../Math/Scalar";
import { spring } from "../Math/Spring";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { View } from "../Core/View";
import { Gaze } from "./Gaze";
import { Path } from "./Path";
import { Probe } from "./Probe";
import { BODY_POINTS, CHEST, HEAD } from "./Sight";

/** The most that the view turns, in degrees, for anything but the head or a focus. */
const LARGEST_TURN = 35;

/** In degrees per second squared: the largest turn then takes a quarter of a second. */
const TURN_ACCELERATION = 2200;

/** Shares of the picture's height and width. */
interface Area {
  tall: number;
  wide: number;
}

/** Where the subject is kept, leaving time to turn before it reaches an edge; the same when a focus needs room too. */
const SAFE: Area = { tall: 0.5, wide: 0.35 };
const SHARED: Area = { tall: 0.9, wide: 0.9 };

/** Between these pitches the player comes to be looking up, and no longer at the subject. */
const LOOKING_UP = [10, 40];

/** An angle that follows its goal with bounded acceleration. */
class Turn {
  degrees = 0;
  goal = 0;
  private speed = 0;

  /** The subject has been out of the picture for `lost` seconds. */
  advance(dt: number, lost: number, cut: boolean): void {
    const gap = this.goal - this.degrees;
    if (cut || Math.abs(gap) + Math.abs(this.speed) < 1e-3) {
      this.speed = 0;
      this.degrees = this.goal;
      return;
    }
    // It is quick to turn to the subject, and in no hurry to turn back. While the subject is lost, its clock runs faster.
    const rate = gap * this.goal > 0 || lost > 0 ? 20.25 : 9;
    const step = dt * Math.min(4, 1 + lost / 0.06);
    this.speed += clamp(spring(gap, this.speed, rate, step), -TURN_ACCELERATION, TURN_ACCELERATION) * step;
    this.degrees += this.speed * step;
  }

  /** Moves the goal `weight` of the way to within `slack` degrees of `angle`. */
  keepNear(angle: number, slack: number, weight: number): void {
    this.goal += (clamp(this.goal, angle - slack, angle + slack) - this.goal) * weight;
  }
}

/** Turns a corrected view as little as keeps in the picture what the wanted view had in it. */
export class Framing {
  /** Seconds for which the subject has been out of the picture. */
  lost = 0;
  private readonly yaw = new Turn();
  private readonly pitch = new Turn();
  private readonly gaze = new Gaze();
  private readonly point = new Vec();
  private readonly way = new Vec();

  constructor(
    private readonly path: Path,
    private readonly probe: Probe,
  ) {}

  /** `ahead` is where the camera is about to be: the turn takes time, so it starts early. */
  update(request: ArmRequest, grip: number, ahead: Vec, view: View): void {
    const { intent, subject, settings, dt } = request;
    const { path, point, yaw, pitch } = this;
    const corrected = view.correction.dot(view.correction) > 0;
    const weight = grip * (1 - intent.keepAim) * mapRange(intent.pitch, LOOKING_UP[0], LOOKING_UP[1], 1, 0);
    yaw.goal = pitch.goal = 0;
    if (corrected && grip > 0 && intent.keepAim < 1) {
      // The chest, unless that takes a large turn: then the head will do. A focus comes before both, but for the head itself.
      this.keep(request, ahead, subject.pointOnAxis(CHEST * subject.halfHeight, point), 0, SAFE, weight);
      subject.pointOnAxis(HEAD * subject.halfHeight, point);
      pitch.goal = clamp(pitch.goal, -LARGEST_TURN, LARGEST_TURN);
      if (pitch.goal === -LARGEST_TURN) this.keep(request, ahead, point, 0, SAFE, weight);
      if (intent.keepFocus > 0) {
        this.keep(request, ahead, intent.focus, intent.focusRadius, SHARED, intent.keepFocus * grip);
        this.keep(request, ahead, point, 0, SHARED, intent.keepFocus * grip);
      }
      pitch.goal = Math.max(pitch.goal, -90 - intent.pitch);
    }
    yaw.advance(dt, this.lost, view.cut);
    pitch.advance(dt, this.lost, view.cut);
    view.yaw = intent.yaw + yaw.degrees;
    view.pitch = intent.pitch + pitch.degrees;
    if (corrected && intent.keepAim > 0) {
      const { sinYaw, cosYaw, sinPitch, cosPitch } = path.gaze;
      point.set(cosPitch * cosYaw, cosPitch * sinYaw, sinPitch);
      point.scale(intent.armLength + settings.LookAtDistance).add(path.end);
      view.yaw +=
        clamp(normalizeAxis(yawTo(view.position, point) - intent.yaw), -LARGEST_TURN, LARGEST_TURN) * intent.keepAim;
      view.pitch += (pitchTo(view.position, point) - intent.pitch) * intent.keepAim;
    }
    view.pitch = clamp(view.pitch, -90, 90);
    const judged = corrected && weight === 1 && !view.cut;
    this.lost = judged && this.hasLost(request, view) ? this.lost + dt : 0;
  }

  private hasLost(request: ArmRequest, { position, yaw, pitch }: View): boolean {
    const { gaze, end } = this.path;
    const turned = yaw !== request.intent.yaw || pitch !== request.intent.pitch;
    return !this.shows(request, position, turned ? this.gaze.set(yaw, pitch) : gaze) && this.shows(request, end, gaze);
  }

  private shows({ subject, aspect }: ArmRequest, camera: Vec, gaze: Gaze): boolean {
    for (let i = 0; i < BODY_POINTS.length; i++) {
      const point = subject.pointOnAxis(BODY_POINTS[i] * subject.halfHeight, this.way);
      const { x, y, z } = gaze.see(camera, point, point);
      const height = x * this.probe.halfHeight;
      if (Math.abs(z) < height && Math.abs(y) < height * aspect) return true;
    }
    return false;
  }

  /** Changes the goals so that a ball is in this area of the picture, or no further out than it was wanted. */
  private keep(
    { intent, aspect }: ArmRequest,
    camera: Vec,
    point: Vec,
    radius: number,
    area: Area,
    weight: number,
  ): void {
    const { way, yaw, pitch } = this;
    const { gaze, end } = this.path;
    const height = this.probe.halfHeight;
    const depth = Math.max(1, gaze.see(end, point, way).x);
    const distance = Math.max(1, point.distanceTo(camera));
    const tall = Math.max(height * area.tall - radius / distance, Math.abs(way.z) / depth);
    const wide = Math.max(height * aspect * area.wide - radius / distance, Math.abs(way.y) / depth);
    const { x, y, z } = gaze.see(camera, point, way);
    if (yaw.goal === 0 && pitch.goal === 0 && Math.abs(z) < x * tall && Math.abs(y) < x * wide) return;

    way.copy(point).subtract(camera);
    // The more steeply the point lies below, the less its bearing matters. Right underfoot, any will do.
    const level = way.length2D() / distance;
    const slack = wide / hypot(1, wide) / level;
    const bearing = normalizeAxis(yawTo(camera, point) - intent.yaw);
    // Right behind the camera neither side is better, so the turn fades out there and cannot flip.
    const side = Math.sign(bearing) * Math.min(Math.abs(bearing), 2 * (180 - Math.abs(bearing)));
    yaw.keepNear(side, slack < 1 ? Math.asin(slack) / RADIANS : 90 * slack, weight);
    // What has got behind the camera is found by looking straight down, and never over backward.
    const ahead = level * Math.cos((bearing - yaw.goal) * RADIANS);
    const underfoot = clamp(ahead, Math.min(0, way.z / distance), 0);
    const elevation = Math.atan2(way.z / distance, Math.abs(ahead) + 2 * underfoot) / RADIANS;
    pitch.keepNear(elevation - intent.pitch, Math.atan(tall) / RADIANS, weight);
  }
}
