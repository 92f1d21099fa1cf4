import { expose } from "./bridge";
import { Struct, TArray } from "./Structs";

function copyOf<T>(item: T): T {
  if (!(item instanceof Struct)) return item;
  const copy = new (item.constructor as new () => Struct & T)();
  copy.assign(item as unknown as Record<string, unknown>);
  return copy;
}

/** An array that may hold structs, which are copied on the way in and out. */
export class List<T> extends TArray<T> {
  override Get(index: number): T | undefined {
    return copyOf(super.Get(index));
  }

  override Add(item: T): void {
    super.Add(copyOf(item));
  }

  override Set(index: number, item: T): void {
    super.Set(index, copyOf(item));
  }

  assign(source: TArray<T>): void {
    this.items = source.items.map(copyOf);
  }
}
expose(List);
