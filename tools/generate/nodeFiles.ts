import { Pin, Pins } from "../nodes/Node";
import { RENAMED } from "../nodes/removed";
import { NamedNode, NATIVE_NODES } from "../nodes/table";

/** UJibCameraBase as Puerts shows it to script. */
export function nodeTyping(): string {
  const members = NATIVE_NODES.map((node) => `  ${member(node)};\n`).join("");
  const types = new Set(members.match(/(?<=: |<)(?!\$Ref)[A-Z$]\w+/g));
  return `// Made from tools/nodes/table.ts by \`npm run generate\`. Do not edit.
import { $Ref } from "./puerts-subset";
import { ${["ActorComponent", ...types].sort().join(", ")} } from "./ue-subset";

export class JibCameraBase extends ActorComponent {\n${members}}\n`;
}

function member({ kind, name, inputs, outputs, value }: NamedNode): string {
  const list = (pins: Pins, typeOf = ({ script }: Pin) => script): string[] =>
    Object.entries(pins).map(([key, pin]) => `${key}${pin.initial === undefined ? "" : "?"}: ${typeOf(pin)}`);
  if (kind === "property") return `${name}: ${value!.script}`;
  if (kind === "event") return `${name}: $MulticastDelegate<(${list(outputs).join(", ")}) => void>`;
  const parameters = [...list(inputs), ...list(outputs, ({ script }) => `$Ref<${script}>`)];
  return `${name}(${parameters.join(", ")}): ${value?.script ?? "void"}`;
}

/**
 * The editor looks for a redirect in every class from the node's own upward. So the camera's name its C++ base, which has
 * one path in every project. AC_InputDevice has no base of ours, and a graph may know it by its skeleton class.
 */
export function redirects(): string {
  const classes = {
    "/Script/Jib.JibCameraBase": RENAMED.AC_Camera,
    AC_InputDevice_C: RENAMED.AC_InputDevice,
    SKEL_AC_InputDevice_C: RENAMED.AC_InputDevice,
  };
  const lines = Object.entries(classes).flatMap(([owner, names]) =>
    Object.entries(names).map(
      ([from, to]) => `+FunctionRedirects=(OldName="${owner}.${from}",NewName="${owner}.${to}")\n`,
    ),
  );
  return `; Made from tools/nodes/removed.ts by \`npm run generate\`. Do not edit.\n[CoreRedirects]\n${lines.join("")}`;
}
