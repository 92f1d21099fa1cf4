import { Intent } from "../Core/Intent";
import { MAX_FOV, MIN_FOV, REFERENCE_ASPECT } from "../Math/Lens";
import { Picture, Turn } from "../Math/Picture";
import { clamp, lerp, mapRange, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { flatnessOf } from "./Optics";

/** Between these shares of the way to the edge, a point goes from being in a shot to being no part of it. */
const LEAVING = [1, 1.5];

/** Between these turns, in degrees, a view comes to face a point squarely: for one behind it, neither side is nearer. */
const TURNING_ROUND = [60, 120];

/** The picture that an intent asks for, before solids have a say. */
export class Shot extends Picture {
  readonly camera = new Vec();
  private readonly turn = new Turn();
  private readonly squarely = new Turn();

  /** `turn` is the degrees of yaw that the modes have asked of the look, and that it has yet to take. */
  of(intent: Intent, aspect: number, turn = 0): this {
    this.aim(intent.yaw + turn * intent.yawShare, intent.pitch).lens(
      clamp(intent.fov, MIN_FOV, MAX_FOV),
      aspect,
      intent.orthoWidth,
      flatnessOf(intent),
    );
    this.camera.copy(intent.socket).x -= intent.armLength;
    this.toWorld(this.camera).add(intent.pivot);
    return this;
  }

  /** 0 for a point that the shot shows, and 1 for one that it does not. A narrow screen makes no difference. */
  misses(intent: Intent, point: Vec, aspect: number): number {
    const edgeShare = this.of(intent, Math.max(aspect, REFERENCE_ASPECT)).edgeShare(this.camera, point);
    return smoothStep(mapRange(edgeShare, LEAVING[0], LEAVING[1], 0, 1));
  }

  /** Turns the camera where it stands, by `weight` of `turn`. */
  turnBy({ yaw, pitch }: Turn, weight: number): void {
    this.aim(this.yaw + yaw * weight, clamp(this.pitch + pitch * weight, -90, 90));
  }

  /** Turns it until `point` is within the shares. */
  turnToShow(point: Vec, wide: number, tall: number, weight: number): void {
    const { camera, turn, squarely } = this;
    this.leastTurn(camera, point, wide, tall, turn);
    const behind = smoothStep(mapRange(Math.abs(turn.yaw), TURNING_ROUND[0], TURNING_ROUND[1], 0, 1));
    if (behind > 0) {
      this.turnToPlace(camera, point, 0, 0, squarely);
      turn.yaw = lerp(turn.yaw, squarely.yaw, behind);
      turn.pitch = lerp(turn.pitch, squarely.pitch, behind);
    }
    this.turnBy(turn, weight);
  }

  /** Makes `intent` ask for this shot. It keeps its pivot, which the arm expects the camera to turn about. */
  writeTo(intent: Intent): void {
    intent.yaw = this.yaw;
    intent.pitch = this.pitch;
    this.see(intent.pivot, this.camera, intent.socket).x += intent.armLength;
  }
}
