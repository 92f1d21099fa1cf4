import { clamp } from "../../Content/Camera/Jib";
import { CHARACTER } from "../host/CharacterSize";
import { Stage } from "./Stage";

// Every change falls on a tenth of a second, so that both frame rates are given the same tour.
export const ENTRY = 1;
export const PAUSE = 4;
export const EXIT = 11;
export const END = 12.5;

const JUMPS = [2, 7.5];

/** When, and how fast along x and y. */
const RUNS = [
  { from: 0.5, to: 2.5, x: 600, y: 0 },
  { from: 2.5, to: 5, x: 0, y: 600 },
  { from: 5, to: 6, x: -420, y: -420 },
  { from: 9.5, to: 12, x: 300, y: -300 },
];

const STICK = [
  { from: 5.5, to: 6.5, x: 1, y: 0.1 },
  { from: 7.2, to: 7.8, x: -0.7, y: -0.1 },
  { from: 10.8, to: 11.3, x: 0.8, y: 0 },
];

const TARGETS = [
  { name: "First", x: 1900, y: 200, speed: 60 },
  { name: "Second", x: 2100, y: 900, speed: -40 },
];

function heightAt(time: number): number {
  const { jumpSpeed, gravity } = CHARACTER;
  return Math.max(0, ...JUMPS.map((at) => (time - at) * (jumpSpeed - (gravity * (time - at)) / 2)));
}

/** Two named targets, which walk. `away` moves them along x and y. */
export function placeTargets({ rig }: Stage, time: number, away = 0): void {
  for (const { name, x, y, speed } of TARGETS) {
    const target = rig.targets.named(name);
    target.position.set(away + x, away + y + speed * time, CHARACTER.halfHeight);
    target.velocity.set(0, speed, 0);
    target.radius = CHARACTER.radius;
    target.halfHeight = CHARACTER.halfHeight;
  }
}

/** Sets the stage for the frame of length `dt` that ends at `time`. */
export function direct(stage: Stage, time: number, dt: number): void {
  const { rig, frame } = stage;
  const middle = time - dt / 2;
  const during = (from: number, to: number): boolean => middle > from && middle < to;
  let x = 0;
  let y = 0;
  frame.moveInput.set(0, 0, 0);
  for (const run of RUNS) {
    const seconds = clamp(time, run.from, run.to) - run.from;
    x += run.x * seconds;
    y += run.y * seconds;
    if (during(run.from, run.to)) frame.moveInput.set(run.x, run.y, 0).normalize();
  }
  stage.place(x, y, heightAt(time), during(9.3, 10));
  for (const push of STICK) if (during(push.from, push.to)) rig.addLookInput(push.x, push.y, dt, "Gamepad");

  const { controls } = rig;
  controls.aiming = during(6, 7.4);
  controls.side = during(6.8, END) ? -1 : 1;
  controls.fly.set(frame.moveInput.x, frame.moveInput.y, during(3, 4) ? 1 : 0);
  controls.hasTarget = true;
  controls.target.set(2000 - 40 * time, 300 + 80 * time, 120);
  placeTargets(stage, time);
}
