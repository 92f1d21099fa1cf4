import type { SettingsPatch } from "../../../Content/Camera/Settings/Table";
import { Level } from "../../host/Level";
import type { Mesh } from "../../level/Mesh";
import type { Run } from "../../sim/Run";
import type { Scenario } from "../../sim/Scenario";
import type { Start } from "../Start";
import { attempt, element, hush, say } from "./dom";
import { FrameClock } from "./FrameClock";
import { Game } from "./Game";
import { Guides } from "./Guides";
import { Hud } from "./Hud";
import { modeActions, moveActions, replayActions, type Action, viewActions } from "./input/actions";
import { gather, type Device } from "./input/Device";
import { gamepad } from "./input/gamepad";
import { keyboard } from "./input/keyboard";
import { mouse } from "./input/mouse";
import { clickOnEveryTap, touch } from "./input/touch";
import { Replay } from "./replay/Replay";
import { Screen } from "./scene/Screen";
import { unsavedWork, type Session } from "./Session";
import { Stage } from "./Stage";
import { startAt } from "./startAt";
import { isUnsaved } from "./tuning/Draft";
import { differences, valueAt, withValue } from "./tuning/patches";
import { ScenarioDraft } from "./tuning/ScenarioDraft";
import { readSettings } from "./tuning/settingsFile";
import type { Tuning } from "./tuning/Tuning";

function newGame(stage: Stage, start: Scenario, { edits }: { edits: SettingsPatch }): Game {
  return new Game(stage, { ...start, version: 2, settings: edits });
}

/** Joins the devices, the game or the replay, and the screen, and runs their frames. */
export class Playground {
  session!: Session;
  /** The sessions that were left with unsaved work, the latest first. */
  earlier: Session[] = [];
  readonly screen = new Screen(element("canvas"));
  readonly hud = new Hud();
  readonly guides: Guides;
  readonly clock = new FrameClock();
  /** Called when the sessions change, or play gives way to a replay or back. */
  onSwitch = () => {};
  private devices: Device[] = [];
  /** The replay's own settings in the last frame. */
  private settingsOnScreen?: object;

  constructor(
    readonly start: Start,
    readonly tuning: Tuning,
  ) {
    this.guides = new Guides(tuning);
    tuning.onEdit = () => {
      // Whatever was refused or offered, it was about the settings as they were.
      hush();
      this.retune();
    };
  }

  get stage(): Stage {
    return this.session.stage;
  }

  /** One of the game and the replay is on. */
  get game(): Game | undefined {
    return this.replay ? undefined : this.session.game;
  }

  get replay(): Replay | undefined {
    return this.session.replay;
  }

  get hasUnsavedWork(): boolean {
    return isUnsaved(this.tuning.own) || [this.session, ...this.earlier].some(unsavedWork);
  }

  /** Replays a scenario with its own settings. An empty one is played, with the designer's if it has none. `news` is then shown. */
  open(scenario: Scenario, mesh?: Mesh, news = ""): void {
    const stage = this.makeStage(scenario, mesh);
    if (!scenario.duration) {
      const borrowed = scenario.settings && new ScenarioDraft(scenario.settings);
      return this.enter({ stage, borrowed, game: newGame(stage, scenario, borrowed ?? this.tuning.own) }, news);
    }
    const replay = new Replay(stage, scenario);
    this.enter({ stage, replay, borrowed: new ScenarioDraft(replay.ownSettings) }, news);
    if (replay.isRecording) this.screen.view = "Compare";
  }

  /**
   * Puts other settings in the place of those shown. A game's recording takes them as `jib check` does: it keeps the
   * styles that they lack, which its calls may name, and its own later changes to what they leave alone.
   */
  loadSettings(json: unknown, label: string, file = ""): void {
    const { tuning } = this;
    if (!this.replay?.isRecording) return tuning.replace(json, label, file);
    const given = readSettings(json, file);
    const lacking = Object.entries(tuning.edits.Styles ?? {}).filter(([name]) => !valueAt(given, ["Styles", name]));
    const keep = (all: SettingsPatch, [name, style]: [string, unknown]) => withValue(all, ["Styles", name], style);
    tuning.edit(lacking.reduce(keep, given), label);
  }

  /** Puts the settings of the command line in the panel. The designer's own stay stored as they are. */
  trySettings({ file, settings }: NonNullable<Start["trial"]>): void {
    const draft = (this.session.borrowed ??= new ScenarioDraft(this.tuning.edits));
    this.show(this.session);
    this.loadSettings(settings, `opening ${file}`, file);
    draft.saved = draft.history.state;
    if (this.replay) this.screen.view = "Compare";
  }

  /** Replays the game's recording. */
  watch(): void {
    const replay = new Replay(this.stage, this.game!.run.recording());
    this.show(Object.assign(this.session, { replay, shownAtStart: this.tuning.edits }));
  }

  stopWatching(): void {
    this.replay?.close();
    this.show(Object.assign(this.session, { replay: undefined, shownAtStart: undefined, keptChanges: [] }));
  }

