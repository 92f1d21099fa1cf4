import { Fog, PCFSoftShadowMap, Scene, WebGLRenderer } from "three";
import { Axes } from "../../../../Content/Camera/Math/Axes";
import { toTriple, Vec } from "../../../../Content/Camera/Math/Vec";
import { anglesOf, axesUnder } from "../../../host/physics/turns";
import type { Sample, Shot } from "../../../sim/Sample";
import type { Moment } from "../Moment";
import type { Stage } from "../Stage";
import { aboveTheArm, windowToSubject } from "./cutaways";
import { Daylight, HORIZON } from "./Daylight";
import { Figure } from "./Figure";
import { Gizmos } from "./Gizmos";
import { FEET } from "./gridMaterial";
import { lensFor, type LensShot } from "./lens";
import { LensEffects } from "./LensEffects";
import { Markers } from "./Markers";
import { Regions } from "./Regions";
import type { Scenery } from "./Scenery";
import { toThree, yawUnder } from "./space";

export const VIEWS = ["Player", "Split", "Outside"] as const;

/** Left, bottom, width and height, as shares of the canvas. */
type Area = readonly [number, number, number, number];

const WHOLE: Area = [0, 0, 1, 1];
const LEFT: Area = [0, 0, 0.5, 1];
const RIGHT: Area = [0.5, 0, 0.5, 1];

/** Where each view has the player's picture. #inset in style.css frames that of the outside view. */
const PLAYERS_AREA = { Player: WHOLE, Split: LEFT, Outside: [0, 0, 0.3, 0.3] as Area, Compare: RIGHT };

/** The parts of a moment that change while the picture stands still. */
const NEVER_DRAWN = ["t", "dt", "until", "debug", "crossings", "rules", "transition"];

const BARS = 0x10141b;
const HAZE = new Fog(HORIZON, 2000, 30000);
const MURK = new Fog(0x1f6f96, -300, 1800);

