/** Sorts `values`. Of an even number of them, it gives the upper of the middle two. */
export function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
