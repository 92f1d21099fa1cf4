import { beforeBlanks, lineEnding } from "./editText";

const QUOTED = String.raw`"(?:\\["\\]|[^"\r\n])*"`;
/** A line goes on after a backslash, and between braces. */
const LINE = new RegExp(String.raw`(?:${QUOTED}|\\\r?\n|\{[^{}]*\}|[^\r\n])+`, "g");
/** What is not kept of a line: all that follows `//`, and braces, unless they are in quotes. A line break becomes a space. */
const DROPPED = new RegExp(String.raw`(${QUOTED})|//[^]*|[{}]|(\\?\r?\n)`, "g");

/** The lines of an Unreal .ini file, as the engine cuts them. A section's header must start its line. */
function iniLines(text: string) {
  return [...text.matchAll(LINE)].map(({ 0: whole, index }) => {
    const line = whole.replace(DROPPED, (_, quoted = "", lineBreak) => (lineBreak ? " " : quoted)).trimEnd();
    return { line, index, header: /^\[(.*)\]$/.exec(line)?.[1].toLowerCase() };
  });
}

/** The values that a key ends up with. As in the engine, names are in any letter case and sections repeat. */
export function iniValues(text: string, section: string, key: string): string[] {
  let values: string[] = [];
  let current: string | undefined;
  for (const { line, header } of iniLines(text)) {
    current = header ?? current;
    const [, command, name, written] = /^\s*~?([-+.!^]?)([^=]*)=(.*)$/.exec(line) ?? [];
    if (current !== section.toLowerCase() || name?.trimEnd().toLowerCase() !== key.toLowerCase()) continue;
    const value = written.trim().replace(/^"([^"]*)".*/, "$1");
    if (command === "") values.splice(-1, 1, value);
    else if (command === "-") values = values.filter((_, i) => i !== values.indexOf(value));
    else if (command === "!" || command === "^") values = [];
    else if (command === "." || !values.includes(value)) values.push(value);
  }
  return values;
}

/** Adds a line at the end of a section, after any line there that would undo it. */
export function addIniLine(text: string, section: string, line: string): string {
  const eol = lineEnding(text);
  const headers = iniLines(text).filter(({ header }) => header !== undefined);
  const index = headers.findLastIndex(({ header }) => header === section.toLowerCase());
  const end = beforeBlanks(text, index < 0 ? undefined : headers[index + 1]?.index);
  const lineEnd = end + /^[ \t]*/.exec(text.slice(end))![0].length;
  const lines = index < 0 ? [...(lineEnd ? ["", ""] : []), `[${section}]`, line] : ["", line];
  // A last line that ends in a backslash would swallow the next one.
  const gap = text[lineEnd - 1] === "\\" ? eol : "";
  return text.slice(0, lineEnd) + gap + lines.join(eol) + (text.slice(lineEnd) || eol);
}
