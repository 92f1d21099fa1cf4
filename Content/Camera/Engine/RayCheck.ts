import { Hit, World } from "../Core/World";
import { Axes, pitchTo, yawTo } from "../Math/Axes";
import { clamp, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Change, StyleField } from "../Settings/Style";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { eyesOf } from "./Aim";
import type { Driver } from "./Driver";
import { ActorState } from "./Read/ActorState";

/** Seconds of the subject's travel by which a client's camera may be elsewhere, through lag and the network. */
const TRAVEL_TIME = 0.5;

/** In degrees: room for the arm's turning of the view at a wall, and for a look that the server has yet to hear of. */
const FREE_ANGLE = 60;

/**
 * An honest camera lets a pole, a corner or the end of a wall hide the subject for a moment. So sight may go round:
 * by so many cm to one side, at these shares of its way.
 */
const DETOURS: [aside: number, ...shares: number[]][] = [
  [50, 0],
  [50, 0.5],
  [50, 1],
  [100, 0],
  [100, 0.5],
  [100, 1],
  [100, 0, 1],
  [200, 0, 1],
];
const DETOUR_DIRECTIONS = 8;

/** Half the width of the picture, in arms, at 90 degrees on a 32:9 screen. */
const WIDEST_PICTURE = 2;

/** The radius of a line of sight, in cm. */
const SIGHT_RADIUS = 1;

/**
 * Whether this camera could have given a ray. A server does not run the camera, so it goes by what the settings
 * allow. A limit below 0 is taken from them.
 */
export function isAimRayPlausible(
  { rig, aim, actors, world }: Driver,
  origin: Vec,
  direction: Vec,
  maxDistance: number,
  maxAngle: number,
): boolean {
  const { settings } = rig;
  const modes = [...rig.modes.names, ...settings.Rules.map((rule) => rule.Mode ?? rule.Layer ?? "")];
  const { subject } = actors;
  const length = direction.length();
  if (!origin.isFinite() || !(length > 0 && length < Infinity)) return false;

  const axes = aim.movementAxes();
  const tilt = maxAngle >= 0 ? 0 : mostTilt(settings, modes);
  const angle = angleBeyondTilt(axes.toLocal(aim.direction()), axes.toLocal(new Vec().copy(direction)), tilt);
  if (angle > (maxAngle >= 0 ? maxAngle : FREE_ANGLE + mostTurn(settings, "Yaw"))) return false;

  const body = new ActorState();
  body.read(subject);
  const { VelocityX, VelocityY, VelocityZ, Radius, HalfHeight } = body.values;
  const seconds = TRAVEL_TIME + total(settings, "Lag", "VerticalLag", "LookAhead");
  const slack = new Vec(VelocityX, VelocityY, VelocityZ).length() * seconds + Radius + HalfHeight;
  const eyes = eyesOf(subject);
  if (origin.distanceTo(eyes) > (maxDistance >= 0 ? maxDistance : longestArm(settings, modes) + slack)) return false;

  if (!settings.DoCollisionTest || changesOf(settings, "PullIn").length > 0) return true;
  // An idle camera has no frames, so each check is where it learns what has changed among the actors that it ignores.
  world.beginFrame(Infinity, settings, subject);
  return [eyes, body.position].some((from) => isNearlyInSight(world, from, origin));
}

/** The degrees between two directions, once up to `tilt` of their difference in pitch has been taken out. */
function angleBeyondTilt(look: Vec, ray: Vec, tilt: number): number {
  const zero = new Vec();
  const pitch = pitchTo(zero, ray);
  const untilted = new Axes().set(yawTo(zero, ray), pitch + clamp(pitchTo(zero, look) - pitch, -tilt, tilt)).front;
  return Math.acos(clamp(untilted.dot(look), -1, 1)) / RADIANS;
}

