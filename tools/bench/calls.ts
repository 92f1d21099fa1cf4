import CameraControls from "camera-controls";
import * as THREE from "three";
import { Bench } from "tinybench";
import { Engine } from "../host/Engine";
import { Level } from "../host/Level";
import { Vector } from "../host/ue/Structs";
import { loadScripts } from "../load/loadScripts";
import { Player } from "../sim/Player";
import { Figure } from "./Figure";
import { advance, DT, Orbit } from "./orbit";
import { frameAmongWalls } from "./walls";

/** Calls in one timed sample: a single one is shorter than the clock's tick. */
const BATCH = 1000;

/** The cases take turns this often. Other load on the machine comes and goes, and must not fall on one case alone. */
const ROUNDS = 25;

interface LookCalls {
  ProcessLookInput(input: Vector, dt: number): void;
  UpdateCameraRotation(dt: number): void;
  GetCameraRotation(): unknown;
  IsCameraRotating(): boolean;
}

/** camera-controls on the same orbit. Its `rotate` would add a listener on every call, so the goal is set directly. */
function peerFrame(): () => void {
  CameraControls.install({ THREE });
  Object.assign(globalThis, { DOMRect: class {} });
  const controls = new CameraControls(new THREE.PerspectiveCamera());
  void controls.setLookAt(700, 160, 0, 1000, 160, 0);
  const goal = controls as unknown as { _sphericalEnd: THREE.Spherical; _targetEnd: THREE.Vector3 };
  const place = { x: 1000, y: 0 };
  return () => {
    advance(place);
    goal._targetEnd.set(place.x, 160, place.y);
    goal._sphericalEnd.theta += THREE.MathUtils.degToRad(75 * DT);
    controls.update(DT);
  };
}

/** The component's calls run in the host, so they include its imitation of the bridge and not Puerts' own cost. */
export async function timeCalls(): Promise<Figure[]> {
  const engine = new Engine(await Level.create([]), loadScripts());
  const camera = new Player(engine, { version: 2, level: {}, duration: 1 }, []).camera as unknown as LookCalls;
  const input = new Vector(0.5, 0, 0);
  const orbit = new Orbit("Follow");
  const kept: unknown[] = [];
  const cases: [string, () => unknown, number?][] = [
    ["ProcessLookInput", () => camera.ProcessLookInput(input, DT), 1],
    ["UpdateCameraRotation", () => camera.UpdateCameraRotation(DT), 2],
    ["GetCameraRotation", () => camera.GetCameraRotation(), 0.1],
    ["IsCameraRotating", () => camera.IsCameraRotating(), 0.1],
    ["camera-controls update", peerFrame()],
    ["Follow frame in the open", () => orbit.step()],
    ["Follow frame among walls, sweeps recorded", await frameAmongWalls()],
  ];
  const bench = new Bench({ time: 40, iterations: 5, warmup: false, throws: true });
  for (const [name, call] of cases) {
    bench.add(name, () => {
      for (let i = 0; i < BATCH; i++) kept[0] = call();
    });
  }
  const rounds = Array.from({ length: ROUNDS }, () => {
    bench.reset();
    return bench.runSync().map(({ result }) => ("latency" in result ? (result.latency.p50 * 1000) / BATCH : NaN));
  });
  const micros = cases.map((_, i) => Math.min(...rounds.map((round) => round[i])));
  const figures = cases.map(([what, , atMost], i) => ({ what, value: micros[i], unit: "µs", atMost }));
  figures[6].atMost = 3 * micros[4];
  return figures;
}
