/** A pin or a property's value, as C++, script and the Blueprint editor each name its type. */
export interface Pin {
  /** As a parameter or a result. */
  cpp: string;
  script: string;
  shown: string;
  /** A text stands for a value of an enum, or for a name. */
  initial?: number | boolean | string;
  /** The static function that fills its drop-down, as `Class:Function`. */
  options?: string;
  /** Folded away until the node is opened. */
  advanced?: boolean;
  /** What a result is called. */
  label?: string;
}

export type Pins = Record<string, Pin>;

/** The type of an event dispatcher. Saved graphs know it by its name. */
export interface Delegate {
  name: string;
  pins: Pins;
}

/** A function, an event dispatcher or a property of the camera. */
export interface Node {
  kind: "call" | "pure" | "event" | "property";
  about: string;
  inputs: Pins;
  /** A function's out parameters, or what an event hands on. */
  outputs: Pins;
  /** What a function returns, or a property holds. */
  value?: Pin;
  delegate?: string;
  /** What UPROPERTY or UFUNCTION is given, but for the category. */
  specifiers: string;
  meta?: Record<string, string | number>;
  /** Decorators declare it, since C++ cannot name its class or the type of a pin. A test holds them to the row. */
  inScript?: boolean;
}

const type = (cpp: string, script: string, shown: string): Pin => ({ cpp, script, shown });

export const bool = (initial?: boolean): Pin => ({ ...type("bool", "boolean", "Boolean"), initial });
export const int = (initial?: number): Pin => ({ ...type("int32", "number", "Integer"), initial });
export const float = (initial?: number): Pin => ({ ...type("double", "number", "Float"), initial });
export const struct = (name: string): Pin => type(`F${name}`, name, name);
export const choice = (name: string, initial: string): Pin => ({ ...type(name, name, name), initial });
/** By its name in C++, such as AActor. */
export const object = (name: string): Pin => type(`${name}*`, name.slice(1), name.slice(1));
export const array = ({ cpp, script, shown }: Pin): Pin =>
  type(`TArray<${cpp}>`, `TArray<${script}>`, `${shown} array`);
export const STRING = type("FString", "string", "String");
export const NAME = type("FName", "string", "Name");
export const NOTHING: Pins = {};

export const oneOf = (options: string): Pin => ({ ...STRING, options });
export const advanced = (pin: Pin): Pin => ({ ...pin, advanced: true });

const isPin = (result: Pin | Pins): result is Pin => typeof result.cpp === "string";

/** `result` is one pin to return, or several out parameters by name. */
const functionOf =
  (kind: Node["kind"], specifiers: string) =>
  (inputs: Pins, result: Pin | Pins, about: string): Node => ({
    kind,
    about,
    inputs,
    specifiers,
    ...(isPin(result) ? { value: result, outputs: {} } : { outputs: result }),
  });

/** AC_Camera's method of the same name implements these two. */
export const call = functionOf("call", "BlueprintCallable, BlueprintImplementableEvent");
export const pure = functionOf("pure", "BlueprintPure, BlueprintImplementableEvent");
/** Only C++ calls it. */
export const hook = functionOf("call", "BlueprintImplementableEvent");
/** Only script calls it. JibCameraBase.cpp and the host implement it. */
export const native = functionOf("call", "");

export function event({ name, pins }: Delegate, about: string): Node {
  return { kind: "event", about, inputs: {}, outputs: pins, delegate: name, specifiers: "BlueprintAssignable" };
}

export function property(value: Pin, specifiers: string, about: string, meta?: Node["meta"]): Node {
  return { kind: "property", about, inputs: {}, outputs: {}, value, specifiers, meta };
}

export const inScript = (node: Node): Node => ({ ...node, inScript: true });
