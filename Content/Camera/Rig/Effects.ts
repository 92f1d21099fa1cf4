import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { View } from "../Core/View";
import { FovKick } from "../Layers/FovKick";
import { Roll } from "../Layers/Roll";
import { Shake } from "../Layers/Shake";
import { Sway } from "../Layers/Sway";
import { Axes } from "../Math/Axes";
import { MAX_FOV, MIN_FOV } from "../Math/Lens";
import { clamp } from "../Math/Scalar";
import { toTriple, Vec } from "../Math/Vec";

/** The most that one impulse moves the camera, in cm, and turns it, in degrees. */
const LONGEST_PUSH = 500;
const WIDEST_KICK = 45;

/** The layers that are always on, after all of the team's. They change the view and never the aim. */
export class Effects {
  readonly shake = new Shake();
  /** @internal */
  readonly roll = new Roll();
  private readonly sway = new Sway(this.shake);
  private readonly kick = new FovKick();

  /** `view` is the one in the world. */
  constructor(private readonly view: Readonly<View>) {}

  setRoll(degrees: number): void {
    if (Number.isFinite(degrees)) this.roll.target = clamp(degrees, -180, 180);
  }

  kickFieldOfView(degrees: number): void {
    if (Number.isFinite(degrees)) this.kick.degrees.add(clamp(degrees, -MAX_FOV, MAX_FOV));
  }

  /**
   * Knocks the view, which comes back by itself. `push` is in cm: forward, right and up or, with `inWorld`, along
   * the world's axes. The angles are in degrees.
   */
  addImpulse(push: Vec, pitch = 0, yaw = 0, inWorld = false): void {
    if (!Number.isFinite(push.length() + pitch + yaw)) return;
    const { view } = this;
    const axes = inWorld ? new Axes().set(view.yaw, view.pitch, view.roll) : new Axes();
    const way = axes.toLocal(new Vec().copy(push).limit(LONGEST_PUSH));
    const angles = [pitch, yaw].map((degrees) => clamp(degrees, -WIDEST_KICK, WIDEST_KICK));
    this.shake.push([...toTriple(way), ...angles]);
  }

  /** @internal What moves the camera or widens its near plane. The arm must see that. */
  beforeArm(intent: Intent, context: ModeContext, cut: boolean): void {
    if (cut) this.roll.settle();
    this.shake.update(intent, context);
    this.roll.update(intent, context);
    this.kick.update(intent, context);
    intent.fov = clamp(intent.fov, MIN_FOV, MAX_FOV);
    this.sway.update(intent, context);
  }

  /** @internal What only turns the camera, which its probe, a sphere, does not notice. */
  afterArm(view: View, intent: Intent, { settings }: ModeContext): void {
    view.yaw += this.shake.yaw;
    view.pitch = clamp(view.pitch + this.shake.pitch, -90, 90);
    view.roll = settings.ReducedMotion ? 0 : intent.roll + this.shake.roll;
  }
}
