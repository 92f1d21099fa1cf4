import { toTriple, Triple, Vec } from "../../Content/Camera/Math/Vec";
import type { Rig } from "../../Content/Camera/Rig/Rig";
import { Level } from "../host/Level";
import { Scripts } from "../host/Scripts";
import { Play } from "./Play";
import { Player } from "./Player";
import { Sample } from "./Sample";
import { DEFAULT_FPS, Scenario, TimelineEvent } from "./Scenario";
import { EPSILON, Timeline } from "./Timeline";

/** A scenario in progress. Live input is added to the same timeline, so whatever was played can be replayed. */
export class Run extends Play {
  readonly player: Player;
  readonly rig: Rig;
  private readonly timeline: Timeline;
  private readonly frameTimes: number[] = [];
  /** Since the last frame. */
  private readonly acted: TimelineEvent[] = [];

  /** The recorder takes a tenth of a run's time here, so it is off, as in Shipping, unless the run `records`. */
  constructor(
    private readonly scenario: Scenario,
    level: Level,
    scripts: Scripts,
    { records = false } = {},
  ) {
    super(level, scripts);
    if (scenario.recording) throw new Error("A recording has no character to steer: start it with startRun.");
    if (!records) this.engine.buildConfiguration = "Shipping";
    this.player = new Player(this.engine, scenario, scripts.modeModules ?? []);
    this.rig = this.player.camera.driver().rig;
    this.listen();
    this.timeline = new Timeline(scenario.timeline ?? []);
  }

  /** The yaw that `move` is relative to. */
  get moveYaw(): number {
    return this.rig.moveYaw;
  }

  get character(): { location: Vec; yaw: number; halfHeight: number; grounded: boolean; hidden: boolean } {
    const { location, yaw, capsule, movement } = this.player.character;
    return { location, yaw, halfHeight: capsule.halfHeight, grounded: !!movement.base, hidden: this.opacity === 0 };
  }

  /** The subject's, as the player sees it. Only the character has a mesh to fade. */
  get opacity(): number {
    const { character, controller } = this.player;
    const { mesh } = character;
    return controller.sees(mesh).mesh ? (mesh.parameters.CameraFade ?? 1) : 0;
  }

  get target(): Triple | undefined {
    const { target } = this.player.director;
    return target && toTriple(target.location);
  }

  debugText(): string {
    return this.player.camera.fire("GetDebugText") as string;
  }

  /** An event that is due happens at once, so that the run's state can be read before its next frame. */
  add(event: TimelineEvent): void {
    this.timeline.add(event);
    this.catchUp();
  }

  *play(): Generator<Sample> {
    const { duration, frameTimes = [1 / (this.scenario.fps ?? DEFAULT_FPS)] } = this.scenario;
    while (this.time < duration - EPSILON) yield this.step(frameTimes[this.frameTimes.length % frameTimes.length]);
  }

  step(dt: number): Sample {
    const { engine, player } = this;
    const { controller, character, camera } = player;
    const manager = controller.PlayerCameraManager;
    const cutsBefore = manager.cuts;
    this.beginFrame();
    this.catchUp();
    const held = this.timeline.held(this.time, dt);
    player.hold(held);
    engine.tick(dt);
    this.advanceTime(dt);
    this.frameTimes.push(dt);
    const { location, rotation, fov } = manager.view;
    return this.sample(dt, {
      shot: { camera: toTriple(location), pitch: rotation.x, yaw: rotation.y, roll: rotation.z, fov },
      inCinematic: !!manager.pendingTarget || manager.target !== character,
      character: toTriple(character.location),
      halfHeight: character.capsule.halfHeight,
      cut: manager.cuts > cutsBefore,
      opacity: this.opacity,
      aspect: controller.aspect,
      grounded: !!character.movement.base,
      teleported: this.acted.splice(0).some((event) => event.teleport ?? event.portal),
      looking: [held.stick, held.mouse, held.touch, held.gyro].some((input) => input.length() > 0),
      crossings: camera.crossings,
    });
  }

  /** The text of the file that the game's own recorder would write now. */
  save(): string {
    const { engine, player } = this;
    const { print } = engine;
    // The log would give the file's path, which is on no disk.
    engine.print = () => {};
    const text = engine.savedFiles.get(player.camera.fire("SaveRecording", this.scenario.name ?? "") as string);
    engine.print = print;
    if (text === undefined) throw new Error(engine.warnings.at(-1));
    return text;
  }

  /** The run so far, as a scenario that gives the same trace. */
  recording(): Scenario {
    const { frameTimes } = this;
    const fps = Math.round(1 / frameTimes[0]);
    const isEven = frameTimes.every((dt) => dt === 1 / fps);
    const scenario = { ...this.scenario, duration: this.time, timeline: [...this.timeline.events] };
    delete scenario.fps;
    delete scenario.frameTimes;
    if (frameTimes.length === 0) return scenario;
    return isEven ? { ...scenario, fps } : { ...scenario, frameTimes: [...frameTimes] };
  }

  private catchUp(): void {
    for (const event of this.timeline.due(this.time)) {
      this.player.act(event);
      this.acted.push(event);
    }
  }
}
