import { BY_OPTIONS, CURVE_OPTIONS, tickOf } from "../../Content/Camera/Settings/Details";
import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { OPERATIONS, Signal, SIGNALS, STYLE_FIELDS } from "../../Content/Camera/Settings/Style";
import { Lists, SETTINGS } from "../../Content/Camera/Settings/Table";
import { S_CameraState } from "../../Content/Camera/Structs/S_CameraState";
import { Fields, Setting } from "../../Content/Camera/Settings/Setting";

export const NOTICE = "Made from the settings table by `npm run generate`. Do not edit.";

/** A USTRUCT, under the name that script knows it by: without its F. */
export interface Struct {
  name: string;
  fields: Fields;
  /** Shown and not edited, so it has no ticks. */
  readOnly?: boolean;
  lists?: Record<string, List>;
}

/** An array. Its items' type is declared by hand, in JibStyle.h or JibRules.h. */
export interface List {
  cpp: string;
  script: string;
  category: string;
  tooltip: string;
  meta?: Record<string, string>;
}

/** Makes a text field a drop-down of modes and styles. */
export const MODE_NAMES = { GetOptions: "/Script/Jib.JibCatalog:GetModeNames" };

// prettier-ignore
export const LISTS: Record<keyof Lists | "StyleAssets", List> = {
  Styles: { cpp: "FJibStyle", script: "JibStyle", category: "Styles", meta: { TitleProperty: "Name" }, tooltip: "Cameras made of data. A style does nothing until Layers names it, or a zone or game code pushes it." },
  StyleAssets: { cpp: "TObjectPtr<UJibStyleAsset>", script: "JibStyleAsset", category: "Styles", tooltip: "Styles that characters share. One of the same name in Styles wins. A settings file has none, and LoadSettings leaves them." },
  Layers: { cpp: "FString", script: "string", category: "Styles", meta: MODE_NAMES, tooltip: "The styles and modes that are always on, on top of the mode in effect." },
  Rules: { cpp: "FJibRule", script: "JibRule", category: "Rules", meta: { TitleProperty: "{Use} {Name}" }, tooltip: "Each pushes a mode or a layer while its conditions hold: on a state, a speed, a parameter or a gameplay tag." },
  Transitions: { cpp: "FJibTransition", script: "JibTransition", category: "Rules", meta: { TitleProperty: "{From} > {To}" }, tooltip: "The time and the curve of changes of camera, by where they come from and where they go. Any other takes BlendTime." },
  ModeSettings: { cpp: "FJibModeSetting", script: "JibModeSetting", category: "Modes", meta: { TitleProperty: "{Name} {Value}" }, tooltip: "The numbers that your own modes declare. One that is not listed has its default." },
};

/** The enums of the lists' drop-downs: each value with its tooltip. */
export const STYLE_ENUMS: Record<string, [value: string, tooltip?: string][]> = {
  EJibOperation: OPERATIONS.map((name) => [name]),
  EJibStyleField: Object.entries(STYLE_FIELDS),
  EJibSignal: BY_OPTIONS.map((name) => [name, SIGNALS[name as Signal]]),
  EJibEasing: CURVE_OPTIONS.map((name) => [name]),
  EJibStarter: ["Choose", ...Object.keys(STARTER_STYLES)].map((name) => [name]),
};

export function ticksOf({ fields, readOnly }: Struct): string[] {
  return readOnly ? [] : Object.entries(fields).flatMap(([name, field]) => tickOf(name, field) ?? []);
}

export function groupStructName(field: string): string {
  return `Jib${field}Settings`;
}

/** Every struct, each after those that it holds, as C++ requires. */
export function allStructs(): Struct[] {
  return [
    ...withNested("S_CameraSettings", SETTINGS, LISTS),
    { name: "S_CameraState", fields: stateFields(), readOnly: true },
  ];
}

/** Each enum's values, by its name. */
export function allEnums(structs: Struct[]): Map<string, readonly string[]> {
  const fields = structs.flatMap((struct) => Object.values(struct.fields));
  return new Map(fields.flatMap((field) => (field.kind === "choice" ? [[field.enumName!, field.options!]] : [])));
}

function withNested(name: string, fields: Fields, lists?: Struct["lists"]): Struct[] {
  const nested = Object.entries(fields).flatMap(([key, field]) =>
    field.kind === "group" ? withNested(groupStructName(key), field.fields) : [],
  );
  return [...nested, { name, fields, lists }];
}

function stateFields(): Fields {
  const asField = (value: unknown): Setting =>
    typeof value === "number"
      ? { kind: "number", initial: value, tooltip: "" }
      : { kind: "vector", initial: [0, 0, 0], tooltip: "" };
  return Object.fromEntries(Object.entries(new S_CameraState()).map(([name, value]) => [name, asField(value)]));
}
