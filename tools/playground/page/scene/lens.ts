import { MathUtils, OrthographicCamera, PerspectiveCamera } from "three";
import { halfHeightAt } from "../../../../Content/Camera/Math/Lens";
import { NEAR_PLANE } from "../../../host/nearPlane";
import type { Shot } from "../../../sim/Sample";
import { pose } from "./space";

const FAR_PLANE = 200_000;
/** The engine's default DepthOfFieldSensorWidth, in cm. */
const SENSOR_WIDTH = 2.4576;

export type Lens = PerspectiveCamera | OrthographicCamera;

/** The stock arm's shot has a plain lens, and a whole character. */
export type LensShot = Shot &
  Partial<Record<"aperture" | "focusDistance" | "vignette" | "orthoWidth" | "opacity", number>>;

const PERSPECTIVE = new PerspectiveCamera();
const ORTHOGRAPHIC = new OrthographicCamera();

/** It holds until the next call. As in Unreal, `fov` is horizontal at 16:9, and the vertical angle holds at any other aspect. */
export function lensFor({ camera, pitch, yaw, roll, fov, orthoWidth = 0 }: LensShot, aspect: number): Lens {
  const [right, top] = [orthoWidth / 2, orthoWidth / 2 / aspect];
  const lens = orthoWidth
    ? Object.assign(ORTHOGRAPHIC, { left: -right, right, top, bottom: -top })
    : Object.assign(PERSPECTIVE, { aspect, fov: MathUtils.radToDeg(2 * Math.atan(halfHeightAt(fov))) });
  pose(lens, camera, [pitch, yaw, roll]);
  // A three.js camera looks along its -Z.
  lens.rotateY(-Math.PI / 2);
  // The engine starts an orthographic picture behind the camera, by about half its width.
  Object.assign(lens, { near: orthoWidth ? -right : NEAR_PLANE, far: FAR_PLANE });
  lens.updateProjectionMatrix();
  lens.updateMatrixWorld();
  return lens;
}

/** The radius of the blur of what is very far, as a share of the picture's width, by the equation of a thin lens. */
export function farBlur({ fov, aperture = 0, focusDistance = 0, orthoWidth }: LensShot, aspect: number): number {
  const focalLength = SENSOR_WIDTH / 2 / (halfHeightAt(fov) * aspect);
  if (!aperture || orthoWidth || focusDistance <= focalLength) return 0;
  return focalLength ** 2 / (aperture * (focusDistance - focalLength)) / SENSOR_WIDTH / 2;
}
