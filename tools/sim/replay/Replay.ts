import type { Device } from "../../../Content/Camera/Core/Mode";
import type { World } from "../../../Content/Camera/Core/World";
import { toTriple, Triple, Vec } from "../../../Content/Camera/Math/Vec";
import { KEPT } from "../../../Content/Camera/Record/KeptCommands";
import type { RecordedCall, Recording } from "../../../Content/Camera/Record/Recording";
import type { CommandName } from "../../../Content/Camera/Rig/Commands";
import type { Rig } from "../../../Content/Camera/Rig/Rig";
import type { Preferences } from "../../../Content/Camera/Settings/Preferences";
import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import type { SettingsPatch } from "../../../Content/Camera/Settings/Table";
import type { Level } from "../../host/Level";
import type { Scripts } from "../../host/Scripts";
import { Actor } from "../../host/ue/Objects";
import { TArray } from "../../host/ue/Structs";
import { mergeSettings } from "../mergeSettings";
import { Play } from "../Play";
import type { Sample, Shot } from "../Sample";
import type { Scenario } from "../Scenario";
import { EPSILON, Timeline } from "../Timeline";
import { apart, Difference, Differences, settlingTime } from "./Differences";
import { Keyframes } from "./Keyframes";
import { RecordedLook } from "./RecordedLook";
import { Step } from "./Step";

/** A cut that moves the subject further than this, in cm, is a teleport to the measures. */
const TELEPORT = 100;

/** In cm and degrees: the rounding of a recorded view. */
const ROUNDING = 0.01;

/** What a replay borrows from the engine layer, which only the host's script machine can load. */
interface Borrowed {
  Rig: typeof Rig;
  EngineWorld: new (
    passed: TArray<Actor>,
    owner: Actor,
  ) => World & { beginFrame(dt: number, settings: Rig["settings"], subject: Actor): void };
  ShakeGuard: new (
    rig: Rig,
    world: World,
  ) => { fit(place: Vec, fov: number, aspect: number, nearPlane: number): number };
  loadModeModule(path: string): object;
  debugText(driver: { rig: Rig; input: { look: { device: Device } }; actors: object }): string;
}

const BORROWED = [
  "Camera/Jib",
  "Camera/Engine/Read/EngineWorld",
  "Camera/Engine/Write/ShakeGuard",
  "Camera/Engine/ModeModules",
  "Debug/DebugHUD",
];

/** A recording in progress: a new rig is told, step by step, what the game told its own. */
export class Replay extends Play {
  readonly rig: Rig;
  /** What was recorded of the step that it has got to. */
  readonly now: Step;
  private readonly script: Borrowed;
  private readonly subject: Actor;
  private readonly world: InstanceType<Borrowed["EngineWorld"]>;
  private readonly guard: InstanceType<Borrowed["ShakeGuard"]>;
  private readonly look = new RecordedLook(resolveSettings());
  private readonly keyframes: Keyframes;
  private readonly timeline: Timeline;
  private readonly compared: Differences;
  private settings: SettingsPatch;
  private preferences: Preferences = {};
  private nextCall = 0;
  /** The camera has gone through a portal in this frame. */
  private carried = false;
  /** This rig's handles, by the recorded ones. */
  private readonly handles = new Map<unknown, number>();

  private constructor(
    private readonly scenario: Scenario,
    private readonly recorded: Recording,
    level: Level,
    scripts: Scripts,
  ) {
    super(level, scripts);
    const { engine } = this;
    const script = (this.script = Object.assign({}, ...BORROWED.map((path) => engine.vm.require(path, ""))));
    const warn = (message: string) => engine.warnings.push(`From ${this.time.toFixed(2)} s: ${message}`);
    this.now = new Step(recorded);
    this.subject = engine.spawn(Actor, (actor) => (actor.objectName = "Recorded"));
    this.world = new script.EngineWorld(new TArray(), this.subject);
    this.rig = new script.Rig(this.world, warn, this.look);
    this.guard = new script.ShakeGuard(this.rig, this.world);
    for (const path of scripts.modeModules ?? []) this.rig.modes.register(script.loadModeModule(path));
    this.listen();
    this.keyframes = new Keyframes(this.rig, recorded.keyframes ?? []);
    this.timeline = new Timeline(scenario.timeline ?? []);
    this.settings = scenario.settings ?? {};
    this.compared = new Differences(settlingTime(recorded));
    while (this.now.index < (recorded.leadIn ?? 0) || this.now.nextDelta === 0) this.takeStep();
  }

