import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGINE_FIELDS, FIELDS, NamedField, tooltipOf } from "../../Content/Camera/Settings/FieldTable";
import { PACKAGE_ROOT } from "../io/packageRoot";

const BLENDED = FIELDS.filter((field) => !field.derived);

const NUMBERS = BLENDED.flatMap((field): NamedField[] => {
  const about = `How far \`${field.name}\` has faded in, unless it is 0.`;
  return field.blend === "optional"
    ? [field, { name: `${field.name}Share`, initial: 1, internal: true, about }]
    : [field];
});

/** A block of code with some lines for each field. */
function block(fields: readonly NamedField[], lines: (field: NamedField) => string): string {
  return `{\n${fields.map((field) => `  ${lines(field)};\n`).join("")}}`;
}

function declare(field: NamedField): string {
  return `/** ${field.internal ? "@internal " : ""}${tooltipOf(field)} */\n  ${field.name} = ${field.initial ?? 0}`;
}

function blend({ name, blend }: NamedField): string {
  if (blend === "speed") return `out.${name} = blendSpeed(out.${name}, to.${name}, weight)`;
  if (blend === "optional")
    return `OPTIONAL.mix(out.${name}, out.${name}Share, to.${name}, to.${name}Share, weight);
  out.${name} = OPTIONAL.value;
  out.${name}Share = OPTIONAL.share`;
  return `out.${name} += (to.${name} - out.${name}) * weight`;
}

const copy = ({ name }: NamedField): string => `out.${name} = from.${name}`;

/** V8 is several times as quick with fields that are named than with a loop over their names. */
export function numbers(): string {
  return `// Made from Settings/FieldTable.ts by \`npm run generate\`. Do not edit.
import { blendSpeed } from "../Math/InterpTo";
import { OPTIONAL } from "../Math/Optional";

export class IntentNumbers ${block(NUMBERS, declare)}

export function copyNumbers(out: IntentNumbers, from: IntentNumbers): void ${block(NUMBERS, copy)}

export function blendNumbers(out: IntentNumbers, to: IntentNumbers, weight: number): void ${block(BLENDED, blend)}

/** NaN if a script has put anything but a number in one of them. */
export function sumOfNumbers(intent: IntentNumbers): number {
  let sum = 0;
${NUMBERS.map(({ name }) => `  sum += typeof intent.${name} === "number" ? intent.${name} : NaN;`).join("\n")}
  return sum;
}

/** The numbers that go on from the intent, through the view, to a property of the engine's camera. */
export class EngineNumbers ${block(ENGINE_FIELDS, declare)}

export function copyEngineNumbers(out: EngineNumbers, from: EngineNumbers): void ${block(ENGINE_FIELDS, copy)}
`;
}

/** A page as it stands, with its table of fields made anew. */
export function pageWith(path: string, nameOf: (field: NamedField) => string | undefined): Record<string, string> {
  const rows = FIELDS.flatMap((field) => {
    const name = nameOf(field);
    return name ? [`| \`${name}\` | ${field.about} | ${field.unit} |\n`] : [];
  });
  const page = readFileSync(join(PACKAGE_ROOT, path), "utf8").replaceAll("\r\n", "\n");
  const table = /(?<=\| Field \| Meaning \| Unit \|\n.*\n)(\|.*\n)*/;
  return { [path]: page.replace(table, () => rows.join("")) };
}
