import * as UE from "ue";
import { View } from "../../Core/View";
import { ENGINE_FIELDS } from "../../Settings/FieldTable";
import { Kept, Loans } from "../Kept";
import { keepsWidth, pictureAspect } from "../Read/GameLens";
import { PlayerState } from "../Seat";

/** Writes the view's fields that are properties of the camera component itself. Each is the game's again once unused. */
export class CameraFields {
  private readonly fields;

  constructor(kept: Kept) {
    this.fields = ENGINE_FIELDS.flatMap(({ name, initial = 0, engine = "" }) =>
      engine.includes(".") ? [] : { name, initial, property: engine, loans: new Loans(kept), written: NaN },
    );
  }

  write(camera: UE.CameraComponent, view: Readonly<View>, state: PlayerState): void {
    for (let i = 0; i < this.fields.length; i++) {
      const field = this.fields[i];
      const { name, initial, property, loans, written } = field;
      const wanted = (view as unknown as Record<string, number>)[name];
      const isOrtho = property === "OrthoWidth";
      // Where the engine keeps the picture's height, that is what it takes OrthoWidth for.
      const value = wanted === initial ? NaN : isOrtho && !keepsWidth(state) ? wanted / pictureAspect(state) : wanted;
      if (Object.is(value, written)) continue;
      field.written = value;
      if (Number.isNaN(value)) loans.giveBack();
      else if (!Number.isNaN(written)) (camera as unknown as Record<string, number>)[property] = value;
      else {
        loans.assign(camera, { [property]: value });
        if (isOrtho) loans.assign(camera, { ProjectionMode: UE.ECameraProjectionMode.Orthographic });
      }
    }
  }

  giveBack(): void {
    for (const field of this.fields) {
      field.loans.giveBack();
      field.written = NaN;
    }
  }
}
