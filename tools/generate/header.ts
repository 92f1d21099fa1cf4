import { describe, Group, Setting } from "../../Content/Camera/Settings/Setting";
import { allEnums, groupStructName, NOTICE, Struct } from "./structs";

const PREAMBLE = `// ${NOTICE}
#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "JibSettings.generated.h"
`;

/** JibSettings.h */
export function header(structs: Struct[]): string {
  const enums = [...allEnums(structs)].map(([name, values]) => declareEnum(name, values));
  return [PREAMBLE, ...enums, ...structs.map(declareStruct)].join("\n");
}

function declareEnum(name: string, values: readonly string[]): string {
  const lines = values.map((value, index) => `\t${value} = ${index},\n`);
  return `UENUM(BlueprintType)\nenum class ${name} : uint8\n{\n${lines.join("")}};\n`;
}

function declareStruct({ name, fields, readOnly }: Struct): string {
  const access = readOnly ? "VisibleAnywhere, BlueprintReadOnly" : "EditAnywhere, BlueprintReadWrite";
  const properties = Object.entries(fields).map(
    ([key, field]) =>
      `\n\tUPROPERTY(${access}, Category = ${quote(field.category ?? "Camera")}${meta(field)})\n\t${member(key, field)};\n`,
  );
  return `USTRUCT(BlueprintType)\nstruct JIB_API F${name}\n{\n\tGENERATED_BODY()\n${properties.join("")}};\n`;
}

function meta(field: Setting | Group): string {
  const hasRange = field.kind === "number" || field.kind === "integer" || field.kind === "vector";
  const entries = Object.entries({
    ...(hasRange && { ClampMin: field.min, ClampMax: field.max }),
    ToolTip: describe(field) || undefined,
  }).flatMap(([key, value]) => (value === undefined ? [] : `${key} = ${quote(value)}`));
  return entries.length ? `, meta = (${entries.join(", ")})` : "";
}

function member(name: string, field: Setting | Group): string {
  switch (field.kind) {
    case "group":
      return `F${groupStructName(name)} ${name}`;
    case "number":
      return `double ${name} = ${field.initial}`;
    case "integer":
      return `int32 ${name} = ${field.initial}`;
    case "flag":
      return `bool ${name} = ${field.initial}`;
    case "vector":
      return `FVector ${name} = FVector(${[field.initial].flat().join(", ")})`;
    case "choice":
      return `${field.enumName} ${name} = ${field.enumName}::${field.initial}`;
    case "text":
      return `FString ${name} = TEXT(${quote(field.initial)})`;
    case "channel":
      // The names count from 1, the values from 0.
      return `TEnumAsByte<ETraceTypeQuery> ${name} = TraceTypeQuery${Number(field.initial) + 1}`;
  }
}

function quote(value: unknown): string {
  return JSON.stringify(String(value));
}
