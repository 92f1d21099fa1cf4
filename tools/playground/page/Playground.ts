import { Level } from "../../host/Level";
import type { Mesh } from "../../level/Mesh";
import type { Scenario } from "../../sim/Scenario";
import type { Start } from "../Start";
import { attempt, element } from "./dom";
import { FrameClock } from "./FrameClock";
import { Game } from "./Game";
import { Hud } from "./Hud";
import { makeActions, type Action } from "./input/actions";
import { gather, type Device } from "./input/Device";
import { gamepad } from "./input/gamepad";
import { keyboard } from "./input/keyboard";
import { mouse } from "./input/mouse";
import { clickOnEveryTap, touch } from "./input/touch";
import { Replay } from "./replay/Replay";
import { lastSettings } from "./replay/rewrite";
import { Screen } from "./scene/Screen";
import { Stage } from "./Stage";
import type { Tuning } from "./tuning/Tuning";

/** Joins the devices, the game or the replay, and the screen, and runs their frames. */
export class Playground {
  stage!: Stage;
  /** One of the two is on. */
  game?: Game;
  replay?: Replay;
  readonly screen = new Screen(element("canvas"));
  readonly hud = new Hud();
  readonly clock = new FrameClock();
  /** Called when play gives way to a replay, or back. */
  onSwitch = () => {};
  private devices: Device[] = [];

  constructor(
    readonly start: Start,
    readonly tuning: Tuning,
  ) {
    tuning.onChange(() => (this.game ?? this.replay)?.retune(tuning.edits));
  }

  /** Replays a scenario with its own settings. An empty one is played, with the designer's. */
  async open(scenario: Scenario, mesh?: Mesh): Promise<void> {
    await this.setStage(scenario, mesh);
    this.switchTo(undefined);
    if (scenario.duration) {
      this.tuning.borrow(scenario.settings);
      return this.watch(scenario);
    }
    await attempt(() => this.tuning.giveBack());
    this.play(scenario);
  }

  watch(scenario: Scenario): void {
    this.switchTo(new Replay(this.stage, scenario, this.tuning.edits));
  }

  /** Plays on from the replay's frame. What came before stays in the recording. */
  async takeOver(): Promise<void> {
    const { replay } = this;
    const take = await replay?.soFar();
    if (!take || this.replay !== replay) return;
    const game = new Game(this.stage, take.scenario, take.run, take.moments.at(-1));
    this.switchTo(game);
    if (this.tuning.borrowed) this.tuning.borrow(lastSettings(take.scenario));
    else game.retune(this.tuning.edits);
  }

  /** Starts a new run, and so a new recording, from how things stand. */
  async recordFromHere(): Promise<void> {
    const scenario = this.game!.fromHere();
    // Boxes that move have a new place to start from.
    if (scenario.level !== this.stage.scenario.level)
      await this.setStage({ ...this.stage.scenario, level: scenario.level }, this.stage.level.mesh);
    this.play(scenario);
  }

  /** Starts the frames, once a scenario is open. */
  begin(): void {
    const { game, replay, views } = makeActions(this);
    const perform = (action: Action) => void attempt(() => action.run());
    const actions = () => [...(this.game ? [...game.modes, ...game.moves] : replay), ...views];
    this.hud.addButtons({ modes: game.modes, moves: game.moves, transport: replay, views }, perform);
    const canvas = element<HTMLCanvasElement>("canvas");
    const aim = (on: boolean) => this.game?.send({ aim: on });
    const pointer = mouse(canvas, aim, () => !!this.game);
    this.devices = [gamepad(actions, perform), touch(canvas), keyboard(actions, perform), pointer];
    clickOnEveryTap();
    const loop = (now: number) => {
      requestAnimationFrame(loop);
      const dt = this.clock.tick(now);
      if (dt) void attempt(() => this.frame(dt));
    };
    requestAnimationFrame(loop);
  }

  private async setStage(scenario: Scenario, mesh?: Mesh): Promise<void> {
    const stage = new Stage(scenario, await Level.create(scenario.level.boxes ?? [], mesh), this.start.scripts);
    this.stage?.scenery.dispose();
    this.stage = stage;
  }

  private play(start: Scenario): void {
    const scenario = { ...start, version: 2 as const, settings: this.tuning.edits };
    this.switchTo(new Game(this.stage, scenario));
  }

  private switchTo(next: Game | Replay | undefined): void {
    this.replay?.close();
    this.game = next instanceof Game ? next : undefined;
    this.replay = next instanceof Replay ? next : undefined;
    document.body.classList.toggle("replaying", !!this.replay);
    if (this.replay) document.exitPointerLock?.();
    this.onSwitch();
  }

  private frame(dt: number): void {
    const held = gather(this.devices);
    const { game, replay, screen } = this;
    const moment = game ? game.step(dt, held, screen.aspect) : replay?.advance(dt);
    this.hud.show(this, moment, dt);
    if (!moment) return;
    screen.draw(this.stage.scenery, moment);
    dispatchEvent(new CustomEvent("jib-frame", { detail: moment.sample.trace }));
  }
}
