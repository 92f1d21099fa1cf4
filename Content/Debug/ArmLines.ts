import * as UE from "ue";
import { makeVector } from "../Camera/Engine/Bridge";
import type { Driver } from "../Camera/Engine/Driver";
import { Vec } from "../Camera/Math/Vec";

/** Red, green and blue. */
const ARM = [0, 1, 1];
const CORRECTION = [1, 1, 0];
const CLEAR = [0, 1, 0];
const BLOCKED = [1, 0, 0];

/** Draws, for one frame, the arm, the way from where the camera was wanted to where it is, and each sweep. */
export function drawArm({ owner, rig, world }: Driver): void {
  const line = (from: Vec, to: Vec, [red, green, blue]: number[]): void =>
    UE.KismetSystemLibrary.DrawDebugLine(
      owner,
      makeVector(from),
      makeVector(to),
      new UE.LinearColor(red, green, blue, 1),
      0,
      0,
    );
  const { position, correction } = rig.view;
  const wanted = new Vec().copy(position).subtract(correction);
  line(rig.space.pointToWorld(new Vec().copy(rig.intent.pivot)), wanted, ARM);
  if (correction.length() > 0) line(wanted, position, CORRECTION);
  for (const { from, to, blocked } of world.probes ?? []) line(from, to, blocked ? BLOCKED : CLEAR);
}
