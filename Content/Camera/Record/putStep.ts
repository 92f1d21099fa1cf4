// Writes the parts of a step into the tape's ring, from `at` on, in the order of Tracks.ts. Each number is spelt out,
// because one that is read by a name in a variable is boxed, and so makes garbage.
import { Pose } from "../Core/Anchor";
import { Frame } from "../Core/Frame";
import { Controls } from "../Core/Mode";
import { Target } from "../Core/Target";
import { View } from "../Core/View";
import { Turn } from "../Math/Picture";
import { Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";
import { DEVICES, MOVEMENT_MODES } from "./Tracks";

/** What the engine knows of a frame, and the rig does not. */
export interface GameState {
  readonly WorldTime: number;
  readonly RealDelta: number;
  readonly bViews: boolean;
  readonly bBlends: boolean;
}

/** As `indexOf`, which is a call that V8 does not inline. */
function placeIn<T>(list: readonly T[], item: T): number {
  for (let i = 0; i < list.length; i++) if (list[i] === item) return i;
  return -1;
}

/** V8 tests the truth of a value by ruling out every kind of false one, which takes five times as long. */
function flag(value: boolean): number {
  return value === true ? 1 : 0;
}

function putDirection(ring: Float64Array, at: number, v: Vec): void {
  ring[at] = v.x;
  ring[at + 1] = v.y;
  ring[at + 2] = v.z;
}

export function putPlace(ring: Float64Array, at: number, v: Vec, origin: Vec): void {
  ring[at] = v.x + origin.x;
  ring[at + 1] = v.y + origin.y;
  ring[at + 2] = v.z + origin.z;
}

export function putFrame(ring: Float64Array, at: number, frame: Frame, origin: Vec): void {
  ring[at] = frame.realDelta;
  ring[at + 1] = frame.gameDelta;
  putPlace(ring, at + 2, frame.location, origin);
  putDirection(ring, at + 5, frame.velocity);
  putDirection(ring, at + 8, frame.up);
  putDirection(ring, at + 11, frame.forward);
  putDirection(ring, at + 14, frame.groundNormal);
  putDirection(ring, at + 17, frame.groundMove);
  putDirection(ring, at + 20, frame.moveInput);
  at += 23;
  ring[at++] = flag(frame.hasVelocity);
  ring[at++] = frame.radius;
  ring[at++] = frame.halfHeight;
  ring[at++] = flag(frame.crouched);
  ring[at++] = frame.standingHalfHeight;
  ring[at++] = frame.eyeHeight;
  ring[at++] = frame.crouchedEyeHeight;
  ring[at++] = frame.scale;
  ring[at++] = flag(frame.hasSocket);
  ring[at++] = placeIn(MOVEMENT_MODES, frame.movementMode);
  ring[at++] = flag(frame.grounded);
  ring[at++] = frame.groundRise;
  ring[at++] = flag(frame.hasWater);
  ring[at++] = frame.aspect;
  ring[at++] = frame.fovAspect;
  ring[at] = frame.nearPlane;
}

export function putControls(ring: Float64Array, at: number, controls: Controls, origin: Vec): void {
  putPlace(ring, at, controls.target, origin);
  putDirection(ring, at + 3, controls.fly);
  at += 6;
  ring[at++] = controls.flyRoll;
  ring[at++] = controls.flyZoom;
  ring[at++] = flag(controls.aiming);
  ring[at++] = controls.side;
  ring[at++] = flag(controls.hasTarget);
  ring[at++] = controls.targetRadius;
  ring[at++] = controls.targetHalfHeight;
  ring[at] = controls.targetId;
}

export function putView(ring: Float64Array, at: number, view: Readonly<View>, origin: Vec): void {
  putPlace(ring, at, view.position, origin);
  at += 3;
  ring[at++] = view.pitch;
  ring[at++] = view.yaw;
  ring[at++] = view.roll;
  ring[at++] = view.fov;
  ring[at++] = view.orthoWidth;
  ring[at++] = view.hidesSubject ? 0 : view.opacity;
  ring[at] = flag(view.cut);
}

/** `last` has the angles of the step before, and is given those of this one. */
export function putLook(ring: Float64Array, at: number, rig: Rig, last: Turn): void {
  const { look } = rig;
  const { follow } = rig.context;
  const { rotation } = rig.space;
  const { yaw, pitch } = look;
  ring[at++] = yaw.current;
  ring[at++] = yaw.target - yaw.current;
  ring[at++] = yaw.current - follow.yaw;
  ring[at++] = follow.heldYaw - last.yaw;
  ring[at++] = pitch.current;
  ring[at++] = pitch.target - pitch.current;
  ring[at++] = pitch.current - follow.pitch;
  ring[at++] = follow.heldPitch - last.pitch;
  ring[at++] = look.input.x;
  ring[at++] = look.input.y;
  ring[at++] = look.idleTime;
  ring[at++] = placeIn(DEVICES, look.device);
  ring[at++] = rotation.x;
  ring[at++] = rotation.y;
  ring[at++] = rotation.z;
  ring[at++] = rotation.w;
  ring[at] = rig["gravity"].yaw;
  last.yaw = yaw.current;
  last.pitch = pitch.current;
}

export function putGame(ring: Float64Array, at: number, rig: Rig, state: GameState, paused: boolean): void {
  ring[at++] = state.WorldTime;
  ring[at++] = flag(paused);
  ring[at++] = state.bViews && !state.bBlends ? 0 : 1;
  ring[at++] = rig.zoom.target;
  ring[at] = rig.effects.roll.target;
}

export function putForecasts(ring: Float64Array, at: number, rig: Rig, step: number): void {
  const sense = rig.viewMaker.arm["sense"];
  ring[at++] = step;
  ring[at++] = sense["turn"];
  ring[at++] = sense["credit"];
  ring[at] = sense["jitter"];
}

export function putTarget(ring: Float64Array, at: number, target: Target, origin: Vec): void {
  putPlace(ring, at, target.position, origin);
  putDirection(ring, at + 3, target.velocity);
  putDirection(ring, at + 6, target.forward);
  ring[at + 9] = target.radius;
  ring[at + 10] = target.halfHeight;
}

export function putCarrier(ring: Float64Array, at: number, { position, axes }: Pose, origin: Vec): void {
  putPlace(ring, at, position, origin);
  putDirection(ring, at + 3, axes.front);
  putDirection(ring, at + 6, axes.right);
  putDirection(ring, at + 9, axes.up);
}
