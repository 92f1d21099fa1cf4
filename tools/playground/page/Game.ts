import { Axes } from "../../../Content/Camera/Math/Axes";
import { toTriple, type Triple, Vec } from "../../../Content/Camera/Math/Vec";
import type { SettingsPatch } from "../../../Content/Camera/Settings/Table";
import { Run } from "../../sim/Run";
import type { Input, Scenario } from "../../sim/Scenario";
import { capture, type Moment } from "./Moment";
import { settingsOverTime } from "./replay/rewrite";
import { yawUnder } from "./scene/space";
import type { Stage } from "./Stage";
import { levelAt } from "./startAt";

/** How far below the level a character falls before it is put back. */
const ABYSS = 1500;

const isWithin = (tag: string, parent: string) => `${tag}.`.toLowerCase().startsWith(`${parent.toLowerCase()}.`);

/** Live play. All that happens goes through the run's timeline, so that its recording replays. */
export class Game {
  /** The player has done something since the recording was last saved. */
  unsaved = false;
  private settings: SettingsPatch;
  /** The mode to go back to after the photo mode. */
  private beforePhoto?: Input;

  /** A `run` that has played all of `scenario` is taken over, with its last `moment`. */
  constructor(
    private readonly stage: Stage,
    private readonly scenario: Scenario,
    readonly run = stage.start(scenario) as Run,
    public moment?: Moment,
  ) {
    this.settings = settingsOverTime(scenario).at(-1)!.settings;
  }

  /** The mode that stands above DefaultMode. */
  get mode(): Input | undefined {
    return this.run.player.director.mode;
  }

  get inPhotoMode(): boolean {
    return this.run.player.engine.paused && this.mode?.mode === "FreeFly";
  }

  /** Whether the page has pushed this layer, and it has not ended. */
  hasLayer(name: string): boolean {
    return this.run.player.director.layers.some(({ layer }) => layer === name);
  }

  /** Returns whether the page had pushed it. */
  release(layer: string): boolean {
    const had = this.hasLayer(layer);
    if (had) this.send({ release: layer });
    return had;
  }

  /** A parameter, or else a tag. The camera learns of a tag only in the next frame, so the character is asked. */
  signal(name: string): number {
    const { rig, player } = this.run;
    const hasTag = player.character.gameplayTags.some((tag) => isWithin(tag, name));
    return rig.context.signals.parameters.get(name.toLowerCase()) ?? Number(hasTag);
  }

  /** A tag that is taken away takes its children with it, since each counts for its parents. */
  setTag(name: string, on: boolean): void {
    const others = this.run.player.character.gameplayTags.filter((tag) => !isWithin(tag, name));
    // A scenario may have set a parameter of that name, which hides the tag.
    const isHidden = this.run.rig.context.signals.parameters.has(name.toLowerCase());
    this.send(isHidden ? { parameters: { [name]: Number(on) } } : { gameplayTags: on ? [...others, name] : others });
  }

  /** Something that the player does. */
  send(input: Input): void {
    this.unsaved = true;
    this.record(input);
  }

  /** Puts a mode above DefaultMode, or with null takes it away. */
  pick(input: Input): void {
    if (this.inPhotoMode) this.send({ timeScale: 1 });
    const dropsTarget = this.run.target && input.mode !== "LockOn";
    this.send(dropsTarget ? { ...input, target: null } : input);
  }

  togglePhotoMode(): void {
    if (this.inPhotoMode) return this.pick(this.beforePhoto ?? { mode: null });
    this.beforePhoto = this.mode;
    this.send({ mode: "FreeFly", timeScale: 0 });
  }

  retune(settings: SettingsPatch): void {
    if (JSON.stringify(settings) === JSON.stringify(this.settings)) return;
    const { Preset, DefaultMode } = this.settings;
    this.record({ loadSettings: (this.settings = settings) });
    // A mode picked earlier would hide the one that was just chosen.
    if (this.mode && (Preset !== settings.Preset || DefaultMode !== settings.DefaultMode)) this.pick({ mode: null });
  }

  respawn(): void {
    this.record({ teleport: this.stage.scenario.character?.location ?? [0, 0, 0] });
  }

  /** `held` lasts for this frame. */
  step(dt: number, held: Input, aspect: number): Moment {
    const { run } = this;
    if (aspect !== this.moment?.sample.aspect) this.record({ aspect });
    if (Object.keys(held).length) {
      run.add({ at: run.time, for: dt, ...held });
      this.unsaved = true;
    }
    this.moment = capture(run, run.step(dt), this.moment);
    if (this.stage.scenery.depthOf(this.moment.sample.trace.character, this.moment.character.up) > ABYSS)
      this.respawn();
    return this.moment;
  }

  /** A scenario that starts with things as they are now. */
  fromHere(): Scenario {
    const { run, scenario, moment } = this;
    if (!moment) return scenario;
    const { character, extras } = run.player;
    const { up, planet, crouched, halfHeight } = character.walker;
    return {
      version: 2,
      name: scenario.name,
      level: levelAt(scenario.level, moment.sample.gameTime),
      character: {
        location: toTriple(new Vec().copy(character.location).addScaled(up, -halfHeight)),
        ...(planet ? { planet: toTriple(planet) } : { up: toTriple(up) }),
        yaw: yawUnder(up, character.axes.front),
        look: [yawUnder(up, this.inWorld(1, 0, 0)), run.rig.look.state.CurrentPitch],
        scale: character.scale,
        crouched,
      },
      actors: extras.all.map(({ said, location, axes }) => ({
        ...said,
        location: toTriple(location),
        yaw: yawUnder(up, axes.front),
      })),
      duration: 0,
      timeline: run.player.standing().map((event) => ({ at: 0, ...event, blend: 0 })),
    };
  }

  /** A point forward, right and up from the character as the player sees it, or as far that way as the level allows. */
  near(...offset: Triple): Triple {
    const { location, scale } = this.run.player.character;
    const end = this.inWorld(...offset)
      .scale(scale)
      .add(location);
    return this.stage.scenery.reach(toTriple(location), toTriple(end), 50 * scale);
  }

  private record(input: Input): void {
    this.run.add({ at: this.run.time, ...input });
  }

  private inWorld(...offset: Triple): Vec {
    const { look, space } = this.run.rig;
    return space.directionToWorld(new Axes().set(look.state.CurrentYaw, 0).offset(new Vec(), new Vec(...offset)));
  }
}
