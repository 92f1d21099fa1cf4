import * as UE from "ue";
import { Triple, Vec } from "../Math/Vec";
import { resolveSettings } from "../Settings/ResolveSettings";
import { SETTINGS, SettingsPatch } from "../Settings/Table";
import { Fields } from "../Settings/Setting";
import { writeVector } from "./Bridge";

const FILE_VERSION = 1;

type Values = Record<string, unknown>;

/** Copies the engine's struct into plain values. Every field crosses the bridge, so do it only after a change. */
export function readSettings(struct: UE.S_CameraSettings): SettingsPatch {
  return read(SETTINGS, struct as unknown as Values);
}

/** Replaces the struct's values by a settings file's. Throws, with the cause, before it changes anything. */
export function loadSettings(json: string, struct: UE.S_CameraSettings): void {
  // trim() also takes off a byte order mark.
  const { version = FILE_VERSION, ...patch }: Values = JSON.parse(json.trim());
  if (version !== FILE_VERSION)
    throw new Error(`this release reads version ${FILE_VERSION}, not ${JSON.stringify(version)}`);
  checkNames(SETTINGS, patch);
  resolveSettings(patch, {}, (problem) => {
    throw new Error(problem.split(";")[0]);
  });
  write(SETTINGS, patch, struct as unknown as Values);
}

function read(fields: Fields, struct: Values): Values {
  const values: Values = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = struct[name];
    if (field.kind === "group") values[name] = read(field.fields, value as Values);
    else if (field.kind === "vector")
      values[name] = [(value as UE.Vector).X, (value as UE.Vector).Y, (value as UE.Vector).Z];
    else values[name] = field.options ? field.options[value as number] : value;
  }
  return values;
}

function write(fields: Fields, values: Values, struct: Values): void {
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === "group") {
      write(field.fields, (values[name] ?? {}) as Values, struct[name] as Values);
      continue;
    }
    const value = values[name] ?? field.initial;
    if (field.kind === "vector") writeVector(new Vec(...(value as Triple)), struct[name] as UE.Vector);
    else struct[name] = field.options ? field.options.indexOf(value as string) : value;
  }
}

function checkNames(fields: Fields, values: Values): void {
  for (const [name, value] of Object.entries(values)) {
    if (!Object.keys(fields).includes(name)) throw new Error(`there is no setting "${name}"`);
    const field = fields[name];
    if (field.kind === "group") checkNames(field.fields, value as Values);
  }
}
