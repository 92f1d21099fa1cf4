import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { detailsText } from "../../tools/generate/detailsText";
import { PLUGIN, typesOf } from "../unreal/cpp";

test("writes each kind of field as Unreal does", () => {
  const text = detailsText({
    Preset: "Action",
    DefaultMode: 'My "mode"',
    InvertYAxis: true,
    SocketOffset: [0, 40, -2.5],
    FreeFly: { Speed: 1e-7 },
  });
  expect(text).toMatch(/^\(\w+=True,Preset=Action,DefaultMode="My \\"mode\\"",[^\n]*\)$/);
  expect(text).toContain(",InvertYAxis=True,bOverride_InvertYAxis=True,PitchMin=-89.000000,bOverride_PitchMin=False,");
  expect(text).toContain(",SocketOffset=(X=0.000000,Y=40.000000,Z=-2.500000),");
  expect(text).toContain(",TraceChannel=TraceTypeQuery2,");
  expect(text).toContain(",FreeFly=(Speed=0.000000,bOverride_Speed=True,");
});

test("names every field, empties the lists, and leaves a preset's fields at their defaults", () => {
  const text = detailsText({ Preset: "Action" });
  for (const name of Object.keys(SETTINGS)) expect(text).toMatch(new RegExp(`[(,]${name}=`));
  expect(text).toContain(",TargetArmLength=300.000000,bOverride_TargetArmLength=False,");
  expect(text).toMatch(/,Styles=,Layers=,Rules=,Transitions=,ModeSettings=\)$/);
});

test("a field that is present is ticked, even at its default", () => {
  expect(detailsText({ FieldOfView: 90 })).toContain("bOverride_FieldOfView=True");
  expect(detailsText({})).toContain("bOverride_FieldOfView=False");
});

test("starts with the mark at which the C++ keeps the styles' post-process", () => {
  const [, mark] = /::ImportTextItem\([^}]*StartsWith\(TEXT\("(.+)"\)\)/.exec(PLUGIN.files["JibDetails.cpp"]);
  expect(detailsText({}).slice(0, mark.length)).toBe(mark);
  expect(PLUGIN.files["JibSettings.h"]).toContain("WithImportTextItem = true");
});

describe("with the lists", () => {
  const text = detailsText({
    Styles: { Hurt: [{ Scale: "Up", By: "Danger", Keys: [[0, 1]] }] },
    Layers: ["Hurt", "Hint"],
    Rules: [{ When: [{ Signal: "Speed", Below: 400 }], Layer: "Hurt", Hold: 2 }],
    Transitions: [{ To: "Hurt", Curve: "Linear" }],
    ModeSettings: { Crane: { Reach: 5 } },
  });

  test("writes a style's curve, the layers, rules, transitions and a team's settings", () => {
    expect(text.slice(text.indexOf("Styles="))).toBe(
      'Styles=((Name="Hurt",Changes=((Operation=Scale,Field=Up,By=Parameter,Parameter="Danger",UseCurve=True,Value=0.000000,' +
        "Curve=(EditorCurveData=(Keys=((Time=0.000000,Value=1.000000)))),Ease=False,Smoothing=0.000000))))," +
        'Layers=("Hurt","Hint"),Rules=((Name="Hurt",Use=Layer,When=((Signal=Speed,Parameter="",bOverride_Above=False,' +
        "Above=0.500000,bOverride_Below=True,Below=400.000000)),Priority=0,Delay=0.000000,Hold=2.000000))," +
        'Transitions=((From="",To="Hurt",bOverride_Time=False,Time=0.000000,Curve=Linear,' +
        "CustomCurve=(EditorCurveData=(Keys=))))," +
        'ModeSettings=((Name="Crane.Reach",Value=5.000000)))',
    );
  });

  test("uses no name that the C++ lacks, since a paste skips those in silence", () => {
    const types = ["JibSettings.h", "JibStyle.h", "JibRules.h"].flatMap((file) => typesOf(PLUGIN.files[file]));
    const known = new Set(types.flatMap(({ properties }) => properties.map(({ name }) => name)));
    const unknown = new Set(text.match(/\w+(?==)/g).filter((name) => !known.has(name)));
    expect([...unknown]).toEqual(["KeepPostProcess", "X", "Y", "Z", "EditorCurveData", "Keys"]);
  });
});
