import type { Vector3 } from "three";
import { spread, type Spot } from "../../survey/Spot";
import type { Survey } from "../../survey/survey";

/** Floor is covered once the character has come this near, with no wall between: the length of the arm. */
const NEAR = 300;
/** A crawl space must be entered to count. */
const NEAR_CROUCHED = 110;
/** Of floor on another storey, or under a ledge, passing nearby shows nothing. */
const SAME_STOREY = 140;

export class Coverage {
  readonly covered = new Set<Spot>();
  /** The spots still to be visited on this lap of the level. */
  readonly wanted: Set<Spot>;

  constructor(private readonly survey: Survey) {
    this.wanted = new Set(survey.spots);
  }

  get share(): number {
    return this.covered.size / this.survey.spots.length;
  }

  visit(here: Spot): void {
    const isNear = (_: Spot, { feet, room }: Spot) =>
      feet.distanceTo(here.feet) < (room === "crouch" ? NEAR_CROUCHED : NEAR) &&
      Math.abs(feet.z - here.feet.z) < SAME_STOREY;
    for (const [spot] of spread(here, isNear)) {
      this.covered.add(spot);
      this.wanted.delete(spot);
    }
    if (!this.wanted.size) this.startLap();
  }

  nearestTo(feet: Vector3): Spot {
    const nearer = (a: Spot, b: Spot) => (b.feet.distanceToSquared(feet) < a.feet.distanceToSquared(feet) ? b : a);
    return this.survey.spots.reduce(nearer);
  }

  isAt(spot: Spot, feet: Vector3): boolean {
    return spot.feet.distanceTo(feet) < 100 + this.survey.spacing;
  }

  startLap(): void {
    for (const spot of this.survey.spots) this.wanted.add(spot);
  }
}
