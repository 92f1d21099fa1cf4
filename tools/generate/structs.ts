import { BY_OPTIONS, CURVE_OPTIONS, tickOf } from "../../Content/Camera/Settings/Details";
import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { OPERATIONS, Signal, SIGNALS, STYLE_FIELDS } from "../../Content/Camera/Settings/Style";
import { Lists, SETTINGS } from "../../Content/Camera/Settings/Table";
import { S_CameraState } from "../../Content/Camera/Structs/S_CameraState";
import { Fields, Group, Setting } from "../../Content/Camera/Settings/Setting";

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

/** By name: each value with its tooltip. */
export type Enums = Record<string, [value: string, tooltip?: string][]>;

/** Those of the lists' drop-downs. */
export const STYLE_ENUMS: Enums = {
  EJibOperation: OPERATIONS.map((name) => [name]),
  EJibStyleField: Object.entries(STYLE_FIELDS),
  EJibSignal: BY_OPTIONS.map((name) => [name, SIGNALS[name as Signal]]),
  EJibEasing: CURVE_OPTIONS.map((name) => [name]),
  EJibStarter: ["Choose", ...Object.keys(STARTER_STYLES)].map((name) => [name]),
};

export function ticksOf({ fields, readOnly }: Struct): string[] {
  return readOnly ? [] : Object.entries(fields).flatMap(([name, field]) => tickOf(name, field) ?? []);
}

const groupStructName = (field: string): string => `Jib${field}Settings`;

/** A field's type in C++ and in script, and its default in C++. */
export function typeOf(name: string, field: Setting | Group): [cpp: string, script: string, initial?: unknown] {
  if (field.kind === "group") return [`F${groupStructName(name)}`, groupStructName(name)];
  const { kind, initial, enumName = "" } = field;
  const types: Record<typeof kind, [string, string, unknown]> = {
    number: ["double", "number", initial],
    integer: ["int32", "number", initial],
    flag: ["bool", "boolean", initial],
    vector: ["FVector", "Vector", `FVector(${[initial].flat().join(", ")})`],
    choice: [enumName, enumName, `${enumName}::${initial}`],
    text: ["FString", "string", `TEXT(${JSON.stringify(initial)})`],
    // The names count from 1, the values from 0.
    channel: ["TEnumAsByte<ETraceTypeQuery>", "ETraceTypeQuery", `TraceTypeQuery${Number(initial) + 1}`],
  };
  return types[kind];
}

/** Every struct, each after those that it holds, as C++ requires. */
export function allStructs(): Struct[] {
  return [
    ...withNested("S_CameraSettings", SETTINGS, LISTS),
    { name: "S_CameraState", fields: stateFields(), readOnly: true },
  ];
}

/** Those of the structs' choices. */
export function enumsOf(structs: Struct[]): Enums {
  const fields = structs.flatMap((struct) => Object.values(struct.fields));
  const choices = fields.flatMap((field) => (field.kind === "choice" ? field : []));
  return Object.fromEntries(choices.map(({ enumName, options }) => [enumName, options!.map((value) => [value])]));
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
