// Faults and their causes in a designer's words, for the report, the terminal and the playground.
import type { Failure, Incident } from "./Meter";

interface Fault {
  name: string;
  /** What the player sees. */
  seen: string;
  /** What to try, where the arm gave no cause that says more. */
  remedy: string;
}

/** The gravest first. */
// prettier-ignore
export const FAULTS: Record<Incident["kind"], Fault> = {
  clip: { name: "Clip", seen: "The player sees through a solid.", remedy: "Turn DoCollisionTest on. With one-sided faces, close the gap that lets the camera behind this one." },
  blind: { name: "Blind", seen: "The player cannot see ahead.", remedy: "Give the camera more room behind and above the character, or set OwnerFade to Hide or Fade. In a style, use less Tilt." },
  hidden: { name: "Hidden", seen: "A solid hides the character.", remedy: "Raise Anticipation or MaxPullInSpeed, or round off what is in the way." },
  offScreen: { name: "Off screen", seen: "The character is out of the picture.", remedy: "Reduce the offsets and the Tilt of the style or the settings, or widen FieldOfView." },
  cut: { name: "Unasked cut", seen: "The view jumps to another place.", remedy: "Raise Anticipation or MaxPullInSpeed, or widen the passage." },
  inCharacter: { name: "In character", seen: "The camera is inside the character.", remedy: "Raise HeadClearance, or leave more room behind the character." },
  astray: { name: "Astray", seen: "The camera is far from the line that the player looks along.", remedy: "Raise MaxPullInSpeed, or shorten TargetArmLength." },
  pop: { name: "Pop", seen: "The camera leaps toward the character or away from it.", remedy: "Raise Anticipation, or lower MaxPullInSpeed or ArmReturnSpeed." },
  jolt: { name: "Jolt", seen: "The view starts, stops or turns abruptly.", remedy: "Raise Anticipation, or smooth the solid's collision." },
};

/** These come of where the camera is, and not of how the arm was moving. */
const OF_THE_VIEW: Incident["kind"][] = ["clip", "blind", "offScreen", "inCharacter"];

const OFF_ARM = "Move the camera's points, or its way there, clear of the solid, or end its zone sooner.";
const IGNORE_IT = "If it is a thin prop or foliage, tag it CameraIgnore (in a check, --ignore it).";

/** By the `cause` of a trace. Each goes on from "The camera". */
// prettier-ignore
const CAUSES: Record<string, { doing: string; remedy?: string }> = {
  "Easing in": { doing: "is moving closer, ahead of a solid", remedy: `Raise Anticipation, so that it starts sooner. ${IGNORE_IT}` },
  Holding: { doing: "stays close, for lack of room", remedy: "Leave more room behind or above the character here, or use a style with a shorter arm in this zone." },
  Returning: { doing: "is moving back out", remedy: "Raise ArmHoldTime or lower ArmReturnSpeed, so that it is not caught on the way out." },
  "Giving way": { doing: "is moving aside or down, to clear a wall or a ceiling", remedy: "Widen or heighten the passage, or reduce the sideways and upward offsets." },
  "Going round": { doing: "is caught behind a corner, and hurries round it", remedy: `Raise Anticipation, or bevel the corner. ${IGNORE_IT}` },
  Sliding: { doing: "is touching a solid, and scrapes along it", remedy: "Give the solid smoother collision, such as a CameraBlockingVolume over its detail, or raise Anticipation." },
  Water: { doing: "is keeping clear of the water's surface" },
  "Subject hidden": { doing: "has jumped, since the character was out of sight for too long" },
  "Left behind": { doing: "has jumped, since a solid held it back while the character went on" },
  "Beyond a solid": { doing: "has jumped, since a solid lay between it and its place", remedy: "Move the camera's points so that nothing lies between them." },
  "No room": { doing: "has jumped, since solids closed in on it", remedy: "Widen the gap, or lower ProbeSize." },
  "Collision turned on": { doing: "has jumped, since DoCollisionTest was turned on" },
};

/** A trace's `cause` as a sentence. Empty where the camera is at its wanted place. */
export function describeCause(cause: string): string {
  return Object.hasOwn(CAUSES, cause) ? `The camera ${CAUSES[cause].doing}.` : cause;
}

/** What happened, and what in the level or the settings to try. */
export function explainIncident({ kind, cause, offArm }: Incident): { happened: string; remedy: string } {
  const { seen, remedy } = FAULTS[kind];
  const ofCause = offArm ? OFF_ARM : CAUSES[cause]?.remedy;
  return {
    happened: `${seen} ${describeCause(cause)}`.trim(),
    remedy: (!OF_THE_VIEW.includes(kind) && ofCause) || remedy,
  };
}

export function describeFailure({ what, name, reason }: Failure): string {
  return `the ${what} "${name}" ${reason}`;
}
