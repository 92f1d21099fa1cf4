import { Group, Setting } from "../../Content/Camera/Settings/Setting";
import { allEnums, groupStructName, NOTICE, Struct } from "./structs";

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
  const enums = [...allEnums(structs)].map(([name, values]) =>
    block(
      `export enum ${name}`,
      values.map((value) => `${value},`),
    ),
  );
  const classes = structs.map(({ name, fields }) =>
    block(
      `export class ${name}`,
      Object.entries(fields).map(([key, field]) => `${key}: ${typeOf(key, field)};`),
    ),
  );
  return [`// ${NOTICE}\nimport { ETraceTypeQuery, Vector } from "./engine";\n`, ...enums, ...classes].join("\n");
}

function typeOf(name: string, field: Setting | Group): string {
  if (field.kind === "group") return groupStructName(name);
  return field.kind === "choice" ? field.enumName! : TYPES[field.kind];
}

function block(head: string, lines: string[]): string {
  return `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}
