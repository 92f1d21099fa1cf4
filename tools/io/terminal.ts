/** Control characters, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** A user's name for something, as one line of plain text. The escapes are JSON's, so printed JSON stays valid. */
export function printable(name: string): string {
  return name.replace(UNPRINTABLE, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Every command prints through here, so that nothing from a user's file can steer the terminal. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(text.split("\n").map(printable).join("\n") + "\n");
}

export function warn(warnings: string[]): void {
  for (const warning of new Set(warnings)) print(`warning: ${printable(warning)}`, process.stderr);
}
