import { Axes } from "../../../Content/Camera/Math/Axes";
import { Vec, type Triple } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../../host/CharacterSize";
import type { Level } from "../../host/Level";
import type { Scripts } from "../../host/Scripts";
import { Run } from "../../sim/Run";
import type { Sample } from "../../sim/Sample";
import type { Scenario, TimelineEvent } from "../../sim/Scenario";
import type { Place } from "../Start";
import { Scenery } from "./scene/Scenery";
import type { Tuning } from "./tuning/Tuning";

export type Input = Omit<TimelineEvent, "at" | "for">;

/** How far below the level a character falls before it is put back. */
const ABYSS = 1500;

/** Play on one level. All that happens goes through the run's timeline, so that its recording replays. */
export class Game {
  readonly scenery: Scenery;
  run!: Run;
  /** The mode that the player picked, which stands above DefaultMode. */
  picked?: Input;
  aiming = false;
  crouching = false;
  /** Where the feet last were with room to stand: a place that a run can start from. */
  private foothold: Triple;
  private aspect?: number;

  constructor(
    readonly place: Place,
    private readonly level: Level,
    private readonly scripts: Scripts,
    private readonly tuning: Tuning,
  ) {
    this.scenery = new Scenery(level);
    this.foothold = place.spawn;
    this.restart();
  }

  get rail(): readonly Triple[] {
    return this.picked?.points ?? [];
  }

  /** Starts a new run, and so a new recording, where the character stands. */
  restart(): void {
    const scenario: Scenario = {
      version: 1,
      name: `Recorded on ${this.place.name}`,
      level: this.place.level,
      character: { location: this.foothold, yaw: (this.run?.moveYaw ?? 0) % 360 },
      settings: this.tuning.edits,
      duration: 0,
    };
    this.run = new Run(scenario, this.level, this.scripts);
    this.run.recordSweeps = true;
    this.aspect = undefined;
    this.aiming = this.crouching = false;
    if (this.picked) this.send({ ...this.picked, blend: 0 });
  }

  send(input: Input): void {
    this.run.add({ at: this.run.time, ...input });
    this.aiming = input.aim ?? this.aiming;
    this.crouching = input.crouch ?? this.crouching;
  }

  pick(input: Input): void {
    const dropTarget = this.run.target && !input.target ? { target: null } : {};
    this.send({ ...input, ...dropTarget });
    this.picked = input;
  }

  respawn(): void {
    this.send({ teleport: this.place.spawn });
  }

  /** `held` lasts for this frame. */
  step(dt: number, held: Input, aspect: number): Sample {
    const { run } = this;
    if (aspect !== this.aspect) this.send({ aspect });
    this.aspect = aspect;
    if (Object.keys(held).length) run.add({ at: run.time, for: dt, ...held });
    const sample = run.step(dt);
    const { location, halfHeight, grounded } = run.character;
    if (grounded && halfHeight === CHARACTER.halfHeight)
      this.foothold = [location.x, location.y, location.z - halfHeight];
    if (location.z < this.scenery.bottom - ABYSS) this.respawn();
    return sample;
  }

  /** A point forward, right and up from the character as the player sees it, or as far that way as the level allows. */
  near(...offset: Triple): Triple {
    const { x, y, z } = this.run.character.location;
    const end = new Axes().set(this.run.moveYaw, 0).offset(new Vec(x, y, z), new Vec(...offset));
    return this.scenery.reach([x, y, z], [end.x, end.y, end.z], 50);
  }

  dispose(): void {
    this.scenery.dispose();
    this.level.dispose();
  }
}
