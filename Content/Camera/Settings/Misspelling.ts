import { Signal, SIGNAL_NAMES } from "./Style";

/** At most one letter is missing, extra or wrong, or two are swapped. Any looser, and Rolling would be Falling. */
function isOneSlipFrom(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return swapped || restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1);
}

/** Crouch, Crouching and Crouched have the same one. */
function stem(word: string): string {
  return word.replace(/(ed|ing)$/, "").replace(/(.)\1$/, "$1");
}

/** The signal that a parameter's name was probably meant to be. */
export function signalMeantBy(name: string): Signal | undefined {
  if (SIGNAL_NAMES.includes(name as Signal)) return undefined;
  const given = name.toLowerCase();
  return SIGNAL_NAMES.find((signal) => {
    const known = signal.toLowerCase();
    return isOneSlipFrom(given, known) || stem(given) === stem(known);
  });
}
