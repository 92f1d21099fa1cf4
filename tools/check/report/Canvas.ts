import { Plane, Vector3, type Ray } from "three";
import { NEAR_PLANE } from "../../host/nearPlane";
import { cut } from "../../measure/NearPyramid";
import type { Picture } from "../../measure/Picture";

/** As in the game, nothing nearer is drawn. */
const BEYOND_NEAR_PLANE = new Plane(new Vector3(1, 0, 0), -NEAR_PLANE);

/** A depth buffer that triangles are drawn into. It keeps which one is nearest in each pixel, and leaves colour to others. */
export class Canvas {
  /** What runs straight across a triangle on screen: one over the distance ahead, or in an orthographic picture minus it. */
  private readonly nearness: Float32Array;
  readonly faces: Int32Array;

  constructor(
    private readonly picture: Picture,
    readonly width: number,
    readonly height: number,
  ) {
    this.nearness = new Float32Array(width * height).fill(-Infinity);
    this.faces = new Int32Array(width * height).fill(-1);
  }

  draw(corners: Vector3[], face: number): void {
    const seen = corners.map((corner) => this.picture.toLocal(corner));
    if (!this.mayShow(seen)) return;
    const points = (seen.every(({ x }) => x > NEAR_PLANE) ? seen : cut(seen, BEYOND_NEAR_PLANE)).map((point) =>
      this.project(point),
    );
    for (let i = 2; i < points.length; i++) this.fill(points[0], points[i - 1], points[i], face);
  }

  /** Fills a pixel's line of sight, and returns how far along it the nearest triangle is. */
  sightOf(pixel: number, out: Ray): number {
    const { picture, width, height } = this;
    const [column, row] = [pixel % width, Math.floor(pixel / width)];
    picture.sightThrough((2 * column + 1) / width - 1, 1 - (2 * row + 1) / height, out);
    const nearness = this.nearness[pixel];
    if (this.faces[pixel] < 0) return Infinity;
    return picture.flatAt ? -nearness : 1 / nearness / out.direction.dot(picture.axes.front);
  }

  /** False if the corners are all past one edge of the picture. */
  private mayShow(corners: Vector3[]): boolean {
    const { halfWidth, halfHeight, flatAt } = this.picture;
    return [-1, 1].every(
      (side) =>
        corners.some(({ x, y }) => side * y < (flatAt || x) * halfWidth) &&
        corners.some(({ x, z }) => side * z < (flatAt || x) * halfHeight),
    );
  }

  /** Column, row and nearness. */
  private project({ x, y, z }: Vector3): Vector3 {
    const { halfWidth, halfHeight, flatAt } = this.picture;
    return new Vector3(
      ((1 + y / (flatAt || x) / halfWidth) * this.width - 1) / 2,
      ((1 - z / (flatAt || x) / halfHeight) * this.height - 1) / 2,
      flatAt ? -x : 1 / x,
    );
  }

  private fill(a: Vector3, b: Vector3, c: Vector3, face: number): void {
    const { width, height, nearness, faces } = this;
    const area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    const [left, right] = [
      Math.max(0, Math.ceil(Math.min(a.x, b.x, c.x))),
      Math.min(width - 1, Math.max(a.x, b.x, c.x)),
    ];
    const [top, bottom] = [
      Math.max(0, Math.ceil(Math.min(a.y, b.y, c.y))),
      Math.min(height - 1, Math.max(a.y, b.y, c.y)),
    ];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const towardB = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / area;
        const towardC = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / area;
        if (!(towardB >= 0 && towardC >= 0 && towardB + towardC <= 1)) continue;
        const near = a.z + (b.z - a.z) * towardB + (c.z - a.z) * towardC;
        const pixel = y * width + x;
        if (near <= nearness[pixel]) continue;
        nearness[pixel] = near;
        faces[pixel] = face;
      }
    }
  }
}
