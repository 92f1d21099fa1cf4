import { InvalidArgumentError } from "commander";

/** Reads a flag's value as a number in a range. */
export function numberBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = text.trim() ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };
}

/** Reads a flag's value as several, with commas between. */
export function several<T>(read: (text: string) => T): (text: string) => T[] {
  return (text) => [...new Set(text.split(",").map(read))];
}

/** Gathers the values of a flag that may be repeated. */
export function repeated(next: string, earlier: string[] = []): string[] {
  return [...earlier, next];
}

export function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`);
  };
}
