import { beforeBlanks, lineEnding } from "./editText";

/** The values of a key in an Unreal .ini file, in order. As in the engine, letter case is free and sections repeat. */
export function iniValues(text: string, section: string, key: string): string[] {
  const values: string[] = [];
  let inside = false;
  for (const line of text.split(/[\r\n]+/)) {
    if (line.trim().startsWith("[")) inside = isHeader(line, section);
    const [name, ...value] = line.split("=");
    const matches = name.trim().replace(/^[+.]/, "").toLowerCase() === key.toLowerCase();
    if (inside && matches)
      values.push(
        value
          .join("=")
          .trim()
          .replace(/^"(.*)"$/, "$1"),
      );
  }
  return values;
}

/** Adds a line at the end of a section, after any line there that clears its list. */
export function addIniLine(text: string, section: string, line: string): string {
  const eol = lineEnding(text);
  const headers = [...text.matchAll(/^[ \t]*\[.*/gm)];
  const index = headers.findLastIndex((header) => isHeader(header[0], section));
  const end = beforeBlanks(text, index < 0 ? undefined : headers[index + 1]?.index);
  const lines = index < 0 ? [...(end ? ["", ""] : []), `[${section}]`, line] : ["", line];
  const lineEnd = end + /^[ \t]*/.exec(text.slice(end))![0].length;
  return text.slice(0, lineEnd) + lines.join(eol) + (text.slice(lineEnd) || eol);
}

function isHeader(line: string, section: string): boolean {
  return line.trim().toLowerCase() === `[${section}]`.toLowerCase();
}
