import CameraControls from "camera-controls";
import * as THREE from "three";
import { Engine } from "../host/Engine";
import { Level } from "../host/Level";
import { Vector } from "../host/ue/Structs";
import { loadScripts } from "../load/loadScripts";
import { Player } from "../sim/Player";
import { Figure } from "./Figure";
import { advance, DT, Orbit } from "./orbit";
import { timeInTurns } from "./time";
import { frameAmongWalls } from "./walls";

/** Calls in one timed sample: a single one is shorter than the clock's tick. */
const BATCH = 1000;
const ROUNDS = 25;

interface Case {
  what: string;
  call: () => unknown;
  /** The most µs that a game should have to spend on it. */
  budget?: number;
  /** The most times that it may take camera-controls' update. That shows a slowdown on a quick machine too. */
  peers?: number;
}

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
export function timeCalls(): Figure[] {
  const engine = new Engine(new Level([]), loadScripts());
  const camera = new Player(engine, { version: 2, level: {}, duration: 1 }, []).camera as unknown as LookCalls;
  const input = new Vector(0.5, 0, 0);
  const orbit = new Orbit("Follow");
  const kept: unknown[] = [];
  const cases: Case[] = [
    { what: "camera-controls update", call: peerFrame() },
    { what: "ProcessLookInput", call: () => camera.ProcessLookInput(input, DT), budget: 10, peers: 10 },
    { what: "UpdateCameraRotation", call: () => camera.UpdateCameraRotation(DT), budget: 20, peers: 7 },
    { what: "GetCameraRotation", call: () => camera.GetCameraRotation(), budget: 1, peers: 0.15 },
    { what: "IsCameraRotating", call: () => camera.IsCameraRotating(), budget: 1, peers: 0.03 },
    { what: "Follow frame in the open", call: () => orbit.step() },
    { what: "Follow frame among walls, sweeps recorded", call: frameAmongWalls(), peers: 7 },
  ];
  const batches = cases.map(({ call }) => () => {
    for (let i = 0; i < BATCH; i++) kept[0] = call();
  });
  const micros = timeInTurns(batches, ROUNDS).map((milliseconds) => (milliseconds * 1000) / BATCH);
  return cases.flatMap(({ what, budget, peers }, i) => [
    { what, value: micros[i], unit: "µs", atMost: budget },
    ...(peers
      ? [{ what: "  against camera-controls", value: micros[i] / micros[0], unit: "times as long", atMost: peers }]
      : []),
  ]);
}
