import { Vector3 } from "three";
import type { Survey } from "../../survey/survey";
import { Coverage } from "./Coverage";
import type { Dice } from "./Dice";
import type { Guide, Way } from "./Navigator";

/** Leads the character in straight lines of random length and direction, blind to the level, so it runs into things. */
export class Wanderer implements Guide {
  readonly coverage: Coverage;
  private readonly direction = new Vector3();
  private secondsLeft = 0;
  private respawns = 0;

  constructor(
    private readonly survey: Survey,
    private readonly dice: Dice,
  ) {
    this.coverage = new Coverage(survey);
  }

  /** The spawns take turns. */
  respawn(): Vector3 {
    const { spawns } = this.survey;
    return new Vector3(...spawns[++this.respawns % spawns.length]);
  }

  lead(feet: Vector3, _grounded: boolean, dt: number): Way {
    this.secondsLeft -= dt;
    if (this.secondsLeft <= 0) {
      const angle = this.dice.between(0, 2 * Math.PI);
      this.direction.set(Math.cos(angle), Math.sin(angle), 0);
      this.secondsLeft = this.dice.between(0.5, 2.5);
      const nearest = this.coverage.nearestTo(feet);
      if (this.coverage.isAt(nearest, feet)) this.coverage.visit(nearest);
    }
    return { toward: feet.clone().add(this.direction), jump: false, crouch: false };
  }
}
