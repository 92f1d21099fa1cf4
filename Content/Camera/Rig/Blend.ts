import { normalizeAxis, smoothStep } from "../Math/Scalar";
import { Context } from "./Context";
import { blendIntent, copyIntent, Intent } from "./Intent";
import { Look } from "./Look";
import { RunningMode } from "./RunningMode";

class Layer {
  elapsed = 0;
  /** Whole turns added to the mode's yaw. Chosen once, so that the short way cannot flip in mid-blend. */
  winding = 0;
  isNew = true;

  constructor(
    readonly mode: RunningMode,
    readonly duration: number,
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

  get inProgress(): boolean {
    return this.layers.length > 1;
  }

  to(mode: RunningMode, duration: number): void {
    if (!this.layers.some((layer) => layer.mode === mode)) mode.restart();
    this.layers.push(new Layer(mode, duration));
  }

  /** Ends every blend, and restarts the mode that remains. */
  cut(): void {
    this.dropBelow(this.layers.length - 1);
    this.layers[0].mode.restart();
  }

  /** Makes the view's yaw the look's own again, after the look was reset. */
  unwind(): void {
    this.intent.yaw = NaN;
    for (const layer of this.layers) layer.isNew = true;
  }

  update(context: Context, look: Look): void {
    this.advance(context.dt);
    const { layers } = this;
    let turnYaw = 0;
    let turnPitch = 0;
    for (let i = 0; i < layers.length; i++) {
      const { mode } = layers[i];
      if (this.firstLayerOf(mode) < i) continue;
      mode.update(context);
      turnYaw += mode.intent.turnYaw * mode.influence;
      turnPitch += mode.intent.turnPitch * mode.influence;
    }
    if (!context.settings.ReducedMotion) look.turn(turnYaw, turnPitch);
    this.mix(look);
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

  private mix(look: Look): void {
    const { layers, intent: out } = this;
    for (let i = 0; i < layers.length; i++) {
      const layer = layers[i];
      const { intent } = layer.mode;
      if (intent.tether === 1) {
        intent.yaw = look.state.CurrentYaw;
        intent.pitch = look.state.CurrentPitch;
      }
      if (layer.isNew) {
        const apart = out.yaw - intent.yaw || 0;
        layer.winding = 360 * Math.round((apart - normalizeAxis(apart)) / 360);
        layer.isNew = false;
      }
      const weight = i === 0 ? 1 : layer.weightAt(layer.elapsed);
      if (weight === 1) copyIntent(out, intent, layer.winding);
      else blendIntent(out, intent, weight, layer.winding);
    }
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
