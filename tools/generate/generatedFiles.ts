import { scenarioJsonSchema } from "../sim/scenarioSchema";
import { builtIns } from "./builtIns";
import { fieldFiles } from "./fields";
import { header, styleHeader } from "./header";
import { nodeFiles } from "./nodeFiles";
import { reference } from "./reference";
import { allStructs } from "./structs";
import { typing } from "./typing";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** What each generated file should hold, by its path in the project. */
export function generatedFiles(): Record<string, string> {
  const structs = allStructs();
  return {
    ...fieldFiles(),
    ...nodeFiles(),
    "Plugins/Jib/Source/Jib/Public/JibSettings.h": header(structs),
    "Plugins/Jib/Source/Jib/Public/JibBuiltIns.h": styleHeader(),
    "Plugins/Jib/Source/Jib/Private/JibBuiltIns.cpp": builtIns(),
    "Typing/jib-settings.d.ts": typing(structs),
    "docs/settings.md": reference(),
    "schema/scenario.schema.json": json(scenarioJsonSchema()),
    "schema/settings.schema.json": json({ $ref: "scenario.schema.json#/definitions/settings" }),
  };
}
