import * as UE from "ue";
import { $Ref, $ref, $unref } from "puerts";
import { Angles } from "../Core/Space";
import { normalizeAxis } from "../Math/Scalar";
import { Triple, Vec } from "../Math/Vec";
import type { SealedRig } from "../Rig/SealedRig";
import { Members, Whole } from "../Settings/Details";
import { Values } from "../Settings/Setting";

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
export function holdOnError<A = void, B = void, C = void, D = void>(
  rig: SealedRig,
  handler: (a: A, b: B, c: C, d: D) => void,
): typeof handler {
  // The arguments are spelt out, because a rest parameter would make an array in every call.
  return (a, b, c, d) => {
    try {
      handler(a, b, c, d);
    } catch (error) {
      rig.warn(`The camera holds its view after an error: ${String(error)}`);
    }
  };
}

export function readVector({ X, Y, Z }: UE.Vector): Vec {
  return new Vec(X, Y, Z);
}

export function locationOf(actor: UE.Actor): Vec {
  return readVector(actor.K2_GetActorLocation());
}

export function readTriple({ X, Y, Z }: UE.Vector): Triple {
  return [X, Y, Z];
}

/** Fields are assigned, because the constructors of Vector and Rotator narrow their arguments to 32 bits. */
export function makeVector(from: Vec): UE.Vector {
  const out = new UE.Vector();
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
  // A mesh has millions of numbers, for which Array.from takes several times as long.
  const items: T[] = [];
  for (let index = 0, count = array.Num(); index < count; index++) items.push(array.Get(index));
  return items;
}

/** The actors that an engine call leaves in its out parameter. */
export function actorsFrom(call: (found: $Ref<UE.TArray<UE.Actor>>) => void): UE.Actor[] {
  const found = $ref(UE.NewArray(UE.Actor));
  call(found);
  return toArray($unref(found));
}

/** The struct that each array of Jib's holds, by the array's name. */
const ITEMS: Record<string, () => object> = {
  Changes: () => new UE.JibChange(),
  Keys: () => new UE.RichCurveKey(),
  Rules: () => new UE.JibRule(),
  When: () => new UE.JibCondition(),
  Transitions: () => new UE.JibTransition(),
  ModeSettings: () => new UE.JibModeSetting(),
  Settings: () => new UE.JibDeclaredSetting(),
};

/** Writes these members of a struct. An array is replaced whole. */
export function assign<T extends object>(struct: T, members: Members): T {
  const values = struct as Values;
  for (const [name, detail] of Object.entries(members)) {
    if (Array.isArray(detail)) {
      const array = values[name] as UE.TArray<string | object>;
      array.Empty();
      for (const item of detail) array.Add(typeof item === "string" ? item : assign(ITEMS[name](), item));
    } else if (detail instanceof Whole) values[name] = detail.value;
    else if (typeof detail === "object") assign(values[name] as object, detail as Members);
    else values[name] = detail;
  }
  return struct;
}

/** Works for script classes too, whose StaticClass() would give their native base. */
export function componentsOf<T>(actor: UE.Actor, type: new (...args: never[]) => T): T[] {
  const all: unknown[] = toArray(actor.K2_GetComponentsByClass(UE.ActorComponent.StaticClass()));
  return all.filter((component) => component instanceof type) as T[];
}
