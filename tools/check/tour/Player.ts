import { Vector3 } from "three";
import { REFERENCE_STEP } from "../../../Content/Camera/Math/InterpTo";
import { clamp, normalizeAxis, RADIANS } from "../../../Content/Camera/Math/Scalar";
import type { S_CameraSettings } from "../../../Content/Camera/Structs/S_CameraSettings";
import type { Sample } from "../../sim/Sample";
import type { Pair, TimelineEvent } from "../../sim/Scenario";
import type { Dice } from "./Dice";
import { nextHabit, type Habit } from "./habits";
import type { Guide, Way } from "./Navigator";

/** The stick is pushed all the way when the view is this many degrees from where it is wanted. */
const FULL_STICK = 35;

/** Short numbers keep a saved scenario readable. */
const tidy = (x: number, y: number): Pair => [Number(x.toFixed(3)), Number(y.toFixed(3))];

export function feetOf({ trace }: Sample): Vector3 {
  return new Vector3(...trace.character).setZ(trace.character[2] - trace.halfHeight);
}

/** Plays one run. It sees the floor and the angles that it asked for, so every arm is taken on the same walk. */
export class Player {
  private habit: Habit = { seconds: 0 };
  private habitTime = 0;
  private heading?: number;
  private crouching = false;
  private aiming = false;

  constructor(
    private readonly guide: Guide,
    private readonly dice: Dice,
    private readonly settings: S_CameraSettings,
  ) {}

  /** The input for the next `seconds`, or undefined when the character must respawn. */
  decide(sample: Sample, moveYaw: number, seconds: number): Omit<TimelineEvent, "at"> | undefined {
    if (this.habitTime >= this.habit.seconds) [this.habit, this.habitTime] = [nextHabit(this.dice), 0];
    const { habit } = this;
    const feet = feetOf(sample);
    const way = this.guide.lead(feet, sample.grounded, habit.move ? 0 : seconds);
    if (!way) return undefined;

    const input: Omit<TimelineEvent, "at"> = { for: seconds, move: this.walk(way, feet, moveYaw, seconds) };
    if (habit.flick) input.mouse = this.mouse(habit.flick, Math.min(seconds, habit.seconds - this.habitTime));
    else if (habit.hold || habit.pitch !== undefined) input.stick = this.stick(sample);
    if ((way.jump && !habit.move) || (habit.jump && this.habitTime === 0 && !way.crouch)) input.jump = true;
    const crouch = way.crouch || (!!habit.crouch && !way.jump);
    if (crouch !== this.crouching) input.crouch = this.crouching = crouch;
    if (!!habit.aim !== this.aiming) input.aim = this.aiming = !!habit.aim;
    this.habitTime += seconds;
    return input;
  }

  private walk({ toward }: Way, feet: Vector3, moveYaw: number, seconds: number): Pair {
    const yaw = Math.atan2(toward.y - feet.y, toward.x - feet.x) / RADIANS;
    // The view follows the general direction, not each corner of the route.
    this.heading ??= yaw;
    this.heading += normalizeAxis(yaw - this.heading) * Math.min(1, 4 * seconds);
    const angle = (yaw - moveYaw) * RADIANS;
    return this.habit.move ?? tidy(Math.sin(angle), Math.cos(angle));
  }

  private stick({ wanted }: Sample): Pair {
    const { hold, bearing = 0, pitch = wanted.pitch } = this.habit;
    const push = (degrees: number) => clamp(degrees / FULL_STICK, -1, 1);
    const [x, y] = [hold ?? push(normalizeAxis(this.heading! + bearing - wanted.yaw)), push(wanted.pitch - pitch)];
    const length = Math.max(1, Math.hypot(x, y));
    return tidy((this.settings.InvertXAxis ? -x : x) / length, (this.settings.InvertYAxis ? -y : y) / length);
  }

  private mouse([yaw, pitch]: Pair, seconds: number): Pair {
    const units = seconds / this.habit.seconds / (Math.max(this.settings.MouseSensitivity, 1) * REFERENCE_STEP);
    return tidy(yaw * units, pitch * units);
  }
}
