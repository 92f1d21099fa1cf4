import { Vec } from "../../../Content/Camera/Math/Vec";
import { alive, callScript, cross, expose } from "./bridge";

export class Struct {
  declare readonly propertyNames?: readonly string[];
  readonly values: Record<string, unknown> = {};
  onChange?: () => void;

  /** A plain object given for a struct is merged by exact field name. */
  assign(source: Record<string, unknown>): void {
    const target = this as unknown as Record<string, unknown>;
    for (const name of this.propertyNames ?? []) if (source[name] !== undefined) target[name] = source[name];
  }
}

/** Three doubles. They are the bridge's busiest fields, so they are plain and not in `values`. */
class Triplet {
  readonly vec: Vec;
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
    propertyNames: { value: names },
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

export class Transform extends Struct {
  readonly location = new Vec();
  /** Pitch, yaw and roll. */
  readonly rotation = new Vec();

  constructor(rotation?: Rotator, location?: Vector) {
    super();
    if (rotation) this.rotation.copy(rotation.vec);
    if (location) this.location.copy(location.vec);
  }
}

export class LinearColor {
  readonly channels: number[];

  constructor(...channels: number[]) {
    this.channels = channels;
  }
}

export class HitResult extends Struct {}

export class TArray<T> {
  constructor(public items: T[] = []) {}

  Num(): number {
    return this.items.length;
  }

  Get(index: number): T | undefined {
    if (!(index in this.items)) throw new Error(`Index ${index} is out of range`);
    return alive(this.items[index]);
  }

  Set(index: number, item: T): void {
    this.Get(index);
    this.items[index] = item;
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

type Handler = (...args: never[]) => void;

export class MulticastDelegate {
  readonly handlers = new Set<Handler>();

  Add(handler: Handler): void {
    this.handlers.add(handler);
  }

  Remove(handler: Handler): void {
    this.handlers.delete(handler);
  }

  Broadcast(...args: unknown[]): void {
    for (const handler of [...this.handlers]) callScript(() => handler(...(args as never[])));
  }
}
expose(MulticastDelegate);
