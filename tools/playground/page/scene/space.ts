import { Matrix4, Vector3, type Object3D } from "three";
import { Axes, yawTo } from "../../../../Content/Camera/Math/Axes";
import { Vec, type Triple } from "../../../../Content/Camera/Math/Vec";
import { axesUnder, toLocal } from "../../../host/physics/turns";

/** Unreal is left-handed with Z up, three.js right-handed with Y up. Swapping Y and Z changes both, so nothing is mirrored. */
export function toThree([x, y, z]: Triple): Vector3 {
  return new Vector3(x, z, y);
}

export function toUnreal({ x, y, z }: Vector3): Triple {
  return [x, z, y];
}

/** The yaw of a direction as a scenario gives it, under any up. */
export function yawUnder(up: Vec, direction: Vec): number {
  return yawTo(new Vec(), toLocal(axesUnder(up), direction));
}

/** Places an object that is modelled facing +X. */
export function pose(object: Object3D, position: Triple, [pitch, yaw, roll]: Triple = [0, 0, 0]): void {
  const { front, up, right } = new Axes().set(yaw, pitch, roll);
  const axis = ({ x, y, z }: Vec) => toThree([x, y, z]);
  object.position.copy(toThree(position));
  object.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(axis(front), axis(up), axis(right)));
}
