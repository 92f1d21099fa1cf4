import { Triple, Vec } from "../../../Content/Camera/Math/Vec";
import { tickOf } from "../../../Content/Camera/Settings/Details";
import { Fields } from "../../../Content/Camera/Settings/Setting";
import { SETTINGS } from "../../../Content/Camera/Settings/Table";
import { withProperties } from "./bridge";
import { List } from "./List";
import { Struct, Vector } from "./Structs";

export * from "./Curves";
export * from "./Rules";
export * from "./Styles";

export const LISTS = ["Styles", "StyleAssets", "Layers", "Rules", "Transitions", "ModeSettings"];

/** The generated C++ struct for a part of the settings table. A change to any row of it reaches `onChange`. */
function structOf(fields: Fields, lists: string[] = []): new () => Struct {
  const properties = Object.entries(fields).map(([name, field]) => {
    if (field.kind !== "group" && field.kind !== "vector")
      return [name, field.options?.indexOf(field.initial as string) ?? field.initial];
    const Nested = field.kind === "group" ? structOf(field.fields) : undefined;
    function create(this: Struct): Struct | Vector {
      const value = Nested ? new Nested() : Vector.of(new Vec(...(field as { initial: Triple }).initial));
      value.onChange = () => this.onChange?.();
      return value;
    }
    return [name, create];
  });
  const ticks = Object.entries(fields).flatMap(([name, field]) => tickOf(name, field) ?? []);
  const others = [...ticks.map((tick) => [tick, false]), ...lists.map((name) => [name, () => new List()])];
  return withProperties(Struct, Object.fromEntries([...properties, ...others]));
}

export const S_CameraSettings = structOf(SETTINGS, LISTS);
