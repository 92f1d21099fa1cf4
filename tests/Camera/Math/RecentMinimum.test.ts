import fc from "fast-check";
import { RecentMinimum } from "../../../Content/Camera/Math/RecentMinimum";

test("it holds each value for about the window, and no longer", () => {
  const frames = fc.array(fc.tuple(fc.option(fc.integer({ min: 0, max: 9 })), fc.integer({ min: 1, max: 400 })), {
    minLength: 30,
  });
  const property = fc.property(frames, (given) => {
    const recent = new RecentMinimum();
    const seen = [];
    let now = 0;
    const leastWithin = (ms) => Math.min(...seen.flatMap(([at, value]) => (now - at <= ms ? [value] : [])));
    for (const [value, ms] of given) {
      if (value !== null) recent.add(value);
      seen.push([now, value ?? Infinity]);
      now += ms;
      expect(recent.age(ms / 1000, 1)).toBeLessThanOrEqual(leastWithin(930));
      expect(recent.value).toBeGreaterThanOrEqual(leastWithin(1070));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("a recent minimum falls at once, and rises when its window has passed", () => {
  const minimum = new RecentMinimum();
  minimum.add(2);
  minimum.age(0.8, 1);
  minimum.add(5);
  expect(minimum.value).toBe(2);
  minimum.age(0.3, 1);
  expect(minimum.value).toBe(5);
  minimum.age(100, 1);
  expect(minimum.value).toBe(Infinity);
});

test("a recent minimum can be scaled, and after a reset it keeps nothing, not even the age of its window", () => {
  const lowest = new RecentMinimum();
  lowest.add(10);
  lowest.scale(2);
  expect([lowest.value, lowest.age(0.25, 1)]).toEqual([20, 20]);
  lowest.reset();
  lowest.add(50);
  expect([lowest.value, lowest.age(0.3, 1), lowest.age(0.7, 1)]).toEqual([50, 50, 50]);
  lowest.reset();
  lowest.add(60);
  lowest.age(0.5, 1);
  lowest.add(70);
  expect(lowest.age(0.7, 1)).toBe(70);
});
