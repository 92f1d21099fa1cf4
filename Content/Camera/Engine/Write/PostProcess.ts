import * as UE from "ue";
import { SealedRig } from "../../Rig/SealedRig";
import { ENGINE_FIELDS, NamedField } from "../../Settings/FieldTable";
import { Held, Kept } from "../Kept";
import { namedStyles } from "../Read/StyleBridge";

const PREFIX = "PostProcessSettings.";

/** A field of the view, as a style of one post-process setting. */
interface LensField {
  readonly field: NamedField;
  readonly property: string;
  /** Made when the field is first used. */
  made?: { readonly slot: number; readonly style: UE.JibStyle; readonly settings: UE.PostProcessSettings };
  value: number;
}

/**
 * Lays the view's lens fields, and the post-process settings of the styles in view, over the game's own. It crosses
 * the bridge only for what has changed.
 */
export class PostProcess {
  private held: Held<UE.JibPostProcess> | undefined;
  private slots = 0;
  /** By the style's name in lower case. A style that has never had post-process settings has no slot. */
  private readonly slotOfStyle = new Map<string, number>();
  private fromSettings: string[] = [];
  private readonly fields: LensField[] = ENGINE_FIELDS.flatMap((field) =>
    field.engine?.startsWith(PREFIX) ? { field, property: field.engine.slice(PREFIX.length), value: NaN } : [],
  );
  /** What the engine has at each place, and how many of them this frame has filled. */
  private readonly shown: { slot: number; weight: number }[] = [];
  private filled = 0;

  constructor(
    private readonly rig: SealedRig,
    private readonly kept: Kept,
  ) {}

  /** Whether it has ever had something to show, and so has an `object`. */
  get exists(): boolean {
    return this.held !== undefined;
  }

  get object(): UE.JibPostProcess {
    this.held = this.held ?? this.kept.hold(new UE.JibPostProcess());
    return this.held.get() as UE.JibPostProcess;
  }

  /** A style without post-process settings leaves those of an asset of its name, since no settings file can hold them. */
  readSettings(settings: UE.S_CameraSettings): void {
    for (const name of this.fromSettings) this.define(name, new UE.JibStyle());
    const { StyleAssets, Styles } = namedStyles(settings);
    const named = [...StyleAssets, ...Styles].filter(({ style }) => style.PostProcess.Num() > 0);
    for (const { name, style } of named) this.define(name, style);
    this.fromSettings = named.map(({ name }) => name);
  }

  define(name: string, style: UE.JibStyle): void {
    const key = name.toLowerCase();
    const slot = this.slotOfStyle.get(key) ?? (style.PostProcess.Num() > 0 ? this.slots++ : undefined);
    if (slot === undefined) return;
    this.slotOfStyle.set(key, slot);
    this.object.Define(slot, style);
  }

  update(): void {
    const { fields, shown } = this;
    this.filled = 0;
    for (let i = 0; i < fields.length; i++) this.showField(fields[i]);
    if (this.slotOfStyle.size > 0) this.rig.eachInView(this.showStyle);
    while (this.filled < shown.length) this.show(shown[this.filled].slot, 0);
  }

  private showField(lens: LensField): void {
    const { name, initial = 0, unit, max = 1 } = lens.field;
    const wanted = (this.rig.view as unknown as Record<string, number>)[name];
    if (wanted === initial) return;
    // A share is how far to go from whatever the game has, so that it starts without a jump. Others are already faded.
    const isShare = unit === "share";
    const value = isShare ? max : wanted;
    const { slot, style, settings } = lens.made ?? (lens.made = this.make(lens.property));
    if (value !== lens.value) {
      (settings as unknown as Record<string, number>)[lens.property] = lens.value = value;
      style.PostProcess.Set(0, settings);
      this.object.Define(slot, style);
    }
    this.show(slot, isShare ? wanted : 1);
  }

  private make(property: string): NonNullable<LensField["made"]> {
    const settings = Object.assign(new UE.PostProcessSettings(), { [`bOverride_${property}`]: true });
    const style = new UE.JibStyle();
    style.PostProcess.Add(settings);
    return { slot: this.slots++, style, settings };
  }

  private readonly showStyle = (name: string, weight: number): void => {
    const slot = this.slotOfStyle.get(name.toLowerCase());
    if (slot !== undefined) this.show(slot, weight);
  };

  private show(slot: number, weight: number): void {
    const index = this.filled++;
    const place = this.shown[index] ?? (this.shown[index] = { slot, weight: 0 });
    if (place.slot === slot && place.weight === weight) return;
    place.slot = slot;
    place.weight = weight;
    this.object.Show(index, slot, weight);
  }
}