/** Any style may be on, and so may Shoulder and a lock-on. Another mode counts if a rule names it, or while this world has it. */
function longestArm(settings: S_CameraSettings, modes: readonly string[]): number {
  const { TargetArmLength, Zoom, Shoulder, Platformer, LockOn, Group, SocketOffset, TargetOffset } = settings;
  const scale = Math.max(
    1,
    Shoulder.ArmScale,
    Shoulder.AimArmScale,
    modes.includes("Platformer") ? Platformer.ArmScale : 0,
  );
  const arm = Math.max(
    largest(settings, "ArmLength", TargetArmLength * Zoom.Farthest * scale),
    LockOn.MaxArmLength,
    modes.includes("Group") ? Group.MaxArmLength : 0,
  );
  const offsets = new Vec(
    largest(settings, "Forward", Math.abs(SocketOffset[0])),
    largest(settings, "Right", Math.abs(SocketOffset[1]) + Shoulder.Side),
    largest(settings, "Up", Math.abs(SocketOffset[2])),
  );
  const aside = WIDEST_PICTURE * total(settings, "ScreenX", "ScreenY", "DeadZoneX", "DeadZoneY");
  return (
    arm * Math.hypot(1, aside) + offsets.length() + largest(settings, "PivotHeight", new Vec(...TargetOffset).length())
  );
}

function mostTilt(settings: S_CameraSettings, modes: readonly string[]): number {
  return (
    largest(settings, "Tilt", modes.includes("Platformer") ? 2 * settings.Platformer.DropTilt : 0) +
    mostTurn(settings, "Pitch")
  );
}

/** A view that a style holds at an angle may be any way from the player's. */
function mostTurn(settings: S_CameraSettings, field: "Yaw" | "Pitch"): number {
  return changesOf(settings, field).some((change) => change.Set) ? 180 : largest(settings, field, 0);
}

function changesOf({ Styles }: S_CameraSettings, field: StyleField): Change[] {
  return Object.values(Styles).flatMap((style) =>
    style.filter((change) => (change.Set ?? change.Add ?? change.Scale) === field),
  );
}

function total(settings: S_CameraSettings, ...fields: StyleField[]): number {
  return fields.reduce((sum, field) => sum + largest(settings, field, 0), 0);
}

/** The greatest size that one of the styles gives a field, on top of all those that are always on. */
function largest({ Styles, Layers }: S_CameraSettings, field: StyleField, base: number): number {
  const grow = (size: number, change: Change): number => {
    const value = Math.max(...(change.Keys ?? [[0, change.Value ?? 0]]).map((key) => Math.abs(key[1])));
    if (change.Set === field) return Math.max(size, value);
    return change.Add === field ? size + value : change.Scale === field ? size * Math.max(1, value) : size;
  };
  const isAlwaysOn = (name: string): boolean => Layers.some((layer) => layer.toLowerCase() === name.toLowerCase());
  const names = Object.keys(Styles);
  const withStyle = (size: number, name: string): number => Styles[name].reduce(grow, size);
  const sizes = names.filter((name) => !isAlwaysOn(name)).map((name) => withStyle(base, name));
  return names.filter(isAlwaysOn).reduce(withStyle, Math.max(base, ...sizes));
}

function isNearlyInSight(world: World, from: Vec, to: Vec): boolean {
  const hit = new Hit();
  const isClear = (...way: Vec[]): boolean =>
    way.every((point, i) => i === 0 || !world.sweep(way[i - 1], point, SIGHT_RADIUS, hit));
  if (isClear(from, to)) return true;
  for (const [aside, ...shares] of DETOURS) {
    for (let i = 0; i < DETOUR_DIRECTIONS; i++) {
      const { right } = new Axes().set(yawTo(from, to), pitchTo(from, to), (360 * i) / DETOUR_DIRECTIONS);
      const bends = shares.map((share) => new Vec().copy(from).lerp(to, share).addScaled(right, aside));
      if (isClear(from, ...bends, to)) return true;
    }
  }
  return false;
}
