import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Camera } from "./Correction";
import { OpenAir } from "./OpenAir";
import { Path } from "./Path";
import { Probe } from "./Probe";
import { Sight } from "./Sight";
import { Slide } from "./Slide";

/** The last resort: a cut comes before the subject has been unseen for this many seconds. */
const LONGEST_UNSEEN = 0.25;

/** Seconds that a camera which is held back gets to slip free, before it is cut to where it belongs. */
const LONGEST_STRAY = 0.3;

/** A camera that is further than this from its arm, in cm, is no longer where the player put it. */
const STRAY_DISTANCE = 120;

/** Seconds in which a detached camera makes up 95% of what a solid has held it back by. */
const CATCH_UP_TIME = 0.3;

/** Keeps the camera in free space, and decides when only a cut will do. */
export class Guard {
  /** From where the camera was sent to where solids let it be. */
  readonly pushed = new Vec();
  readonly sight: Sight;
  readonly slide: Slide;
  private readonly openAir: OpenAir;
  private strayTime = 0;
  /** The plan did not take up `pushed`, as it does for a camera on the arm. */
  private isHeldBack = false;
  private looksFromSubject = false;
  private readonly lastPlace = new Vec();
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

  /** Why the camera must be placed afresh, or "". The subject has been lost for `lost` seconds. */
  reasonToCut(request: ArmRequest, lost: number): string {
    const { sight } = this;
    if (request.carried && !this.hasRoom(request)) return "No room";
    if (!isOnArm(request)) return "";
    // If the last cut did not bring the subject into view, another would not either.
    const unseen = Math.max(sight.seenSinceCut ? sight.unseen : 0, lost);
    if (unseen > 0 && unseen + request.dt > LONGEST_UNSEEN - 1e-6) return "Subject hidden";
    return this.strayTime > LONGEST_STRAY ? "Left behind" : "";
  }

  /** Cuts to `goal`: straight there if that is known to be free, or else by a slide from inside the capsule. */
  place(request: ArmRequest, goal: Vec, weight: number, buried: boolean): void {
    const { slide, path, lastPlace } = this;
    const { position, velocity } = this.camera;
    const onArm = isOnArm(request);
    if (!((buried || !onArm) && this.jump(goal, path.eye))) {
      // If the subject is sunk in a solid, a detached camera is better off where it was.
      const stays = slide.free && !onArm && !request.carried;
      lastPlace.copy(position);
      position.copy(path.eye);
      slide.free = false;
      if (!slide.move(goal, weight === 1) && stays) {
        position.copy(lastPlace);
        slide.free = true;
        // A lens that has widened in this frame needs more room there.
        slide.move(lastPlace, false);
      }
    }
    velocity.set(0, 0, 0);
    this.pushed.copy(position).subtract(goal);
    this.strayTime = 0;
    this.sight.restart();
  }

  /** Slides toward `goal`. Returns the reason if it had to cut instead, or "". */
  move(request: ArmRequest, goal: Vec, weight: number, buried: boolean, near: boolean): string {
    const { slide, pushed } = this;
    // Only once a blend has ended: half way through, the far side of a wall may be no place at all.
    if (!isOnArm(request) && !request.blending && this.strayTime > LONGEST_STRAY) {
      if (this.jumpPastSolid(goal)) return "Beyond a solid";
      if (this.probe.left < 2) return "";
    }
    this.catchUp(goal, request.dt);
    this.isHeldBack = weight < 1;
    const wasFree = slide.free;
    this.slideTo(this.scratch.copy(goal).add(pushed), weight === 1, request.dt);
    pushed.copy(this.camera.position).subtract(goal);

    // With nothing near the arm, the subject is in plain sight. In a bush it is hidden from everywhere.
    if (weight === 1 && !buried && (near || slide.touched)) this.sight.check(request.dt);
    else this.sight.see();
    this.strayTime = this.hasStrayed(request) ? this.strayTime + request.dt : 0;
    return wasFree && !slide.free ? "No room" : "";
  }

  /** Whether the camera may go on from where a portal has put it. */
  private hasRoom(request: ArmRequest): boolean {
    const { probe } = this;
    const { position } = this.camera;
    const { eye } = this.path;
    const sawSubject = isOnArm(request) && !this.sight.behind;
    return sawSubject ? !probe.overlaps(position) && !probe.ray(eye, position) : this.openAir.contains(position, eye);
  }

  /** A place that cannot be vouched for from the camera may be in plain sight of the subject, so they take turns. */
  private jumpPastSolid(goal: Vec): boolean {
    this.looksFromSubject = !this.looksFromSubject;
    this.strayTime = 0;
    return this.jump(goal, this.looksFromSubject ? this.path.eye : this.camera.position);
  }

  /** Leaves in `pushed` how far short of its goal the camera still aims, so that one that comes free does not leap. */
  private catchUp(goal: Vec, dt: number): void {
    const { pushed, scratch } = this;
    if (!this.isHeldBack || pushed.length() <= 0.01) return void pushed.set(0, 0, 0);
    // Nothing is left to make up if the mode has moved to where the camera was left, as free-fly does.
    const left = clamp(scratch.copy(this.camera.position).subtract(goal).dot(pushed) / pushed.dot(pushed), 0, 1);
    pushed.scale(left * Math.exp((-3 * dt) / CATCH_UP_TIME));
  }

  /** A camera with no free place of its own starts from inside the capsule, which is always free. */
  private slideTo(target: Vec, avoidsBody: boolean, dt: number): void {
    const { slide, lastPlace } = this;
    const { position, velocity } = this.camera;
    const wasFree = slide.free;
    if (!wasFree) position.copy(this.path.eye);
    lastPlace.copy(position);
    if (!slide.move(target, avoidsBody) && wasFree) position.copy(this.path.eye);
    velocity.copy(position).subtract(lastPlace);
    velocity.scale(slide.free && dt > 0 ? 1 / dt : 0);
  }

  private hasStrayed(request: ArmRequest): boolean {
    if (!isOnArm(request)) return this.pushed.length() > this.probe.radius;
    const { position } = this.camera;
    const { pivot } = this.subject;
    const { end } = this.path;
    const nearestOnArm = this.scratch.copy(pivot).lerp(end, clamp(position.fractionAlong(pivot, end), 0, 1));
    return position.distanceTo(nearestOnArm) > STRAY_DISTANCE;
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

function isOnArm({ intent, attachment }: ArmRequest): boolean {
  return intent.pullIn === 1 && attachment === 1;
}
