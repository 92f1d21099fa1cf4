import { DepthTexture, ShaderMaterial, SRGBColorSpace, WebGLRenderTarget, type WebGLRenderer } from "three";
import { FullScreenQuad } from "three/examples/jsm/postprocessing/Pass.js";
import { farBlur, type Lens, type LensShot } from "./lens";

const VERTEX = /* glsl */ `
  varying vec2 place;
  void main() {
    place = uv;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  #include <packing>
  uniform sampler2D colors, depths;
  uniform float near, far, aspect, focus, blur, vignette;
  varying vec2 place;

  const int TAPS = 48;
  const float WIDEST = 0.025;
  const float GOLDEN_ANGLE = 2.39996;

  float radiusAt(vec2 at) {
    float depth = -perspectiveDepthToViewZ(textureLod(depths, at, 0.0).x, near, far);
    return min(blur * abs(1.0 - focus / depth), WIDEST);
  }

  void main() {
    vec4 sum = vec4(texture2D(colors, place).rgb, 1.0);
    float radius = blur > 0.0 ? radiusAt(place) : 0.0;
    for (int i = 1; i < TAPS && radius > 0.0; i++) {
      float reach = radius * sqrt(float(i) / float(TAPS));
      vec2 at = place + reach * vec2(cos(float(i) * GOLDEN_ANGLE), aspect * sin(float(i) * GOLDEN_ANGLE));
      // What is sharp does not smear into the blur around it.
      sum += min(1.0, radiusAt(at) / reach) * vec4(textureLod(colors, at, 0.0).rgb, 1.0);
    }
    // Light falls off by the fourth power of the cosine. At a vignette of 1, the tangent in a corner is the root of 2.
    vec2 tangent = vignette * sqrt(2.0) * (2.0 * place - 1.0) * normalize(vec2(aspect, 1.0));
    gl_FragColor = vec4(sum.rgb / sum.a / pow(1.0 + dot(tangent, tangent), 2.0), 1.0);
    #include <colorspace_fragment>
  }
`;

/** Depth of field and the vignette, at the strength that their numbers have in the engine. */
export class LensEffects {
  private readonly film = new WebGLRenderTarget(1, 1, {
    samples: 4,
    colorSpace: SRGBColorSpace,
    depthTexture: new DepthTexture(1, 1),
  });
  private readonly material = new ShaderMaterial({ vertexShader: VERTEX, fragmentShader: FRAGMENT, depthTest: false });
  private readonly quad = new FullScreenQuad(this.material);

  constructor(private readonly renderer: WebGLRenderer) {}

  /** Puts what `draw` draws in the viewport, which has this many pixels, through the shot's lens. */
  apply(shot: LensShot, { near, far }: Lens, width: number, height: number, draw: () => void): void {
    const { renderer, film } = this;
    const { vignette = 0, focusDistance: focus = 0 } = shot;
    const aspect = width / height;
    const blur = farBlur(shot, aspect);
    if (!blur && !vignette) return draw();
    film.setSize(Math.ceil(width), Math.ceil(height));
    renderer.setRenderTarget(film);
    draw();
    renderer.setRenderTarget(null);
    const values = { colors: film.texture, depths: film.depthTexture, near, far, aspect, focus, blur, vignette };
    for (const [name, value] of Object.entries(values)) this.material.uniforms[name] = { value };
    this.quad.render(renderer);
  }
}
