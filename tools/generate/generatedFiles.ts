import { scenarioJsonSchema } from "../sim/scenarioSchema";
import { blueprintPage } from "./blueprintPage";
import { builtIns } from "./builtIns";
import { numbers, pageWith } from "./fields";
import { header, styleHeader } from "./header";
import { nodeTyping, redirects } from "./nodeFiles";
import { NODE_HEADER, nodeHeader } from "./nodeHeader";
import { reference } from "./reference";
import { allStructs } from "./structs";
import { typing } from "./typing";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** What each generated file should hold, by its path in the project. */
export function generatedFiles(): Record<string, string> {
  const structs = allStructs();
  return {
    // From the table of fields. The engine's enum and the schema follow it through the styles.
    "Content/Camera/Core/Numbers.ts": numbers(),
    ...pageWith("docs/styles.md", ({ style }) => style),
    ...pageWith("docs/modes.md", ({ name, derived, internal }) => (derived || internal ? undefined : name)),
    // From the table of nodes.
    [NODE_HEADER]: nodeHeader(),
    "Plugins/Jib/Config/DefaultJib.ini": redirects(),
    "Typing/jib-camera.d.ts": nodeTyping(),
    "docs/blueprint.md": blueprintPage(),
    // From the table of settings.
    "Plugins/Jib/Source/Jib/Public/JibSettings.h": header(structs),
    "Plugins/Jib/Source/Jib/Public/JibBuiltIns.h": styleHeader(),
    "Plugins/Jib/Source/Jib/Private/JibBuiltIns.cpp": builtIns(),
    "Typing/jib-settings.d.ts": typing(structs),
    "docs/settings.md": reference(),
    "schema/scenario.schema.json": json(scenarioJsonSchema()),
    "schema/settings.schema.json": json({ $ref: "scenario.schema.json#/definitions/settings" }),
  };
}
