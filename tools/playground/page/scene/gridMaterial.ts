import { DoubleSide, MeshLambertMaterial, Vector3 } from "three";

/** Lines each metre and each quarter, drawn on the world plane that a face is nearest to, so a level needs no UVs. */
const GRID = /* glsl */ `
  vec3 outward = normalize(cross(dFdx(vWorld), dFdy(vWorld)));
  vec3 facing = abs(outward);
  vec2 metres = (facing.y > 0.7 ? vWorld.xz : facing.x > facing.z * 1.01 ? vWorld.zy : vWorld.xy) / 100.0;
  if (outward.y > 0.7) {
    vec3 below = feet - vWorld;
    // What is overhead keeps its own colour, or from above a roof could not be told from the ground.
    diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.36, 0.40, 0.45), floorShare * smoothstep(-280.0, -180.0, below.y));
    float near = (1.0 - smoothstep(10.0, 55.0, length(below.xz))) * (1.0 - smoothstep(0.0, 500.0, below.y));
    diffuseColor.rgb *= 1.0 - 0.5 * near * step(-45.0, below.y);
  }
  float sharp = 1.0 - smoothstep(0.05, 0.4, length(fwidth(metres)));
  diffuseColor.rgb *= 1.0 - 0.09 * sharp * mod(floor(metres.x) + floor(metres.y), 2.0);
  diffuseColor.rgb *= 1.0 - 0.34 * lines(metres) - 0.1 * lines(metres * 4.0);
`;

const DECLARATIONS = /* glsl */ `
  varying vec3 vWorld;
  uniform float floorShare;
  uniform vec3 feet;

  float lines(vec2 cells) {
    vec2 pixel = max(fwidth(cells), 1e-6);
    vec2 cover = 1.0 - smoothstep(0.2, 1.3, abs(fract(cells - 0.5) - 0.5) / pixel);
    // Lines that crowd together fade out before they shimmer.
    cover *= 1.0 - smoothstep(0.02, 0.22, pixel);
    return max(cover.x, cover.y);
  }
`;

/** Where the character's feet are. The floor darkens below them, also under a roof, where the sun casts nothing. */
export const FEET = new Vector3();

/** `floorShare` is how far floors turn from `color` to the grey of the ground. */
export function gridMaterial(color: number, floorShare: number): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ color, flatShading: true, side: DoubleSide });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { floorShare: { value: floorShare }, feet: { value: FEET } });
    shader.vertexShader = `varying vec3 vWorld;\n${shader.vertexShader}`
      // A level has no normals, and a zero one would turn its shadow coordinates into NaN.
      .replace("#include <beginnormal_vertex>", "vec3 objectNormal = vec3(0.0, 1.0, 0.0);")
      .replace("#include <project_vertex>", "$&\nvWorld = (modelMatrix * vec4(transformed, 1.0)).xyz;");
    shader.fragmentShader = DECLARATIONS + shader.fragmentShader.replace("#include <color_fragment>", `$&\n${GRID}`);
  };
  return material;
}
