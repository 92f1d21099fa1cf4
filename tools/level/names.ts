interface NameMatcher {
  (name: string | undefined): boolean;
  /** The patterns that no name has matched so far. */
  unmatched(): string[];
}

/** A test for names, in any letter case. `*` and `?` are wildcards; a pattern without them matches part of a name. */
export function nameMatcher(patterns: readonly string[] = []): NameMatcher {
  const letters = (text: string) => [...text.toLowerCase()];
  const globs = patterns
    .filter(Boolean)
    .map((pattern) => ({ pattern, glob: letters(/[*?]/.test(pattern) ? pattern : `*${pattern}*`) }));
  const unmatched = new Set(patterns);
  const test = (name: string | undefined) => {
    const hits = globs.filter(({ glob }) => name && matches(glob, letters(name)));
    for (const { pattern } of hits) unmatched.delete(pattern);
    return hits.length > 0;
  };
  return Object.assign(test, { unmatched: () => [...unmatched] });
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
