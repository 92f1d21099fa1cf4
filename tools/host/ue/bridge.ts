/** The script bridge as Puerts has it, except that it throws where Puerts would fail without a word. */
export const bridge = {
  /** Calls and property accesses that script has made, and events that it has been sent. It only rises: read it twice and subtract. */
  crossings: 0,
  /** False while the host's own code runs, which neither counts nor is checked. */
  inScript: true,
};

export interface Crossable {
  destroyed?: boolean;
}

export function cross(object: object): void {
  if (!bridge.inScript) return;
  if ((object as Crossable).destroyed) throw new Error("Script used an object that has been destroyed");
  bridge.crossings++;
}

export function runAs<T>(inScript: boolean, action: () => T): T {
  const was = bridge.inScript;
  bridge.inScript = inScript;
  try {
    return action();
  } finally {
    bridge.inScript = was;
  }
}

/** The engine calls script. */
export function callScript<T>(action: () => T): T {
  bridge.crossings++;
  return runAs(true, action);
}

/** A null or destroyed object reads as undefined. */
export function alive<T>(value: T): T | undefined {
  return value === null || (value as Crossable | undefined)?.destroyed ? undefined : value;
}

/** What `$ref` makes. */
export type Ref<T> = [T] & { isRef: true };

export function $ref<T>(value: T): Ref<T> {
  return Object.assign([value] as [T], { isRef: true as const });
}

export function checkRef<T>(ref: Ref<T>): Ref<T> {
  if (!ref?.isRef) throw new Error("An out parameter needs $ref(), or its result is lost");
  return ref;
}

/** Fills a call's out parameters, in order. */
export function fill(outs: readonly Ref<unknown>[], values: readonly unknown[]): void {
  if (outs.length !== values.length) throw new Error(`The call has ${values.length} out parameters`);
  for (let i = 0; i < outs.length; i++) checkRef(outs[i])[0] = values[i];
}

function checkArgument(value: unknown): void {
  if (typeof value !== "object" || value === null || !bridge.inScript) return;
  if ((value as Crossable).destroyed) throw new Error("Script passed an object that has been destroyed");
  if (Array.isArray(value) && !("isRef" in value))
    throw new Error("A JavaScript array would arrive as an empty TArray");
}

type Type = abstract new (...args: never[]) => object;
type Holder = Crossable & { values: Record<string, unknown>; onChange?: () => void };

/** Makes a reflected property. A struct or an array is a live view, and assigning to it copies. */
export function defineProperty(type: Type, name: string, initial: () => unknown): void {
  Object.defineProperty(type.prototype, name, {
    configurable: true,
    get(this: Holder) {
      cross(this);
      const value = this.values[name] ?? (name in this.values ? undefined : (this.values[name] = initial.call(this)));
      return typeof value === "object" ? alive(value) : value;
    },
    set(this: Holder, value: unknown) {
      cross(this);
      checkArgument(value);
      const present = (this.values[name] ??= initial.call(this)) as { assign?: (value: unknown) => void } | undefined;
      if (present?.assign) present.assign(value);
      else this.values[name] = value;
      this.onChange?.();
    },
  });
}

/** A default is a value, or a function that makes one for each object. */
type Properties<Defaults> = {
  [Name in keyof Defaults]: Defaults[Name] extends () => infer Made ? Made : Defaults[Name];
};

/** A class to extend, which has these reflected properties on top of all that `base` has. */
export function withProperties<Base extends Type, Defaults extends object>(base: Base, defaults: Defaults) {
  class Reflected extends (base as Type) {}
  for (const [name, value] of Object.entries(defaults))
    defineProperty(Reflected, name, typeof value === "function" ? value : () => value);
  Object.assign(Reflected.prototype, { propertyNames: Object.keys(defaults) });
  return Reflected as unknown as {
    new (...args: ConstructorParameters<Base>): InstanceType<Base> & Properties<Defaults> & { propertyNames: string[] };
  } & Omit<Base, "prototype">;
}

/** Reflects the methods of a host class that start with a capital. */
export function expose(type: Type): void {
  for (const holder of [type, type.prototype]) {
    for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (typeof method !== "function" || !/^[A-Z]/.test(name)) continue;
      holder[name] = function (this: Crossable, ...args: unknown[]): unknown {
        if (!bridge.inScript) return method.apply(this, args);
        cross(this);
        for (const argument of args) checkArgument(argument);
        bridge.inScript = false;
        try {
          return alive(method.apply(this, args));
        } finally {
          bridge.inScript = true;
        }
      };
    }
  }
}
