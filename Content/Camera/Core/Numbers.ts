// Made from Settings/FieldTable.ts by `npm run generate`. Do not edit.
import { blendSpeed } from "../Math/InterpTo";

export class IntentNumbers {
  /** The camera's distance behind the pivot. Unit: cm. */
  armLength = 0;
  /** Horizontal at 16:9. Unit: degrees. */
  fov = 0;
  /** Added to the player's pitch in the view. Unit: degrees. */
  tilt = 0;
  /** Rolls the view. Unit: degrees. */
  roll = 0;
  /** Multiplies the look sensitivity. Unit: multiplier. */
  sensitivity = 1;
  /** How much level travel the pivot trails by. Unit: s. */
  lag = 0;
  /** How much rise or fall the pivot trails by. Unit: s. */
  verticalLag = 0;
  /** How far down the player can look. Unit: degrees. */
  pitchMin = 0;
  /** How far up the player can look. Unit: degrees. */
  pitchMax = 0;
  /** At 1 the point under the crosshair stays there when solids move the camera. It is 1 while the player aims. Unit: share. */
  keepAim = 0;
  /** At 1 the shot need not show the subject: nothing keeps it in the picture, and a check does not ask for it. Unit: share. */
  looksAway = 0;
  /** How far to turn the player's view to the right in this frame. Unit: degrees. */
  turnYaw = 0;
  /** How far to turn the player's view up in this frame. Unit: degrees. */
  turnPitch = 0;
  /** Added to the player's yaw to give forward for the character, while the camera is on its arm. Unit: degrees. */
  moveTurn = 0;
  /** Stands in for SmoothingSpeed. Unit: 1/s. */
  smoothingSpeed = 0;
  /** How firmly `focus` is kept in the picture when solids move the camera. Unit: share. */
  keepFocus = 0;
  /** The size of `focus`. Unit: cm. */
  focusRadius = 0;
  /** At 1 the subject is hidden once the camera reaches it. Unit: share. */
  firstPerson = 0;
  /** @internal At 1 the player steers the view. At 0 it has the angles given to `detach`. */
  tether = 1;
  /** @internal At 1 what lies between the subject and the camera shortens the arm. At 0 the camera only stays out of solids. */
  pullIn = 1;
  /** @internal How far left the player can look. `limitYaw` sets it. */
  yawMin = -1000000000;
  /** @internal How far right the player can look. `limitYaw` sets it. */
  yawMax = 1000000000;
  /** @internal The view's yaw: the player's, or that given to `detach`. */
  yaw = 0;
  /** @internal The view's pitch: the player's, or that given to `detach`. */
  pitch = 0;
  /** @internal Forward for the character, under a detached camera. */
  moveYaw = 0;
  /** @internal The player's yaw when the last frame ended, which was within its limits. */
  heldYaw = 0;
  /** @internal The player's pitch when the last frame ended, which was within its limits. */
  heldPitch = 0;
  /** @internal At 1 a detached camera has the subject well out of its picture. */
  aimedElsewhere = 0;
}

export function copyNumbers(out: IntentNumbers, from: IntentNumbers): void {
  out.armLength = from.armLength;
  out.fov = from.fov;
  out.tilt = from.tilt;
  out.roll = from.roll;
  out.sensitivity = from.sensitivity;
  out.lag = from.lag;
  out.verticalLag = from.verticalLag;
  out.pitchMin = from.pitchMin;
  out.pitchMax = from.pitchMax;
  out.keepAim = from.keepAim;
  out.looksAway = from.looksAway;
  out.turnYaw = from.turnYaw;
  out.turnPitch = from.turnPitch;
  out.moveTurn = from.moveTurn;
  out.smoothingSpeed = from.smoothingSpeed;
  out.keepFocus = from.keepFocus;
  out.focusRadius = from.focusRadius;
  out.firstPerson = from.firstPerson;
  out.tether = from.tether;
  out.pullIn = from.pullIn;
  out.yawMin = from.yawMin;
  out.yawMax = from.yawMax;
  out.yaw = from.yaw;
  out.pitch = from.pitch;
  out.moveYaw = from.moveYaw;
  out.heldYaw = from.heldYaw;
  out.heldPitch = from.heldPitch;
  out.aimedElsewhere = from.aimedElsewhere;
}

