import { Group, Setting } from "../../Content/Camera/Settings/Setting";
import { allEnums, groupStructName, NOTICE, Struct, STYLE_ENUMS, ticksOf } from "./structs";

const PREAMBLE = `// ${NOTICE}
import { ETraceTypeQuery, TArray, Vector } from "./engine";
import { JibModeSetting, JibRule, JibStyle, JibStyleAsset, JibTransition } from "./jib-details";
`;

const TYPES = {
  number: "number",
  integer: "number",
  channel: "ETraceTypeQuery",
  flag: "boolean",
  vector: "Vector",
  text: "string",
};

/** The structs as Puerts shows them to script. */
export function typing(structs: Struct[]): string {
  const styleEnums = Object.entries(STYLE_ENUMS).map(([name, rows]) => [name, rows.map(([value]) => value)] as const);
  const enums = [...styleEnums, ...allEnums(structs)].map(([name, values]) =>
    block(
      `export enum ${name}`,
      values.map((value) => `${value},`),
    ),
  );
  const classes = structs.map((struct) =>
    block(`export class ${struct.name}`, [
      ...Object.entries(struct.fields).map(([key, field]) => `${key}: ${typeOf(key, field)};`),
      ...Object.entries(struct.lists ?? {}).map(([key, { script }]) => `${key}: TArray<${script}>;`),
      ...ticksOf(struct).map((tick) => `${tick}: boolean;`),
    ]),
  );
  return [PREAMBLE, ...enums, ...classes].join("\n");
}

function typeOf(name: string, field: Setting | Group): string {
  if (field.kind === "group") return groupStructName(name);
  return field.kind === "choice" ? field.enumName! : TYPES[field.kind];
}

function block(head: string, lines: string[]): string {
  return `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}
