import { Level } from "../../host/Level";
import type { Mesh } from "../../level/Mesh";
import type { Place, Start } from "../Start";
import { attempt, element } from "./dom";
import { FrameClock } from "./FrameClock";
import { Game } from "./Game";
import { Hud } from "./Hud";
import { modeActions, PLAYER_ACTIONS, type Action } from "./input/actions";
import { gather, type Device } from "./input/Device";
import { gamepad } from "./input/gamepad";
import { keyboard } from "./input/keyboard";
import { mouse } from "./input/mouse";
import { touch } from "./input/touch";
import { Screen, VIEWS } from "./scene/Screen";
import type { Tuning } from "./tuning/Tuning";

/** Joins the devices, the game and the screen, and runs their frames. */
export class Playground {
  game!: Game;
  readonly screen = new Screen(element("canvas"));
  readonly hud = new Hud();
  readonly clock = new FrameClock();
  private devices: Device[] = [];
  private mode = "";

  constructor(
    private readonly start: Start,
    readonly tuning: Tuning,
  ) {}

  async enter(place: Place, mesh?: Mesh): Promise<void> {
    const level = await Level.create(place.level.boxes ?? [], mesh);
    const game = new Game(place, level, this.start.scripts, this.tuning);
    this.game?.dispose();
    this.game = game;
  }

  /** Starts play, once a level has been entered. */
  begin(): void {
    this.connectDevices();
    let { DefaultMode } = this.tuning.inEffect;
    this.tuning.onChange((settings) => {
      this.game.send({ settings });
      if (DefaultMode === this.tuning.inEffect.DefaultMode) return;
      DefaultMode = this.tuning.inEffect.DefaultMode;
      // A mode picked earlier would hide the new default.
      if (this.game.picked) this.game.pick({ mode: DefaultMode });
    });
    const loop = (now: number) => {
      requestAnimationFrame(loop);
      const dt = this.clock.tick(now);
      if (dt) void attempt(() => this.frame(dt));
    };
    requestAnimationFrame(loop);
  }

  private frame(dt: number): void {
    const { game, screen } = this;
    const sample = game.step(dt, gather(this.devices), screen.aspect);
    this.mode = sample.trace.mode;
    screen.draw(game, sample);
    this.hud.show(game, sample, screen.view);
    dispatchEvent(new CustomEvent("jib-frame", { detail: sample.trace }));
  }

  private connectDevices(): void {
    const { screen, hud } = this;
    const modes = modeActions(this.start.customModes, () => this.mode);
    const others: Action[] = [
      ...PLAYER_ACTIONS,
      {
        label: "View",
        key: "KeyV",
        button: 12,
        run: () => (screen.view = VIEWS[(VIEWS.indexOf(screen.view) + 1) % VIEWS.length]),
      },
      { label: "Debug", key: "KeyI", button: 13, run: () => (hud.debug = !hud.debug), isOn: () => hud.debug },
    ];
    const perform = (action: Action) => void attempt(() => action.run(this.game));
    hud.addButtons("modes", modes, perform);
    hud.addButtons("actions", others, perform);
    const canvas = element<HTMLCanvasElement>("canvas");
    const actions = [...modes, ...others];
    const aim = (on: boolean) => this.game.send({ aim: on });
    this.devices = [gamepad(actions, perform), touch(canvas), keyboard(actions, perform), mouse(canvas, aim)];
  }
}
