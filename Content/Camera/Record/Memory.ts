// What a rig builds up, and a new one would never come to by itself. It is noted once a second, at the steps that a
// replay can start at.
import { Quat } from "../Math/Quat";
import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";

export class Memory {
  /** The step that it was noted at. */
  step = 0;
  /** The rig's game time, and that of its default mode. */
  clock = 0;
  defaultModeTime = 0;
  shakePhase = 0;
  swayPhase = 0;
  /** How far the subject has strayed within the dead zone. */
  strayRight = 0;
  strayUp = 0;
  /** What a placed camera is on, from the subject's pivot. */
  watchedX = 0;
  watchedY = 0;
  watchedZ = 0;
  /** The rotation that gravity is turning the space to. */
  gravityX = 0;
  gravityY = 0;
  gravityZ = 0;
  gravityW = 0;
  /** Where the arm's forecasts are in their round. */
  senseTurn = 0;
  senseCredit = 0;
  senseJitter = 0;
}

/** In the order of Memory's fields. */
export function putMemory(row: Float64Array, at: number, rig: Rig, step: number): void {
  const { effects, compose, subject } = rig;
  const sense = rig.viewMaker.arm["sense"];
  const { carried } = rig["gravity"];
  row[at++] = step;
  row[at++] = rig.modes.clock;
  row[at++] = rig.modes.ranked[0].time;
  row[at++] = effects.shake.phase;
  row[at++] = effects.sway.cycles;
  row[at++] = compose.deadZone.right;
  row[at++] = compose.deadZone.up;
  row[at++] = compose.pan.watched.x - subject.pivot.x;
  row[at++] = compose.pan.watched.y - subject.pivot.y;
  row[at++] = compose.pan.watched.z - subject.pivot.z;
  row[at++] = carried.x;
  row[at++] = carried.y;
  row[at++] = carried.z;
  row[at++] = carried.w;
  row[at++] = sense["turn"];
  row[at++] = sense["credit"];
  row[at] = sense["jitter"];
}

/** Before the first step of a replay. What `configure` brings on is as old as the default mode was. */
export function setClock(rig: Rig, memory: Memory, configure: () => void): void {
  const { game } = rig.context;
  game.now = memory.clock - memory.defaultModeTime || 0;
  configure();
  rig.modes.beginFrame();
  game.now = memory.clock || 0;
}

/** Before the first step of a replay, whose space had this `rotation`. */
export function restoreSpace(rig: Rig, rotation: Quat, { gravityX, gravityY, gravityZ, gravityW }: Memory): void {
  const carried = new Quat().set(gravityX, gravityY, gravityZ, gravityW);
  if (Number.isFinite(rotation.w)) rig["gravity"].resume(rotation, Number.isFinite(carried.w) ? carried : rotation);
}

/** After that: a mode that flies free starts from the last view. */
export function showLastView(rig: Rig, position: Vec, fov: number): void {
  rig.context.view.position.copy(rig.space.pointToLocal(position));
  rig.context.view.fov = fov;
  rig.viewMaker.arm.position.copy(position);
}

/** After the first step of a replay. */
export function restoreMemory(rig: Rig, memory: Memory): void {
  const { effects, compose, subject } = rig;
  rig["gravity"].isResuming = false;
  compose.pan.watched.set(memory.watchedX || 0, memory.watchedY || 0, memory.watchedZ || 0).add(subject.pivot);
  effects.shake.phase = memory.shakePhase || 0;
  effects.sway.cycles = memory.swayPhase || 0;
  compose.deadZone.right = memory.strayRight || 0;
  compose.deadZone.up = memory.strayUp || 0;
}

/**
 * For each step at which the memory was noted. An arm that is a hair off the recorded one spends its sweeps otherwise,
 * and its forecasts would then stay out of step for good, and see every later wall a frame sooner or later.
 */
export function restoreForecasts(rig: Rig, memory: Memory): void {
  const sense = rig.viewMaker.arm["sense"];
  sense["turn"] = clamp(Math.round(memory.senseTurn) || 0, 0, sense.contacts.length - 1);
  sense["credit"] = memory.senseCredit || 0;
  sense["jitter"] = memory.senseJitter || 0;
}
