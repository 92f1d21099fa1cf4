import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { detailsText } from "../../tools/playground/page/tuning/detailsText";
import { Tuning } from "../../tools/playground/page/tuning/Tuning";

function makeTuning(saved = new Map()) {
  const tuning = new Tuning(() => ({ getItem: (key) => saved.get(key), setItem: (key, text) => saved.set(key, text) }));
  const changes = [];
  tuning.onChange((change) => changes.push(change));
  tuning.restore();
  return { tuning, changes, saved };
}

describe("tuning", () => {
  test("shows a preset's values, and stores only the edits", () => {
    const { tuning } = makeTuning();
    tuning.set(["Preset"], "Action");
    tuning.set(["Shoulder", "Side"], 81);
    expect(tuning.inEffect.TargetArmLength).not.toBe(SETTINGS.TargetArmLength.initial);
    expect(JSON.parse(tuning.toFile())).toEqual({ version: 1, Preset: "Action", Shoulder: { Side: 81 } });
  });

  test("tells the game the default of each field that is no longer edited", () => {
    const { tuning, changes } = makeTuning();
    tuning.load('{ "FieldOfView": 70, "SocketOffset": [0, 40, 0], "FreeFly": { "Speed": 5 } }', "a.json");
    tuning.load('{ "FieldOfView": 70, "InvertYAxis": true }', "b.json");
    const Speed = SETTINGS.FreeFly.fields.Speed.initial;
    expect(changes[1]).toEqual({ InvertYAxis: true, SocketOffset: [0, 0, 0], FreeFly: { Speed } });
  });

  test("forgets an edit that is put back to its default", () => {
    const { tuning } = makeTuning();
    tuning.set(["FieldOfView"], 70);
    tuning.set(["FieldOfView"], 90);
    expect(tuning.edits).toEqual({});
  });

  test("comes back from storage", () => {
    const { tuning, saved } = makeTuning();
    tuning.set(["SocketOffset"], [0, 40, 0]);
    expect(makeTuning(saved).tuning.edits).toEqual({ SocketOffset: [0, 40, 0] });
  });

  test.each([
    ["{ nonsense", /bad\.json: line 1/],
    ['{ "FieldOfVew": 80 }', /bad\.json.*FieldOfVew/],
    ['{ "TargetArmLength": 250, "FieldOfView": 500 }', /bad\.json.*FieldOfView/],
    ['{ "PitchMin": 50, "PitchMax": 10 }', /above PitchMax/],
  ])("stays as it is after the bad file %s", (text, message) => {
    const { tuning, saved } = makeTuning();
    tuning.set(["FieldOfView"], 70);
    expect(() => tuning.load(text, "bad.json")).toThrow(message);
    expect(tuning.edits).toEqual({ FieldOfView: 70 });
    expect(makeTuning(saved).tuning.edits).toEqual({ FieldOfView: 70 });
  });
});

describe("the text for the Details panel", () => {
  test("writes each kind of field as Unreal does", () => {
    const text = detailsText({
      Preset: "Action",
      DefaultMode: 'My "mode"',
      InvertYAxis: true,
      SocketOffset: [0, 40, -2.5],
      FreeFly: { Speed: 1e-7 },
    });
    expect(text).toMatch(/^\(Preset=Action,DefaultMode="My \\"mode\\"",[^\n]*\)$/);
    expect(text).toContain(",InvertXAxis=False,InvertYAxis=True,PitchMin=-89.000000,");
    expect(text).toContain(",SocketOffset=(X=0.000000,Y=40.000000,Z=-2.500000),");
    expect(text).toContain(",TraceChannel=TraceTypeQuery2,");
    expect(text).toContain(",FreeFly=(Speed=0.000000");
  });

  test("names every field, and leaves a preset's at their defaults", () => {
    const text = detailsText({ Preset: "Action" });
    for (const name of Object.keys(SETTINGS)) expect(text).toMatch(new RegExp(`[(,]${name}=`));
    expect(text).toContain(",TargetArmLength=300.000000,");
  });
});
