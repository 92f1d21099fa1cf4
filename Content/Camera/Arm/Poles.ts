import { RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Camera, Correction } from "./Correction";
import { Course } from "./Course";
import { Forecast } from "./Forecast";
import { Probe } from "./Probe";

/** What is narrower than this, in cm, is a pole: it hides a part of a person, and not for long. */
const WIDEST_POLE = 40;

/** Nearer to the subject than this, in cm, even a pole covers a wide angle. */
const NEAREST_POLE = 100;

/** A sphere that strikes a pole off centre tells on which side the pole is. It is believed up to this many widths. */
const FURTHEST_SHIFT = 4;

/** The lines of sight start at the chest: this share of the way from the capsule's centre to the eye. */
const SIGHT_HEIGHT = 0.75;

/** Two lines of sight, and the camera's own way. */
export const POLE_SWEEPS = 3;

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
  passes(room: number, seconds: number): boolean {
    const { probe, course } = this;
    const { path, stop, normal } = this.forecast;
    const { share, right, up } = this.correction;
    const isBehindIt = (share - room) * path.length >= probe.diameter;
    const distance = Math.max(1, stop.distanceTo(path.eye) - normal.dot(path.out) * probe.feeler);
    if (seconds <= 0 || !isBehindIt || distance < NEAREST_POLE) return false;
    const crossingSpeed = Math.abs(course.velocity.dot(path.right) - course.yawRate * RADIANS * distance);
    if (!this.isNarrow(Math.min(WIDEST_POLE, crossingSpeed * seconds), distance)) return false;
    return !probe.sweep(this.camera.position, path.pointAt(share, right, up, this.place), probe.radius);
  }

  /** Whether the subject can be seen past both sides of the solid, `width` cm from where it was struck. */
  private isNarrow(width: number, distance: number): boolean {
    const { probe, chest, place } = this;
    const { path, normal } = this.forecast;
    const { share } = this.correction;
    const struckAt = -normal.dot(path.right) * Math.min(probe.feeler, FURTHEST_SHIFT * width);
    chest.copy(path.centre).lerp(path.eye, SIGHT_HEIGHT);
    // The side that is likelier to be blocked goes first, which often saves a sweep.
    for (let side = struckAt < 0 ? -1 : 1, i = 0; i < 2; i++, side = -side) {
      const beside = ((struckAt + side * width) * share * path.length) / distance;
      if (probe.ray(chest, path.pointAt(share, beside, 0, place))) return false;
    }
    return true;
  }
}
