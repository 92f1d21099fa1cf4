import { Fog, PCFSoftShadowMap, PerspectiveCamera, Plane, Scene, Vector3, WebGLRenderer } from "three";
import { Axes, pitchTo, yawTo } from "../../../../Content/Camera/Math/Axes";
import { Vec } from "../../../../Content/Camera/Math/Vec";
import { STOCK_LENS, type Sample } from "../../../sim/Sample";
import type { Game } from "../Game";
import { Daylight, HORIZON } from "./Daylight";
import { Figure } from "./Figure";
import { Gizmos } from "./Gizmos";
import { FEET } from "./gridMaterial";
import { frameShot, type Shot } from "./lens";
import { Markers } from "./Markers";
import { toThree } from "./space";

export const VIEWS = ["Player", "Split", "Outside"] as const;

/** The player's view inside the outside one, as a share of its size. #inset in style.css frames it. */
const INSET = 0.3;

/** Draws a frame of the game in one of the views. */
export class Screen {
  view: (typeof VIEWS)[number] = "Player";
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
    this.scene.fog = new Fog(HORIZON, 2000, 30000);
  }

  /** The aspect ratio of the player's view. */
  get aspect(): number {
    const { clientWidth, clientHeight } = this.canvas;
    return Math.max(1, clientWidth) / Math.max(1, clientHeight) / (this.view === "Split" ? 2 : 1);
  }

  draw(game: Game, sample: Sample): void {
    const { run, scenery } = game;
    this.resize();
    if (!scenery.parent) this.scene.add(scenery);
    this.figure.follow(run.character, sample.trace.dt);
    FEET.copy(this.figure.position).y -= run.character.halfHeight;
    this.markers.show(run.target, game.rail, sample.gameTime);
    this.daylight.follow(this.figure.position);
    this.renderer.shadowMap.needsUpdate = true;

    if (this.view === "Outside") {
      this.gizmos.show(sample, run.sweeps);
      // Roofs and upper floors would hide everything.
      const top = Math.max(sample.trace.camera[2], sample.armStart[2]) + 50;
      scenery.cutAway([new Plane(new Vector3(0, -1, 0), top)]);
      this.render(outsideShot(sample), [0, 0, 1, 1], { figure: true, gizmos: true });
      scenery.cutAway([]);
    }
    const player = { figure: !run.character.hidden };
    if (this.view === "Player") this.render(sample.trace, [0, 0, 1, 1], player);
    if (this.view === "Outside") this.render(sample.trace, [0, 0, INSET, INSET], player);
    if (this.view === "Split") {
      this.render(sample.trace, [0, 0, 0.5, 1], player);
      this.render(stockShot(sample), [0.5, 0, 0.5, 1], { figure: true });
    }
  }

  private resize(): void {
    const density = Math.min(devicePixelRatio, 2);
    const width = Math.round(this.canvas.clientWidth * density);
    const height = Math.round(this.canvas.clientHeight * density);
    if (width !== this.canvas.width || height !== this.canvas.height) this.renderer.setSize(width, height, false);
  }

  /** `area` is left, bottom, width and height, as shares of the canvas. */
  private render(shot: Shot, area: number[], { figure = true, gizmos = false }): void {
    const [x, y, width, height] = area.map((share, i) => share * (i % 2 ? this.canvas.height : this.canvas.width));
    this.figure.visible = figure;
    this.gizmos.visible = this.markers.rail.visible = gizmos;
    frameShot(this.lens, shot, width / height);
    this.renderer.setViewport(x, y, width, height);
    this.renderer.setScissor(x, y, width, height);
    this.renderer.render(this.scene, this.lens);
  }
}

function stockShot({ stock }: Sample): Shot {
  const [from, to] = [new Vec(...stock.armEnd), new Vec(...stock.armStart)];
  return { camera: stock.camera, pitch: pitchTo(from, to), yaw: yawTo(from, to), ...STOCK_LENS };
}

/** From above and beside the arm, far enough to hold both its ends. */
function outsideShot({ trace, armEnd }: Sample): Shot {
  const [character, end] = [toThree(trace.character), toThree(armEnd)];
  const distance = 420 + 0.8 * character.distanceTo(end);
  const { x, y, z } = character.lerp(end, 0.45);
  const angles = { yaw: trace.yaw - 100, pitch: -40, roll: 0 };
  const eye = new Vec(x, z, y).addScaled(new Axes().set(angles.yaw, angles.pitch).front, -distance);
  return { camera: [eye.x, eye.y, eye.z], ...angles, fov: 75 };
}