  /** Plays on from the replay's frame. What came before stays in the recording. */
  async takeOver(): Promise<void> {
    const { session, replay } = this;
    if (replay?.isRecording) return this.playOnFrom(replay);
    const take = await replay?.soFar();
    if (!take || this.replay !== replay) return;
    const game = new Game(this.stage, take.scenario, take.run as Run, take.moments.at(-1));
    game.unsaved = !!session.game?.unsaved;
    this.enter({ stage: this.stage, game, borrowed: this.handOverSettings() });
  }

  /** Starts a new run, and so a new recording, from how things stand. */
  recordFromHere(): void {
    const scenario = this.game!.fromHere();
    let { stage } = this;
    // Solids that move have a new place to start from.
    if (scenario.level !== stage.scenario.level)
      stage = this.makeStage({ ...stage.scenario, level: scenario.level }, stage.level.mesh);
    const game = newGame(stage, scenario, this.tuning);
    this.enter({ stage, game, borrowed: this.handOverSettings() }, "Recording from here.");
  }

  /** Makes the scenario's settings, as they are shown, the designer's own. */
  keepSettings(): void {
    const { session, tuning, replay } = this;
    const { edits } = tuning;
    if (replay) Object.assign(session, { shownAtStart: edits, keptChanges: replay.changes });
    session.borrowed = undefined;
    tuning.show(tuning.own);
    tuning.replace(edits, "keeping the scenario's settings");
  }

  goBack(session: Session): void {
    session.replay = session.replay?.reopened();
    this.enter(session);
  }

  discard(session: Session): void {
    this.earlier = this.earlier.filter((each) => each !== session);
    hush();
    this.onSwitch();
  }

  /** Starts the frames, once a scenario is open. */
  begin(): void {
    const [modes, moves, transport, views] = [modeActions, moveActions, replayActions, viewActions].map((of) =>
      of(this),
    );
    const perform = (action: Action) => void attempt(() => action.run());
    const actions = () => [...(this.game ? [...modes, ...moves] : transport), ...views];
    this.hud.addButtons({ modes, moves, transport, views }, perform);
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

  /** A game's own character is not here, so the page's takes its place, and a new recording starts. */
  private playOnFrom(replay: Replay): void {
    const moment = replay.advance(0);
    if (!moment) return;
    const scenario = startAt(replay.take.scenario, moment);
    const stage = this.makeStage(scenario);
    const game = newGame(stage, scenario, this.tuning);
    const news = "The recording has only the collision that was near its path.";
    this.enter({ stage, game, borrowed: this.handOverSettings() }, news);
  }

  private makeStage(scenario: Scenario, mesh?: Mesh): Stage {
    return new Stage(scenario, Level.of(scenario.level, mesh), this.start.scripts);
  }

  /** The next session carries on with a scenario's settings. The one that is left keeps a copy, with nothing to save. */
  private handOverSettings(): ScenarioDraft | undefined {
    const { session } = this;
    const { borrowed } = session;
    if (borrowed) session.borrowed = new ScenarioDraft(borrowed.edits);
    return borrowed;
  }

  /** Every way from one session to another leads through here, so none loses work. */
  private enter(next: Session, news = ""): void {
    const left: Session | undefined = this.session;
    const work = left && unsavedWork(left);
    this.earlier = [...(work ? [left] : []), ...this.earlier.filter((each) => each !== next)];
    if (left) {
      left.replay?.close();
      if (left.stage !== next.stage) left.stage.scenery.dispose();
      hush();
    }
    this.show(next);
    const offer = { label: "Go back", run: () => this.goBack(left) };
    if (work) say(`${news} The Session tab keeps ${work}.`.trim(), "note", offer);
    else if (news) say(news);
  }

  private show(session: Session): void {
    this.session = session;
    this.tuning.show(session.borrowed ?? this.tuning.own);
    this.retune();
    document.body.classList.toggle("replaying", !!this.replay);
    if (this.replay) document.exitPointerLock?.();
    else if (this.screen.view === "Compare") this.screen.view = "Player";
    this.onSwitch();
  }

  private retune(): void {
    const { game, replay, borrowed, shownAtStart, keptChanges = [] } = this.session;
    const { edits } = this.tuning;
    if (!replay) game!.retune(edits);
    else replay.retune(shownAtStart ? [...keptChanges, ...differences(shownAtStart, edits)] : borrowed!.history.state);
  }

  /** Keeps the panel on the settings of the frame on screen. */
  private followSettings({ ownSettings }: Replay): void {
    if (ownSettings === this.settingsOnScreen) return;
    this.settingsOnScreen = ownSettings;
    const { borrowed, game } = this.session;
    if (borrowed && !game) borrowed.base = ownSettings;
    this.tuning.show();
  }

  private frame(dt: number): void {
    const held = gather(this.devices);
    const { game, replay, screen } = this;
    const moment = game ? game.step(dt, held, screen.aspect) : replay?.advance(dt);
    if (replay) this.followSettings(replay);
    this.hud.show(this, moment, dt);
    if (!moment) return;
    this.guides.show(moment);
    screen.draw(this.stage, moment, replay?.before);
    dispatchEvent(new CustomEvent("jib-frame", { detail: moment.sample.trace }));
  }
}
