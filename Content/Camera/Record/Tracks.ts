// What is recorded of every step, and where it lies in a row of the tape. The names are those of the file.
// Each list has a function that writes its numbers in the same order. Those are spelt out, because a number that is
// read by a name in a variable is boxed, and so makes garbage.
import { Pose } from "../Core/Anchor";
import { Frame, MovementMode } from "../Core/Frame";
import { Controls, Device } from "../Core/Mode";
import { Target } from "../Core/Target";
import { View } from "../Core/View";
import { Vec } from "../Math/Vec";
import { Memory } from "./Memory";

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

/** As `indexOf`, which is a call that V8 does not inline. */
export function placeIn<T>(list: readonly T[], item: T): number {
  for (let i = 0; i < list.length; i++) if (list[i] === item) return i;
  return -1;
}

function putDirection(row: Float64Array, at: number, { x, y, z }: Vec): void {
  row[at] = x;
  row[at + 1] = y;
  row[at + 2] = z;
}

function putPlace(row: Float64Array, at: number, { x, y, z }: Vec, origin: Vec): void {
  row[at] = x + origin.x;
  row[at + 1] = y + origin.y;
  row[at + 2] = z + origin.z;
}

const FRAME_TRACKS = namesOf(
  "frame",
  `realDelta gameDelta location* socket* water* velocity* up* forward* groundNormal* groundMove* moveInput*
  hasVelocity radius halfHeight crouched standingHalfHeight eyeHeight crouchedEyeHeight scale hasSocket movementMode
  grounded groundRise hasWater aspect fovAspect nearPlane`,
);

export function putFrame(row: Float64Array, frame: Frame, origin: Vec): void {
  row[0] = frame.realDelta;
  row[1] = frame.gameDelta;
  putPlace(row, 2, frame.location, origin);
  putPlace(row, 5, frame.socket, origin);
  putPlace(row, 8, frame.water, origin);
  putDirection(row, 11, frame.velocity);
  putDirection(row, 14, frame.up);
  putDirection(row, 17, frame.forward);
  putDirection(row, 20, frame.groundNormal);
  putDirection(row, 23, frame.groundMove);
  putDirection(row, 26, frame.moveInput);
  let at = 29;
  row[at++] = frame.hasVelocity ? 1 : 0;
  row[at++] = frame.radius;
  row[at++] = frame.halfHeight;
  row[at++] = frame.crouched ? 1 : 0;
  row[at++] = frame.standingHalfHeight;
  row[at++] = frame.eyeHeight;
  row[at++] = frame.crouchedEyeHeight;
  row[at++] = frame.scale;
  row[at++] = frame.hasSocket ? 1 : 0;
  row[at++] = placeIn(MOVEMENT_MODES, frame.movementMode);
  row[at++] = frame.grounded ? 1 : 0;
  row[at++] = frame.groundRise;
  row[at++] = frame.hasWater ? 1 : 0;
  row[at++] = frame.aspect;
  row[at++] = frame.fovAspect;
  row[at] = frame.nearPlane;
}

const CONTROL_TRACKS = namesOf(
  "controls",
  "target* fly* flyRoll flyZoom aiming side hasTarget targetRadius targetHalfHeight targetId",
);

export function putControls(row: Float64Array, controls: Controls, origin: Vec): void {
  putPlace(row, CONTROLS, controls.target, origin);
  putDirection(row, CONTROLS + 3, controls.fly);
  let at = CONTROLS + 6;
  row[at++] = controls.flyRoll;
  row[at++] = controls.flyZoom;
  row[at++] = controls.aiming ? 1 : 0;
  row[at++] = controls.side;
  row[at++] = controls.hasTarget ? 1 : 0;
  row[at++] = controls.targetRadius;
  row[at++] = controls.targetHalfHeight;
  row[at] = controls.targetId;
}

const SHOT = "position* pitch yaw roll fov";

/** `shown` is what the player saw. `added` is the part of that which the engine's shakes and view targets made. */
const VIEW_TRACKS = [...namesOf("shown", `${SHOT} orthoWidth opacity cut`), ...namesOf("added", SHOT)];

export function putView(row: Float64Array, view: Readonly<View>, origin: Vec): void {
  putPlace(row, SHOWN, view.position, origin);
  let at = SHOWN + 3;
  row[at++] = view.pitch;
  row[at++] = view.yaw;
  row[at++] = view.roll;
  row[at++] = view.fov;
  row[at++] = view.orthoWidth;
  row[at++] = view.hidesSubject ? 0 : view.opacity;
  row[at] = view.cut ? 1 : 0;
}

/**
 * The look at the end of the step, in the rig's space. `lead` is the way on to its target, `late` the part of it that
 * came after the modes had run, and `early` the turn that came before the player's input.
 */
const LOOK_TRACKS = namesOf(
  "look",
  `yaw.angle yaw.lead yaw.late yaw.early pitch.angle pitch.lead pitch.late pitch.early input.x input.y idleTime device
  space.x space.y space.z space.w`,
);

/** `time` is the world's, which places the solids that move. While `away`, another view target has a share of the view. */
const GAME_TRACKS = namesOf("game", "time paused away zoom roll");

const MEMORY_TRACKS = Object.keys(new Memory()).map((name) => `memory.${name}`);

export const TARGET_TRACKS = namesOf("", "position* velocity* forward* radius halfHeight");

export function putTarget(row: Float64Array, at: number, target: Target, origin: Vec): void {
  putPlace(row, at, target.position, origin);
  putDirection(row, at + 3, target.velocity);
  putDirection(row, at + 6, target.forward);
  row[at + 9] = target.radius;
  row[at + 10] = target.halfHeight;
}

export const CARRIER_TRACKS = namesOf("", "position* axes.front* axes.right* axes.up*");

export function putCarrier(row: Float64Array, at: number, { position, axes }: Pose, origin: Vec): void {
  putPlace(row, at, position, origin);
  putDirection(row, at + 3, axes.front);
  putDirection(row, at + 6, axes.right);
  putDirection(row, at + 9, axes.up);
}

function slots(owner: string, count: number, tracks: string[]): string[] {
  return Array.from({ length: count }, (_, slot) => tracks.map((name) => `${owner}.${slot}${name}`)).flat();
}

/** The row, but for the parameters at its end. */
export const TRACKS = [
  ...FRAME_TRACKS,
  ...CONTROL_TRACKS,
  ...VIEW_TRACKS,
  ...LOOK_TRACKS,
  ...GAME_TRACKS,
  ...MEMORY_TRACKS,
  ...slots("targets", MOST_TARGETS, TARGET_TRACKS),
  ...slots("carriers", MOST_CARRIERS, CARRIER_TRACKS),
];

const CONTROLS = TRACKS.indexOf("controls.target.x");
export const SHOWN = TRACKS.indexOf("shown.position.x");
export const ADDED = TRACKS.indexOf("added.position.x");
export const LOOK = TRACKS.indexOf("look.yaw.angle");
export const GAME = TRACKS.indexOf("game.time");
export const MEMORY = TRACKS.indexOf("memory.step");
export const FOV_ASPECT = TRACKS.indexOf("frame.fovAspect");
export const TARGETS = TRACKS.indexOf("targets.0.position.x");
export const CARRIERS = TRACKS.indexOf("carriers.0.position.x");
export const PARAMETERS = TRACKS.length;
