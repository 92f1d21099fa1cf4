import { Vec } from "../../../Content/Camera/Math/Vec";
import { alive, cross, expose } from "./bridge";
import type { Actor } from "./Objects";

export class Struct {
  readonly values: Record<string, unknown> = {};
  servesSweeps = false;
  onChange?: () => void;

  /** A plain object given for a struct is merged by exact field name. */
  assign(source: Record<string, unknown>): void {
    const target = this as unknown as Record<string, unknown>;
    for (const name of Object.keys(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(this)))) {
      if (/^[A-Zb]/.test(name) && source[name] !== undefined) target[name] = source[name];
    }
  }
}

/** Three doubles. They are the bridge's busiest fields, so they are plain and not in `values`. */
class Triplet {
  readonly vec: Vec;
  servesSweeps = false;
  onChange?: () => void;

  /** Puerts' constructors narrow to 32 bits, where assigning a field does not. */
  constructor(x = 0, y = 0, z = 0) {
    cross(this);
    this.vec = new Vec(Math.fround(x), Math.fround(y), Math.fround(z));
  }
}

function nameFields(type: typeof Triplet, names: readonly string[]): void {
  const [x, y, z] = names;
  const changed = (triplet: Triplet): void => {
    cross(triplet);
    triplet.onChange?.();
  };
  const read = (triplet: Triplet): Vec => (cross(triplet), triplet.vec);
  // prettier-ignore
  Object.defineProperties(type.prototype, {
    [x]: { get() { return read(this).x; }, set(value) { this.vec.x = +value; changed(this); } },
    [y]: { get() { return read(this).y; }, set(value) { this.vec.y = +value; changed(this); } },
    [z]: { get() { return read(this).z; }, set(value) { this.vec.z = +value; changed(this); } },
    assign: { value: Struct.prototype.assign },
  });
}

export class Vector extends Triplet {
  declare X: number;
  declare Y: number;
  declare Z: number;

  static of(vec: Vec): Vector {
    const vector = new Vector();
    vector.vec.copy(vec);
    return vector;
  }
}
nameFields(Vector, ["X", "Y", "Z"]);

export class Rotator extends Triplet {
  declare Pitch: number;
  declare Yaw: number;
  declare Roll: number;

  static of(pitch: number, yaw: number, roll = 0): Rotator {
    const rotator = new Rotator();
    rotator.vec.set(pitch, yaw, roll);
    return rotator;
  }
}
nameFields(Rotator, ["Pitch", "Yaw", "Roll"]);

export class Transform extends Struct {}

export class HitResult extends Struct {
  declare Time: number;
  declare Normal: Vector;
  declare ImpactNormal: Vector;
  declare bStartPenetrating: boolean;
  declare PenetrationDepth: number;
  actor?: Actor;

  GetActor(): Actor | undefined {
    return this.actor;
  }
}
expose(HitResult, {
  Time: 1,
  Normal: () => new Vector(),
  ImpactNormal: () => new Vector(),
  bStartPenetrating: false,
  PenetrationDepth: 0,
});

export class FindFloorResult extends Struct {
  declare HitResult: HitResult;
}
expose(FindFloorResult, { HitResult: () => new HitResult() });

export class TArray<T> {
  constructor(public items: T[] = []) {}

  Num(): number {
    return this.items.length;
  }

  Get(index: number): T | undefined {
    if (!(index in this.items)) throw new Error(`Index ${index} is out of range`);
    return alive(this.items[index]);
  }

  Add(item: T): void {
    this.items.push(item);
  }

  RemoveAt(index: number): void {
    this.items.splice(index, 1);
  }

  Empty(): void {
    this.items = [];
  }
}
expose(TArray);

export class MulticastDelegate {
  readonly handlers = new Set<() => void>();

  Add(handler: () => void): void {
    this.handlers.add(handler);
  }

  Remove(handler: () => void): void {
    this.handlers.delete(handler);
  }
}
expose(MulticastDelegate);
