// A small level with one of everything that an export holds, and ways to export it and read it back.
import { Vec } from "../../Content/Camera/Math/Vec";
import { Level } from "../../tools/host/Level";
import { Cast } from "../../tools/host/physics/Cast";
import { PlayerStart } from "../../tools/host/ue/Objects";
import { parseExportedLevel } from "../../tools/load/exportedLevel";
import { Run } from "../../tools/sim/Run";
import { scripts } from "../support/play";

/* eslint-disable @typescript-eslint/no-explicit-any -- levels are written here as they would be in JSON */

export const PATH = "Saved/Jib/Level.jiblevel";

export const BOXES: any[] = [
  { name: "Floor", center: [0, 0, -50], size: [2400, 2400, 100] },
  { name: "Wall", center: [600, 0, 150], size: [60, 900, 300], rotation: [0, 20, 0] },
  { name: "Ramp", center: [-500, 500, 40], size: [500, 200, 30], rotation: [15, 200, 5] },
  { name: "Boulder", center: [0, -700, 60], size: [240, 240, 240], shape: "sphere" },
  { name: "Bush", center: [-600, -500, 80], size: [200, 200, 160], tags: ["CameraOnly"] },
  { name: "Glass", center: [0, 800, 150], size: [800, 20, 300], tags: ["CameraIgnore"] },
];

const SHEET = {
  kind: "faces",
  points: [0, -100, 0, 0, 100, 0, 0, 100, 250, 0, -100, 250],
  triangles: [0, 1, 2, 0, 2, 3],
};
const PYRAMID = [-80, -80, 0, 80, -80, 0, 80, 80, 0, -80, 80, 0, 0, 0, 200];

export const COLLISION: any = {
  shapes: [
    // Its front faces +X.
    { ...SHEET, sides: 1 },
    SHEET,
    { kind: "hull", points: PYRAMID, triangles: [0, 1, 4, 1, 2, 4, 2, 4, 3, 3, 0, 4, 0, 1, 2, 0, 3, 2] },
    { kind: "capsule", points: [0, 0, 30, 0, 0, 300], radius: 30 },
  ],
  solids: [
    { name: "Facade", shape: 0, location: [-900, 0, 0] },
    { name: "Mirrored", shape: 0, location: [-900, 300, 0], scale: [-1, 1, 1.5] },
    { name: "Screen", shape: 1, location: [900, 700, 0], rotation: [10, 45, 0] },
    { name: "Rock", shape: 2, location: [500, -800, 0], rotation: [0, 30, 0], scale: [1, -2, 1] },
    { name: "Tree", shape: 3, location: [250, 350, 0], rotation: [10, 0, 0] },
    { name: "Hedge", shape: 2, location: [900, -400, 0], only: "camera" },
    { name: "Railing", shape: 1, location: [-300, -300, 0], only: "pawn" },
  ],
};

export const ZONES = [
  {
    name: "Porch",
    center: [-400, 0, 100],
    size: [300, 300, 200],
    rotation: [0, 30, 0],
    style: [{ Set: "ArmLength", Value: 150 }],
    priority: 2,
  },
  { name: "Gallery", center: [300, 600, 100], size: [200, 200, 200], layer: "Wide", priority: 0, blend: 0.25 },
  {
    name: "Corner",
    center: [900, 900, 100],
    size: [200, 200, 200],
    mode: "Rail",
    points: [[700, 1000, 400]],
    priority: 1,
  },
];

export const SETTINGS = { TargetArmLength: 340, Styles: { Wide: [{ Set: "FieldOfView", Value: 105 }] } };

export const YARD = { boxes: BOXES, collision: COLLISION, zones: ZONES };

/** A game that has run for a frame. */
export function playIn(level: any, more: any = {}) {
  const scenario = { version: 2, level, settings: SETTINGS, duration: 1, ...more };
  const run = new Run(scenario, Level.of(level), scripts);
  run.step(1 / 60);
  const { engine } = run.player.character;
  engine.print = (line) => void engine.log.push(String(line));
  const addStart = (...place: number[]) => engine.spawn(PlayerStart, (start) => start.location.copy(new Vec(...place)));
  return { run, engine, addStart, driver: run.player.camera.driver() as any };
}

export function exported(level: any = YARD, more: any = {}): string {
  const { engine } = playIn(level, more);
  engine.command("Jib.ExportLevel");
  return engine.savedFiles.get(PATH);
}

export const readBack = (text: string, options = {}) => parseExportedLevel(Buffer.from(text), "Yard.jiblevel", options);

/** Seeded spheres and capsules through the yard, some of no length. */
export function* casts(count: number): Generator<Cast> {
  let seed = 1;
  const random = (low: number, high: number) =>
    low + ((high - low) * (seed = (seed * 48271) % 2147483647)) / 2147483647;
  for (let i = 0; i < count; i++) {
    const from = new Vec(random(-1000, 1000), random(-1000, 1000), random(20, 300));
    const delta = new Vec(random(-600, 600), random(-600, 600), random(-100, 100)).scale(i % 10 ? 1 : 0);
    yield new Cast(from, delta, 15, i % 3 ? 15 : 60);
  }
}
