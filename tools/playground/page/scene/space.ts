import { Matrix4, Vector3, type Object3D } from "three";
import { Axes } from "../../../../Content/Camera/Math/Axes";
import type { Triple, Vec } from "../../../../Content/Camera/Math/Vec";

/** Unreal is left-handed with Z up, three.js right-handed with Y up. Swapping Y and Z changes both, so nothing is mirrored. */
export function toThree([x, y, z]: Triple): Vector3 {
  return new Vector3(x, z, y);
}

export function toUnreal({ x, y, z }: Vector3): Triple {
  return [x, z, y];
}

/** Places an object that is modelled facing +X. */
export function pose(object: Object3D, position: Triple, [pitch, yaw, roll]: Triple = [0, 0, 0]): void {
  const { front, up, right } = new Axes().set(yaw, pitch, roll);
  const axis = ({ x, y, z }: Vec) => toThree([x, y, z]);
  object.position.copy(toThree(position));
  object.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(axis(front), axis(up), axis(right)));
}