/** Draws a frame of the game in one of the views. */
export class Screen {
  view: keyof typeof PLAYERS_AREA = "Player";
  /** What the canvas shows. */
  private drawn = "";
  private readonly renderer: WebGLRenderer;
  private readonly effects: LensEffects;
  private readonly daylight = new Daylight();
  private readonly figure = new Figure();
  private readonly markers = new Markers();
  private readonly gizmos = new Gizmos();
  private readonly regions = new Regions();
  private readonly scene = new Scene().add(this.daylight, this.figure, this.markers, this.gizmos, this.regions);

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.localClippingEnabled = true;
    Object.assign(this.renderer.shadowMap, { enabled: true, type: PCFSoftShadowMap, autoUpdate: false });
    this.renderer.setScissorTest(true);
    this.effects = new LensEffects(this.renderer);
    canvas.addEventListener("webglcontextrestored", () => (this.drawn = ""));
  }

  /** The aspect ratio of the player's view. */
  get aspect(): number {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.max(1, clientWidth) / Math.max(1, clientHeight) / (this.view === "Split" ? 2 : 1);
  }

  /** The part of the canvas that the player's picture fills. */
  pictureArea(aspect: number): Area {
    return this.fit(PLAYERS_AREA[this.view], aspect);
  }

  /**
   * The Compare view has `before` on the left. A picture that has not changed is not drawn again, which spares a
   * laptop while the designer edits or thinks.
   */
  draw(stage: Stage, moment: Moment, before?: Moment): void {
    const { scenery } = stage;
    const { renderer, canvas, view } = this;
    const { sample } = moment;
    this.resize();
    const picture = this.describe(scenery, view === "Compare" && before ? [moment, before] : [moment]);
    if (picture === this.drawn) return;
    this.drawn = picture;
    if (!scenery.parent) this.scene.add(scenery);
    renderer.setScissor(0, 0, canvas.width, canvas.height);
    renderer.setClearColor(BARS);
    renderer.clear();
    // An orthographic lens sees no sky.
    renderer.setClearColor(HORIZON);

    if (view === "Compare" && before) {
      this.arrange(stage, before);
      this.renderPlayers(scenery, before, LEFT);
    }
    this.arrange(stage, moment);
    if (view === "Split") this.render(sample.stock, this.fit(RIGHT, sample.aspect), moment);
    if (view === "Outside") {
      this.gizmos.show(moment);
      scenery.cutAway(aboveTheArm(sample));
      this.render(outsideShot(sample), WHOLE, { gizmos: true });
    }
    this.renderPlayers(scenery, moment, PLAYERS_AREA[view]);
  }

  private arrange({ scenery, zones }: Stage, moment: Moment): void {
    const { sample, character } = moment;
    scenery.moveTo(sample.gameTime);
    this.figure.follow(moment);
    FEET.copy(this.figure.position).addScaledVector(toThree(character.up), -sample.trace.halfHeight);
    this.markers.show(moment);
    this.regions.show([...zones, ...moment.bounds]);
    this.daylight.follow(this.figure.position);
    this.renderer.shadowMap.needsUpdate = true;
  }

  private renderPlayers(scenery: Scenery, moment: Moment, area: Area): void {
    const { sample } = moment;
    scenery.cutAway(moment.looksThrough ? windowToSubject(sample) : []);
    this.render(sample.trace, this.fit(area, sample.aspect), moment);
    scenery.cutAway([]);
  }

  /** A text that differs wherever the picture does. */
  private describe(scenery: Scenery, moments: Moment[]): string {
    const { view, canvas } = this;
    const unseen = [
      ...NEVER_DRAWN,
      ...(view === "Outside" ? [] : ["sweeps"]),
      ...(scenery.moves || moments[0].target ? [] : ["gameTime"]),
    ];
    return JSON.stringify([scenery.id, view, canvas.width, canvas.height, moments], (name, value) =>
      unseen.includes(name) ? undefined : typeof value === "number" ? Math.round(value * 1000) : value,
    );
  }

  private resize(): void {
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.round(this.canvas.clientWidth * density);
    const height = Math.round(this.canvas.clientHeight * density);
    if (width !== this.canvas.width || height !== this.canvas.height) this.renderer.setSize(width, height, false);
  }

  /** A replay's picture keeps the shape that it was measured at, with bars around it. */
  private fit([x, y, width, height]: Area, aspect: number): Area {
    const shape = (aspect * this.canvas.clientHeight) / this.canvas.clientWidth;
    const [across, high] = [Math.min(width, height * shape), Math.min(height, width / shape)];
    return [x + (width - across) / 2, y + (height - high) / 2, across, high];
  }

  private render(shot: LensShot, area: Area, { gizmos = false, underwater = false }): void {
    const { renderer } = this;
    const [x, y, width, height] = area.map((share, i) => share * (i % 2 ? this.canvas.height : this.canvas.width));
    const lens = lensFor(shot, width / height);
    this.figure.fade(shot.opacity ?? 1);
    this.gizmos.visible = this.markers.rail.visible = this.regions.names.visible = gizmos;
    this.daylight.sky.visible = !shot.orthoWidth;
    this.scene.fog = underwater ? MURK : HAZE;
    renderer.setViewport(x, y, width, height);
    renderer.setScissor(x, y, width, height);
    this.effects.apply(shot, lens, width, height, () => renderer.render(this.scene, lens));
  }
}

/** From above and beside the arm, far enough to hold both its ends. */
function outsideShot({ trace, subject, armEnd }: Sample): Shot {
  const [center, end, up] = [subject.center, armEnd, subject.up].map((each) => new Vec(...each));
  const distance = 420 * subject.scale + 0.8 * center.distanceTo(end);
  const axes = axesUnder(up, yawUnder(up, new Axes().set(trace.yaw, trace.pitch, trace.roll).right) + 170, -40);
  const eye = center.scale(0.55).addScaled(end, 0.45).addScaled(axes.front, -distance);
  const [pitch, yaw, roll] = toTriple(anglesOf(axes));
  return { camera: toTriple(eye), pitch, yaw, roll, fov: 75 };
}
