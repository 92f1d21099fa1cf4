import { spelling } from "../../../../Content/Camera/Settings/Checks";
import { fieldOf, type Change } from "../../../../Content/Camera/Settings/Style";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";

export const FRAMING_FIELDS = ["ScreenX", "ScreenY", "DeadZoneX", "DeadZoneY"] as const;

export type FramingField = (typeof FRAMING_FIELDS)[number];
export type Framing = Record<FramingField, number>;

const NEW_STYLE = "Framing";

/**
 * The style that dragging a guide changes. `running` is the mode and then the layers. It is the last of them that has
 * the field, since that one has the last word; or any other guide's field; or the mode. Failing all, it is a new layer.
 */
export function styleToFrame({ Styles = {} }: SettingsPatch, running: readonly string[], field: FramingField): string {
  const own = (name: string) => spelling(name, Object.keys(Styles));
  const lastWith = (fields: readonly string[]) =>
    running
      .flatMap((name) => own(name) ?? [])
      .findLast((name) => Styles[name].some((change) => fields.includes(fieldOf(change))));
  let fresh = NEW_STYLE;
  for (let number = 2; own(fresh); number++) fresh = NEW_STYLE + number;
  return lastWith([field]) ?? lastWith(FRAMING_FIELDS) ?? own(running[0]) ?? fresh;
}

/** The settings after a guide has been dragged from one value to another. A change that goes by a signal keeps its shape. */
export function reframed(
  edits: SettingsPatch,
  name: string,
  field: FramingField,
  from: number,
  to: number,
): SettingsPatch {
  if (from === to) return edits;
  const { Styles = {}, Layers = [] } = edits;
  const tidy = (value: number) => Number(value.toFixed(2));
  const changes: readonly Change[] = Styles[name] ?? [];
  const index = changes.findLastIndex((change) => fieldOf(change) === field);
  const last = changes[index] as Change | undefined;
  const next: Change[] = !last
    ? [...changes, { Set: field, Value: tidy(to) }]
    : last.By || last.Scale
      ? [...changes, { Add: field, Value: tidy(to - from) }]
      : changes.with(index, { ...last, Value: tidy(last.Set ? to : last.Value! + to - from) });
  return { ...edits, Styles: { ...Styles, [name]: next }, ...(name in Styles ? {} : { Layers: [...Layers, name] }) };
}
