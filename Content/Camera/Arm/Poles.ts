import { RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Camera, Correction } from "./Correction";
import { Course } from "./Course";
import { Forecast } from "./Forecast";
import { Probe } from "./Probe";

/** What is narrower than this, in cm, is a pole: it hides a part of a person, and not for long. */
const WIDEST_POLE = 40;

/** A column is up to this wide. It counts as a pole if the subject goes by fast enough. */
const WIDEST_COLUMN = 110;

/** Nearer to the subject than this, in cm, even a pole covers a wide angle. */
const NEAREST_POLE = 100;

/** A sphere that strikes a pole off centre tells on which side the pole is. It is believed up to this many widths. */
const FURTHEST_SHIFT = 4;

/** The lines of sight start at the chest: this share of the way from the capsule's centre to the eye. */
const SIGHT_HEIGHT = 0.75;

/** Two lines of sight, and the camera's own way. */
const POLE_SWEEPS = 3;

/** Tells a pole, which the camera can go by behind, from a solid that it must come in front of. */
export class Poles {
  private readonly chest = new Vec();
  private readonly place = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly forecast: Forecast,
    private readonly course: Readonly<Course>,
    private readonly correction: Readonly<Correction>,
    private readonly camera: Readonly<Camera>,
  ) {}

  /** Whether the camera will go by behind what has left the forecast `room`, and see the subject again within `seconds`. */
  passes(room: number, seconds: number, spare: number): boolean {
    const { probe, course } = this;
    const { path, stop, normal } = this.forecast;
    const { share, right, up } = this.correction;
    const isBehindIt = (share - room) * path.length >= probe.diameter;
    const distance = Math.max(1, stop.distanceTo(path.eye) - normal.dot(path.out) * probe.feeler);
    if (seconds <= 0 || spare < POLE_SWEEPS || !isBehindIt || distance < NEAREST_POLE) return false;
    const crossingSpeed = Math.abs(course.velocity.dot(path.right) - course.yawRate * RADIANS * distance);
    if (!this.isNarrow(crossingSpeed * seconds, distance, spare > POLE_SWEEPS)) return false;
    return !probe.sweep(this.camera.position, path.pointAt(share, right, up, this.place), probe.radius);
  }

  /** Whether the subject can be seen past both sides of the solid, within `most` cm of where it was struck. */
  private isNarrow(most: number, distance: number, mayRetry: boolean): boolean {
    const { path, normal } = this.forecast;
    const width = Math.min(WIDEST_POLE, most);
    const struckAt = -normal.dot(path.right) * Math.min(this.probe.feeler, FURTHEST_SHIFT * width);
    // The side that is likelier to be blocked goes first, which often saves a sweep.
    for (let side = struckAt < 0 ? -1 : 1, i = 0; i < 2; i++, side = -side) {
      if (this.isClear(struckAt + side * width, distance)) continue;
      // A column that is struck near one edge reaches further on the other side. At a stroll it would hide for too long.
      if (
        !mayRetry ||
        most < 2 * WIDEST_POLE ||
        !this.isClear(struckAt + side * Math.min(WIDEST_COLUMN, most), distance)
      )
        return false;
      mayRetry = false;
    }
    return true;
  }

  /** Whether a line of sight is clear that passes `beside` cm right of the arm, at `distance` from the subject. */
  private isClear(beside: number, distance: number): boolean {
    const { path } = this.forecast;
    const { share } = this.correction;
    const chest = this.chest.copy(path.centre).lerp(path.eye, SIGHT_HEIGHT);
    return !this.probe.ray(chest, path.pointAt(share, (beside * share * path.length) / distance, 0, this.place));
  }
}
