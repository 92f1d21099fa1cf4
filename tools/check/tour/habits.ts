import type { Pair } from "../../sim/Scenario";
import type { Dice } from "./Dice";

/** One thing that a player does for a moment. Unless it says otherwise, the walk goes on meanwhile. */
export interface Habit {
  seconds: number;
  /** Steer the view to this many degrees off the way ahead. */
  bearing?: number;
  /** Steer the view to this pitch. */
  pitch?: number;
  /** Hold the stick's x here. */
  hold?: number;
  /** Move the mouse by this many degrees, in yaw and pitch. */
  flick?: Pair;
  /** Leave the route, and move this way relative to the camera. */
  move?: Pair;
  jump?: boolean;
  crouch?: boolean;
  aim?: boolean;
}

type Choice = [weight: number, make: (dice: Dice) => Habit];

const usualPitch = (dice: Dice) => dice.between(-30, 5);
const follow = (dice: Dice, bearing = 0) => ({ seconds: dice.between(1, 3), bearing, pitch: usualPitch(dice) });
const orbit = (dice: Dice) => ({ seconds: dice.between(0.6, 2.4), hold: dice.sign() * dice.pick([0.5, 1, 1]) });
const flick = (dice: Dice): Habit => ({
  seconds: dice.between(0.1, 0.3),
  flick: [dice.sign() * dice.between(30, 180), dice.between(-15, 15)],
});

// prettier-ignore
const HABITS: Record<string, Choice> = {
  steer: [8, follow],
  leaveTheView: [2, (dice) => ({ seconds: dice.between(0.5, 2) })],
  strafe: [2, (dice) => follow(dice, dice.sign() * 90)],
  backUp: [2, (dice) => follow(dice, 180)],
  orbit: [2, orbit],
  flick: [3, flick],
  lookUp: [1, (dice) => ({ ...follow(dice), pitch: dice.between(25, 89) })],
  lookDown: [1, (dice) => ({ ...follow(dice), pitch: dice.between(-89, -45) })],
  jump: [2, (dice) => ({ ...follow(dice), jump: true })],
  crouch: [1, (dice) => ({ ...follow(dice), crouch: true })],
  stand: [1, (dice) => ({ seconds: dice.between(0.5, 1.5), move: [0, 0] })],
  standAndOrbit: [1, (dice) => ({ ...orbit(dice), move: [0, 0] })],
  standAndFlick: [1, (dice) => ({ ...flick(dice), move: [0, 0] })],
  backIntoWhatever: [1, (dice) => ({ seconds: dice.between(0.4, 1), move: [0, -1] })],
  aimAndSteer: [1, (dice) => ({ ...follow(dice), aim: true })],
  aimAndWalk: [1, (dice) => ({ seconds: dice.between(1, 2.5), aim: true })],
  aimAndStep: [1, (dice) => ({ seconds: dice.between(1, 2), aim: true, move: dice.pick<Pair>([[0.5, 0], [-0.5, 0], [0, -0.5]]) })],
};

const DECK = Object.values(HABITS).flatMap(([weight, make]) => Array<Choice[1]>(weight).fill(make));

export function nextHabit(dice: Dice): Habit {
  return dice.pick(DECK)(dice);
}
