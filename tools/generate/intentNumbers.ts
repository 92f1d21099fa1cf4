import { Intent } from "../../Content/Camera/Core/Intent";

/** V8 is several times as quick with fields that are named than with a loop over their names. */
export function intentNumbers(): string {
  const names = Object.entries(new Intent()).flatMap(([name, value]) => (typeof value === "number" ? [name] : []));
  const each = (line: (name: string) => string): string => names.map((name) => `  ${line(name)};`).join("\n");
  return `// Made from the fields of Intent by \`npm run generate\`. Do not edit.
import type { Intent } from "./Intent";

export function copyNumbers(out: Intent, from: Intent): void {
${each((name) => `out.${name} = from.${name}`)}
}

export function blendNumbers(out: Intent, to: Intent, weight: number): void {
${each((name) => `out.${name} += (to.${name} - out.${name}) * weight`)}
}

/** NaN if a script has put anything but a number in one of them. */
export function sumOfNumbers(intent: Intent): number {
  let sum = 0;
${each((name) => `sum += typeof intent.${name} === "number" ? intent.${name} : NaN`)}
  return sum;
}
`;
}
