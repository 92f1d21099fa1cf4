import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { S_CameraState } from "../../Content/Camera/Structs/S_CameraState";
import { Fields, Setting } from "../../Content/Camera/Settings/Setting";

export const NOTICE = "Made from the settings table by `npm run generate`. Do not edit.";

/** A USTRUCT, under the name that script knows it by: without its F. */
export interface Struct {
  name: string;
  fields: Fields;
  readOnly?: boolean;
}

export function groupStructName(field: string): string {
  return `Jib${field}Settings`;
}

/** Every struct, each after those that it holds, as C++ requires. */
export function allStructs(): Struct[] {
  return [
    ...withNested("S_CameraSettings", SETTINGS),
    { name: "S_CameraState", fields: stateFields(), readOnly: true },
  ];
}

/** Each enum's values, by its name. */
export function allEnums(structs: Struct[]): Map<string, readonly string[]> {
  const fields = structs.flatMap((struct) => Object.values(struct.fields));
  return new Map(fields.flatMap((field) => (field.kind === "choice" ? [[field.enumName!, field.options!]] : [])));
}

function withNested(name: string, fields: Fields): Struct[] {
  const nested = Object.entries(fields).flatMap(([key, field]) =>
    field.kind === "group" ? withNested(groupStructName(key), field.fields) : [],
  );
  return [...nested, { name, fields }];
}

function stateFields(): Fields {
  const asField = (value: unknown): Setting =>
    typeof value === "number"
      ? { kind: "number", initial: value, tooltip: "" }
      : { kind: "vector", initial: [0, 0, 0], tooltip: "" };
  return Object.fromEntries(Object.entries(new S_CameraState()).map(([name, value]) => [name, asField(value)]));
}
