// Edits the host's structs as a designer would in the Details panel.
import { BY_OPTIONS } from "../../Content/Camera/Settings/Details";
import { OPERATIONS, STYLE_FIELD_NAMES } from "../../Content/Camera/Settings/Style";
import { JibChange, JibStyle, JibStyleAsset, RichCurveKey } from "../../tools/host/ue/Settings";

/* eslint-disable @typescript-eslint/no-explicit-any -- reflected fields exist only at run time */

export const key = (Time, Value, more = {}) => Object.assign(new RichCurveKey(), { Time, Value, ...more });

export function change(operation, field, { By = "Nothing", keys = [], ...more }: any = {}): any {
  const made: any = Object.assign(new JibChange(), {
    Operation: OPERATIONS.indexOf(operation),
    Field: STYLE_FIELD_NAMES.indexOf(field),
    By: BY_OPTIONS.indexOf(By),
    UseCurve: keys.length > 0,
    ...more,
  });
  made.Curve.EditorCurveData.Keys.items = keys;
  return made;
}

export const longer = (Value) => change("Add", "ArmLength", { Value });

export function style(Name, ...changes): any {
  const made: any = Object.assign(new JibStyle(), { Name });
  made.Changes.items = changes;
  return made;
}

export function asset(name, Style): any {
  return Object.assign(new JibStyleAsset(undefined, name), { Style });
}
