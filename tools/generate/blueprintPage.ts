import { cameraMembers, Member, Pin } from "./blueprintFace";

const SECTIONS = "Modes Subject Lock-On Look Aim View Effects Water Occluders Settings Device".split(" ");

const INTRODUCTION = `# Blueprint reference

<!-- Made from JibCameraBase.h and the components' decorators by \`npm run generate\`. Do not edit. -->

Every call, event and property of \`AC_Camera\`, by the category that the editor lists it under. Those under Device belong to \`AC_InputDevice\`. Script has the same names, with \`$ref()\` for each output that has a name but Handle, and \`Add(handler)\` on an event. The fields of \`CameraSettings\` are in [settings.md](settings.md); style assets and zones are in [details.md](details.md).

A *pure* node has no execution pins. Events are sent once a frame, after the view is placed, while the camera [serves a player](unreal.md#whom-it-serves).

Script also has \`PushModeWith(name, options, carrier)\` and \`PushLayerWith(name, options, carrier)\`, which take all the [options of a mode](modes.md). With a \`carrier\` actor, the points are relative to it and move with it.
`;

const pins = (list: Pin[]): string =>
  list.map(({ name, type, initial }) => `${name && `${name}: `}${type}${initial ? ` = ${initial}` : ""}`).join(", ");

function row({ name, kind, inputs, outputs, tooltip }: Member): string {
  return `| \`${name}\` | ${kind.toLowerCase()} | ${pins(inputs)} | ${pins(outputs)} | ${tooltip} |`;
}

/** docs/blueprint.md. */
export function blueprintPage(): string {
  const members = cameraMembers();
  const sectionOf = ({ category }: Member): string => category.split("|")[1] ?? "Component";
  const current = members.filter(({ successor }) => !successor);
  const sections = [...new Set(["Component", ...SECTIONS, ...current.map(sectionOf)])].map((title) => {
    const rows = current.filter((member) => sectionOf(member) === title).map(row);
    return [`## ${title}\n`, "| Name | Kind | In | Out | |", "| --- | --- | --- | --- | --- |", ...rows, ""].join("\n");
  });
  const deprecated = [
    "## Deprecated\n",
    "These keep their pins and go on working. A Blueprint that uses one compiles with a warning; script gets none.\n",
    "| Name | In | Out | |",
    "| --- | --- | --- | --- |",
    ...members
      .filter(({ successor }) => successor)
      .map(
        ({ name, inputs, outputs, successor }) => `| \`${name}\` | ${pins(inputs)} | ${pins(outputs)} | ${successor} |`,
      ),
    "",
  ].join("\n");
  return [INTRODUCTION, ...sections, deprecated].join("\n");
}
