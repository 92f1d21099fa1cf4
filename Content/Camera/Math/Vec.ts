/** A point or a vector as settings and files hold it. */
export type Triple = readonly [number, number, number];

/** A vector in Unreal's axes. Methods change it in place and return it, so that a frame makes no objects. */
export class Vec {
  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
  ) {}

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(v: Vec): this {
    this.x = v.x;
    this.y = v.y;
    this.z = v.z;
    return this;
  }

  add(v: Vec): this {
    this.x += v.x;
    this.y += v.y;
    this.z += v.z;
    return this;
  }

  subtract(v: Vec): this {
    this.x -= v.x;
    this.y -= v.y;
    this.z -= v.z;
    return this;
  }

  addScaled(v: Vec, scale: number): this {
    this.x += v.x * scale;
    this.y += v.y * scale;
    this.z += v.z * scale;
    return this;
  }

  scale(scale: number): this {
    this.x *= scale;
    this.y *= scale;
    this.z *= scale;
    return this;
  }

  lerp(to: Vec, t: number): this {
    this.x += (to.x - this.x) * t;
    this.y += (to.y - this.y) * t;
    this.z += (to.z - this.z) * t;
    return this;
  }

  cross(v: Vec): this {
    return this.set(this.y * v.z - this.z * v.y, this.z * v.x - this.x * v.z, this.x * v.y - this.y * v.x);
  }

  /** Shortens the vector to `max` if it is longer. */
  limit(max: number): this {
    const length = this.length();
    return length > max ? this.scale(max / length) : this;
  }

  /** Scales to length 1. The zero vector stays zero. */
  normalize(): this {
    return this.scale(1 / (this.length() || 1));
  }

  dot(v: Vec): number {
    return this.x * v.x + this.y * v.y + this.z * v.z;
  }

  length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
  }

  /** The length along the ground. */
  length2D(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  distanceTo(v: Vec): number {
    const x = v.x - this.x;
    const y = v.y - this.y;
    const z = v.z - this.z;
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Where the nearest point lies on the line through `from` (0) and `to` (1). */
  fractionAlong(from: Vec, to: Vec): number {
    const x = to.x - from.x;
    const y = to.y - from.y;
    const z = to.z - from.z;
    return ((this.x - from.x) * x + (this.y - from.y) * y + (this.z - from.z) * z) / (x * x + y * y + z * z || 1);
  }

  isFinite(): boolean {
    return Number.isFinite(this.x + this.y + this.z);
  }
}

export function toTriple({ x, y, z }: Vec): Triple {
  return [x, y, z];
}
