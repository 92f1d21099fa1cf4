import { InputError } from "../io/InputError";
import { LIMITS } from "../io/limits";
import { decodeText } from "../io/text";
import type { Mesh } from "./Mesh";
import { checkTriangleCount, compact, triangulate } from "./triangles";

type Refuse = (cause: string) => never;

/** Only these statements go on after a backslash. A name may end in one: so does many a letter of Shift JIS or GBK. */
const OF_NUMBERS = /^(v[tnp]?|[flp])[\s\\]/i;

/** The faces of a Wavefront OBJ file, in its own units and axes. */
export function parseObj(bytes: Uint8Array, file: string, isIgnored: (name: string) => boolean): Mesh {
  checkTriangleCount(countTriangles(bytes), file);
  const positions = new NumberList(Float64Array);
  const indices = new NumberList(Uint32Array);
  const ignoring = { o: false, g: false };
  const nodes: { name: string; firstTriangle: number }[] = [];
  let object = "";
  let line = 0;
  const refuse: Refuse = (cause) => {
    throw new InputError(file, cause, `line ${line}`);
  };

  forEachStatement(decodeText(bytes), (words, firstLine) => {
    line = firstLine;
    const keyword = words.shift()!.toLowerCase();
    if (keyword === "v") {
      positions.append(readVertex(words, refuse));
    } else if (keyword === "f") {
      const corners = readFace(words, positions.length / 3, refuse);
      if (!ignoring.o && !ignoring.g) indices.append(triangulate(positions.store, corners));
      checkTriangleCount(indices.length / 3, file);
    } else if (keyword === "o" || keyword === "g") {
      // Several words are several groups by the format, but one name to many exporters. A new object ends the group.
      const name = words.join(" ");
      ignoring.g = false;
      ignoring[keyword] = [name, ...(keyword === "g" ? words : [])].filter(isIgnored).length > 0;
      if (keyword === "o") object = name;
      nodes.push({ name: name || object, firstTriangle: indices.length / 3 });
    }
  });
  return {
    ...compact(positions.store.subarray(0, positions.length), indices.store.subarray(0, indices.length)),
    nodes,
  };
}

/** Grows outside the JavaScript heap, which tens of millions of numbers would exhaust. */
class NumberList {
  store: Float64Array | Uint32Array;
  length = 0;

  constructor(private readonly Store: new (length: number) => Float64Array | Uint32Array) {
    this.store = new Store(0);
  }

  append(values: number[]): void {
    if (this.length + values.length > this.store.length) {
      const old = this.store;
      this.store = new this.Store(2 * (this.length + values.length));
      this.store.set(old);
    }
    for (const value of values) this.store[this.length++] = value;
  }
}

/** A quick count from plainly written faces, so that a file past the limit is refused before it is parsed. */
function countTriangles(bytes: Uint8Array): number {
  const [F, SPACE, TAB, NEWLINE, HASH] = [..."f \t\n#"].map((letter) => letter.charCodeAt(0));
  let count = 0;
  for (let at = bytes.indexOf(F); at >= 0 && count <= LIMITS.triangles; at = bytes.indexOf(F, at + 1)) {
    if (bytes[at - 1] !== NEWLINE || bytes[at + 1] > SPACE) continue;
    let corners = 0;
    for (at++; bytes[at] > HASH || bytes[at] === SPACE || bytes[at] === TAB; at++) {
      if (bytes[at] <= SPACE && bytes[at + 1] > HASH) corners++;
    }
    count += Math.max(corners - 2, 0);
  }
  return count;
}

/** Visits the words of each statement, with comments removed and continued lines joined. */
function forEachStatement(text: string, visit: (words: string[], line: number) => void): void {
  const newline = text.includes("\n") ? "\n" : "\r";
  let pending = "";
  let firstLine = 1;
  for (let start = 0, line = 1; start <= text.length; line++) {
    let end = text.indexOf(newline, start);
    if (end < 0) end = text.length;
    let content = text.slice(start, end).trim();
    start = end + 1;
    // Names such as "Box#12" are common, so there a comment needs a space before it.
    if (content.includes("#")) content = content.replace(/^[og]\s/i.test(content) ? /\s#.*/s : /#.*/s, "").trim();
    if (content.endsWith("\\") && start <= text.length && (pending || OF_NUMBERS.test(content))) {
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
function readVertex(words: string[], refuse: Refuse): number[] {
  const values = words.map(Number);
  const bad = words.find((_, i) => !Number.isFinite(values[i]));
  if (bad)
    refuse(
      `${quote(bad)} is not a number${bad.includes(",") ? "; OBJ has a decimal point, and spaces between numbers" : ""}`,
    );
  if (values.length < 3) refuse("a vertex needs x, y and z");
  return values.slice(0, 3);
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
