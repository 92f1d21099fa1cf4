/** One measured line of the benchmark. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  /** The target, where there is one. */
  atMost?: number;
  atLeast?: number;
}

export function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}
