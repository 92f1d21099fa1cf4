import { BUILT_IN_MODES } from "../../Content/Camera/Rig/BuiltIn";
import { changeDetails, Detail, Whole } from "../../Content/Camera/Settings/Details";
import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { Change } from "../../Content/Camera/Settings/Style";
import { quote } from "./header";
import { NOTICE } from "./structs";

const ENUMS: Record<string, string> = { Operation: "EJibOperation", Field: "EJibStyleField", By: "EJibSignal" };

const text = (value: string): string => `TEXT(${quote(value)})`;

/** JibBuiltIns.cpp: what the editor must know of script before any has run. */
export function builtIns(): string {
  const cases = Object.entries(STARTER_STYLES).map(
    ([name, changes]) =>
      `\t\tcase EJibStarter::${name}:\n\t\t\tStyle.Name = ${text(name)};\n${changes.map(addChange).join("")}\t\t\tbreak;\n`,
  );
  return `// ${NOTICE}
#include "JibBuiltIns.h"

#include "JibDetails.h"

namespace JibDetails
{
\tTArray<FString> BuiltInNames()
\t{
\t\treturn {${Object.keys(BUILT_IN_MODES).map(text).join(", ")}};
\t}

\tFJibStyle Starter(EJibStarter Which)
\t{
\t\tFJibStyle Style;
\t\tFJibChange* Change = nullptr;
\t\tswitch (Which)
\t\t{
${cases.join("")}\t\tdefault:
\t\t\tbreak;
\t\t}
\t\treturn Style;
\t}
}
`;
}

function addChange(change: Change): string {
  const literal = (name: string, value: Detail) =>
    value instanceof Whole ? `${ENUMS[name]}::${value.text}` : typeof value === "string" ? text(value) : value;
  const members = Object.entries(changeDetails(change)).filter(([name]) => name !== "Curve");
  const keys = change.Keys ?? [];
  const statements = [
    "Change = &Style.Changes.AddDefaulted_GetRef()",
    ...members.map(([name, value]) => `Change->${name} = ${literal(name, value)}`),
    ...keys.map(([signal, value]) => `Change->Curve.EditorCurveData.AddKey(float(${signal}), float(${value}))`),
  ];
  return statements.map((statement) => `\t\t\t${statement};\n`).join("");
}
