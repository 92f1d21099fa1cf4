import { InputError } from "../io/InputError";
import { LIMITS } from "../io/limits";
import type { Mesh } from "./Mesh";
import { checkTriangleCount, compact, triangulate } from "./triangles";

type Refuse = (cause: string) => never;

/** The faces of a Wavefront OBJ file, in its own units and axes. */
export function parseObj(text: string, file: string, isIgnored: (name: string) => boolean): Mesh {
  const newline = text.includes("\n") ? "\n" : "\r";
  checkTriangleCount(countTriangles(text, newline), file);
  const positions: number[] = [];
  const indices: number[] = [];
  const ignoring = { o: false, g: false };
  let line = 0;
  const refuse: Refuse = (cause) => {
    throw new InputError(file, cause, `line ${line}`);
  };

  forEachStatement(text, newline, (words, firstLine) => {
    line = firstLine;
    const keyword = words.shift()!.toLowerCase();
    if (keyword === "v") {
      readVertex(words, positions, refuse);
    } else if (keyword === "f") {
      const corners = readFace(words, positions.length / 3, refuse);
      if (!ignoring.o && !ignoring.g) triangulate(positions, corners, indices);
      checkTriangleCount(indices.length / 3, file);
    } else if (keyword === "o" || keyword === "g") {
      // Several words are several groups by the format, but one name to many exporters. A new object ends the group.
      ignoring.g = false;
      ignoring[keyword] = isIgnored(words.join(" ")) || (keyword === "g" && words.some(isIgnored));
    }
  });
  return compact(positions, indices);
}

/** A quick count from plainly written faces, so that a file past the limit is refused before it is parsed. */
function countTriangles(text: string, newline: string): number {
  let count = 0;
  for (
    let at = text.indexOf(newline + "f");
    at >= 0 && count <= LIMITS.triangles;
    at = text.indexOf(newline + "f", at)
  ) {
    let corners = 0;
    let previous = 0;
    for (let code; (code = text.charCodeAt(++at)) > 35 || code === 32 || code === 9; previous = code) {
      if (code > 32 && previous <= 32) corners++;
    }
    count += Math.max(corners - 3, 0); // The keyword was counted too.
  }
  return count;
}

/** Visits the words of each statement, with comments removed and lines that end in a backslash joined. */
function forEachStatement(text: string, newline: string, visit: (words: string[], line: number) => void): void {
  let pending = "";
  let firstLine = 1;
  for (let start = 0, line = 1; start <= text.length; line++) {
    let end = text.indexOf(newline, start);
    if (end < 0) end = text.length;
    let content = text.slice(start, end).trim();
    start = end + 1;
    // Names such as "Box#12" are common, so there a comment needs a space before it.
    if (content.includes("#")) content = content.replace(/^[og]\s/i.test(content) ? /\s#.*/s : /#.*/s, "").trim();
    if (content.endsWith("\\") && start <= text.length) {
      pending += content.slice(0, -1) + " ";
      continue;
    }
    if (pending) content = (pending + content).trim();
    if (content) visit(content.split(/\s+/), firstLine);
    pending = "";
    firstLine = line + 1;
  }
}

/** A weight or a colour may follow x, y and z. */
function readVertex(words: string[], positions: number[], refuse: Refuse): void {
  for (let i = 0; i < words.length; i++) {
    const value = Number(words[i]);
    if (!Number.isFinite(value)) {
      const hint = words[i].includes(",") ? "; OBJ has a decimal point, and spaces between numbers" : "";
      refuse(`${quote(words[i])} is not a number${hint}`);
    }
    if (i < 3) positions.push(value);
  }
  if (words.length < 3) refuse("a vertex needs x, y and z");
}

function readFace(words: string[], vertices: number, refuse: Refuse): number[] {
  if (words.length < 3) refuse("a face needs at least three corners");
  if (words.length > LIMITS.faceCorners) refuse(`a face has more than the limit of ${LIMITS.faceCorners} corners`);
  return words.map((word) => {
    const slash = word.indexOf("/");
    const number = Number(slash > 0 ? word.slice(0, slash) : word);
    if (!Number.isInteger(number) || number === 0) refuse(`${quote(word)} is not a vertex number; they count from 1`);
    if (Math.abs(number) > vertices) refuse(`the face uses vertex ${number}, but only ${vertices} come before it`);
    return number > 0 ? number - 1 : vertices + number;
  });
}

function quote(word: string): string {
  return JSON.stringify(word.slice(0, 30));
}