  /** A field that has kept its name in another release, but not its range, can make a state that the camera cannot run from. */
  static of(scenario: Scenario, recorded: Recording, level: Level, scripts: Scripts): Replay {
    const { keyframes } = recorded;
    if (!keyframes) return new Replay(scenario, recorded, level, scripts);
    try {
      const replay = new Replay(scenario, recorded, level, scripts);
      const { position, yaw, pitch, fov } = replay.rig.view;
      if (Number.isFinite(position.length() + yaw + pitch + fov)) return replay;
    } catch {
      // An error with another cause comes again.
    }
    const afresh = keyframes.map((keyframe) => ({ ...keyframe, stages: {} }));
    const replay = new Replay(scenario, { ...recorded, keyframes: afresh }, level, scripts);
    replay.engine.warnings.push("The camera cannot run from the state in recording.keyframes, and was placed afresh.");
    return replay;
  }

  /** Until this time the camera is still falling in with the recorded one, and is not compared. */
  get settlesAt(): number {
    return this.compared.from;
  }

  /** So far. Other settings make differences too. */
  get differences(): readonly Difference[] {
    return this.compared.all;
  }

  override get warnings(): string[] {
    return [...this.engine.warnings, ...this.compared.describe()];
  }

  debugText(): string {
    const { rig, look, subject } = this;
    return this.script.debugText({ rig, input: { look }, actors: { subject, socket: "None" } });
  }

  *play(): Generator<Sample> {
    while (this.now.nextDelta !== undefined && this.time < this.scenario.duration - EPSILON) yield this.frame();
  }

  /** One step that takes time, and those that placed the camera again before the view was taken. */
  private frame(): Sample {
    const { now: step, rig } = this;
    const { frame, shown, game, look } = step;
    const dt = step.nextDelta!;
    const before = new Vec().copy(frame.location);
    this.beginFrame();
    this.carried = false;
    let cut = this.takeStep();
    const looking = !game.paused && (look.idleTime === 0 || look.input.length() > 0);
    this.advanceTime(dt);
    while (step.nextDelta === 0) cut = this.takeStep() || cut;
    this.compared.add(this.time, dt, rig.view, step);
    const sample = this.sample(dt, {
      shot: this.shot(),
      cut: cut && !game.away,
      opacity: game.away ? 1 : rig.view.hidesSubject ? 0 : rig.view.opacity,
      inCinematic: game.away,
      character: toTriple(frame.location),
      halfHeight: frame.halfHeight,
      grounded: frame.grounded,
      aspect: rig.context.aspect,
      teleported: this.carried || (cut && rig.view.cutAsked && before.distanceTo(frame.location) > TELEPORT),
      looking,
      crossings: 0,
    });
    return { ...sample, recorded: { ...shotOf(shown), opacity: shown.opacity, cut: shown.cut } };
  }

