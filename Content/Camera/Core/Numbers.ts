// Made from Settings/FieldTable.ts by `npm run generate`. Do not edit.
import { blendSpeed } from "../Math/InterpTo";
import { OPTIONAL } from "../Math/Optional";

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
  /** Where the pivot stands in the picture, from -1 at its left edge to 1 at its right. Unit: half pictures. */
  screenX = 0;
  /** Where the pivot stands in the picture, from -1 at its bottom to 1 at its top. Unit: half pictures. */
  screenY = 0;
  /** How far to either side the subject can move before the camera follows. 1 is as wide as the picture. Unit: half pictures. */
  deadZoneX = 0;
  /** How far up or down the subject can move before the camera follows. 1 is as tall as the picture. Unit: half pictures. */
  deadZoneY = 0;
  /** How much level travel the pivot leads by. Unit: s. */
  lookAhead = 0;
  /** How fast the view swings behind a runner who crosses the picture and has left the view alone. Unit: degrees per second. */
  autoFollow = 0;
  /** At 0 what lies between the camera and the subject does not shorten the arm. The camera still stays out of solids. Unit: share. */
  pullIn = 1;
  /** How far the view drifts, as if held by hand. The aim does not. Unit: degrees. */
  sway = 0;
  /** How fast it drifts. Unit: Hz. */
  swayRate = 0.4;
  /** Depth of field: the lower, the more blur. 0 is none. Unit: f-number. */
  aperture = 0;
  /** @internal How far `aperture` has faded in, unless it is 0. */
  apertureShare = 1;
  /** What is sharp, along the view. 0 is the subject. Unit: cm. */
  focusDistance = 0;
  /** @internal How far `focusDistance` has faded in, unless it is 0. */
  focusDistanceShare = 1;
  /** Darkens the picture's corners. Unit: share. */
  vignette = 0;
  /** The width of an orthographic picture. 0 is perspective. Unit: cm. */
  orthoWidth = 0;
  /** @internal How far `orthoWidth` has faded in, unless it is 0. */
  orthoWidthShare = 1;
  /** At 1 the subject is hidden once the camera reaches it. A style also takes the camera there. Unit: share. */
  firstPerson = 0;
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
  /** @internal At 1 the camera is on its arm. At 0 it has the place given to `detach`. */
  tether = 1;
  /** @internal The player's share in the view's yaw. */
  yawShare = 1;
  /** @internal The player's share in the view's pitch. */
  pitchShare = 1;
  /** @internal At 1 `screenX` alone places the pivot. At 0 it adds to what the socket does. */
  screenXShare = 0;
  /** @internal Likewise, for `screenY`. */
  screenYShare = 0;
  /** @internal At 1 the camera is placed, and composes its picture by turning. */
  pans = 0;
  /** @internal How far left the player can look. `limitYaw` sets it. */
  yawMin = -1000000000;
  /** @internal How far right the player can look. `limitYaw` sets it. */
  yawMax = 1000000000;
  /** @internal The view's yaw: the player's, or what a mode has made of it. */
  yaw = 0;
  /** @internal The view's pitch: the player's, or what a mode has made of it. */
  pitch = 0;
  /** @internal Forward for the character, while the view's yaw is not the player's. */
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
  out.screenX = from.screenX;
  out.screenY = from.screenY;
  out.deadZoneX = from.deadZoneX;
  out.deadZoneY = from.deadZoneY;
  out.lookAhead = from.lookAhead;
  out.autoFollow = from.autoFollow;
  out.pullIn = from.pullIn;
  out.sway = from.sway;
  out.swayRate = from.swayRate;
  out.aperture = from.aperture;
  out.apertureShare = from.apertureShare;
  out.focusDistance = from.focusDistance;
  out.focusDistanceShare = from.focusDistanceShare;
  out.vignette = from.vignette;
  out.orthoWidth = from.orthoWidth;
  out.orthoWidthShare = from.orthoWidthShare;
  out.firstPerson = from.firstPerson;
  out.turnYaw = from.turnYaw;
  out.turnPitch = from.turnPitch;
  out.moveTurn = from.moveTurn;
  out.smoothingSpeed = from.smoothingSpeed;
  out.keepFocus = from.keepFocus;
  out.focusRadius = from.focusRadius;
  out.tether = from.tether;
  out.yawShare = from.yawShare;
  out.pitchShare = from.pitchShare;
  out.screenXShare = from.screenXShare;
  out.screenYShare = from.screenYShare;
  out.pans = from.pans;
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
  out.screenX += (to.screenX - out.screenX) * weight;
  out.screenY += (to.screenY - out.screenY) * weight;
  out.deadZoneX += (to.deadZoneX - out.deadZoneX) * weight;
  out.deadZoneY += (to.deadZoneY - out.deadZoneY) * weight;
  out.lookAhead += (to.lookAhead - out.lookAhead) * weight;
  out.autoFollow += (to.autoFollow - out.autoFollow) * weight;
  out.pullIn += (to.pullIn - out.pullIn) * weight;
  out.sway += (to.sway - out.sway) * weight;
  out.swayRate += (to.swayRate - out.swayRate) * weight;
  OPTIONAL.mix(out.aperture, out.apertureShare, to.aperture, to.apertureShare, weight);
  out.aperture = OPTIONAL.value;
  out.apertureShare = OPTIONAL.share;
  OPTIONAL.mix(out.focusDistance, out.focusDistanceShare, to.focusDistance, to.focusDistanceShare, weight);
  out.focusDistance = OPTIONAL.value;
  out.focusDistanceShare = OPTIONAL.share;
  out.vignette += (to.vignette - out.vignette) * weight;
  OPTIONAL.mix(out.orthoWidth, out.orthoWidthShare, to.orthoWidth, to.orthoWidthShare, weight);
  out.orthoWidth = OPTIONAL.value;
  out.orthoWidthShare = OPTIONAL.share;
  out.firstPerson += (to.firstPerson - out.firstPerson) * weight;
  out.turnYaw += (to.turnYaw - out.turnYaw) * weight;
  out.turnPitch += (to.turnPitch - out.turnPitch) * weight;
  out.moveTurn += (to.moveTurn - out.moveTurn) * weight;
  out.smoothingSpeed = blendSpeed(out.smoothingSpeed, to.smoothingSpeed, weight);
  out.keepFocus += (to.keepFocus - out.keepFocus) * weight;
  out.focusRadius += (to.focusRadius - out.focusRadius) * weight;
  out.tether += (to.tether - out.tether) * weight;
  out.yawShare += (to.yawShare - out.yawShare) * weight;
  out.pitchShare += (to.pitchShare - out.pitchShare) * weight;
  out.screenXShare += (to.screenXShare - out.screenXShare) * weight;
  out.screenYShare += (to.screenYShare - out.screenYShare) * weight;
  out.pans += (to.pans - out.pans) * weight;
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
  sum += typeof intent.screenX === "number" ? intent.screenX : NaN;
  sum += typeof intent.screenY === "number" ? intent.screenY : NaN;
  sum += typeof intent.deadZoneX === "number" ? intent.deadZoneX : NaN;
  sum += typeof intent.deadZoneY === "number" ? intent.deadZoneY : NaN;
  sum += typeof intent.lookAhead === "number" ? intent.lookAhead : NaN;
  sum += typeof intent.autoFollow === "number" ? intent.autoFollow : NaN;
  sum += typeof intent.pullIn === "number" ? intent.pullIn : NaN;
  sum += typeof intent.sway === "number" ? intent.sway : NaN;
  sum += typeof intent.swayRate === "number" ? intent.swayRate : NaN;
  sum += typeof intent.aperture === "number" ? intent.aperture : NaN;
  sum += typeof intent.apertureShare === "number" ? intent.apertureShare : NaN;
  sum += typeof intent.focusDistance === "number" ? intent.focusDistance : NaN;
  sum += typeof intent.focusDistanceShare === "number" ? intent.focusDistanceShare : NaN;
  sum += typeof intent.vignette === "number" ? intent.vignette : NaN;
  sum += typeof intent.orthoWidth === "number" ? intent.orthoWidth : NaN;
  sum += typeof intent.orthoWidthShare === "number" ? intent.orthoWidthShare : NaN;
  sum += typeof intent.firstPerson === "number" ? intent.firstPerson : NaN;
  sum += typeof intent.turnYaw === "number" ? intent.turnYaw : NaN;
  sum += typeof intent.turnPitch === "number" ? intent.turnPitch : NaN;
  sum += typeof intent.moveTurn === "number" ? intent.moveTurn : NaN;
  sum += typeof intent.smoothingSpeed === "number" ? intent.smoothingSpeed : NaN;
  sum += typeof intent.keepFocus === "number" ? intent.keepFocus : NaN;
  sum += typeof intent.focusRadius === "number" ? intent.focusRadius : NaN;
  sum += typeof intent.tether === "number" ? intent.tether : NaN;
  sum += typeof intent.yawShare === "number" ? intent.yawShare : NaN;
  sum += typeof intent.pitchShare === "number" ? intent.pitchShare : NaN;
  sum += typeof intent.screenXShare === "number" ? intent.screenXShare : NaN;
  sum += typeof intent.screenYShare === "number" ? intent.screenYShare : NaN;
  sum += typeof intent.pans === "number" ? intent.pans : NaN;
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
export class EngineNumbers {
  /** Depth of field: the lower, the more blur. 0 is none. Unit: f-number. */
  aperture = 0;
  /** What is sharp, along the view. 0 is the subject. Unit: cm. */
  focusDistance = 0;
  /** Darkens the picture's corners. Unit: share. */
  vignette = 0;
  /** The width of an orthographic picture. 0 is perspective. Unit: cm. */
  orthoWidth = 0;
}

export function copyEngineNumbers(out: EngineNumbers, from: EngineNumbers): void {
  out.aperture = from.aperture;
  out.focusDistance = from.focusDistance;
  out.vignette = from.vignette;
  out.orthoWidth = from.orthoWidth;
}
