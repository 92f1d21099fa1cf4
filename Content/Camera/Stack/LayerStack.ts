import { Intent } from "../Core/Intent";
import { clamp, lerp } from "../Math/Scalar";
import { Context } from "./Context";
import { Fade, Ramp, turnsBetween } from "./Fade";
import { Passage } from "./Passage";
import { RunningMode } from "./RunningMode";

/** Its weight is its rise times what is left of its fall. So an interruption makes it jump no more than a start does. */
class Layer extends Fade {
  weight = 0;
  isNew = true;
  /** Set once it has been released. */
  fall: Ramp | undefined;

  weightAfter(seconds: number): number {
    return this.rise.after(seconds) * (1 - (this.fall?.after(seconds) ?? 0));
  }
}

/** Unasked, a layer cuts only if it is another camera, which the view cannot travel to or from in no time. */
function cuts({ passage }: Ramp, mode: RunningMode): boolean {
  return passage.cuts || (passage.seconds === 0 && (mode.holdsYaw || mode.holdsPitch || mode.letsGo));
}

/** The layers, in the order that they run. A released one stays until it has faded out. */
export class LayerStack {
  /** A layer came or went at once in the last update. */
  sudden = false;
  private readonly layers: Layer[] = [];
  /** Whole turns that layers which had the view to themselves have left on its yaw. */
  private turns = 0;

  constructor(private readonly context: Context) {}

  /** Those that have not been released. */
  get running(): RunningMode[] {
    return this.layers.flatMap(({ mode, fall }) => (fall ? [] : mode));
  }

  get weights(): { name: string; weight: number }[] {
    return this.layers.map(({ mode, weight }) => ({ name: mode.name, weight }));
  }

  /** Each layer with its weight, from the last to run. */
  each(visit: (name: string, weight: number) => void): void {
    for (let i = this.layers.length - 1; i >= 0; i--) visit(this.layers[i].mode.name, this.layers[i].weight);
  }

  /** A layer that lets go of the arm is on its way in or out. */
  get inProgress(): boolean {
    for (let i = 0; i < this.layers.length; i++)
      if (this.layers[i].mode.letsGo && this.layers[i].weight < 1) return true;
    return false;
  }

  /** The last layer that passes `test`, of those that have not been released or, with `fading`, of all. */
  find(test: (mode: RunningMode) => boolean, fading = false): RunningMode | undefined {
    for (let i = this.layers.length - 1; i >= 0; i--) {
      const { mode, fall } = this.layers[i];
      if ((fading || !fall) && test(mode)) return mode;
    }
    return undefined;
  }

  add(mode: RunningMode, passage: Passage): void {
    this.insert(new Layer(mode, passage, 0, 0));
  }

  /** Makes it the last of its order. */
  raise(mode: RunningMode): void {
    const index = this.layers.findIndex((layer) => layer.mode === mode);
    this.insert(this.layers.splice(index, 1)[0]);
  }

  release(mode: RunningMode, passage: Passage): void {
    const index = this.layers.findIndex((layer) => layer.mode === mode);
    if (this.layers[index].isNew) this.layers.splice(index, 1);
    else this.layers[index].fall = new Ramp(passage);
  }

  /** Ends every fade, and restarts the layers that remain. */
  cut(yawShift: number | undefined): void {
    for (let i = this.layers.length - 1; i >= 0; i--) {
      const layer = this.layers[i];
      if (layer.fall) this.layers.splice(i, 1);
      layer.rise.elapsed = Infinity;
      layer.mode.cut(yawShift);
    }
  }

  unwind(): void {
    this.turns = 0;
  }

  get hasNew(): boolean {
    for (let i = 0; i < this.layers.length; i++) if (this.layers[i].isNew) return true;
    return false;
  }

  /** Shows each new layer the last frame: `intent` as the modes left it, with the older layers' part put back. */
  prime(intent: Intent): void {
    for (const layer of this.layers) {
      if (layer.isNew) layer.mode.prime(intent);
      else layer.mixInto(intent, layer.weight, false, this.context);
    }
  }

  update(intent: Intent): void {
    const { layers, context } = this;
    const { follow, settings } = context;
    this.sudden = false;
    for (let i = 0; i < layers.length; i++) {
      const { mode, fall, weight } = layers[i];
      if (fall?.isDone) {
        this.sudden = this.sudden || weight > 0;
        if (weight > 0 && cuts(fall, mode)) intent.cut = true;
        layers.splice(i--, 1);
        continue;
      }
      // A layer sees the player's angles as the turns beneath it will leave them.
      if (!settings.ReducedMotion) {
        context.yaw = follow.yaw + intent.turnYaw;
        context.lookPitch = clamp(follow.pitch + intent.turnPitch, intent.pitchMin, intent.pitchMax);
      }
      this.run(layers[i], intent);
    }
    intent.yaw += this.turns;
  }

  private insert(layer: Layer): void {
    const { layers } = this;
    let index = layers.length;
    while (index > 0 && (layers[index - 1].mode.options.order ?? 0) > (layer.mode.options.order ?? 0)) index--;
    layers.splice(index, 0, layer);
  }

  private run(layer: Layer, intent: Intent): void {
    const { mode, rise, fall } = layer;
    const { dt } = mode.clock;
    const { turnYaw, turnPitch, cut, armShare } = intent;
    const before = layer.weight;
    const { isNew } = layer;
    if (isNew) {
      layer.isNew = false;
      layer.yaw = intent.heldYaw;
      layer.pitch = intent.heldPitch;
      this.sudden = this.sudden || rise.isDone;
    }
    mode.influence = layer.weightAfter(dt / 2);
    layer.weight = layer.weightAfter(dt);
    rise.elapsed += dt;
    if (fall) fall.elapsed += dt;

    mode.update(intent);
    const own = mode.intent;
    if (!mode.detaches && armShare < 1) {
      own.pivot.lerp(intent.pivot, 1 - armShare);
      own.armLength = lerp(intent.armLength, own.armLength, armShare);
    }
    if (!mode.turnsView) {
      layer.winding = 0;
    } else if (before === 1) {
      // What lies beneath may have turned round unseen. The way back to it is the short one.
      const turns = turnsBetween(own.yaw + layer.winding, intent.yaw);
      layer.winding += turns;
      this.turns -= turns;
    }
    layer.mixInto(intent, layer.weight, !fall || layer.weight > before, this.context);
    intent.turnYaw = turnYaw + own.turnYaw * mode.influence;
    intent.turnPitch = turnPitch + own.turnPitch * mode.influence;
    intent.cut = cut || own.cut || (isNew && cuts(rise, mode));
  }
}
