import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Camera, MOST_ASIDE } from "./Correction";
import { OpenAir } from "./OpenAir";
import { Path } from "./Path";
import { Probe } from "./Probe";
import { Sight } from "./Sight";
import { Slide } from "./Slide";

/** The last resort: a cut comes before the subject has been unseen for this many seconds. */
const LONGEST_UNSEEN = 0.25;

/** Seconds that a camera which is held back gets to slip free, before it is cut to where it belongs. */
const LONGEST_STRAY = 0.3;

/** Keeps the camera in free space, and decides when only a cut will do. */
export class Guard {
  /** From where the camera was sent to where solids let it be. */
  readonly pushed = new Vec();
  readonly sight: Sight;
  readonly slide: Slide;
  private readonly openAir: OpenAir;
  private strayTime = 0;
  /** `pushed` was not taken up by the plan. */
  private owed = false;
  private subjectsTurn = false;
  private readonly scratch = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly path: Path,
    private readonly camera: Camera,
  ) {
    const { position } = camera;
    this.sight = new Sight(probe, subject, position, path.eye);
    this.slide = new Slide(probe, subject, position);
    this.openAir = new OpenAir(probe);
  }

  /** Why a camera on the arm must be placed afresh, or "". The subject has been out of the picture for `lost` seconds. */
  reasonToCut(request: ArmRequest, lost: number): string {
    const { sight } = this;
    if (!isOnArm(request)) return "";
    // If the last cut did not bring the subject into view, another would not either.
    const unseen = Math.max(sight.seenSinceCut ? sight.unseen : 0, lost);
    if (unseen > 0 && unseen + request.dt > LONGEST_UNSEEN - 1e-6) return "Subject hidden";
    return this.strayTime > LONGEST_STRAY ? "Left behind" : "";
  }

  /** Cuts to `goal`: straight there if that is known to be free, or else by a slide from inside the capsule. */
  place(request: ArmRequest, goal: Vec, grip: number, buried: boolean): void {
    const { slide, path, scratch } = this;
    const { position, velocity } = this.camera;
    const onArm = isOnArm(request);
    if (!((buried || !onArm) && this.jump(goal, path.eye))) {
      // If the subject is sunk in a solid, a detached camera is better off where it was.
      const stays = slide.free && !onArm;
      scratch.copy(position);
      position.copy(path.eye);
      slide.free = false;
      if (!slide.move(goal, grip === 1) && stays) {
        position.copy(scratch);
        slide.free = true;
      }
    }
    velocity.set(0, 0, 0);
    this.pushed.copy(position).subtract(goal);
    this.strayTime = 0;
    this.sight.restart();
  }

  /** Slides toward `goal`. Returns the reason if it had to cut instead, or "". */
  move(request: ArmRequest, goal: Vec, grip: number, buried: boolean, near: boolean): string {
    const { path, subject, slide, pushed, scratch } = this;
    const { position, velocity } = this.camera;
    const onArm = isOnArm(request);
    // Only once a blend has ended: half way through, the far side of a wall may be no place at all.
    if (!onArm && !request.blending && this.strayTime > LONGEST_STRAY) {
      // A place that cannot be vouched for from the camera may be in plain sight of the subject, so they take turns.
      this.subjectsTurn = !this.subjectsTurn;
      this.strayTime = 0;
      if (this.jump(goal, this.subjectsTurn ? path.eye : position)) return "Beyond a solid";
      if (this.probe.left < 2) return "";
    }
    // The plan takes up what a gripped camera was pushed by. Any other makes that good by degrees, unless its mode
    // has moved to where it was left, as free-fly does.
    if (this.owed && pushed.length() > 0.01) {
      const left = clamp(scratch.copy(position).subtract(goal).dot(pushed) / pushed.dot(pushed), 0, 1);
      pushed.scale(left * Math.exp((-3 * request.dt) / LONGEST_STRAY));
    } else pushed.set(0, 0, 0);
    this.owed = grip < 1;
    const wasFree = slide.free;
    if (!wasFree) position.copy(path.eye);
    velocity.copy(position);
    if (!slide.move(scratch.copy(goal).add(pushed), grip === 1) && wasFree) position.copy(path.eye);
    velocity.subtract(position).scale(slide.free && request.dt > 0 ? -1 / request.dt : 0);
    pushed.copy(position).subtract(goal);

    // With nothing near the arm, the subject is in plain sight. In a bush it is hidden from everywhere.
    if (grip === 1 && !buried && (near || slide.touched)) this.sight.check(request.dt);
    else this.sight.see();
    scratch.copy(subject.pivot).lerp(path.end, clamp(position.fractionAlong(subject.pivot, path.end), 0, 1));
    const strayed = onArm
      ? position.distanceTo(scratch) > MOST_ASIDE * Math.SQRT2
      : pushed.length() > this.probe.radius;
    this.strayTime = strayed ? this.strayTime + request.dt : 0;
    return wasFree && !slide.free ? "No room" : "";
  }

  private jump(place: Vec, knownFree: Vec): boolean {
    if (!this.openAir.contains(place, knownFree)) return false;
    this.camera.position.copy(place);
    this.camera.velocity.set(0, 0, 0);
    this.pushed.set(0, 0, 0);
    this.slide.free = true;
    this.slide.touched = false;
    return true;
  }
}

function isOnArm({ intent, grip }: ArmRequest): boolean {
  return intent.tether === 1 && grip === 1;
}
