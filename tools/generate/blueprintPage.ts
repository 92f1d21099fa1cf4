import { Pin, Pins } from "../nodes/Node";
import { RENAMED } from "../nodes/removed";
import { NamedNode, NODES } from "../nodes/table";
import { table } from "./reference";

const INTRODUCTION = `# Blueprint reference

<!-- Made from tools/nodes/table.ts by \`npm run generate\`. Do not edit. -->

Every call, event and property of \`AC_Camera\`, by the category that the editor lists it under. Those under Device belong to \`AC_InputDevice\`. Script has the same names, with \`$ref()\` for each output that has a name but Handle, and \`Add(handler)\` on an event. The fields of \`CameraSettings\` are in [settings.md](settings.md); style assets and zones are in [details.md](details.md).

A *pure* node has no execution pins. Events are sent once a frame, after the view is placed, while the camera [serves a player](unreal.md#whom-it-serves).

Script also has \`PushModeWith(name, options, carrier)\` and \`PushLayerWith(name, options, carrier)\`, which take all the [options of a mode](modes.md). With a \`carrier\` actor, the points are relative to it and move with it.
`;

const RENAMED_NODES = `## Names of earlier releases

A saved graph is redirected as it loads. Script is not: \`jib doctor\` lists each use.
`;

const pin = (name: string | undefined, { shown, initial }: Pin): string =>
  `${name ? `${name}: ` : ""}${shown}${initial === undefined ? "" : ` = ${initial}`}`;

const pins = (list: Pins): string[] => Object.entries(list).map((entry) => pin(...entry));

function row({ name, kind, inputs, outputs, value, about }: NamedNode): string {
  const results = value ? [pin(value.label, value)] : pins(outputs);
  return `| \`${name}\` | ${kind} | ${pins(inputs).join(", ")} | ${results.join(", ")} | ${about} |\n`;
}

/** docs/blueprint.md. */
export function blueprintPage(): string {
  const titles = new Set(NODES.map(({ section }) => section).filter((section) => section !== "Internal"));
  const sections = [...titles].map((title) => {
    const rows = NODES.filter(({ section }) => section === title).map(row);
    return `## ${title}\n\n| Name | Kind | In | Out | |\n| --- | --- | --- | --- | --- |\n${rows.join("")}`;
  });
  const renamed = Object.values(RENAMED)
    .flatMap((names) => Object.entries(names))
    .map((names) => names.map((name) => `\`${name}\``));
  return [INTRODUCTION, ...sections, RENAMED_NODES, table(["Was", "Is"], renamed)].join("\n");
}
