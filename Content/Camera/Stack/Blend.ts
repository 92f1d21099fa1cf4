import { lerp, normalizeAxis, smoothStep } from "../Math/Scalar";
import { Context } from "./Context";
import { blendIntent, copyIntent, Intent } from "../Core/Intent";
import { Look } from "../Look/Look";
import { RunningMode } from "./RunningMode";

class Layer {
  /** Whole turns added to the mode's yaw. Chosen once, so that the short way cannot flip in mid-blend. */
  winding = 0;
  isNew = true;

  constructor(
    readonly mode: RunningMode,
    readonly duration: number,
    public elapsed: number,
  ) {}

  weightAt(elapsed: number): number {
    return elapsed >= this.duration ? 1 : smoothStep(elapsed / this.duration);
  }
}

/**
 * Mixes the modes in view. Each change of mode lays a layer, which starts with no weight and no velocity,
 * over blends that go on running beneath it. So an interruption keeps both position and velocity.
 */
export class Blend {
  readonly intent = new Intent();
  private readonly layers: Layer[] = [];
  private lastYaw = NaN;

  get inProgress(): boolean {
    return this.layers.length > 1;
  }

  /** Starts a blend that is already `elapsed` seconds old. */
  to(mode: RunningMode, duration: number, elapsed: number): void {
    if (!this.layers.some((layer) => layer.mode === mode)) mode.restart();
    this.layers.push(new Layer(mode, duration, elapsed));
  }

  /** Ends every blend, and restarts the mode that remains. */
  cut(): void {
    this.dropBelow(this.layers.length - 1);
    this.layers[0].mode.restart();
  }

  /** Makes the view's yaw the look's own again, after the look was reset. */
  unwind(): void {
    this.lastYaw = NaN;
    for (const layer of this.layers) layer.isNew = true;
  }

  /** `clock` is the stack's. A `sudden` frame is one that starts with a cut. */
  update(context: Context, look: Look, clock: number, sudden: boolean): void {
    this.advance(context.dt);
    const { layers } = this;
    let turnYaw = 0;
    let turnPitch = 0;
    for (let i = 0; i < layers.length; i++) {
      const { mode } = layers[i];
      if (this.firstLayerOf(mode) < i) continue;
      mode.update(context, clock);
      turnYaw += mode.intent.turnYaw * mode.influence;
      turnPitch += mode.intent.turnPitch * mode.influence;
    }
    this.mix();
    look.retune(Math.max(0, this.intent.sensitivity), this.intent.smoothingSpeed, sudden);
    look.setTilt(this.intent.tilt);
    if ((turnYaw !== 0 || turnPitch !== 0) && !context.settings.ReducedMotion) look.turn(turnYaw, turnPitch);
    this.mixAngles(look);
  }

  /** Ages the layers, drops those that are covered, and gives each mode its share of the frame. */
  private advance(dt: number): void {
    const { layers } = this;
    for (let i = layers.length - 1; i > 0; i--) {
      if (layers[i].elapsed < layers[i].duration) continue;
      this.dropBelow(i);
      break;
    }
    for (let i = 0; i < layers.length; i++) layers[i].mode.influence = 0;
    let uncovered = 1;
    for (let i = layers.length - 1; i >= 0; i--) {
      const layer = layers[i];
      const share = i === 0 ? uncovered : uncovered * layer.weightAt(layer.elapsed + dt / 2);
      layer.mode.influence += share;
      layer.elapsed += dt;
      uncovered -= share;
    }
  }

  private mix(): void {
    const { layers, intent } = this;
    copyIntent(intent, layers[0].mode.intent);
    for (let i = 1; i < layers.length; i++) {
      const layer = layers[i];
      const weight = layer.weightAt(layer.elapsed);
      if (weight === 1) copyIntent(intent, layer.mode.intent);
      else blendIntent(intent, layer.mode.intent, weight);
    }
  }

  /** Comes last, because tethered modes take their angles from the look that the modes have just turned. */
  private mixAngles({ state }: Look): void {
    const { layers } = this;
    let yaw = this.lastYaw;
    let pitch = 0;
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i];
      const { intent } = layer.mode;
      if (intent.tether === 1) {
        intent.yaw = state.CurrentYaw;
        intent.pitch = state.CurrentPitch;
      }
      if (layer.isNew) {
        const apart = yaw - intent.yaw || 0;
        layer.winding = 360 * Math.round((apart - normalizeAxis(apart)) / 360);
        layer.isNew = false;
      }
      const weight = i === 0 ? 1 : layer.weightAt(layer.elapsed);
      yaw = weight === 1 ? intent.yaw + layer.winding : lerp(yaw, intent.yaw + layer.winding, weight);
      pitch = weight === 1 ? intent.pitch : lerp(pitch, intent.pitch, weight);
    }
    this.intent.yaw = this.lastYaw = yaw;
    this.intent.pitch = pitch;
  }

  private firstLayerOf(mode: RunningMode): number {
    let index = 0;
    while (this.layers[index].mode !== mode) index++;
    return index;
  }

  private dropBelow(index: number): void {
    for (let i = 0; i < index; i++) this.layers.shift();
  }
}
