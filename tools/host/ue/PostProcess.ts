import { lerp } from "../../../Content/Camera/Math/Scalar";
import { ENGINE_FIELDS } from "../../../Content/Camera/Settings/FieldTable";
import { expose, withProperties } from "./bridge";
import { UObject } from "./Objects";
import { Struct, TArray } from "./Structs";

/** The settings that the host knows, with the engine's defaults: those of the table of fields, and one for a style to set. */
const DEFAULTS: Record<string, number> = {
  ...Object.fromEntries(
    ENGINE_FIELDS.flatMap(({ engine }) => /(?<=^PostProcessSettings\.).*/.exec(engine!) ?? []).map((name) => [name, 0]),
  ),
  BloomIntensity: 0.675,
  DepthOfFieldFstop: 4,
  VignetteIntensity: 0.4,
};

export class PostProcessSettings extends withProperties(Struct, {
  ...DEFAULTS,
  ...Object.fromEntries(Object.keys(DEFAULTS).map((name) => [`bOverride_${name}`, false])),
}) {}

export type PostProcessBlend = [settings: PostProcessSettings, weight: number];

/** What the renderer gets, once these have been laid over the defaults in order. */
export function mixPostProcess(blends: readonly PostProcessBlend[]): Record<string, number> {
  const mixed = { ...DEFAULTS };
  for (const [{ values }, weight] of blends) {
    for (const [name, before] of Object.entries(mixed)) {
      if (!values[`bOverride_${name}`] || weight <= 0) continue;
      const value = (values[name] ?? DEFAULTS[name]) as number;
      // A focal distance of 0 is off, and nothing lies between that and on.
      const switches = name === "DepthOfFieldFocalDistance" && (before === 0 || value === 0);
      mixed[name] = switches ? value : lerp(before, value, Math.min(1, weight));
    }
  }
  return mixed;
}

/** Plugins/Jib's UJibPostProcess. */
export class JibPostProcess extends UObject {
  private readonly styles: PostProcessSettings[][] = [];
  private readonly places: [slot: number, weight: number][] = [];

  Define(slot: number, { PostProcess }: { PostProcess: TArray<PostProcessSettings> }): void {
    this.styles[slot] = [...PostProcess.items.keys()].map((index) => PostProcess.Get(index)!);
  }

  Show(place: number, slot: number, weight: number): void {
    this.places[place] = [slot, Math.fround(weight)];
  }

  blends(share: number): PostProcessBlend[] {
    return [...this.places]
      .reverse()
      .flatMap(([slot, weight] = [0, 0]) => this.styles[slot].map((each): PostProcessBlend => [each, weight * share]));
  }
}
expose(JibPostProcess);
