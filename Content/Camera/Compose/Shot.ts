import { Intent } from "../Core/Intent";
import { MAX_FOV, MIN_FOV, REFERENCE_ASPECT } from "../Math/Lens";
import { Picture } from "../Math/Picture";
import { clamp, mapRange, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** Between these shares of the way to the edge, a point goes from being in a shot to being no part of it. */
const LEAVING = [1, 1.5];

/** The picture that an intent asks for, before solids have a say. */
export class Shot extends Picture {
  readonly camera = new Vec();

  of(intent: Intent, aspect: number): this {
    this.aim(intent.yaw, intent.pitch).lens(clamp(intent.fov, MIN_FOV, MAX_FOV), aspect);
    this.camera.copy(intent.socket).x -= intent.armLength;
    this.toWorld(this.camera).add(intent.pivot);
    return this;
  }

  /** 0 for a point that the shot shows, and 1 for one that it does not. A narrow screen makes no difference. */
  misses(intent: Intent, point: Vec, aspect: number): number {
    const edgeShare = this.of(intent, Math.max(aspect, REFERENCE_ASPECT)).edgeShare(this.camera, point);
    return smoothStep(mapRange(edgeShare, LEAVING[0], LEAVING[1], 0, 1));
  }
}
