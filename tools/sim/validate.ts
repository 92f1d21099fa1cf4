import type { z } from "zod";
import { type Path, placeOf, show } from "../../Content/Camera/Settings/Checks";
import { InputError } from "../io/InputError";
import { nearest } from "./fields";

type Issue = z.core.$ZodIssue;

const TYPES: Record<string, string> = {
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  string: "text in double quotes",
  array: "a list in [ ]",
  object: "an object in { }",
  record: "an object in { }",
};

/** Throws an InputError for the first fault in `json`, with its field and its cause in plain words. */
export function validate<T>(schema: z.ZodType<T>, json: unknown, file: string): T {
  const result = schema.safeParse(json, { error: cause });
  if (result.success) return result.data;
  const issue = innermost(result.error.issues[0]);
  throw new InputError(file, issue.message + spellingHint(issue), placeOf(issue.path as Path));
}

/** Made only for the fault that is shown: it is slow, and a file may repeat one slip in every event. */
function spellingHint(issue: Issue): string {
  const known: string[] | undefined = issue.code === "custom" ? issue.params?.known : undefined;
  if (!known) return "";
  const guess = nearest(String(issue.path.at(-1)), known);
  return guess ? `; did you mean "${guess}"?` : `; the known ones are ${known.join(", ")}`;
}

/** Of the forms that a field may take, the one that was meant is the one whose fault lies deepest. */
function innermost(issue: Issue): Issue {
  if (issue.code !== "invalid_union") return issue;
  const faults = issue.errors.map(([first]) => innermost(first));
  const [deepest] = faults.sort((a, b) => b.path.length - a.path.length);
  return { ...deepest, path: [...issue.path, ...deepest.path] };
}

function cause(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is required, but missing";
  const must = (rule: string) => `must be ${rule}, not ${show(issue.input)}`;
  switch (issue.code) {
    case "invalid_type":
      return must(TYPES[issue.expected] ?? issue.expected);
    case "too_small":
      if (issue.origin !== "number") return "must not be empty";
      return must(`${issue.inclusive ? "at least" : "above"} ${issue.minimum}`);
    case "invalid_key":
      return "a name must not be empty";
    case "too_big":
      return must(`at most ${issue.maximum}`);
    case "invalid_value": {
      const options = issue.values.map(String);
      const guess = typeof issue.input === "string" && nearest(issue.input, options);
      return must(`one of ${options.join(", ")}`) + (guess ? `; did you mean "${guess}"?` : "");
    }
  }
}
