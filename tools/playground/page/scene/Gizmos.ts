import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  Vector3,
  type BufferGeometry,
} from "three";
import type { Moment } from "../Moment";
import { pose, toThree } from "./space";

const ink = (color: number, opacity: number) =>
  new MeshBasicMaterial({ color, opacity, transparent: true, depthTest: false, fog: false });

const ARM = ink(0xffd23f, 1);
const PROBE = ink(0xffd23f, 0.6);
const WANTED = ink(0xffffff, 0.8);
const CLEAR = ink(0x1fc777, 1);
const BLOCKED = ink(0xff4545, 1);
const LENS = ink(0x171c25, 0.55);

const ROD = new CylinderGeometry(1, 1, 1, 6).translate(0, 0.5, 0);
const BALL = new SphereGeometry(1, 20, 12);
const PYRAMID = new ConeGeometry(30, 45, 4)
  .rotateY(Math.PI / 4)
  .rotateZ(Math.PI / 2)
  .translate(22.5, 0, 0)
  .scale(1, 0.7, 1.2);
const UP = new Vector3(0, 1, 0);

/** The arm, the probe and the camera's sweeps, drawn through walls for the outside view. */
export class Gizmos extends Group {
  show({ sample: { trace, armStart, armEnd, tethered }, sweeps, probeRadius }: Moment): void {
    this.clear();
    for (const { from, to, time } of sweeps) {
      const end = toThree(from).lerp(toThree(to), time);
      this.rod(toThree(from), end, 0.9, time < 1 ? BLOCKED : CLEAR);
      if (time < 1) this.ball(end, 4, BLOCKED);
    }
    const camera = toThree(trace.camera);
    if (tethered) {
      this.rod(toThree(armStart), toThree(armEnd), 1, WANTED);
      this.ball(toThree(armEnd), 5, WANTED);
      this.rod(toThree(armStart), camera, 2, ARM);
    }
    pose(this.draw(PYRAMID, LENS), trace.camera, [trace.pitch, trace.yaw, trace.roll]);
    this.ball(camera, probeRadius, PROBE);
  }

  private rod(from: Vector3, to: Vector3, radius: number, material: MeshBasicMaterial): void {
    const rod = this.draw(ROD, material);
    rod.position.copy(from);
    rod.scale.set(radius, from.distanceTo(to), radius);
    rod.quaternion.setFromUnitVectors(UP, to.clone().sub(from).normalize());
  }

  private ball(center: Vector3, radius: number, material: MeshBasicMaterial): void {
    const ball = this.draw(BALL, material);
    ball.position.copy(center);
    ball.scale.setScalar(radius);
  }

  private draw(geometry: BufferGeometry, material: MeshBasicMaterial): Mesh {
    const mesh = Object.assign(new Mesh(geometry, material), { renderOrder: this.children.length + 1 });
    this.add(mesh);
    return mesh;
  }
}
