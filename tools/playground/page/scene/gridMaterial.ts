import { DoubleSide, MeshLambertMaterial } from "three";

/** Lines each metre and each quarter, drawn on the world plane that a face is nearest to, so a level needs no UVs. */
const GRID = /* glsl */ `
  vec3 facing = abs(normalize(cross(dFdx(vWorld), dFdy(vWorld))));
  bool level = facing.y > 0.7;
  vec2 metres = (level ? vWorld.xz : facing.x > facing.z * 1.01 ? vWorld.zy : vWorld.xy) / 100.0;
  if (level) diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.33, 0.37, 0.42), floorShare);
  float sharp = 1.0 - smoothstep(0.05, 0.4, length(fwidth(metres)));
  diffuseColor.rgb *= 1.0 - 0.09 * sharp * mod(floor(metres.x) + floor(metres.y), 2.0);
  diffuseColor.rgb *= 1.0 - 0.34 * lines(metres) - 0.1 * lines(metres * 4.0);
`;

const LINES = /* glsl */ `
  float lines(vec2 cells) {
    vec2 pixel = max(fwidth(cells), 1e-6);
    vec2 cover = 1.0 - smoothstep(0.2, 1.3, abs(fract(cells - 0.5) - 0.5) / pixel);
    // Lines that crowd together fade out before they shimmer.
    cover *= 1.0 - smoothstep(0.02, 0.22, pixel);
    return max(cover.x, cover.y);
  }
`;

/** `floorShare` is how far level faces turn from `color` to the grey of the ground. */
export function gridMaterial(color: number, floorShare: number): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ color, flatShading: true, side: DoubleSide });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.floorShare = { value: floorShare };
    shader.vertexShader = `varying vec3 vWorld;\n${shader.vertexShader}`.replace(
      "#include <project_vertex>",
      "$&\nvWorld = (modelMatrix * vec4(transformed, 1.0)).xyz;",
    );
    shader.fragmentShader =
      `varying vec3 vWorld;\nuniform float floorShare;\n${LINES}\n${shader.fragmentShader}`.replace(
        "#include <color_fragment>",
        `$&\n${GRID}`,
      );
  };
  return material;
}
