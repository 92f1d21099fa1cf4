// The building blocks of the scenario and settings formats. Like Unreal's names, all of them ignore letter case.
import leven from "leven";
import { z } from "zod";
import { isRecord } from "../../Content/Camera/Settings/Checks";

export { isRecord };

/** Gives a name in its known spelling, or as it came if it is not known. */
export function respeller(known: readonly string[]): (name: string) => string {
  const spellings = new Map(known.map((name) => [name.toLowerCase(), name]));
  return (name) => spellings.get(name.trim().toLowerCase()) ?? name;
}

/** The known name that a misspelt one is nearest to, if any is near. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const given = name.slice(0, 60).toLowerCase();
  const distance = (candidate: string) => leven(given, candidate.toLowerCase());
  const isPart = (candidate: string) => given.length > 2 && candidate.toLowerCase().includes(given);
  const ranked = [...known].sort((a, b) => distance(a) - distance(b));
  const slips = Math.min(Math.ceil(given.length / 3), given.length - 1);
  return ranked.find((candidate) => distance(candidate) <= slips) ?? ranked.find(isPart);
}

/** An object with these fields and no others. */
export function record<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape);
  const respell = respeller(known);
  return z.preprocess((input, context) => {
    if (!isRecord(input)) return input;
    const respelt: Record<string, unknown> = {};
    for (const given of Object.keys(input)) {
      const name = respell(given);
      const isKnown = Object.hasOwn(shape, name);
      if (!isKnown || name in respelt) {
        const fault = isKnown ? { message: `${name} is given twice` } : { message: "unknown name", params: { known } };
        context.addIssue({ code: "custom", path: [given], ...fault });
        return input;
      }
      respelt[name] = input[given];
    }
    return respelt;
  }, z.strictObject(shape));
}

export function optional<Field extends z.ZodType>(field: Field, description: string) {
  return field.describe(description).optional();
}

export function oneOf<const Options extends readonly string[]>(options: Options) {
  const respell = respeller(options);
  return z.preprocess((input) => (typeof input === "string" ? respell(input) : input), z.enum(options));
}

/** A list that is refused for its length before any item is read. */
export function list<Item>(item: z.ZodType<Item>, limit: number): z.ZodType<readonly Item[]> {
  return z.preprocess((input, context) => {
    if (Array.isArray(input) && input.length > limit) {
      context.addIssue({ code: "custom", message: `has ${input.length} items, over the limit of ${limit}` });
    }
    return input;
  }, z.array(item).max(limit));
}

export function between(min: number, max: number): z.ZodNumber {
  return z.number().min(min).max(max);
}

/** A list of numbers, one for each name. */
export function vector<const Names extends readonly string[]>(names: Names, item: z.ZodNumber) {
  const error = `must be a list of ${names.length} numbers, [${names.join(", ")}]`;
  const numbers = z.array(item, { error }).length(names.length, { error });
  return numbers as unknown as z.ZodType<{ readonly [Index in keyof Names]: number }>;
}

export const XYZ = ["x", "y", "z"] as const;
