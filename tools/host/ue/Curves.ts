import { Vec } from "../../../Content/Camera/Math/Vec";
import { expose, fill, Ref, withProperties } from "./bridge";
import { List } from "./List";
import { UObject } from "./Objects";
import { Rotator, Struct, Transform, Vector } from "./Structs";

export const ERichCurveInterpMode = { RCIM_Linear: 0, RCIM_Constant: 1, RCIM_Cubic: 2 };

export class RichCurveKey extends withProperties(Struct, {
  InterpMode: 0,
  Time: 0,
  Value: 0,
  ArriveTangent: 0,
  LeaveTangent: 0,
}) {}
// These two are floats.
for (const name of ["Time", "Value"]) {
  Object.defineProperty(RichCurveKey.prototype, name, {
    get(this: Struct) {
      return this.values[name] ?? 0;
    },
    set(this: Struct, value: number) {
      this.values[name] = Math.fround(value);
    },
  });
}

export class RichCurve extends withProperties(Struct, { Keys: () => new List<RichCurveKey>() }) {}

export class CurveFloat extends withProperties(UObject, { FloatCurve: () => new RichCurve() }) {}

export class RuntimeFloatCurve extends withProperties(Struct, {
  EditorCurveData: () => new RichCurve(),
  ExternalCurve: undefined as CurveFloat | undefined,
}) {}

export class KismetMathLibrary {
  static BreakTransform({ location, rotation }: Transform, ...outs: Ref<unknown>[]): void {
    fill(outs, [Vector.of(location), Rotator.of(rotation.x, rotation.y, rotation.z), Vector.of(new Vec(1, 1, 1))]);
  }

  /** Without weighted tangents, and level past the ends. */
  static GetRuntimeFloatCurveValue(curve: RuntimeFloatCurve, time: number, otherwise: number): number {
    const keys = (curve.ExternalCurve?.FloatCurve ?? curve.EditorCurveData).Keys.items;
    const next = keys.findIndex(({ Time }) => Time > time);
    if (next <= 0) return keys.at(next)?.Value ?? otherwise;
    const [from, to] = [keys[next - 1], keys[next]];
    if (from.InterpMode === ERichCurveInterpMode.RCIM_Constant) return from.Value;
    const span = to.Time - from.Time;
    const t = (time - from.Time) / span;
    const rise = to.Value - from.Value;
    if (from.InterpMode === ERichCurveInterpMode.RCIM_Linear) return Math.fround(from.Value + rise * t);
    const bend = span * t * (1 - t) * (from.LeaveTangent * (1 - t) - to.ArriveTangent * t);
    return Math.fround(from.Value + rise * t * t * (3 - 2 * t) + bend);
  }
}
expose(KismetMathLibrary);
