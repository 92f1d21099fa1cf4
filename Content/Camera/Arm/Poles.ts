import { RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Camera, Correction } from "./Correction";
import { Course } from "./Course";
import { Forecast } from "./Forecast";
import { Probe } from "./Probe";

/** What is narrower than this, in cm, is a pole: it hides a part of a person, and not for long. */
const WIDEST_POLE = 40;

/** A column is up to this wide. It counts as a pole if the arm crosses it as quickly. */
const WIDEST_COLUMN = 110;

/** Nearer to the subject than this, in cm, even a pole covers a wide angle. */
const NEAREST_POLE = 100;

/** The lines of sight start at the chest: this share of the way from the capsule's centre to the eye. */
const SIGHT_HEIGHT = 0.75;

/** Two lines of sight at most, and the camera's own way. */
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
    const toRight = course.velocity.dot(path.right) - course.yawRate * RADIANS * distance;
    if (!this.endsWithin(Math.abs(toRight) * seconds, Math.sign(toRight), distance)) return false;
    return !probe.sweep(this.camera.position, path.pointAt(share, right, up, this.place), probe.radius);
  }

  /** Whether the solid ends within `most` cm of where it was struck, on the `side` that the arm is crossing to. */
  private endsWithin(most: number, side: number, distance: number): boolean {
    const { path, normal } = this.forecast;
    const width = Math.min(WIDEST_POLE, most);
    // A sphere that strikes a pole off centre tells on which side the pole is.
    const struckAt = -normal.dot(path.right) * this.probe.feeler;
    if (this.isClear(struckAt + side * width, distance)) return true;
    return most > width && this.isClear(struckAt + side * Math.min(WIDEST_COLUMN, most), distance);
  }

  /** Whether a line of sight is clear that passes `beside` cm right of the arm, at `distance` from the subject. */
  private isClear(beside: number, distance: number): boolean {
    const { path } = this.forecast;
    const { share } = this.correction;
    const chest = this.chest.copy(path.centre).lerp(path.eye, SIGHT_HEIGHT);
    return !this.probe.ray(chest, path.pointAt(share, (beside * share * path.length) / distance, 0, this.place));
  }
}
