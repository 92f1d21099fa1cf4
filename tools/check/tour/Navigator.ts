import { Vector3 } from "three";
import { CHARACTER } from "../../host/CharacterSize";
import { spread, type Spot } from "../../survey/Spot";
import type { Survey } from "../../survey/survey";
import { Coverage } from "./Coverage";
import type { Dice } from "./Dice";

/** After the nearest wanted spot, this many more are searched for others, and the goal is one of them. */
const GOAL_SEARCH = 300;
/** Seconds without progress before trying a jump, and before giving up. */
const HINDERED = 0.6;
const STUCK = 2.5;
/** Where floors lie close over each other, spots can seem to pass while the character only steps to and fro. It is then as stuck. */
const PACING = { within: 100, seconds: 2 * STUCK };

/** What it takes to follow the route from here. */
export interface Way {
  toward: Vector3;
  jump: boolean;
  crouch: boolean;
}

export interface Guide {
  readonly coverage: Coverage;
  /** Where the feet start afresh. */
  respawn(): Vector3;
  /** Undefined when the character must respawn. */
  lead(feet: Vector3, grounded: boolean, dt: number): Way | undefined;
}

/** Leads the character to floor that it has not seen yet. */
export class Navigator implements Guide {
  readonly coverage: Coverage;
  /** Spots that the survey links to, but that the character failed to get to. */
  private readonly impassable = new Set<Spot>();
  /** From the spot last passed to the goal. */
  private route: Spot[];
  private idle = 0;
  /** Seconds for which the character has been about this place. */
  private stay = 0;
  private readonly place = new Vector3();

  constructor(
    private readonly survey: Survey,
    private readonly dice: Dice,
  ) {
    this.coverage = new Coverage(survey);
    this.route = [survey.spots[0]];
  }

  /** Starts afresh at a spot that is still wanted and has room to stand. With none left, a new lap begins. */
  respawn(): Vector3 {
    const choices = () => [...this.coverage.wanted].filter((spot) => spot.room !== "crouch");
    if (!choices().length) this.coverage.startLap();
    this.route = [this.dice.pick(choices()) ?? this.survey.spots[0]];
    this.idle = this.stay = 0;
    return this.route[0].feet;
  }

  /** Undefined when the character is stuck, or off the surveyed floor, or no way leads on from here. */
  lead(feet: Vector3, grounded: boolean, dt: number): Way | undefined {
    this.idle += dt;
    this.advance(feet);
    this.stay = feet.distanceTo(this.place) < PACING.within ? this.stay + dt : 0;
    if (this.stay === 0) this.place.copy(feet);
    const strayed = grounded && this.route[0].feet.distanceTo(feet) > 150 + this.survey.spacing;
    if (this.idle > STUCK || this.stay > PACING.seconds) return void this.giveUp();
    if ((strayed || this.route.length < 2) && !this.plan(feet)) return undefined;

    const [here, next, after = next] = this.route;
    const ahead = this.route.slice(0, 4);
    // In the open, aiming further on straightens the grid's corners.
    const aim = ahead.every((spot) => spot.room === "open") ? ahead.at(-1)! : next;
    const isLedge = next.feet.z - feet.z > CHARACTER.stepHeight && next.feet.z - here.feet.z > CHARACTER.stepHeight;
    const crouch = [here, next, after].some((spot) => spot.room === "crouch");
    return { toward: aim.feet, jump: grounded && !crouch && (isLedge || this.idle > HINDERED), crouch };
  }

  /** Moves on to the furthest of the next few spots that the character has come by. */
  private advance(feet: Vector3): void {
    const isPassed = ({ feet: spot }: Spot) =>
      Math.hypot(spot.x - feet.x, spot.y - feet.y) < 45 + this.survey.spacing / 4 &&
      feet.z > spot.z - CHARACTER.stepHeight &&
      feet.z < spot.z + 300;
    const passed = this.route.slice(0, 6).findLastIndex(isPassed);
    if (passed < 1) return;
    this.route.splice(0, passed);
    this.coverage.visit(this.route[0]);
    this.idle = 0;
  }

  private giveUp(): void {
    const [here, next = here] = this.route;
    this.impassable.add(next);
    this.coverage.wanted.delete(next);
  }

  private plan(feet: Vector3): boolean {
    const isAt = (spot: Spot) => this.coverage.isAt(spot, feet);
    const start = isAt(this.route[0]) ? this.route[0] : this.coverage.nearestTo(feet);
    if (this.route.length > 1 && !isAt(start)) return false;
    if (isAt(start)) this.coverage.visit(start);

    const before = new Map<Spot, Spot>();
    const goals: Spot[] = [];
    let patience = GOAL_SEARCH;
    for (const [spot, previous] of spread(start, (_, to) => !this.impassable.has(to))) {
      before.set(spot, previous);
      if (spot !== start && this.coverage.wanted.has(spot)) goals.push(spot);
      if (goals.length && --patience === 0) break;
    }
    if (!goals.length) {
      // Walled in by old failures, the tour would do nothing but respawn.
      this.impassable.clear();
      return false;
    }
    this.route = [this.dice.pick(goals)];
    while (this.route.at(-1) !== start) this.route.push(before.get(this.route.at(-1)!)!);
    this.route.reverse();
    return true;
  }
}
