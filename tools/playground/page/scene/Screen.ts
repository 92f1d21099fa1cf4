import { Fog, PCFSoftShadowMap, PerspectiveCamera, Plane, Scene, WebGLRenderer } from "three";
import { Axes } from "../../../../Content/Camera/Math/Axes";
import { Vec } from "../../../../Content/Camera/Math/Vec";
import { anglesOf, axesUnder } from "../../../host/physics/turns";
import type { Sample, Shot } from "../../../sim/Sample";
import { toTriple } from "../../../sim/StockArm";
import type { Moment } from "../Moment";
import { Daylight, HORIZON } from "./Daylight";
import { Figure } from "./Figure";
import { Gizmos } from "./Gizmos";
import { FEET } from "./gridMaterial";
import { frameShot } from "./lens";
import { Markers } from "./Markers";
import type { Scenery } from "./Scenery";
import { toThree, yawUnder } from "./space";

export const VIEWS = ["Player", "Split", "Outside"] as const;

/** The player's view inside the outside one, as a share of its size. #inset in style.css frames it. */
const INSET = 0.3;

/** The parts of a moment that change while the picture stands still. */
const NEVER_DRAWN = ["t", "dt", "until", "debug", "crossings"];

const HAZE = new Fog(HORIZON, 2000, 30000);
const MURK = new Fog(0x1f6f96, -300, 1800);

/** Draws a frame of the game in one of the views. */
export class Screen {
  view: (typeof VIEWS)[number] = "Player";
  /** What the canvas shows. */
  private drawn = "";
  private readonly renderer: WebGLRenderer;
  private readonly lens = new PerspectiveCamera();
  private readonly daylight = new Daylight();
  private readonly figure = new Figure();
  private readonly markers = new Markers();
  private readonly gizmos = new Gizmos();
  private readonly scene = new Scene().add(this.daylight, this.figure, this.markers, this.gizmos);

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.localClippingEnabled = true;
    Object.assign(this.renderer.shadowMap, { enabled: true, type: PCFSoftShadowMap, autoUpdate: false });
    this.renderer.setScissorTest(true);
    this.renderer.setClearColor(0x10141b);
    canvas.addEventListener("webglcontextrestored", () => (this.drawn = ""));
  }

  /** The aspect ratio of the player's view. */
  get aspect(): number {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.max(1, clientWidth) / Math.max(1, clientHeight) / (this.view === "Split" ? 2 : 1);
  }

  /** A picture that has not changed is not drawn again, which spares a laptop while the designer edits or thinks. */
  draw(scenery: Scenery, moment: Moment): void {
    const { sample, character } = moment;
    const { trace, aspect } = sample;
    this.resize();
    const picture = this.describe(scenery, moment);
    if (picture === this.drawn) return;
    this.drawn = picture;
    if (!scenery.parent) this.scene.add(scenery);
    scenery.moveTo(sample.gameTime);
    this.figure.follow(moment);
    FEET.copy(this.figure.position).addScaledVector(toThree(character.up), -trace.halfHeight);
    this.markers.show(moment);
    this.daylight.follow(this.figure.position);
    this.renderer.shadowMap.needsUpdate = true;

    const player = { opacity: trace.opacity, aspect, underwater: moment.underwater };
    if (this.view === "Player") this.render(trace, [0, 0, 1, 1], player);
    if (this.view === "Split") {
      this.render(trace, [0, 0, 0.5, 1], player);
      this.render(sample.stock, [0.5, 0, 0.5, 1], { ...player, opacity: 1 });
    }
    if (this.view === "Outside") {
      const up = toThree(sample.subject.up);
      this.gizmos.show(moment);
      // Roofs and upper floors would hide everything.
      const top = Math.max(toThree(trace.camera).dot(up), toThree(sample.armStart).dot(up)) + 50;
      scenery.cutAway([new Plane(up.clone().negate(), top)]);
      this.render(outsideShot(sample), [0, 0, 1, 1], { gizmos: true });
      scenery.cutAway([]);
      this.render(trace, [0, 0, INSET, INSET], player);
    }
  }

  /** A text that differs wherever the picture does. */
  private describe(scenery: Scenery, moment: Moment): string {
    const { view, canvas } = this;
    const unseen = [
      ...NEVER_DRAWN,
      ...(view === "Outside" ? [] : ["sweeps"]),
      ...(scenery.moves || moment.target ? [] : ["gameTime"]),
    ];
    return JSON.stringify([scenery.id, view, canvas.width, canvas.height, moment], (name, value) =>
      unseen.includes(name) ? undefined : typeof value === "number" ? Math.round(value * 1000) : value,
    );
  }

  private resize(): void {
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.round(this.canvas.clientWidth * density);
    const height = Math.round(this.canvas.clientHeight * density);
    if (width !== this.canvas.width || height !== this.canvas.height) this.renderer.setSize(width, height, false);
  }

  /**
   * `area` is left, bottom, width and height, as shares of the canvas.
   * A replay's picture keeps the shape that it was measured at, with bars around it.
   */
  private render(shot: Shot, area: number[], { opacity = 1, gizmos = false, underwater = false, aspect = 0 }): void {
    const { renderer } = this;
    const [x, y, width, height] = area.map((share, i) => share * (i % 2 ? this.canvas.height : this.canvas.width));
    aspect ||= width / height;
    const [across, high] = [Math.min(width, height * aspect), Math.min(height, width / aspect)];
    this.figure.fade(opacity);
    this.gizmos.visible = this.markers.rail.visible = gizmos;
    this.scene.fog = underwater ? MURK : HAZE;
    frameShot(this.lens, shot, aspect);
    renderer.setViewport(x + (width - across) / 2, y + (height - high) / 2, across, high);
    renderer.setScissor(x, y, width, height);
    renderer.render(this.scene, this.lens);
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
