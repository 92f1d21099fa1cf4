import { enumsOf, NOTICE, Struct, STYLE_ENUMS, ticksOf, typeOf } from "./structs";

const PREAMBLE = `// ${NOTICE}
import { ETraceTypeQuery, TArray, Vector } from "./engine";
import { JibModeSetting, JibRule, JibStyle, JibStyleAsset, JibTransition } from "./jib-details";
`;

/** The structs as Puerts shows them to script. */
export function typing(structs: Struct[]): string {
  const enums = Object.entries({ ...STYLE_ENUMS, ...enumsOf(structs) }).map(([name, values]) =>
    block(
      `export enum ${name}`,
      values.map(([value]) => `${value},`),
    ),
  );
  const classes = structs.map((struct) =>
    block(`export class ${struct.name}`, [
      ...Object.entries(struct.fields).map(([key, field]) => `${key}: ${typeOf(key, field)[1]};`),
      ...Object.entries(struct.lists ?? {}).map(([key, { script }]) => `${key}: TArray<${script}>;`),
      ...ticksOf(struct).map((tick) => `${tick}: boolean;`),
    ]),
  );
  return [PREAMBLE, ...enums, ...classes].join("\n");
}

function block(head: string, lines: string[]): string {
  return `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}
