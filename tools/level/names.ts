/** A test for names, in any letter case. `*` and `?` are wildcards; a pattern without them matches part of a name. */
export function nameMatcher(patterns: readonly string[] = []): (name: string | undefined) => boolean {
  const letters = (text: string) => [...text.toLowerCase()];
  const globs = patterns.filter(Boolean).map((pattern) => letters(/[*?]/.test(pattern) ? pattern : `*${pattern}*`));
  return (name) => !!name && globs.some((glob) => matches(glob, letters(name)));
}

/** Goes back only to the last star, where a regular expression could take exponential time. */
function matches(glob: string[], name: string[]): boolean {
  let star = -1;
  let resume = 0;
  let g = 0;
  for (let n = 0; n < name.length;) {
    if (glob[g] === "*") [star, resume] = [g++, n];
    else if (glob[g] === "?" || glob[g] === name[n]) [g, n] = [g + 1, n + 1];
    else if (star >= 0) [g, n] = [star + 1, ++resume];
    else return false;
  }
  return glob.slice(g).every((letter) => letter === "*");
}
