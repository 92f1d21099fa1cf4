import * as UE from "ue";

/** A reference that is safe to keep: it gives nothing once its object has been destroyed. */
export interface Held<T> {
  get(): T | undefined;
  /** Lets go. Call it once. */
  drop(): void;
}

/** Keeps engine objects in a property, which the engine empties. A destroyed object that script keeps itself throws. */
export class Kept {
  private readonly free: number[] = [];
  private count = 0;

  constructor(private readonly objects: UE.TArray<UE.Object>) {
    objects.Empty();
  }

  hold<T extends UE.Object>(object: T): Held<T> {
    const { objects, free } = this;
    const slot = free.pop() ?? this.count;
    if (slot < this.count) objects.Set(slot, object);
    else {
      objects.Add(object);
      this.count++;
    }
    return {
      get: () => (objects.Get(slot) as T) || undefined,
      drop() {
        objects.Set(slot, undefined as unknown as T);
        free.push(slot);
      },
    };
  }
}

/** Changes to the game's objects, each with the way to undo it. */
export class Loans {
  private readonly undos: (() => void)[] = [];

  constructor(private readonly kept: Kept) {}

  /** `undo` is skipped if the object has been destroyed by then. */
  add<T extends UE.Object>(object: T, undo: (object: T) => void): void {
    const held = this.kept.hold(object);
    this.undos.push(() => {
      const live = held.get();
      held.drop();
      if (live) undo(live);
    });
  }

  /** Writes properties, to be put back as they were. */
  assign<T extends UE.Object>(object: T, values: Partial<T>): void {
    const before = Object.fromEntries(Object.keys(values).map((name) => [name, object[name as keyof T]]));
    Object.assign(object, values);
    this.add(object, (live) => Object.assign(live, before));
  }

  giveBack(): void {
    for (const undo of this.undos.splice(0).reverse()) undo();
  }
}
