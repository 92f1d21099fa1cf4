import { normalizeAxis, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** A yaw and a pitch, by their sines and cosines. The arm takes several a frame, and none has a roll. */
export class Gaze {
  sinYaw = 0;
  cosYaw = 1;
  sinPitch = 0;
  cosPitch = 1;

  /** The tangent of half an angle gives both its sine and its cosine. */
  set(yaw: number, pitch: number): this {
    const across = Math.tan((normalizeAxis(yaw) * RADIANS) / 2);
    const above = Math.tan((pitch * RADIANS) / 2);
    const yawScale = 2 / (1 + across * across);
    const pitchScale = 2 / (1 + above * above);
    this.sinYaw = across * yawScale;
    this.cosYaw = yawScale - 1;
    this.sinPitch = above * pitchScale;
    this.cosPitch = pitchScale - 1;
    return this;
  }

  /** How far `point` is in front of `camera`, to its right and above it. */
  see(camera: Vec, point: Vec, out: Vec): Vec {
    const x = point.x - camera.x;
    const y = point.y - camera.y;
    const z = point.z - camera.z;
    const { sinYaw, cosYaw, sinPitch, cosPitch } = this;
    const level = x * cosYaw + y * sinYaw;
    return out.set(level * cosPitch + z * sinPitch, y * cosYaw - x * sinYaw, z * cosPitch - level * sinPitch);
  }
}
