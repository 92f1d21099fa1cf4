import { Vec } from "../Math/Vec";
import { Subject } from "../Core/Subject";

/** How far under the capsule's top the head's middle is, as a share of the standing half height. */
const HEAD_UNDER_TOP = 0.11;

export function chestOf(subject: Readonly<Subject>, out: Vec): Vec {
  return subject.pointOnAxis(subject.halfHeight / 2, out);
}

export function headOf(subject: Readonly<Subject>, out: Vec): Vec {
  return subject.pointOnAxis(Math.max(0, subject.halfHeight - HEAD_UNDER_TOP * subject.standingHalfHeight), out);
}

function waistOf(subject: Readonly<Subject>, out: Vec): Vec {
  return out.copy(subject.location);
}

/** The subject counts as seen if one of these is. */
export const BODY_POINTS = [chestOf, headOf, waistOf];
