import * as UE from "ue";
import { $ref, $unref } from "puerts";
import { Angles } from "../Core/Space";
import { normalizeAxis } from "../Math/Scalar";
import { Triple, Vec } from "../Math/Vec";
import type { SealedRig } from "../Rig/SealedRig";

declare const console: { log(message: string): void; warn(message: string): void };

export function log(message: string): void {
  console.log(`Jib: ${message}`);
}

export function logWarning(message: string): void {
  console.warn(`Jib: ${message}`);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For all that the engine calls in each frame, where Puerts would log the same exception again and again. */
export function holdAfter(rig: SealedRig, error: unknown): void {
  rig.warn(`The camera holds its view after an error: ${String(error)}`);
}

export function readVector(from: UE.Vector, out: Vec): Vec {
  return out.set(from.X, from.Y, from.Z);
}

export function readTriple({ X, Y, Z }: UE.Vector): Triple {
  return [X, Y, Z];
}

export function makeVector(from: Vec): UE.Vector {
  return writeVector(from, new UE.Vector());
}

/** Fields are assigned, because the constructors of Vector and Rotator narrow their arguments to 32 bits. */
export function writeVector(from: Vec, out: UE.Vector): UE.Vector {
  out.X = from.x;
  out.Y = from.y;
  out.Z = from.z;
  return out;
}

/** The engine may give a pitch of -10 as 350. */
export function readRotator({ Pitch, Yaw, Roll }: UE.Rotator): Angles {
  return { yaw: normalizeAxis(Yaw), pitch: normalizeAxis(Pitch), roll: normalizeAxis(Roll) };
}

/** Its place, and its pitch, yaw and roll. */
export function readTransform(transform: UE.Transform): [Triple, Triple] {
  const [place, rotation] = [$ref(new UE.Vector()), $ref(new UE.Rotator())];
  UE.KismetMathLibrary.BreakTransform(transform, place, rotation, $ref(new UE.Vector()));
  const { Pitch, Yaw, Roll } = $unref(rotation);
  return [readTriple($unref(place)), [Pitch, Yaw, Roll]];
}

export function makeRotator({ pitch, yaw, roll }: Angles): UE.Rotator {
  const rotator = new UE.Rotator();
  rotator.Pitch = pitch;
  rotator.Yaw = yaw;
  rotator.Roll = roll;
  return rotator;
}

export function toArray<T>(array: UE.TArray<T>): T[] {
  return Array.from({ length: array.Num() }, (_, index) => array.Get(index));
}

/** Works for script classes too, whose StaticClass() would give their native base. */
export function componentsOf<T>(actor: UE.Actor, type: new (...args: never[]) => T): T[] {
  const all: unknown[] = toArray(actor.K2_GetComponentsByClass(UE.ActorComponent.StaticClass()));
  return all.filter((component) => component instanceof type) as T[];
}
