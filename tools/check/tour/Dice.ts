/** Seeded chance: a counter, scrambled by MurmurHash3's finaliser. */
export class Dice {
  constructor(private state: number) {}

  between(min: number, max: number): number {
    let bits = (this.state = (this.state + 0x9e3779b9) >>> 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return min + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (max - min);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.between(0, items.length))];
  }

  sign(): number {
    return this.pick([-1, 1]);
  }
}