export function blendNumbers(out: IntentNumbers, to: IntentNumbers, weight: number): void {
  out.armLength += (to.armLength - out.armLength) * weight;
  out.fov += (to.fov - out.fov) * weight;
  out.tilt += (to.tilt - out.tilt) * weight;
  out.roll += (to.roll - out.roll) * weight;
  out.sensitivity += (to.sensitivity - out.sensitivity) * weight;
  out.lag += (to.lag - out.lag) * weight;
  out.verticalLag += (to.verticalLag - out.verticalLag) * weight;
  out.pitchMin += (to.pitchMin - out.pitchMin) * weight;
  out.pitchMax += (to.pitchMax - out.pitchMax) * weight;
  out.keepAim += (to.keepAim - out.keepAim) * weight;
  out.looksAway += (to.looksAway - out.looksAway) * weight;
  out.turnYaw += (to.turnYaw - out.turnYaw) * weight;
  out.turnPitch += (to.turnPitch - out.turnPitch) * weight;
  out.moveTurn += (to.moveTurn - out.moveTurn) * weight;
  out.smoothingSpeed = blendSpeed(out.smoothingSpeed, to.smoothingSpeed, weight);
  out.keepFocus += (to.keepFocus - out.keepFocus) * weight;
  out.focusRadius += (to.focusRadius - out.focusRadius) * weight;
  out.firstPerson += (to.firstPerson - out.firstPerson) * weight;
  out.tether += (to.tether - out.tether) * weight;
  out.pullIn += (to.pullIn - out.pullIn) * weight;
  out.yawMin += (to.yawMin - out.yawMin) * weight;
  out.yawMax += (to.yawMax - out.yawMax) * weight;
  out.yaw += (to.yaw - out.yaw) * weight;
  out.pitch += (to.pitch - out.pitch) * weight;
  out.moveYaw += (to.moveYaw - out.moveYaw) * weight;
  out.heldYaw += (to.heldYaw - out.heldYaw) * weight;
  out.heldPitch += (to.heldPitch - out.heldPitch) * weight;
  out.aimedElsewhere += (to.aimedElsewhere - out.aimedElsewhere) * weight;
}

/** NaN if a script has put anything but a number in one of them. */
export function sumOfNumbers(intent: IntentNumbers): number {
  let sum = 0;
  sum += typeof intent.armLength === "number" ? intent.armLength : NaN;
  sum += typeof intent.fov === "number" ? intent.fov : NaN;
  sum += typeof intent.tilt === "number" ? intent.tilt : NaN;
  sum += typeof intent.roll === "number" ? intent.roll : NaN;
  sum += typeof intent.sensitivity === "number" ? intent.sensitivity : NaN;
  sum += typeof intent.lag === "number" ? intent.lag : NaN;
  sum += typeof intent.verticalLag === "number" ? intent.verticalLag : NaN;
  sum += typeof intent.pitchMin === "number" ? intent.pitchMin : NaN;
  sum += typeof intent.pitchMax === "number" ? intent.pitchMax : NaN;
  sum += typeof intent.keepAim === "number" ? intent.keepAim : NaN;
  sum += typeof intent.looksAway === "number" ? intent.looksAway : NaN;
  sum += typeof intent.turnYaw === "number" ? intent.turnYaw : NaN;
  sum += typeof intent.turnPitch === "number" ? intent.turnPitch : NaN;
  sum += typeof intent.moveTurn === "number" ? intent.moveTurn : NaN;
  sum += typeof intent.smoothingSpeed === "number" ? intent.smoothingSpeed : NaN;
  sum += typeof intent.keepFocus === "number" ? intent.keepFocus : NaN;
  sum += typeof intent.focusRadius === "number" ? intent.focusRadius : NaN;
  sum += typeof intent.firstPerson === "number" ? intent.firstPerson : NaN;
  sum += typeof intent.tether === "number" ? intent.tether : NaN;
  sum += typeof intent.pullIn === "number" ? intent.pullIn : NaN;
  sum += typeof intent.yawMin === "number" ? intent.yawMin : NaN;
  sum += typeof intent.yawMax === "number" ? intent.yawMax : NaN;
  sum += typeof intent.yaw === "number" ? intent.yaw : NaN;
  sum += typeof intent.pitch === "number" ? intent.pitch : NaN;
  sum += typeof intent.moveYaw === "number" ? intent.moveYaw : NaN;
  sum += typeof intent.heldYaw === "number" ? intent.heldYaw : NaN;
  sum += typeof intent.heldPitch === "number" ? intent.heldPitch : NaN;
  sum += typeof intent.aimedElsewhere === "number" ? intent.aimedElsewhere : NaN;
  return sum;
}

/** The numbers that go on from the intent, through the view, to a property of the engine's camera. */
export class EngineNumbers {}

export const copyEngineNumbers: (out: EngineNumbers, from: EngineNumbers) => void = () => {};
