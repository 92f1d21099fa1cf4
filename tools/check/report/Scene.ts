import { PNG } from "pngjs";
import { Ray, Vector3 } from "three";
import { clamp, lerp } from "../../../Content/Camera/Math/Scalar";
import type { Triple } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../../host/CharacterSize";
import { nodeAt, type Mesh } from "../../level/Mesh";
import { shapeOf } from "../../measure/fill";
import { Picture } from "../../measure/Picture";
import type { Sample, Shot } from "../../sim/Sample";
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
const BODY = [242, 104, 44];

interface Face {
  corners: Vector3[];
  normal: Vector3;
  colour: Colour;
  oneSided: boolean;
  /** Its node's. */
  name?: string;
}

/** The level around one place, in plain shading with a metre grid. The node named `blocker` stands out. */
export class Scene {
  private readonly still: Face[];

  /** `movingAt` gives the doors and lifts as they stand at a game time. */
  constructor(
    meshes: Mesh | Mesh[],
    private readonly around: Triple,
    private readonly blocker: string,
    private readonly movingAt: (gameTime: number) => Mesh[] = () => [],
  ) {
    this.still = this.facesOf([meshes].flat());
  }

  private facesOf(meshes: Mesh[]): Face[] {
    const [center, nearest] = [new Vector3(...this.around), new Vector3()];
    const faces: Face[] = [];
    for (const mesh of meshes) {
      let index = -1;
      forEachFace(mesh, (triangle) => {
        index++;
        const node = nodeAt(mesh, index);
        // A wall that stops only the character is one that nobody sees.
        if (node?.only === "pawn") return;
        if (triangle.closestPointToPoint(center, nearest).distanceTo(center) > SEEN) return;
        const { a, b, c } = triangle.clone();
        const normal = triangle.getNormal(new Vector3());
        const colour = Math.abs(normal.z) > CHARACTER.walkableZ ? FLOOR : WALL;
        faces.push({ corners: [a, b, c], normal, colour, oneSided: node?.sides === 1, name: node?.name });
      });
    }
    return faces;
  }

  private facesAt(gameTime: number): Face[] {
    const faces = [...this.still, ...this.facesOf(this.movingAt(gameTime))];
    const isBlocker = ({ name }: Face) => !!name && name === this.blocker;
    // In a level that is all one node, marking it would tell nothing.
    return faces.every(isBlocker)
      ? faces
      : faces.map((face) => (isBlocker(face) ? { ...face, colour: BLOCKER } : face));
  }

  /** A PNG, as a data URL. The body is the one that the measures take, faded as the player saw it. */
  photograph(shot: Shot & { opacity?: number }, { subject, aspect, seesThrough, gameTime }: Sample): string {
    const faces = this.facesAt(gameTime);
    const picture = new Picture(shot, aspect);
    const size = { width: Math.round(WIDTH * Math.min(1, aspect)), height: Math.round(WIDTH / Math.max(1, aspect)) };
    const canvas = new Canvas(picture, size.width, size.height);
    faces.forEach(({ corners, normal, oneSided }, i) => {
      // The normal of a level's face points to its back.
      const isFromBehind = oneSided && point.subVectors(picture.eyeFor(corners[0]), corners[0]).dot(normal) > 0;
      if (!isFromBehind) canvas.draw(corners, i);
    });
    const figure = shapeOf(subject);
    // The haze starts at the character, or a camera that stands far off would see nothing else.
    const clear = picture.eye.distanceTo(figure.head);
    const png = new PNG(size);
    const ray = new Ray();
    for (let pixel = 0; pixel < canvas.faces.length; pixel++) {
      const distance = canvas.sightOf(pixel, ray);
      const face = faces[canvas.faces[pixel]];
      const light = face ? lightOn(face, ray, distance) : 1;
      const haze = inSteps(clamp((distance - clear) / SEEN, 0, 1));
      const onFigure = lightOnFigure(figure, ray, seesThrough ? Infinity : distance);
      for (let i = 0; i < 3; i++) {
        const behind = lerp((face?.colour ?? SKY)[i] * light, SKY[i], haze);
        png.data[4 * pixel + i] = onFigure ? lerp(behind, BODY[i] * onFigure, shot.opacity ?? 1) : behind;
      }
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

/** 0 unless a ray meets the body within `far`. From inside it is not seen, as a game's mesh is not. */
function lightOnFigure({ foot, head, radius }: ReturnType<typeof shapeOf>, ray: Ray, far: number): number {
  const squared = ray.distanceSqToSegment(foot, head, point, onSpine);
  if (squared >= radius ** 2) return 0;
  const depth = Math.sqrt(radius ** 2 - squared);
  const distance = point.distanceTo(ray.origin) - depth;
  return distance > 0 && distance < far ? 0.55 + 0.45 * inSteps(depth / radius) : 0;
}
