import {
  BackSide,
  BufferAttribute,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  Vector3,
} from "three";

export const HORIZON = new Color(0xd5e3ee);
const ZENITH = new Color(0x4a8bd4);

const TO_SUN = new Vector3(-0.52, 0.78, 0.36).normalize();
const SHADOW_REACH = 2400;
const SHADOW_TEXELS = 2048;

/** Sky and sun. Most of the light casts no shadow, so that a roofed level is bright and its walls still differ. */
export class Daylight extends Group {
  readonly sky = dome();
  private readonly sun = new DirectionalLight(0xfff0d8, 1.6);

  constructor() {
    super();
    const fill = new DirectionalLight(0xdce8ff, 0.9);
    fill.position.set(0.45, 0.3, 0.8);
    this.add(this.sky, new HemisphereLight(0xe6efff, 0xc2bbb2, 1.8), fill, this.sun, this.sun.target);
    const { shadow } = this.sun;
    this.sun.castShadow = true;
    shadow.mapSize.setScalar(SHADOW_TEXELS);
    shadow.bias = -0.0007;
    const edge = SHADOW_REACH;
    Object.assign(shadow.camera, { left: -edge, right: edge, top: edge, bottom: -edge, far: 4 * edge });
    shadow.camera.lookAt(TO_SUN.clone().negate());
  }

  /** Keeps the shadows around `point`. They move by whole texels, or their edges would crawl. */
  follow(point: Vector3): void {
    const { position, target, shadow } = this.sun;
    const texel = (2 * SHADOW_REACH) / SHADOW_TEXELS;
    const turn = shadow.camera.quaternion;
    target.position.copy(point).applyQuaternion(turn.clone().invert());
    target.position.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(turn);
    position.copy(target.position).addScaledVector(TO_SUN, 2 * SHADOW_REACH);
  }
}

function dome(): Mesh {
  const geometry = new SphereGeometry(1000, 16, 32);
  const { count, array } = geometry.attributes.normal;
  const colors = new Float32Array(3 * count);
  for (let i = 0; i < count; i++) {
    const height = MathUtils.clamp(array[3 * i + 1] * 1.8, 0, 1);
    HORIZON.clone()
      .lerp(ZENITH, Math.sqrt(height))
      .toArray(colors, 3 * i);
  }
  geometry.setAttribute("color", new BufferAttribute(colors, 3));
  const material = new MeshBasicMaterial({ vertexColors: true, side: BackSide, fog: false, depthWrite: false });
  const sky = Object.assign(new Mesh(geometry, material), { frustumCulled: false, renderOrder: -1 });
  sky.onBeforeRender = (_renderer, _scene, camera) => void sky.matrixWorld.copyPosition(camera.matrixWorld);
  return sky;
}
