import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { IntentNumbers } from "../Core/Numbers";
import { OPTIONAL } from "../Math/Optional";
import { clamp, lerp, normalizeAxis } from "../Math/Scalar";
import { DerivedField, fieldNamed, NamedField, StyleField } from "../Settings/FieldTable";
import { Operation } from "../Settings/Style";

/** A range this wide, in degrees, no longer holds the view. */
const OPEN_RANGE = 179.5;

/** What a running style has of its own, beside the intent. */
export class StyleState {
  /** Where the subject faced when the style began to limit yaw. */
  facing = NaN;
  /** The yaw in the core's space that is 0 in the world. */
  north = NaN;
  /** The share of a change of angle that counts: another mode's detached camera is not the style's to turn. */
  reach = 1;
  placed = 0;
  /** At a share of 1 `pathPosition` alone places the camera. At 0 it adds to the subject's progress. */
  pathPosition = 0;
  pathShare = 0;
  duration = 0;

  beginFrame(): void {
    this.placed = this.pathPosition = this.pathShare = this.duration = 0;
  }
}

/** What one change does, given its value and its weight in this frame. */
export type Effect = (intent: Intent, value: number, weight: number, own: StyleState, context: ModeContext) => void;

type EffectMaker = (operation: Operation, field: NamedField) => Effect;
type Getter = (intent: Intent, own: StyleState, context: ModeContext) => number;
type Setter = (intent: Intent, value: number, own: StyleState, context: ModeContext) => void;
type NumberName = keyof IntentNumbers;

function combine(operation: Operation, old: number, value: number): number {
  return operation === "Set" ? value : operation === "Add" ? old + value : old * value;
}

/** For a field that is one number, wherever that is kept. */
function through(get: Getter, set: Setter): EffectMaker {
  return (operation, { min = -Infinity, max = Infinity }) =>
    (intent, value, weight, own, context) => {
      if (weight === 0) return;
      const old = get(intent, own, context);
      set(intent, clamp(lerp(old, combine(operation, old, value), weight), min, max), own, context);
    };
}

const plain: EffectMaker = (operation, field) => {
  const key = field.name as NumberName;
  return through(
    (intent) => intent[key],
    (intent, value) => void (intent[key] = value),
  )(operation, field);
};

const optional: EffectMaker = (operation, { name }) => {
  const key = name as NumberName;
  const shareKey = `${name}Share` as NumberName;
  return (intent, value, weight) => {
    const old = intent[key];
    const share = intent[shareKey];
    OPTIONAL.mix(old, share, combine(operation, old, value), operation === "Set" || old === 0 ? 1 : share, weight);
    intent[key] = OPTIONAL.value;
    intent[shareKey] = OPTIONAL.share;
  };
};

/** For a field that adds to something else until it is set: `Set` also gives it `weight` of the say. */
function takingOver(make: EffectMaker, take: (intent: Intent, weight: number, own: StyleState) => void): EffectMaker {
  return (operation, field) => {
    // What is added may be negative, though the whole is not.
    const effect = make(operation, { ...field, min: -1 });
    if (operation !== "Set") return effect;
    return (intent, value, weight, own, context) => {
      effect(intent, value, weight, own, context);
      take(intent, weight, own);
    };
  };
}

const socket = (axis: "x" | "y" | "z"): EffectMaker =>
  through(
    (intent) => intent.socket[axis],
    (intent, value) => void (intent.socket[axis] = lerp(intent.socket[axis], value, intent.armShare)),
  );

const screen = (share: "screenXShare" | "screenYShare"): EffectMaker =>
  takingOver(plain, (intent, weight) => void (intent[share] = lerp(intent[share], 1, weight)));

const ownNumber = (key: "placed" | "pathPosition" | "duration"): EffectMaker =>
  through(
    (_, own) => own[key],
    (_, value, own) => void (own[key] = value),
  );

const viewYaw: EffectMaker = (operation) => {
  /** Whole turns, chosen as the change comes in, so that the short way cannot flip while it is part way. */
  let turns = NaN;
  return (intent, value, given, own) => {
    const weight = given * own.reach;
    if (weight === 0) return void (turns = NaN);
    intent.turned = true;
    if (operation === "Set") {
      const gap = own.north + value - intent.yaw;
      if (Number.isNaN(turns)) turns = 360 * Math.round((normalizeAxis(gap) - gap) / 360);
      intent.yaw = lerp(intent.yaw, own.north + value + turns, weight);
      intent.yawShare *= 1 - weight;
      intent.holdsYaw = true;
    } else intent.yaw += value * weight;
    if (intent.holdsYaw) intent.moveYaw = intent.yaw;
  };
};

const viewPitch: EffectMaker = (operation) => (intent, value, given, own) => {
  const weight = given * own.reach;
  if (weight === 0) return;
  intent.turned = true;
  intent.pitch = lerp(intent.pitch, combine(operation, intent.pitch, value), weight);
  if (operation !== "Set") return;
  intent.pitchShare *= 1 - weight;
  intent.holdsPitch = true;
};

/** Takes the camera the rest of the way to the eyes, as far as `firstPerson` rises. */
const toTheEyes: Setter = (intent, value, _, { subject }) => {
  const left = value > intent.firstPerson ? (1 - value) / (1 - intent.firstPerson) : 1;
  intent.pivot.subtract(subject.pivot).scale(left).add(subject.pivot).z -= subject.eyeDrop * (1 - left);
  intent.socket.scale(left);
  intent.armLength *= left;
  intent.firstPerson = Math.max(intent.firstPerson, value);
};

/** The fields that are not simply a number of the intent. */
const SPECIAL: Record<DerivedField, EffectMaker> & Partial<Record<StyleField, EffectMaker>> = {
  Forward: socket("x"),
  Right: socket("y"),
  Up: socket("z"),
  PivotHeight: through(
    (intent, _, { subject }) => (intent.pivot.z - subject.pivot.z) / subject.scale,
    (intent, value, _, { subject }) => void (intent.pivot.z = subject.pivot.z + value * subject.scale),
  ),
  YawRange: through(
    (intent) => Math.min(180, (intent.yawMax - intent.yawMin) / 2),
    (intent, value, { facing }) => intent.limitYaw(facing, value < OPEN_RANGE ? value : 180),
  ),
  Yaw: viewYaw,
  Pitch: viewPitch,
  ScreenX: screen("screenXShare"),
  ScreenY: screen("screenYShare"),
  Placed: ownNumber("placed"),
  PathPosition: takingOver(ownNumber("pathPosition"), (_, weight, own) => {
    own.pathShare = lerp(own.pathShare, 1, weight);
  }),
  // A detached camera has no arm to shorten.
  PullIn: through(
    (intent) => intent.pullIn,
    (intent, value) => void (intent.pullIn = Math.min(value, intent.tether)),
  ),
  Duration: ownNumber("duration"),
  FirstPerson: through((intent) => intent.firstPerson, toTheEyes),
};

export function effectOf(operation: Operation, name: StyleField): Effect {
  const field = fieldNamed(name);
  return (SPECIAL[name] ?? (field.blend === "optional" ? optional : plain))(operation, field);
}
