import { basename, extname } from "node:path";
import { slashed } from "../io/paths";
import type { Change } from "./Change";
import { editText, readText } from "./editText";
import { addIniLine, iniValues } from "./ini";
import type { Project } from "./project";

const GAME_INI = "Config/DefaultGame.ini";
const PACKAGING = "/Script/UnrealEd.ProjectPackagingSettings";
const PAK_RULES_INI = "Config/DefaultPakFileRules.ini";
const COMPILER_RULE = "ExcludePuertsEditor";

export function packagingChanges(project: Project): Change[] {
  return [...stagingChanges(project), ...pakRuleChanges(project)];
}

/** Puerts keeps the TypeScript compiler among the scripts, where it would add some 65 MB to every build. */
function pakRuleChanges(project: Project): Change[] {
  return editText(project.path(PAK_RULES_INI), "keep the TypeScript compiler out of packages", (text) =>
    // A rule that is there already may have been turned off on purpose.
    iniValues(text, COMPILER_RULE, "bExcludeFromPaks").length > 0
      ? text
      : ["bExcludeFromPaks=true", '+Files=".../Content/JavaScript/PuertsEditor/..."'].reduce(
          (edited, line) => addIniLine(edited, COMPILER_RULE, line),
          text,
        ),
  );
}

/** The lines that DefaultGame.ini lacks. Without the first a packaged game has no scripts; without the second, packaging warns. */
function stagingChanges(project: Project): Change[] {
  const text = readText(project.path(GAME_INI));
  const lines: { section: string; line: string; note: string }[] = [];
  const staged = ["UFS", "NonUFS"].flatMap((kind) => folders(text, `DirectoriesToAlwaysStageAs${kind}`));
  if (!staged.some((folder) => folder.toLowerCase() === "javascript")) {
    const line = '+DirectoriesToAlwaysStageAsUFS=(Path="JavaScript")';
    lines.push({ section: PACKAGING, line, note: "package Content/JavaScript" });
  }
  if (!["Allowed", "Disallowed"].some((list) => listsPuertsIni(project, text, list))) {
    const line = `+AllowedConfigFiles=${stagedPuertsIni(project)}`;
    lines.push({ section: "Staging", line, note: "package DefaultPuerts.ini" });
  }
  return editText(project.path(GAME_INI), lines.map(({ note }) => note).join(", "), (before, encode) =>
    lines.reduce((edited, { section, line }) => addIniLine(edited, section, encode(line)), before),
  );
}

/** Settings that keep the camera out of a packaged game. They were chosen on purpose, so only the user may undo them. */
export function packagingProblems(project: Project, cameraAsset: string): string[] {
  const text = readText(project.path(GAME_INI));
  const asset = `/game/${cameraAsset.toLowerCase()}`;
  const problems = folders(text, "DirectoriesToNeverCook")
    .filter((folder) => asset.startsWith(`${folder.startsWith("/") ? "" : "/game/"}${folder.toLowerCase()}/`))
    .map((folder) => `In ${GAME_INI}, narrow ${folder} in DirectoriesToNeverCook: it holds AC_Camera.`);
  if (!listsPuertsIni(project, text, "Disallowed") || listsPuertsIni(project, text, "Allowed")) return problems;
  return [
    ...problems,
    `In ${GAME_INI}, take DefaultPuerts.ini out of DisallowedConfigFiles: without it, a packaged game binds no script.`,
  ];
}

/** The folders of a packaging list. */
function folders(text: string, key: string): string[] {
  const paths = iniValues(text, PACKAGING, key).flatMap((value) => /Path\s*=\s*"?([^")]+)/i.exec(value)?.[1] ?? []);
  return paths.map((path) => path.trim().replace(/^\.\/|\/$/g, ""));
}

function stagedPuertsIni({ file }: Project): string {
  return `${basename(file, extname(file))}/Config/DefaultPuerts.ini`;
}

function listsPuertsIni(project: Project, text: string, list: string): boolean {
  const path = stagedPuertsIni(project).toLowerCase();
  return iniValues(text, "Staging", `${list}ConfigFiles`).some((value) => slashed(value).toLowerCase() === path);
}
