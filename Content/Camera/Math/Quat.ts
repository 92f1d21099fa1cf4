import { Vec } from "./Vec";

/** A rotation. Like Vec, it changes in place. */
export class Quat {
  x = 0;
  y = 0;
  z = 0;
  w = 1;

  get isIdentity(): boolean {
    return this.x === 0 && this.y === 0 && this.z === 0;
  }

  /** Takes any multiple of the four parts. */
  set(x: number, y: number, z: number, w: number): this {
    const scale = (w < 0 ? -1 : 1) / Math.sqrt(x * x + y * y + z * z + w * w);
    this.x = x * scale;
    this.y = y * scale;
    this.z = z * scale;
    this.w = w * scale;
    return this;
  }

  copy(q: Quat): this {
    return this.set(q.x, q.y, q.z, q.w);
  }

  /** The shortest turn from one direction to another. Opposite directions have none, and turn about `axis`. */
  between(from: Vec, to: Vec, axis: Vec): this {
    const w = 1 + from.dot(to);
    if (w < 1e-12) return this.set(axis.x, axis.y, axis.z, 0);
    return this.set(from.y * to.z - from.z * to.y, from.z * to.x - from.x * to.z, from.x * to.y - from.y * to.x, w);
  }

  /** A turn about `v`, by its length in radians. */
  fromTurn(v: Vec): this {
    const angle = v.length();
    const scale = angle > 0 ? Math.sin(angle / 2) / angle : 0;
    return this.set(v.x * scale, v.y * scale, v.z * scale, Math.cos(angle / 2));
  }

  toTurn(out: Vec): Vec {
    const sine = out.set(this.x, this.y, this.z).length();
    return out.normalize().scale(2 * Math.atan2(sine, this.w));
  }

  invert(): this {
    return this.set(-this.x, -this.y, -this.z, this.w);
  }

  /** This rotation, and after it `q`. */
  followedBy(q: Quat): this {
    const { x, y, z, w } = this;
    return this.set(
      q.w * x + q.x * w + q.y * z - q.z * y,
      q.w * y + q.y * w + q.z * x - q.x * z,
      q.w * z + q.z * w + q.x * y - q.y * x,
      q.w * w - q.x * x - q.y * y - q.z * z,
    );
  }

  /** Turns `v`; with `sign` -1, turns it back. */
  rotate(v: Vec, sign = 1): Vec {
    const { x, y, z } = this;
    const w = this.w * sign;
    const tx = 2 * (y * v.z - z * v.y);
    const ty = 2 * (z * v.x - x * v.z);
    const tz = 2 * (x * v.y - y * v.x);
    return v.set(v.x + w * tx + y * tz - z * ty, v.y + w * ty + z * tx - x * tz, v.z + w * tz + x * ty - y * tx);
  }
}
