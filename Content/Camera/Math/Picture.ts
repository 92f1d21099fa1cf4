import { halfHeightAt } from "./Lens";
import { clamp, hypot, lerp, normalizeAxis, RADIANS } from "./Scalar";
import { Vec } from "./Vec";

/** What must stay in the picture is kept within this share of the way from its middle to its edge. */
export const KEEP_WITHIN = 0.8;

/** A point too near to reach its place in an orthographic picture stays in front of the camera, within 72° of its axis. */
const WIDEST_SINE = 0.95;

/** In degrees. */
export class Turn {
  yaw = 0;
  pitch = 0;
}

/**
 * Where points stand in the picture of a camera with no roll, and what brings them into it. `wide` and `tall` are
 * shares of the way from the middle of the picture to its side and to its top.
 */
export class Picture {
  yaw = 0;
  pitch = 0;
  sinYaw = 0;
  cosYaw = 1;
  sinPitch = 0;
  cosPitch = 1;
  /** Half the picture's size, one centimetre in front of the camera. */
  halfWidth = 1;
  halfHeight = 1;
  private fov = NaN;
  /** An orthographic picture shows every point at the size that it would have at this depth. */
  private flatDepth = 0;
  /** From 0 for perspective to 1 for that picture. Between them, a point has a size between its two. */
  private flatness = 0;
  private readonly seen = new Vec();

  aim(yaw: number, pitch: number): this {
    // The tangent of half an angle gives both its sine and its cosine.
    if (yaw !== this.yaw) {
      const across = Math.tan((normalizeAxis(yaw) * RADIANS) / 2);
      const scale = 2 / (1 + across * across);
      this.yaw = yaw;
      this.sinYaw = across * scale;
      this.cosYaw = scale - 1;
    }
    if (pitch !== this.pitch) {
      const above = Math.tan((pitch * RADIANS) / 2);
      const scale = 2 / (1 + above * above);
      this.pitch = pitch;
      this.sinPitch = above * scale;
      this.cosPitch = scale - 1;
    }
    return this;
  }

  lens(fov: number, aspect: number, orthoWidth = 0, flatness = orthoWidth > 0 ? 1 : 0): this {
    if (fov !== this.fov) this.halfHeight = halfHeightAt(fov);
    this.fov = fov;
    this.halfWidth = this.halfHeight * aspect;
    this.flatDepth = orthoWidth / (2 * this.halfWidth);
    this.flatness = flatness;
    return this;
  }

  /** What `halfWidth` and `halfHeight` are multiplied by, `depth` cm in front of the camera. */
  scaleAt(depth: number): number {
    return lerp(Math.max(0, depth), this.flatDepth, this.flatness);
  }

  /** How far `point` is in front of `camera`, to its right and above it, in cm. */
  see(camera: Vec, point: Vec, out: Vec): Vec {
    const x = point.x - camera.x;
    const y = point.y - camera.y;
    const z = point.z - camera.z;
    const { sinYaw, cosYaw, sinPitch, cosPitch } = this;
    const level = x * cosYaw + y * sinYaw;
    return out.set(level * cosPitch + z * sinPitch, y * cosYaw - x * sinYaw, z * cosPitch - level * sinPitch);
  }

  /** Turns an offset along the camera's front, right and up into one along the world's axes, in place. */
  toWorld(offset: Vec): Vec {
    const { x, y, z } = offset;
    const { sinYaw, cosYaw, sinPitch, cosPitch } = this;
    const level = x * cosPitch - z * sinPitch;
    return offset.set(level * cosYaw - y * sinYaw, level * sinYaw + y * cosYaw, x * sinPitch + z * cosPitch);
  }

  /** `x` is the depth in cm. `y` and `z` are right and up, 1 at the edge, and infinite for a point that is not in front. */
  place(camera: Vec, point: Vec, out: Vec): Vec {
    const { x, y, z } = this.see(camera, point, out);
    if (x <= 0) return out.set(x, y < 0 ? -Infinity : Infinity, z < 0 ? -Infinity : Infinity);
    const scale = this.scaleAt(x);
    return out.set(x, y / (scale * this.halfWidth), z / (scale * this.halfHeight));
  }

  /** How far toward the nearest edge `point` stands: 0 in the middle, and over 1 out of the picture. */
  edgeShare(camera: Vec, point: Vec): number {
    const { y, z } = this.place(camera, point, this.seen);
    return Math.max(Math.abs(y), Math.abs(z));
  }

  /** Slides what `see` gave across the picture, in place, until it is within the shares. */
  keepWithin(seen: Vec, wide: number, tall: number): Vec {
    const side = this.scaleAt(seen.x) * wide * this.halfWidth;
    const top = this.scaleAt(seen.x) * tall * this.halfHeight;
    return seen.set(seen.x, clamp(seen.y, -side, side), clamp(seen.z, -top, top));
  }

