// Made from the fields of Intent by `npm run generate`. Do not edit.
import type { Intent } from "./Intent";

export function copyNumbers(out: Intent, from: Intent): void {
  out.armLength = from.armLength;
  out.fov = from.fov;
  out.roll = from.roll;
  out.turnYaw = from.turnYaw;
  out.turnPitch = from.turnPitch;
  out.tilt = from.tilt;
  out.moveTurn = from.moveTurn;
  out.sensitivity = from.sensitivity;
  out.smoothingSpeed = from.smoothingSpeed;
  out.pitchMin = from.pitchMin;
  out.pitchMax = from.pitchMax;
  out.yawMin = from.yawMin;
  out.yawMax = from.yawMax;
  out.lag = from.lag;
  out.verticalLag = from.verticalLag;
  out.keepAim = from.keepAim;
  out.keepFocus = from.keepFocus;
  out.focusRadius = from.focusRadius;
  out.firstPerson = from.firstPerson;
  out.looksAway = from.looksAway;
  out.tether = from.tether;
  out.yaw = from.yaw;
  out.pitch = from.pitch;
  out.moveYaw = from.moveYaw;
  out.heldYaw = from.heldYaw;
  out.heldPitch = from.heldPitch;
}

export function blendNumbers(out: Intent, to: Intent, weight: number): void {
  out.armLength += (to.armLength - out.armLength) * weight;
  out.fov += (to.fov - out.fov) * weight;
  out.roll += (to.roll - out.roll) * weight;
  out.turnYaw += (to.turnYaw - out.turnYaw) * weight;
  out.turnPitch += (to.turnPitch - out.turnPitch) * weight;
  out.tilt += (to.tilt - out.tilt) * weight;
  out.moveTurn += (to.moveTurn - out.moveTurn) * weight;
  out.sensitivity += (to.sensitivity - out.sensitivity) * weight;
  out.smoothingSpeed += (to.smoothingSpeed - out.smoothingSpeed) * weight;
  out.pitchMin += (to.pitchMin - out.pitchMin) * weight;
  out.pitchMax += (to.pitchMax - out.pitchMax) * weight;
  out.yawMin += (to.yawMin - out.yawMin) * weight;
  out.yawMax += (to.yawMax - out.yawMax) * weight;
  out.lag += (to.lag - out.lag) * weight;
  out.verticalLag += (to.verticalLag - out.verticalLag) * weight;
  out.keepAim += (to.keepAim - out.keepAim) * weight;
  out.keepFocus += (to.keepFocus - out.keepFocus) * weight;
  out.focusRadius += (to.focusRadius - out.focusRadius) * weight;
  out.firstPerson += (to.firstPerson - out.firstPerson) * weight;
  out.looksAway += (to.looksAway - out.looksAway) * weight;
  out.tether += (to.tether - out.tether) * weight;
  out.yaw += (to.yaw - out.yaw) * weight;
  out.pitch += (to.pitch - out.pitch) * weight;
  out.moveYaw += (to.moveYaw - out.moveYaw) * weight;
  out.heldYaw += (to.heldYaw - out.heldYaw) * weight;
  out.heldPitch += (to.heldPitch - out.heldPitch) * weight;
}

/** NaN if a script has put anything but a number in one of them. */
export function sumOfNumbers(intent: Intent): number {
  let sum = 0;
  sum += typeof intent.armLength === "number" ? intent.armLength : NaN;
  sum += typeof intent.fov === "number" ? intent.fov : NaN;
  sum += typeof intent.roll === "number" ? intent.roll : NaN;
  sum += typeof intent.turnYaw === "number" ? intent.turnYaw : NaN;
  sum += typeof intent.turnPitch === "number" ? intent.turnPitch : NaN;
  sum += typeof intent.tilt === "number" ? intent.tilt : NaN;
  sum += typeof intent.moveTurn === "number" ? intent.moveTurn : NaN;
  sum += typeof intent.sensitivity === "number" ? intent.sensitivity : NaN;
  sum += typeof intent.smoothingSpeed === "number" ? intent.smoothingSpeed : NaN;
  sum += typeof intent.pitchMin === "number" ? intent.pitchMin : NaN;
  sum += typeof intent.pitchMax === "number" ? intent.pitchMax : NaN;
  sum += typeof intent.yawMin === "number" ? intent.yawMin : NaN;
  sum += typeof intent.yawMax === "number" ? intent.yawMax : NaN;
  sum += typeof intent.lag === "number" ? intent.lag : NaN;
  sum += typeof intent.verticalLag === "number" ? intent.verticalLag : NaN;
  sum += typeof intent.keepAim === "number" ? intent.keepAim : NaN;
  sum += typeof intent.keepFocus === "number" ? intent.keepFocus : NaN;
  sum += typeof intent.focusRadius === "number" ? intent.focusRadius : NaN;
  sum += typeof intent.firstPerson === "number" ? intent.firstPerson : NaN;
  sum += typeof intent.looksAway === "number" ? intent.looksAway : NaN;
  sum += typeof intent.tether === "number" ? intent.tether : NaN;
  sum += typeof intent.yaw === "number" ? intent.yaw : NaN;
  sum += typeof intent.pitch === "number" ? intent.pitch : NaN;
  sum += typeof intent.moveYaw === "number" ? intent.moveYaw : NaN;
  sum += typeof intent.heldYaw === "number" ? intent.heldYaw : NaN;
  sum += typeof intent.heldPitch === "number" ? intent.heldPitch : NaN;
  return sum;
}
