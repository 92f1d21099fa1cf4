import { toTriple, Vec } from "../../Content/Camera/Math/Vec";
import { Engine } from "../host/Engine";
import { LevelContact } from "../host/Level";
import { Cast } from "../host/physics/Cast";
import { Body, Shot } from "./Sample";

const PROBE = 12;
const EYE_HEIGHT = 64;
const UNDER_TOP = 16;

/** The arm that a baseline is given: from inside the capsule, so that no ceiling handicaps it, to the wanted place. */
export class BaselineArm {
  private readonly start: Vec;
  readonly delta: Vec;

  constructor(
    private readonly engine: Engine,
    readonly subject: Body,
    private readonly wanted: Shot,
    /** As Jib's own. At 0 it is a spring arm with its collision test off, as a game would have it for such a shot. */
    private readonly pullIn = 1,
  ) {
    const height = Math.max(0, Math.min(EYE_HEIGHT * subject.scale, subject.halfHeight - UNDER_TOP));
    this.start = new Vec(...subject.center).addScaled(new Vec(...subject.up), height);
    this.delta = new Vec(...wanted.camera).subtract(this.start);
  }

  sweep(radius: number, delta = this.delta): LevelContact | undefined {
    const { engine } = this;
    const blocks = (solid: number) => !engine.actorOf(solid).ActorHasTag("CameraIgnore");
    return engine.level.cast(new Cast(this.start, delta, radius), engine.gameTime, blocks);
  }

  shotAt(share: number): Shot {
    const kept = share * this.pullIn + (1 - this.pullIn);
    return { ...this.wanted, camera: toTriple(new Vec().copy(this.start).addScaled(this.delta, kept)) };
  }
}

/** Unreal's spring arm: a sphere that snaps in and out. */
export function stockArm(arm: BaselineArm): { stock: Shot; obstacle: string } {
  const hit = arm.sweep(PROBE);
  return { stock: arm.shotAt(hit?.time ?? 1), obstacle: hit?.name ?? "" };
}
