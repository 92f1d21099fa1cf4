import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { IntentNumbers } from "../Core/Numbers";
import { clamp, lerp } from "../Math/Scalar";
import { DerivedName, FIELDS, NamedField, StyleField } from "../Settings/FieldTable";

/** A range this wide, in degrees, no longer holds the view. */
const OPEN_RANGE = 179.5;

/** How a style reads and writes one field of the intent. */
export interface Access {
  get(intent: Intent, context: ModeContext): number;
  set(intent: Intent, value: number, context: ModeContext, facing: number): void;
}

function plain({ name, min = -Infinity, max = Infinity }: NamedField): Access {
  const key = name as keyof IntentNumbers;
  return { get: (intent) => intent[key], set: (intent, value) => void (intent[key] = clamp(value, min, max)) };
}

function socket(axis: "x" | "y" | "z"): Access {
  return {
    get: (intent) => intent.socket[axis],
    set: (intent, value) => void (intent.socket[axis] = lerp(intent.socket[axis], value, intent.armShare)),
  };
}

const DERIVED: Record<DerivedName, Access> = {
  forward: socket("x"),
  right: socket("y"),
  up: socket("z"),
  pivotHeight: {
    get: (intent, { subject }) => (intent.pivot.z - subject.pivot.z) / subject.scale,
    set: (intent, value, { subject }) => void (intent.pivot.z = subject.pivot.z + value * subject.scale),
  },
  yawRange: {
    get: (intent) => Math.min(180, (intent.yawMax - intent.yawMin) / 2),
    set: (intent, value, _, facing) => intent.limitYaw(facing, value < OPEN_RANGE ? value : 180),
  },
};

export function accessTo(styleField: StyleField): Access {
  const field = FIELDS.find(({ style }) => style === styleField) as NamedField;
  return field.derived ? DERIVED[field.name as DerivedName] : plain(field);
}
