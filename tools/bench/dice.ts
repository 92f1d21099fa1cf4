import fc from "fast-check";

/** Even over the range, where fast-check's own doubles crowd around 0. */
export const between = (min: number, max: number): fc.Arbitrary<number> =>
  fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);

/** A few fields of a record. */
export function some<T extends object>(
  fields: { [K in keyof T]: fc.Arbitrary<T[K]> },
  most: number,
): fc.Arbitrary<Partial<T>> {
  const entries = Object.entries<fc.Arbitrary<unknown>>(fields).map(([name, value]) =>
    fc.tuple(fc.constant(name), value),
  );
  return fc.array(fc.oneof(...entries), { maxLength: most }).map((chosen) => Object.fromEntries(chosen) as Partial<T>);
}
