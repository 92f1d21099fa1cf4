import {
  BoxGeometry,
  CircleGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OctahedronGeometry,
  SphereGeometry,
  CylinderGeometry,
  Vector3,
} from "three";
import type { Moment } from "../Moment";
import { pose, toThree } from "./space";

const BALL = new SphereGeometry(1, 24, 16);
const TRUNK = new CylinderGeometry(1, 1, 2, 24, 1, true);
const CUBE = new BoxGeometry();
const POINT = new MeshBasicMaterial({ color: 0xb06bff });
const SKIN = new MeshLambertMaterial({ color: 0x58c46b });
const VISOR = new MeshLambertMaterial({ color: 0x263041 });

/** What is there besides the level and the character: the lock-on target, actors, a mode's points, and water. */
export class Markers extends Group {
  /** A rail's points would fill the view of the camera that rides it. */
  readonly rail = new Group();
  private readonly others = new Group();
  private readonly target = new Mesh(
    new OctahedronGeometry(32).scale(1, 1.5, 1),
    new MeshLambertMaterial({ color: 0xff3b5c, emissive: 0x55101c }),
  );
  private readonly water = new Mesh(
    new CircleGeometry(50_000, 32),
    new MeshLambertMaterial({ color: 0x2b8fc4, transparent: true, opacity: 0.55, side: DoubleSide, depthWrite: false }),
  );

  constructor() {
    super();
    this.target.castShadow = true;
    this.add(this.target, this.rail, this.others, this.water);
  }

  show({ target, actors, points, water, sample }: Moment): void {
    this.target.visible = !!target;
    if (target) this.target.position.copy(toThree(target));
    this.target.rotation.y = sample.gameTime;

    const up = toThree(sample.subject.up);
    this.water.visible = !!water;
    if (water) this.water.position.copy(toThree(water));
    this.water.quaternion.setFromUnitVectors(new Vector3(0, 0, 1), up);

    this.rail.clear();
    this.others.clear();
    for (const point of points.stands) this.rail.add(piece(BALL, POINT, toThree(point).toArray(), [6, 6, 6]));
    for (const point of points.sights) this.others.add(piece(BALL, POINT, toThree(point).toArray(), [20, 20, 20]));
    for (const { location, rotation, radius, halfHeight } of actors) {
      const spine = Math.max(0, halfHeight - radius);
      const capsule = new Group().add(
        piece(TRUNK, SKIN, [0, 0, 0], [radius, spine, radius]),
        ...[spine, -spine].map((height) => piece(BALL, SKIN, [0, height, 0], [radius, radius, radius])),
        piece(CUBE, VISOR, [0.8 * radius, spine, 0], [radius / 2, radius / 3, radius]),
      );
      pose(capsule, location, rotation);
      this.others.add(capsule);
    }
  }
}

function piece(geometry: Mesh["geometry"], material: Mesh["material"], position: number[], size: number[]): Mesh {
  const mesh = Object.assign(new Mesh(geometry, material), { castShadow: true });
  mesh.position.fromArray(position);
  mesh.scale.fromArray(size);
  return mesh;
}
