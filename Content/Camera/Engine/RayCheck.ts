import { Hit, World } from "../Core/World";
import { Axes, pitchTo, yawTo } from "../Math/Axes";
import { clamp, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { spelling } from "../Settings/Checks";
import { Change, fieldOf, StyleField } from "../Settings/Style";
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

/** In degrees: room for the turn by which a view at a held pitch keeps the subject in its picture. */
const HELD_PITCH_ROOM = 20;

/** The radius of a line of sight, in cm. */
const SIGHT_RADIUS = 1;

const ZERO = new Vec();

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
  const look = axes.toLocal(aim.direction());
  const ray = axes.toLocal(new Vec().copy(direction));
  const angle = angleBeyondTilt(look, ray, tilt);
  if (angle > (maxAngle >= 0 ? maxAngle : FREE_ANGLE + mostTurn(settings, "Yaw"))) return false;

  const body = new ActorState();
  body.read(subject);
  const { VelocityX, VelocityY, VelocityZ, Radius, HalfHeight } = body.values;
  const seconds = TRAVEL_TIME + total(settings, "Lag", "VerticalLag", "LookAhead");
  const slack = new Vec(VelocityX, VelocityY, VelocityZ).length() * seconds + Radius + HalfHeight;
  const eyes = eyesOf(subject);
  const { arm, offsets, aside } = reachOf(settings, modes);
  const farthest = maxDistance >= 0 ? maxDistance : arm * Math.hypot(1, aside) + offsets + slack;
  const distance = origin.distanceTo(eyes);
  if (distance > farthest) return false;
  if (!settings.DoCollisionTest) return true;

  // An idle camera has no frames, so each check is where it learns what has changed among the actors that it ignores.
  world.beginFrame(Infinity, settings, subject);
  const isInSight = (place: Vec): boolean => [eyes, body.position].some((from) => isNearlyInSight(world, from, place));
  if (isInSight(origin)) return true;

  // Only a style that lowers PullIn leaves the camera behind a solid. It is still on its arm, and looks at the subject.
  const ahead = new Vec().copy(eyes).subtract(origin).dot(direction) / length;
  const miss = new Vec()
    .copy(origin)
    .addScaled(direction, ahead / length)
    .distanceTo(eyes);
  if (ahead <= 0 || miss > ahead * aside + offsets + slack) return false;
  const hidden = farthest * seeThroughShare(settings, pitchTo(ZERO, look), pitchTo(ZERO, ray));
  return hidden >= distance || (hidden > 0 && isInSight(new Vec().copy(origin).lerp(eyes, hidden / distance)));
}

/**
 * The share of the arm that may lie behind a solid, for a ray at this pitch. A server does not hear of a client's
 * pushes, so any style may be on. But one that holds the pitch has blended in only as far as the pitch has come to it.
 */
function seeThroughShare({ Styles, Layers, DefaultMode }: S_CameraSettings, look: number, ray: number): number {
  const names = Object.keys(Styles);
  const shares = names.map((top) => {
    const changes = names.flatMap((name) => (spelling(name, [top, DefaultMode, ...Layers]) ? Styles[name] : []));
    if (!changes.some(lowersPullIn)) return 0;
    const [pitch, another] = changes.filter((change) => fieldOf(change) === "Pitch");
    if (!pitch?.Set || pitch.By || another) return 1;
    const held = pitch.Value ?? 0;
    // A steeper ray passes too: a camera on its way back to a player who looks down lies on the roof for a moment.
    const flatter = held > 0 ? held - ray : ray - held;
    if (flatter <= HELD_PITCH_ROOM) return 1;
    const share = (ray - look) / (held - look);
    return share < 1 ? share : 0;
  });
  return Math.max(0, ...shares);
}

function lowersPullIn(change: Change): boolean {
  const values = change.Keys?.map(([, value]) => value) ?? [change.Value ?? 0];
  return fieldOf(change) === "PullIn" && Math.min(...values) < (change.Add ? 0 : 1);
}

/** The degrees between two directions, once up to `tilt` of their difference in pitch has been taken out. */
function angleBeyondTilt(look: Vec, ray: Vec, tilt: number): number {
  const pitch = pitchTo(ZERO, ray);
  const untilted = new Axes().set(yawTo(ZERO, ray), pitch + clamp(pitchTo(ZERO, look) - pitch, -tilt, tilt)).front;
  return Math.acos(clamp(untilted.dot(look), -1, 1)) / RADIANS;
}

interface Reach {
  /** In cm: the longest arm, and the most that its two ends are moved. */
  arm: number;
  offsets: number;
  /** How far from the middle of the picture the subject may stand, in arms. */
  aside: number;
}

/** Any style may be on, and so may Shoulder and a lock-on. Another mode counts if a rule names it, or while this world has it. */
function reachOf(settings: S_CameraSettings, modes: readonly string[]): Reach {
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
  const socket = new Vec(
    largest(settings, "Forward", Math.abs(SocketOffset[0])),
    largest(settings, "Right", Math.abs(SocketOffset[1]) + Shoulder.Side),
    largest(settings, "Up", Math.abs(SocketOffset[2])),
  );
  const aside = WIDEST_PICTURE * total(settings, "ScreenX", "ScreenY", "DeadZoneX", "DeadZoneY");
  const pivot = largest(settings, "PivotHeight", new Vec(...TargetOffset).length());
  return { arm, offsets: socket.length() + pivot, aside };
}

function mostTilt(settings: S_CameraSettings, modes: readonly string[]): number {
  return (
    largest(settings, "Tilt", modes.includes("Platformer") ? 2 * settings.Platformer.DropTilt : 0) +
    mostTurn(settings, "Pitch")
  );
}

/** A view that a style holds at an angle may be any way from the player's. */
function mostTurn(settings: S_CameraSettings, field: "Yaw" | "Pitch"): number {
  const isHeld = Object.values(settings.Styles).some((style) => style.some((change) => change.Set === field));
  return isHeld ? 180 : largest(settings, field, 0);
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
  const isAlwaysOn = (name: string): boolean => !!spelling(name, Layers);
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
