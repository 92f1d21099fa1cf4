import { clamp } from "../../../Content/Camera/Math/Scalar";
import type { Condition } from "../../../Content/Camera/Settings/Rules";
import { SIGNAL_NAMES, type Signal } from "../../../Content/Camera/Settings/Style";
import { CHARACTER } from "../../host/CharacterSize";
import type { Run } from "../../sim/Run";
import type { Sample } from "../../sim/Sample";
import type { Input } from "../../sim/Scenario";
import type { Step } from "../tour/Tour";

/** Centimetres of water over the capsule's centre. */
const DEPTH = 30;
/** Degrees a second at which the view is brought to a pitch. */
const PITCH_SPEED = 90;

/** Plays the game and the player so that some conditions hold, as far as the sample character can. */
export class Acting {
  private readonly wanted: Partial<Record<Signal, number>> = {};
  private readonly parameters: Record<string, number> = {};

  constructor(conditions: readonly Condition[]) {
    const isSame = (a: Condition, b: Condition) => a.Signal.toLowerCase() === b.Signal.toLowerCase();
    for (const condition of conditions) {
      const name = condition.Signal;
      const value = valueThatMeets(conditions.filter((other) => isSame(condition, other)));
      if (SIGNAL_NAMES.includes(name as Signal)) this.wanted[name as Signal] = value;
      else for (const each of value === 1 ? withParents(name) : [name]) this.parameters[each] = value;
    }
  }

  /** The game time before which they cannot hold. */
  get earliest(): number {
    return this.wanted.Time ?? 0;
  }

  begin({ trace }: Sample): Input {
    const [x, y, z] = trace.character;
    return this.states(this.parameters, [x, y, z + DEPTH]);
  }

  end(): Input {
    const { Aiming, Crouched } = this.wanted;
    const parameters = Object.fromEntries(Object.keys(this.parameters).map((name) => [name, 0]));
    return { ...this.states(parameters, null), ...(Aiming && { aim: false }), ...(Crouched && { crouch: false }) };
  }

  /** What the player would do anyway, changed where it must be. */
  during(walk: Step, { rig, character }: Run): Step {
    const { Aiming, Crouched, Falling, VerticalSpeed, Speed, Pitch } = this.wanted;
    const input = { ...walk };
    if (Aiming !== undefined) input.aim = Aiming > 0;
    if (Crouched !== undefined) input.crouch = Crouched > 0;
    if (Falling || VerticalSpeed) Object.assign(input, { jump: character.grounded, crouch: false });
    else if (Falling === 0 || VerticalSpeed === 0) delete input.jump;
    if (Speed !== undefined) {
      const [x, y] = walk.move?.some(Boolean) ? walk.move : [0, 1];
      const { crouched, movementMode } = rig.subject;
      const { swimSpeed, crouchedSpeed, walkSpeed } = CHARACTER;
      const fastest = movementMode === "Swimming" ? swimSpeed : crouched ? crouchedSpeed : walkSpeed;
      const push = clamp(Speed / fastest, 0, 1) / Math.hypot(x, y);
      input.move = [x * push, y * push];
    }
    if (Pitch !== undefined) {
      const most = PITCH_SPEED * walk.for!;
      input.gyro = [0, clamp(Pitch - rig.look.pitch.target, -most, most)];
      for (const device of ["stick", "mouse"] as const) input[device] &&= [input[device][0], 0];
    }
    return input;
  }

  private states(parameters: Record<string, number>, water: Input["water"]): Input {
    return {
      ...(Object.keys(parameters).length && { parameters }),
      ...(this.wanted.Swimming && { water }),
    };
  }
}

/** Only the game knows a gameplay tag from a parameter. They differ in that a tag brings its parents along. */
function withParents(name: string): string[] {
  return name
    .split(".")
    .map((_, depth, parts) => parts.slice(0, depth + 1).join("."))
    .filter((each) => each && !SIGNAL_NAMES.includes(each as Signal));
}

/** Of the conditions on one signal. Most signals are switches, so it is 0 or 1 where that will do. */
function valueThatMeets(conditions: readonly Condition[]): number {
  const above = Math.max(...conditions.map(({ Above, Below }) => Above ?? (Below === undefined ? 0.5 : -Infinity)));
  const below = Math.min(...conditions.map(({ Below = Infinity }) => Below));
  const signal = conditions[0].Signal;
  const isMeasure = ["Speed", "VerticalSpeed", "Pitch"].includes(signal);
  // A speed or a pitch keeps clear of its limit, which it would otherwise cross at every slope and corner.
  const margin = (limit: number) => (isMeasure ? Math.max(10, Math.abs(limit) / 2) : Math.max(1, Math.abs(limit) / 10));
  const plain = (signal === "VerticalSpeed" ? [0] : isMeasure ? [] : [0, 1]).filter(
    (value) => value > above && value < below,
  );
  if (plain.length) return plain[0];
  if (below === Infinity) return above + margin(above);
  return above === -Infinity ? below - margin(below) : (above + below) / 2;
}
