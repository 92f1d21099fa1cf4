import { Group, Mesh, MeshBasicMaterial, MeshLambertMaterial, OctahedronGeometry, SphereGeometry } from "three";
import type { Triple } from "../../../../Content/Camera/Math/Vec";
import { toThree } from "./space";

const DOT = new SphereGeometry(6);
const RAIL = new MeshBasicMaterial({ color: 0xb06bff });

/** What the modes are given: the lock-on target, and the points of the rail. */
export class Markers extends Group {
  readonly rail = new Group();
  private readonly target = new Mesh(
    new OctahedronGeometry(32).scale(1, 1.5, 1),
    new MeshLambertMaterial({ color: 0xff3b5c, emissive: 0x55101c }),
  );

  constructor() {
    super();
    this.target.castShadow = true;
    this.add(this.target, this.rail);
  }

  show(target: Triple | undefined, rail: readonly Triple[], time: number): void {
    this.target.visible = !!target;
    if (target) this.target.position.copy(toThree(target));
    this.target.rotation.y = time;
    this.rail.clear();
    for (const point of rail) this.rail.add(new Mesh(DOT, RAIL).translateOnAxis(toThree(point), 1));
  }
}