  /** The change of yaw and of pitch that puts `point` at this place in the picture, or as near as an upright view can. */
  turnToPlace(camera: Vec, point: Vec, right: number, up: number, out: Turn): Turn {
    const { x, y, z } = this.seen.copy(point).subtract(camera);
    const distance = hypot(x, y, z);
    const scale = this.slopeScale(distance, hypot(right * this.halfWidth, up * this.halfHeight));
    const side = right * this.halfWidth * scale;
    const top = up * this.halfHeight * scale;
    const sine = ((z / (distance || 1)) * hypot(1, side, top)) / hypot(1, top);
    const pitch = clamp(Math.asin(clamp(sine, -1, 1)) - Math.atan(top), -Math.PI / 2, Math.PI / 2);
    const bearing = Math.atan2(side, Math.max(0, Math.cos(pitch) - top * Math.sin(pitch)));
    out.yaw = normalizeAxis((Math.atan2(y, x) - bearing) / RADIANS - this.yaw);
    out.pitch = pitch / RADIANS - this.pitch;
    return out;
  }

  /** The least change of yaw and of pitch that brings `point` within the shares. The view never tips over backward. */
  leastTurn(camera: Vec, point: Vec, wide: number, tall: number, out: Turn): Turn {
    const { x, y, z } = this.see(camera, point, this.seen);
    let side = wide * this.halfWidth;
    let top = tall * this.halfHeight;
    if (this.flatness > 0) {
      const distance = hypot(x, y, z);
      side *= this.slopeScale(distance, side);
      top *= this.slopeScale(distance, top);
    }
    out.yaw = out.pitch = 0;
    if (Math.abs(y) <= side * x && Math.abs(z) <= top * x) return out;

    const ahead = x * this.cosPitch - z * this.sinPitch;
    const height = point.z - camera.z;
    const level = hypot(ahead, y);
    const bearing = Math.atan2(y, ahead);
    const slack = Math.atan(top);
    const wanted = this.pitch * RADIANS;
    let widest = Math.min(Math.abs(bearing), widestAtPitch(level, height, wanted, side));
    // If that will not do, the point ends at the top or the bottom: by a change of pitch, or by more yaw alone.
    if (Math.abs(Math.atan2(height, level * Math.cos(widest)) - wanted) > slack) {
      const edge = wanted + Math.sign(height) * slack;
      const cosine = height / (level * Math.tan(edge));
      const byYawAlone = edge * height > 0 && Math.abs(cosine) < 1 ? Math.min(widest, Math.acos(cosine)) : 0;
      const atCorner = widestAtCorner(level, height, side, top);
      widest = byYawAlone < widest ? Math.max(byYawAlone, atCorner) : atCorner;
    }
    const bearingLeft = clamp(bearing, -widest, widest);
    const elevation = Math.atan2(height, level * Math.cos(bearingLeft));
    out.yaw = (bearing - bearingLeft) / RADIANS;
    out.pitch = (clamp(wanted, elevation - slack, elevation + slack) - wanted) / RADIANS;
    return out;
  }

  /** In an orthographic picture, the slope from the camera to a place in it goes by the `distance` of what is there. */
  private slopeScale(distance: number, slope: number): number {
    const { flatDepth, flatness } = this;
    if (flatness === 0 || distance === 0 || slope === 0) return 1;
    const sine = Math.min((slope * flatDepth) / distance, WIDEST_SINE);
    return lerp(1, sine / (Math.sqrt(1 - sine * sine) * slope), flatness);
  }
}

/** The bearing, in radians from the view's yaw, at which a point reaches the side whose slope is `side`. */
function widestAtPitch(level: number, height: number, pitch: number, side: number): number {
  const slope = side * Math.cos(pitch);
  const sine = (side * height * Math.sin(pitch)) / (level * hypot(1, slope) || Number.MIN_VALUE);
  // A point that is nearly overhead or underfoot is between the sides at any bearing.
  return sine >= 1 ? Math.PI : Math.max(0, Math.atan(slope) + Math.asin(Math.max(-1, sine)));
}

/** Likewise, for whichever pitch puts the point at the top or the bottom, whose slope is `top`. */
function widestAtCorner(level: number, height: number, side: number, top: number): number {
  if (level === 0) return Math.PI;
  const sine = (side * hypot(level, height)) / (level * hypot(1, side, top));
  if (sine < 1) return Math.asin(sine);
  // A steep point may stay behind the camera, by as much as a vertical view still shows.
  return Math.min((sine * Math.PI) / 2, Math.acos(Math.max(-1, (-top * Math.abs(height)) / level)));
}
