import type { Fields } from "../../../../Content/Camera/Settings/Setting";

export type Values = Record<string, unknown>;

/** The patch that turns one set of edits into another. A field that is no longer edited gets its default. */
export function difference(fields: Fields, from: Values = {}, to: Values = {}): Values {
  const patch: Values = {};
  for (const [name, field] of Object.entries(fields)) {
    if (field.kind === "group") {
      const inner = difference(field.fields, from[name] as Values, to[name] as Values);
      if (Object.keys(inner).length) patch[name] = inner;
    } else if (String(from[name] ?? field.initial) !== String(to[name] ?? field.initial)) {
      patch[name] = to[name] ?? field.initial;
    }
  }
  return patch;
}

export function valueAt(values: Values, path: readonly string[]): unknown {
  return path.reduce<unknown>((inner, name) => (inner as Values | undefined)?.[name], values);
}

export function withValue(values: Values = {}, [name, ...rest]: readonly string[], value: unknown): Values {
  return { ...values, [name]: rest.length ? withValue(values[name] as Values, rest, value) : value };
}