  /** Returns whether the camera cut. */
  private takeStep(): boolean {
    const { now: step, rig, recorded } = this;
    const { frame, game, shown } = step;
    const before = step.index < 0 ? undefined : { yaw: step.look.yaw.angle, pitch: step.look.pitch.angle };
    step.advance();
    // These are of the camera's own picture, which nobody saw.
    if (game.away) Object.assign(shown, { orthoWidth: 0, opacity: 1, cut: false });
    this.engine.gameTime = game.time;
    if (step.index === 0) this.keyframes.begin(step, () => rig.send("settings", this.settings, {}));
    const calls: RecordedCall[] = [];
    while (recorded.calls[this.nextCall]?.step <= step.index) calls.push(recorded.calls[this.nextCall++]);
    if (!this.isUnseen && !calls.some(({ send }) => send[0] === "settings")) this.takeSettings();
    // The calls resume the rules that the game had. Any other that holds has most likely done so for long.
    if (recorded.midGame && step.index === 0) rig.send("restartRules");
    for (const call of calls) this.send(call);
    if (game.paused) return false;

    Object.assign(rig.controls, step.controls);
    rig.targets.given.forEach((target, slot) => step.targets[slot] && target.copy(step.targets[slot]));
    step.parameters.forEach((value, name) => rig.send("parameter", name, value));
    rig.send("roll", game.roll);
    rig.zoom.target = game.zoom;
    this.look.begin(step.look, rig.space, before);
    this.world.beginFrame(frame.realDelta, rig.settings, this.subject);
    rig.update(frame);
    this.keyframes.restore(step);
    return rig.view.cut;
  }

  private get isUnseen(): boolean {
    return this.now.index <= (this.recorded.leadIn ?? 0);
  }

  /** No time passes in the lead-in, so there each mark among the calls stands for one event. */
  private takeSettings(): void {
    for (const { loadSettings, settings, preferences } of this.timeline.due(this.time, this.isUnseen ? 1 : Infinity)) {
      if (loadSettings) this.settings = loadSettings;
      if (settings) this.settings = mergeSettings(this.settings, settings);
      this.preferences = preferences ?? this.preferences;
      this.rig.send("settings", this.settings, this.preferences);
    }
  }

  private send({ send: [name, ...given], handle }: RecordedCall): void {
    if (name === "settings") return this.takeSettings();
    const args = KEPT[name as CommandName]!.map((kind, i) => {
      if (kind === "number") return given[i] ?? NaN;
      if (kind === "triple" || kind === "place") return (given[i] as Triple).map((value) => value ?? NaN);
      if (kind !== "options") return given[i];
      const options = given[i] as { carrier?: number; handle?: number };
      // A loaded state asks for a mode's old handle. As the game numbered it, that may be another mode's here.
      return {
        ...options,
        carrier: this.now.carriers[options.carrier ?? -1],
        handle: this.handles.get(options.handle),
      };
    });
    if (name === "release") args[0] = this.handles.get(args[0]) ?? 0;
    const result = (this.rig.send as (...command: unknown[]) => number)(name, ...args);
    this.carried ||= name === "carry";
    if (handle) this.handles.set(handle, result);
  }

  /** This rig's view, with what the engine added to the recorded one's. A cinematic's view is as it was. */
  private shot(): Shot {
    const { view } = this.rig;
    const { shown, added, game } = this.now;
    if (game.away) return shotOf(shown);
    const position = new Vec().copy(view.position).add(added.position);
    let fov = view.fov + added.fov;
    // The engine's part was kept out of solids for the recorded view, and must be again for another.
    const { cm, degrees } = apart(view, this.now);
    if (cm + degrees > ROUNDING && (added.position.length() > 0 || added.fov > 0))
      fov = this.guard.fit(position, fov, this.rig.context.aspect, this.now.frame.nearPlane);
    const [pitch, yaw, roll] = (["pitch", "yaw", "roll"] as const).map((name) => view[name] + added[name]);
    return shotOf({ position, pitch, yaw, roll, fov: Math.fround(fov), orthoWidth: view.orthoWidth });
  }
}

function shotOf({ position, pitch, yaw, roll, fov, orthoWidth }: Omit<Step["shown"], "opacity" | "cut">): Shot {
  return { camera: toTriple(position), pitch, yaw, roll, fov, orthoWidth };
}
