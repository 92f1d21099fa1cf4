import { CapsuleGeometry, Group, Mesh, MeshStandardMaterial, SphereGeometry, type BufferGeometry } from "three";
import { RoundedBoxGeometry } from "three/examples/jsm/geometries/RoundedBoxGeometry.js";
import { CHARACTER } from "../../../host/CharacterSize";
import type { Moment } from "../Moment";
import { pose } from "./space";

/** It fades by a dither, as a game's masked material does, so its inner parts never show through. */
const paint = (color: number, roughness: number) => new MeshStandardMaterial({ color, roughness, alphaHash: true });
const SUIT = paint(0xf2682c, 0.55);
const SHELL = paint(0xf5f3ee, 0.4);
const DARK = paint(0x263041, 0.3);

/** Centimetres walked in one swing of the legs and back. */
const STRIDE = 300;

/** The character: a visor in front and a pack behind show its facing. It fits the capsule. */
export class Figure extends Group {
  private readonly limbs: Group[];

  constructor() {
    super();
    this.add(
      part(new CapsuleGeometry(21, 34, 12, 32).scale(0.85, 1, 1.1), SUIT, 0, 22),
      part(new SphereGeometry(19, 48, 32), SHELL, 0, 76),
      part(new RoundedBoxGeometry(18, 14, 28, 3, 6), DARK, 12, 77),
      part(new RoundedBoxGeometry(16, 40, 32, 3, 6), SHELL, -22, 29),
      part(new RoundedBoxGeometry(4, 6, 20, 2, 2), DARK, -30, 38),
    );
    this.limbs = [
      limb(-8, -11, 88, 10, DARK),
      limb(-8, 11, 88, 10, DARK),
      limb(48, 30, 62, 7, SUIT),
      limb(48, -30, 62, 7, SUIT),
    ];
    this.add(...this.limbs);
  }

  /** Its shadow stays whole, as in the game. */
  fade(opacity: number): void {
    for (const material of [SUIT, SHELL, DARK]) material.opacity = opacity;
  }

  follow({ character: { rotation, scale, walked, pace }, sample: { trace } }: Moment): void {
    pose(this, trace.character, rotation);
    this.scale.set(scale, trace.halfHeight / CHARACTER.halfHeight, scale);
    const angle = 0.6 * pace * Math.sin((2 * Math.PI * walked) / STRIDE);
    this.limbs.forEach((each, i) => (each.rotation.z = i % 2 ? angle : -angle));
  }
}

function part(geometry: BufferGeometry, material: MeshStandardMaterial, forward: number, up: number): Mesh {
  return Object.assign(new Mesh(geometry.translate(forward, up, 0), material), { castShadow: true });
}

/** Hangs from its joint. */
function limb(up: number, right: number, length: number, radius: number, material: MeshStandardMaterial): Group {
  const joint = new Group().add(
    part(new CapsuleGeometry(radius, length - 2 * radius, 6, 12), material, 0, -length / 2),
  );
  joint.position.set(0, up, right);
  return joint;
}
