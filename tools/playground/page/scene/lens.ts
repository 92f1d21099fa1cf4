import { MathUtils, PerspectiveCamera } from "three";
import { halfHeightAt } from "../../../../Content/Camera/Math/Lens";
import { NEAR_PLANE } from "../../../host/nearPlane";
import type { Shot } from "../../../sim/Sample";
import { pose } from "./space";

const FAR_PLANE = 200_000;

/** As in Unreal, `fov` is horizontal at 16:9, and the vertical angle holds at any other aspect. */
export function frameShot(lens: PerspectiveCamera, { camera, pitch, yaw, roll, fov }: Shot, aspect: number): void {
  pose(lens, camera, [pitch, yaw, roll]);
  // A three.js camera looks along its -Z.
  lens.rotateY(-Math.PI / 2);
  Object.assign(lens, { aspect, near: NEAR_PLANE, far: FAR_PLANE });
  lens.fov = MathUtils.radToDeg(2 * Math.atan(halfHeightAt(fov)));
  lens.updateProjectionMatrix();
  lens.updateMatrixWorld();
}
