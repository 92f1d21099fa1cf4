import { PNG } from "pngjs";
import { Ray, Vector3 } from "three";
import type { Triple } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../../host/CharacterSize";
import { nodeOf, type Mesh } from "../../level/Mesh";
import { Picture } from "../../measure/Picture";
import { onAxis } from "../../measure/Solids";
import type { Body, Sample, Shot } from "../../sim/Sample";
import { forEachFace } from "../../survey/extent";
import { Canvas } from "./Canvas";

const WIDTH = 320;
/** Centimetres. The level is drawn this far from the character, and fades into the sky on the way. */
const SEEN = 4000;
const TILE = 100;
const SUN = new Vector3(0.35, 0.6, 0.72);

type Colour = readonly number[];
const SKY = [205, 222, 238];
const FLOOR = [186, 190, 178];
const WALL = [188, 192, 204];
const BLOCKER = [95, 159, 214];
/** As the playground's character is. */
const BODY = [242, 104, 44];

interface Face {
  corners: Vector3[];
  normal: Vector3;
  colour: Colour;
}

/** The level around one place, in plain shading with a metre grid. The node named `blocker` stands out. */
export class Scene {
  private readonly faces: Face[] = [];

  constructor(mesh: Mesh, around: Triple, blocker: string) {
    const [center, nearest] = [new Vector3(...around), new Vector3()];
    const marked: Face[] = [];
    let index = -1;
    forEachFace(mesh, (triangle) => {
      index++;
      if (triangle.closestPointToPoint(center, nearest).distanceTo(center) > SEEN) return;
      const { a, b, c } = triangle.clone();
      const normal = triangle.getNormal(new Vector3());
      const face = { corners: [a, b, c], normal, colour: Math.abs(normal.z) > CHARACTER.walkableZ ? FLOOR : WALL };
      this.faces.push(face);
      if (blocker && nodeOf(mesh, index) === blocker) marked.push(face);
    });
    // In a level that is all one node, marking it would tell nothing.
    if (marked.length < this.faces.length) for (const face of marked) face.colour = BLOCKER;
  }

  /** A PNG, as a data URL. */
  photograph(shot: Shot, { subject, aspect }: Sample): string {
    const picture = new Picture(shot, aspect);
    const size = { width: Math.round(WIDTH * Math.min(1, aspect)), height: Math.round(WIDTH / Math.max(1, aspect)) };
    const canvas = new Canvas(picture, size.width, size.height);
    this.faces.forEach((face, i) => canvas.draw(face.corners, i));
    const figure = new Figure(subject);
    const png = new PNG(size);
    const ray = new Ray(picture.eye);
    for (let pixel = 0; pixel < canvas.faces.length; pixel++) {
      const slant = canvas.sightOf(pixel % size.width, Math.floor(pixel / size.width), ray.direction).length();
      ray.direction.divideScalar(slant);
      const distance = slant / canvas.nearness[pixel];
      const face = this.faces[canvas.faces[pixel]];
      const onFigure = figure.lightOn(ray, distance);
      const colour = onFigure ? BODY : (face?.colour ?? SKY);
      const light = onFigure || (face ? lightOn(face, ray, distance) : 1);
      const haze = onFigure ? 0 : inSteps(Math.min(1, distance / SEEN));
      for (let i = 0; i < 3; i++) png.data[4 * pixel + i] = colour[i] * light * (1 - haze) + SKY[i] * haze;
      png.data[4 * pixel + 3] = 255;
    }
    // Flat shading packs best unfiltered.
    return `data:image/png;base64,${PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 }).toString("base64")}`;
  }
}

const point = new Vector3();
const onSpine = new Vector3();

/** Few shades keep the file small. */
const inSteps = (share: number) => Math.round(12 * share) / 12;

function lightOn({ normal }: Face, ray: Ray, distance: number): number {
  // Off the surface a little, since a face that lies on a grid plane would flicker between two tiles.
  const { x, y, z } = ray.at(distance, point).addScalar(0.37).divideScalar(TILE).floor();
  const isCeiling = normal.z * Math.sign(normal.dot(ray.direction)) > CHARACTER.walkableZ;
  return 0.55 + (isCeiling ? 0.1 : 0.4 * Math.abs(normal.dot(SUN))) + 0.05 * ((x + y + z) & 1);
}

/** The subject's capsule. */
class Figure {
  private readonly ends: [Vector3, Vector3];

  constructor(private readonly body: Body) {
    this.ends = [onAxis(body, body.radius - body.halfHeight), onAxis(body, body.halfHeight - body.radius + 0.01)];
  }

  /** 0 unless a ray meets it within `far`. From inside it is not seen, as a game's mesh is not. */
  lightOn(ray: Ray, far: number): number {
    const { radius } = this.body;
    const squared = ray.distanceSqToSegment(this.ends[0], this.ends[1], point, onSpine);
    if (squared >= radius ** 2) return 0;
    const depth = Math.sqrt(radius ** 2 - squared);
    const distance = point.distanceTo(ray.origin) - depth;
    return distance > 0 && distance < far ? 0.55 + 0.45 * inSteps(depth / radius) : 0;
  }
}
