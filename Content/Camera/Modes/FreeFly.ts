import { Axes } from "../Math/Axes";
import { MAX_FOV, MIN_FOV } from "../Math/Lens";
import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Intent } from "../Core/Intent";
import { MEMORY, Mode, ModeContext, ModeFactory } from "../Core/Mode";

const PITCH_LIMIT = 89;

class FreeFlyMode implements Mode {
  readonly capturesMovement = true;
  readonly realTime = true;
  readonly looksAway = true;
  readonly [MEMORY] = { roll: 0, fovChange: 0 };
  private readonly position = new Vec();
  private readonly step = new Vec();
  private readonly axes = new Axes();
  private started = false;
  /** The last view was this mode's own. */
  private shown = false;
  private lastYaw = 0;
  private lastPitch = 0;

  update(intent: Intent, context: ModeContext): void {
    const { view, confined, controls, settings, dt, yaw, pitch, influence } = context;
    const { position, step } = this;
    if (!this.started) {
      // On the very first frame there is no view yet to leave from.
      if (view.fov > 0) position.copy(view.position);
      else position.copy(intent.pivot).addScaled(this.axes.set(yaw, pitch).front, -intent.armLength);
      this.lastYaw = yaw;
      this.lastPitch = pitch;
      this.started = true;
    } else if (this.shown && influence === 1) {
      // What a wall or Confine has held back is given up, or flying on would build up a debt behind it.
      position.add(view.correction).add(confined);
    }
    // The angles at mid-frame, so that a curve is the same at every frame rate.
    this.axes.set((yaw + this.lastYaw) / 2, (pitch + this.lastPitch) / 2);
    this.axes.offset(step.set(0, 0, 0), controls.fly).limit(1);
    position.addScaled(step, settings.FreeFly.Speed * dt);
    this.lastYaw = yaw;
    this.lastPitch = pitch;
    this.shown = influence > 0;
    const lens = this[MEMORY];
    lens.roll += controls.flyRoll * settings.FreeFly.RollSpeed * dt;
    lens.roll = clamp(lens.roll, -180, 180);
    lens.fovChange -= controls.flyZoom * settings.FreeFly.ZoomSpeed * dt;
    lens.fovChange = clamp(lens.fovChange, Math.min(0, MIN_FOV - intent.fov), Math.max(0, MAX_FOV - intent.fov));
    intent.roll += lens.roll;
    intent.fov += lens.fovChange;
    intent.detach(position, yaw, clamp(pitch, -PITCH_LIMIT, PITCH_LIMIT));
  }
}

export const FreeFly: ModeFactory = () => new FreeFlyMode();
