import { printParseErrorCode, visit, type JSONVisitor, type ParseErrorCode } from "jsonc-parser";
import { InputError } from "./InputError";
import { LIMITS } from "./limits";

const CAUSES: Record<string, string> = {
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "expected a name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the end of the JSON",
  UnexpectedEndOfComment: "this comment is never closed",
  UnexpectedEndOfString: "this text has no closing quote",
  UnexpectedEndOfNumber: "this number is cut short",
  InvalidUnicode: "\\u needs four hexadecimal digits; in a path, write / or \\\\ for a backslash",
  InvalidEscapeCharacter: "this text has a lone backslash; write / or \\\\",
  InvalidCharacter: "this text has a tab or another control character in it",
};

/** Characters. A file this long was written by a program. */
const LONG_FILE = 4_000_000;

/** For a file that a game may have written. parseJson explains more, but is too slow for a long file. */
export function parseLongJson(text: string, file: string): unknown {
  const isLong = text.length > LONG_FILE;
  // In a file with lines, a line and a column say more.
  if ((isLong || !text.trimEnd().includes("\n")) && endsOpen(text))
    throw new InputError(file, "the file is cut short: it stops before its closing }");
  try {
    if (isLong) return JSON.parse(text);
  } catch {
    // It has a comment, or a fault that the reader below will place.
  }
  return parseJson(text, file);
}

/** Whether a text without comments ends inside braces. */
function endsOpen(text: string): boolean {
  let [depth, inText] = [0, false];
  for (const [mark] of text.matchAll(/\\.|["{}/]/g)) {
    if (mark === '"') inText = !inText;
    else if (inText) continue;
    else if (mark === "/") return false;
    else depth += mark === "{" ? 1 : mark === "}" ? -1 : 0;
  }
  return depth > 0;
}

/** Reads JSON as people write it: comments and trailing commas are fine, a name given twice is not. */
export function parseJson(text: string, file: string): unknown {
  if (!/\S/.test(text)) throw new InputError(file, "the file is empty");
  const refuse = (cause: string, line: number, column: number) => {
    throw new InputError(file, cause, `line ${line + 1}, column ${column + 1}`);
  };
  const result: unknown[] = [];
  const outer: object[] = [];
  let parent: object = result;
  let key = "";

  const add = (value: unknown) => {
    if (Array.isArray(parent)) parent.push(value);
    else setOwn(parent as Record<string, unknown>, key, value);
  };
  // The parser calls this before it descends, so the limit also bounds its stack.
  const open = (value: object, line: number, column: number) => {
    if (outer.length === LIMITS.nesting) refuse(`nested more than ${LIMITS.nesting} deep`, line, column);
    add(value);
    outer.push(parent);
    parent = value;
  };
  const close = () => void (parent = outer.pop()!);

  const visitor: JSONVisitor = {
    onObjectBegin: (_offset, _length, line, column) => open({}, line, column),
    onArrayBegin: (_offset, _length, line, column) => open([], line, column),
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue: add,
    onObjectProperty(name, _offset, _length, line, column) {
      if (Object.hasOwn(parent, name)) refuse(`${JSON.stringify(name)} is given twice`, line, column);
      key = name;
    },
    onError: (code, offset, length, line, column) =>
      refuse(describe(code, text.slice(offset, offset + Math.min(length, 30))), line, column),
  };
  visit(text, visitor, { allowTrailingComma: true });
  return result[0];
}

/** Plain assignment to `__proto__` would change the object's prototype. */
function setOwn(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

function describe(code: ParseErrorCode, token: string): string {
  const cause = CAUSES[printParseErrorCode(code)];
  if (cause) return cause;
  if (token.includes("\0")) return "this is not text; save it as UTF-8, or as UTF-16 with a byte order mark";
  if (/^\s/.test(token)) return "there is a special space here, such as a no-break one; type a plain space";
  if (/^([+.]\d|NaN$|Infinity$)/.test(token))
    return `${token} is not a JSON number, which is finite and starts with a digit or a minus`;
  return `${JSON.stringify(token)} is not JSON; names and text go in straight double quotes`;
}
