import { Vec } from "../../../Content/Camera/Jib";
import { Quat } from "../../../Content/Camera/Math/Quat";
import { Axes } from "../../../Content/Camera/Math/Axes";
import { STYLE_FIELD_NAMES } from "../../../Content/Camera/Settings/Style";
import { checkMode } from "../../../tools/conformance/checkMode";
import { Confine } from "../../../Content/Camera/Layers/Confine";
import { ready } from "../stage";

/** A value for each field that makes a difference, and what it needs beside it to do so. */
// prettier-ignore
const SAMPLES = {
  ArmLength: [500], FieldOfView: [60], Forward: [50], Right: [60], Up: [40], PivotHeight: [30], Tilt: [-15], Roll: [10],
  Sensitivity: [0.5], Lag: [0.2], VerticalLag: [0.2], YawRange: [40], PitchMin: [-5], PitchMax: [-20],
  KeepAim: [1], LooksAway: [1], PullIn: [0], FirstPerson: [1],
  Yaw: [70], Pitch: [-50], ScreenX: [-0.33], ScreenY: [0.3], DeadZoneX: [0.3, { Lag: 0.2 }], DeadZoneY: [0.3, { VerticalLag: 0.2 }],
  LookAhead: [0.3], AutoFollow: [60], Placed: [1, { DeadZoneX: 0.4, DeadZoneY: 0.3, Lag: 0.2, ScreenX: 0.2 }], PathPosition: [0.7, { Placed: 1 }],
  Sway: [2], SwayRate: [1, { Sway: 2 }], Aperture: [2], FocusDistance: [900, { Aperture: 2 }], Vignette: [0.5],
  OrthoWidth: [1500, { ArmLength: 1200 }], Duration: [2, { ArmLength: 600 }],
};
// prettier-ignore
const points = [[-300, -700, 400], [1800, -700, 500]];
const set = (fields) => Object.entries(fields).map(([Set, Value]) => ({ Set, Value }));
const styleOf = (field, more = {}) => [
  ...set(SAMPLES[field][1] ?? {}),
  { Set: field, Value: SAMPLES[field][0], ...more },
];

test("every field has a sample", () => expect(Object.keys(SAMPLES).sort()).toEqual([...STYLE_FIELD_NAMES].sort()));

describe.each(STYLE_FIELD_NAMES)("%s", (field) => {
  test("conforms as a mode, and as a layer over Shoulder", () => {
    checkMode(styleOf(field), { points });
    checkMode(styleOf(field), { points, layer: true, settings: { DefaultMode: "Shoulder" } });
  });

  test("gives the same picture on a wall as on the floor, through a blend", () => {
    const turn = new Quat().between(new Vec(0, 0, 1), new Vec(0, -1, 0), new Vec(1, 0, 0));
    const [floor, wall] = [new Quat(), turn].map((rotation) => {
      const stage = ready({ Styles: { Shot: styleOf(field) } });
      const { rig, frame } = stage;
      const place = (time) => {
        stage.place(300 * time, 400 * Math.sin(time), Math.max(0, 150 * Math.sin(4 * time)));
        rotation.rotate(frame.location);
        stage.step(1 / 30);
      };
      for (const direction of [frame.up, frame.groundNormal]) rotation.rotate(direction);
      rig.reset(0, 0);
      place(0);
      const turned = points.map((point) => Object.values(rotation.rotate(new Vec(...point))));
      rig.modes.pushLayer("Shot", { points: turned, blendTime: 1 });
      return Array.from({ length: 90 }, (_, i) => {
        place(i / 30);
        const { position, yaw, pitch, roll, fov, aperture, focusDistance, vignette, orthoWidth } = rig.view;
        const { front, up } = new Axes().set(yaw, pitch, roll);
        const vectors = [position, front, up].flatMap((v) => Object.values(rotation.rotate(new Vec().copy(v), -1)));
        return [...vectors, fov, aperture, focusDistance, vignette, orthoWidth];
      }).flat();
    });
    expect(Math.max(...wall.map((value, i) => Math.abs(value - floor[i])))).toBeLessThan(1e-3);
  });
});

test.each(["Yaw", "Pitch", "ScreenX", "Placed", "PathPosition", "OrthoWidth", "FirstPerson"])(
  "%s conforms when a signal fades it",
  (field) => void checkMode(styleOf(field, { By: "Aiming", Smoothing: 0.8 }), { points }),
);

test("Confine conforms", () =>
  void checkMode(Confine, { layer: true, bounds: { center: [700, 700, 300], size: [1500, 1900, 600] } }));
