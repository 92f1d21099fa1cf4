import {
  BoxGeometry,
  BufferGeometry,
  CanvasTexture,
  EdgesGeometry,
  Group,
  Line,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
} from "three";
import type { Zone } from "../../../sim/Scenario";
import { pose, toThree } from "./space";

const COLOR = 0xd23bd8;
const INK = new LineBasicMaterial({ color: COLOR });
const DOT = new MeshBasicMaterial({ color: COLOR });
const OUTLINE = new EdgesGeometry(new BoxGeometry());
/** Smaller than the near plane's distance, so a camera that stands on a point does not see it. */
const POINT = new SphereGeometry(9, 12, 8);
/** In cm. */
const LABEL_HEIGHT = 56;

/** Zones, and the bounds that confine the camera: the edges of each box, its name, and its points. */
export class Regions extends Group {
  /** They would clutter the player's picture. */
  readonly names = new Group();
  private shown = "";

  show(regions: readonly Zone[]): void {
    const key = JSON.stringify(regions);
    if (key === this.shown) return;
    this.shown = key;
    for (const { material } of this.names.children as Sprite[])
      for (const each of [material, material.map!]) each.dispose();
    for (const child of this.children) if (child.type === "Line") (child as Line).geometry.dispose();
    this.clear().add(this.names.clear());
    for (const { center, size, rotation, mode, layer, name: own, points = [] } of regions) {
      const edges = new LineSegments(OUTLINE, INK);
      pose(edges, center, rotation);
      // A little smaller, since a zone often has a room's own walls and floor, which would hide its edges.
      edges.scale.copy(toThree(size)).subScalar(4);
      const name = label(mode ?? layer ?? own ?? "");
      name.position.copy(edges.position).y -= Math.max(0, size[2] / 2 - LABEL_HEIGHT);
      this.names.add(name);
      const places = points.map(toThree);
      const dots = places.map((place) => new Mesh(POINT, DOT).translateOnAxis(place, 1));
      this.add(edges, new Line(new BufferGeometry().setFromPoints(places), INK), ...dots);
    }
  }
}

function label(text: string): Sprite {
  const canvas = Object.assign(document.createElement("canvas"), { width: 512, height: 64 });
  const pen = Object.assign(canvas.getContext("2d")!, {
    font: "bold 48px system-ui, sans-serif",
    textAlign: "center",
    fillStyle: `#${COLOR.toString(16)}`,
  });
  pen.fillText(text, canvas.width / 2, 48, canvas.width);
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  const sprite = new Sprite(new SpriteMaterial({ map, depthWrite: false }));
  sprite.scale.set((LABEL_HEIGHT * canvas.width) / canvas.height, LABEL_HEIGHT, 1);
  return sprite;
}
