// What is recorded of every step, in the order that putStep.ts writes it. The names are those of the file.
import { MovementMode } from "../Core/Frame";
import { Device } from "../Core/Mode";

/** A track holds one of these by its place in the list, so a new one goes at the end. */
export const MOVEMENT_MODES: readonly MovementMode[] = ["Walking", "Falling", "Swimming", "Flying", "Other"];
export const DEVICES: readonly Device[] = ["Mouse", "Gamepad", "Touch"];

/** Of each that a step can hold. */
export const MOST_TARGETS = 64;
export const MOST_CARRIERS = 16;
export const MOST_PARAMETERS = 256;

/** Each word is a track of `owner`, and one that ends in * is a vector. */
function namesOf(owner: string, words: string): string[] {
  return words
    .split(/\s+/)
    .flatMap((word) => (word.endsWith("*") ? ["x", "y", "z"].map((axis) => word.replace("*", `.${axis}`)) : word))
    .map((name) => `${owner}.${name}`);
}

const FRAME_TRACKS = namesOf(
  "frame",
  `realDelta gameDelta location* velocity* up* forward* groundNormal* groundMove* moveInput*
  hasVelocity radius halfHeight crouched standingHalfHeight eyeHeight crouchedEyeHeight scale hasSocket movementMode
  grounded groundRise hasWater aspect fovAspect nearPlane`,
);

const CONTROL_TRACKS = namesOf(
  "controls",
  "target* fly* flyRoll flyZoom aiming side hasTarget targetRadius targetHalfHeight targetId",
);

const SHOT = "position* pitch yaw roll fov";

/** What the player saw. */
const VIEW_TRACKS = namesOf("shown", `${SHOT} orthoWidth opacity cut`);

/**
 * Most steps have no need of these. `forecasts` is where the arm's were in their round, at the last step that noted it.
 * `added` is the part of the view that the engine's shakes and view targets made.
 */
const RARE_TRACKS = [
  ...namesOf("frame", "socket* water*"),
  ...namesOf("forecasts", "step turn credit jitter"),
  ...namesOf("added", SHOT),
];

/**
 * The look at the end of the step, in the rig's space. `lead` is the way on to its target, `late` the part of it that
 * came after the modes had run, and `early` the turn that came before the player's input. `gravityYaw` is the yaw as
 * gravity last turned: upside down, it rolls about that.
 */
const LOOK_TRACKS = namesOf(
  "look",
  `yaw.angle yaw.lead yaw.late yaw.early pitch.angle pitch.lead pitch.late pitch.early input.x input.y idleTime device
  space.x space.y space.z space.w gravityYaw`,
);

/** `time` is the world's, which places the solids that move. While `away`, another view target has a share of the view. */
const GAME_TRACKS = namesOf("game", "time paused away zoom roll");

export const TARGET_TRACKS = namesOf("", "position* velocity* forward* radius halfHeight");

export const CARRIER_TRACKS = namesOf("", "position* axes.front* axes.right* axes.up*");

function slots(owner: string, count: number, tracks: string[]): string[] {
  return Array.from({ length: count }, (_, slot) => tracks.map((name) => `${owner}.${slot}${name}`)).flat();
}

/** By their numbers on the tape. The parameters come after them. */
export const TRACKS = [
  ...FRAME_TRACKS,
  ...CONTROL_TRACKS,
  ...VIEW_TRACKS,
  ...LOOK_TRACKS,
  ...GAME_TRACKS,
  ...RARE_TRACKS,
  ...slots("targets", MOST_TARGETS, TARGET_TRACKS),
  ...slots("carriers", MOST_CARRIERS, CARRIER_TRACKS),
];

export const PARAMETERS = TRACKS.length;
