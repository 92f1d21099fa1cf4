import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { Character } from "../../tools/host/ue/Character";
import { CurveFloat, ERichCurveInterpMode, JibCatalog, JibModeSetting } from "../../tools/host/ue/Settings";
import { createWorld } from "../support/world";
import { asset, change, key, longer, style } from "./panel";

const { RCIM_Constant, RCIM_Cubic } = ERichCurveInterpMode;

const TEAM = `
  const { declareSettings } = require("Camera/Jib");
  exports.Crane = declareSettings("Crane", { Reach: { default: 700, min: 100, max: 900, unit: "cm", tooltip: "How far." } });
  exports.Far = () => ({ update(intent, { settings }) { intent.armLength = exports.Crane.of(settings).Reach; } });`;

let world, actor, camera, settings;
beforeEach(async () => {
  world = await createWorld([], { "Team/Far": TEAM });
  ({ actor, camera } = world.possessed(Character, (_, made) => made.ModeModules.Add("Team/Far")));
  settings = camera.CameraSettings;
  settings.BlendTime = 0;
});

const inEffect = () => (world.run(1 / 60), camera.driver().rig.settings);
const arm = () => (world.run(1), Math.round(-world.view.location.x * 100) / 100);

describe("override ticks", () => {
  test("a ticked field wins over the preset at its default, and an unticked one only if it differs", () => {
    settings.Preset = 2;
    expect(arm()).toBe(400);
    settings.bOverride_TargetArmLength = true;
    expect(arm()).toBe(300);
    settings.bOverride_TargetArmLength = false;
    expect(arm()).toBe(400);
    settings.TargetArmLength = 350;
    expect(arm()).toBe(350);
  });

  test("so it is for a flag, a vector and a text", () => {
    settings.Preset = 4;
    settings.bOverride_ReducedMotion = true;
    expect(inEffect()).toMatchObject({ ReducedMotion: false, AutoFollow: false });
    settings.Preset = 2;
    expect(inEffect().SocketOffset).toEqual([0, 30, 20]);
    settings.bOverride_SocketOffset = true;
    expect(inEffect().SocketOffset).toEqual([0, 0, 0]);
    settings.Preset = 3;
    settings.bOverride_DefaultMode = true;
    expect(inEffect().DefaultMode).toBe("Follow");
  });
});

describe("LoadSettings", () => {
  const load = (json) => camera.LoadSettings(typeof json === "string" ? json : JSON.stringify(json));

  test.each([
    [{}, 300],
    [{ version: 1 }, 400],
    [{ version: 2 }, 300],
  ])("under Action, %j with the default arm gives %d", (version, length) => {
    expect(load({ ...version, Preset: "Action", TargetArmLength: 300 })).toBe(true);
    expect(arm()).toBe(length);
  });

  test("ticks what the file has, and clears all else but the style assets", () => {
    load({
      version: 2,
      FieldOfView: 70,
      Styles: STARTER_STYLES,
      Layers: ["Lag"],
      ModeSettings: { Crane: { Reach: 200 } },
    });
    settings.StyleAssets.Add(asset("Shared", style("", longer(1))));
    load({ version: 2, zoom: { step: 0.12 } });
    expect([settings.Zoom.bOverride_Step, settings.Zoom.bOverride_Time, settings.bOverride_FieldOfView]).toEqual([
      true,
      false,
      false,
    ]);
    const { FieldOfView, Styles, Layers, ModeSettings } = inEffect();
    expect([FieldOfView, Object.keys(Styles), Layers, ModeSettings]).toEqual([90, ["Shared"], [], {}]);
  });

  test("styles, layers and a team's settings come back out of the struct as they went in", () => {
    const Styles = {
      Hurt: [
        { Scale: "FieldOfView", Value: 0.8, By: "Danger", Smoothing: 0.5 },
        { Set: "Roll", Value: 3 },
      ],
      Sprint: STARTER_STYLES.Sprint,
    };
    const lists = { Styles, Layers: ["Sprint", "Hurt"], ModeSettings: { Crane: { Reach: 200 } } };
    expect(load({ version: 2, ...lists })).toBe(true);
    expect(inEffect()).toMatchObject(lists);
    expect(world.engine.warnings).toEqual([]);
  });

  test("a faulty style is skipped with one warning, and the rest loads", () => {
    const Styles = { Bad: [{ Add: "Arm", Value: 1 }], Good: [{ Add: "ArmLength", Value: 50 }] };
    expect(load({ version: 2, Styles, Layers: ["Bad", "Good"] })).toBe(true);
    expect([arm(), world.engine.warnings]).toEqual([350, [expect.stringContaining("Styles.Bad[0].Add")]]);
  });

  test.each([
    ["{", /not loaded/],
    [{ TargetArmLenght: 1 }, /TargetArmLenght: unknown name/],
    [{ FieldOfView: 100, Zoom: { Step: 9 } }, /Zoom.Step: must be at most 1/],
    [5, /must be an object/],
    [[], /must be an object/],
    [{ Zoom: 5 }, /Zoom: must be an object/],
    [{ version: 3 }, /version 3/],
    [{ FieldOfView: 100, PitchMin: 50, PitchMax: 10 }, /PitchMin \(50\) is above/],
    [{ FieldOfView: 100, Styles: {}, Layers: [7] }, /Layers\[0\]/],
  ])("%j is refused, with the cause, and changes nothing", (json, cause) => {
    load({ version: 2, FieldOfView: 70, Styles: STARTER_STYLES, Layers: ["Lag"] });
    const before = inEffect();
    expect(load(json)).toBe(false);
    expect(world.engine.warnings).toEqual([expect.stringMatching(cause)]);
    expect(inEffect()).toBe(before);
  });
});

describe("styles", () => {
  const keepOn = (...changes) => {
    settings.Styles.items = [style("Mine", ...changes)];
    settings.Layers.items = ["Mine"];
  };
  const byDial = (...keys) => change("Add", "ArmLength", { By: "Parameter", Parameter: "Dial", keys });
  const armAt = (dial) => (camera.driver().rig.setParameter("Dial", dial), arm());

  test("an edit to a value, a key or Layers applies in play, and nothing is read again without one", () => {
    keepOn(longer(100), byDial(key(0, 0), key(1, 40)));
    expect(armAt(1)).toBe(440);
    const [first, second] = settings.Styles.items[0].Changes.items;
    first.Value = 200;
    expect(arm()).toBe(540);
    second.Curve.EditorCurveData.Keys.items[1].Value = 60;
    expect(arm()).toBe(560);
    expect(inEffect()).toBe(inEffect());
    settings.Layers.Empty();
    expect(arm()).toBe(300);
  });

  test("what the panel hides does not count", () => {
    const hiddenCurve = change("Add", "ArmLength", { Value: 10, keys: [key(0, 500)], Smoothing: -1 });
    const unusedCurve = change("Add", "ArmLength", { By: "Time", Value: 20, keys: [key(0, 500)], UseCurve: false });
    keepOn(hiddenCurve, unusedCurve);
    world.run(1);
    expect(arm()).toBe(330);
  });

  test("an eased span is followed to 0.2% of the curve's height", () => {
    keepOn(byDial(key(0, 0, { InterpMode: RCIM_Cubic }), key(1, 200)));
    for (const t of [0.1, 0.3, 0.5, 0.77, 0.95])
      expect(Math.abs(armAt(t) - 300 - 200 * t * t * (3 - 2 * t))).toBeLessThan(0.4);
  });

  test("a hump between two level keys is followed too", () => {
    keepOn(byDial(key(0, 0, { InterpMode: RCIM_Cubic, LeaveTangent: 400 }), key(1, 0, { ArriveTangent: -400 })));
    expect(armAt(0.5)).toBe(400);
    expect(inEffect().Styles.Mine[0].Keys.length).toBeLessThan(40);
  });

  test("a stepped span holds until its end", () => {
    keepOn(byDial(key(0, 0, { InterpMode: RCIM_Constant }), key(1, 200)));
    expect([armAt(0.99), armAt(1), armAt(5)]).toEqual([300, 500, 500]);
    expect(inEffect().Styles.Mine[0].Keys).toHaveLength(12);
  });

  test("a step between keys too close for 32 bits to halve the span is kept", () => {
    keepOn(byDial(key(1000, 0, { InterpMode: RCIM_Constant }), key(1000.01, 200)));
    expect([armAt(999), armAt(1001), world.engine.warnings]).toEqual([300, 500, []]);
  });

  test("can be pushed on a camera that has not yet served a player", () => {
    const idle = world.spawn(Character, (_, made) => made.CameraSettings.Styles.Add(style("Mine", longer(100))));
    expect(idle.camera.PushLayer("Mine")).not.toBe(0);
  });

  test("a curve asset takes the place of the curve's own keys, and an edit to it applies", () => {
    const dial = byDial(key(0, 999));
    const curve = (dial.Curve.ExternalCurve = new CurveFloat());
    curve.FloatCurve.Keys.items = [key(0, 0), key(1, 100)];
    keepOn(dial);
    expect(armAt(0.5)).toBe(350);
    curve.FloatCurve.Keys.items[1].Value = 200;
    expect(arm()).toBe(400);
  });

  test("an asset goes by its style's name or its own, is followed in play, and gives way to the component's", () => {
    const shared = asset("DA_Wide", style("", longer(100)));
    settings.StyleAssets.items = [undefined, shared, asset("DA_Other", style("Far", longer(10)))];
    settings.Layers.items = ["DA_Wide", "Far"];
    expect(arm()).toBe(410);
    shared.Style.Changes.items[0].Value = 200;
    expect(arm()).toBe(510);
    settings.Styles.Add(style("da_wide", longer(50)));
    expect(arm()).toBe(360);
    expect(world.engine.warnings).toEqual([]);
  });

  test.each([
    [/Styles.Bad\[1\].Value.*NaN.*skipped/, style("Bad", longer(5), longer(NaN))],
    [/Styles.Bad\[0\].Keys\[1\].*sorted/, style("Bad", byDial(key(2, 0), key(1, 50)))],
    [/Styles.Bad\[0\].Keys\[1\]/, style("Bad", byDial(key(0, 0), key(1, NaN)))],
    [/Styles.Bad\[0\].Keys: must not be empty/, style("Bad", change("Add", "Up", { By: "Speed", UseCurve: true }))],
    [/Styles.Bad\[0\].By: must not be empty/, style("Bad", change("Add", "Up", { By: "Parameter" }))],
    [/Styles\[1\] has no Name/, style("", longer(5))],
    [/two styles named "MINE"/, style("MINE", longer(5))],
  ])("a bad one is skipped with the one warning %s, and the others run", (warning, bad) => {
    keepOn(longer(100));
    settings.Styles.Add(bad);
    settings.Layers.Add(bad.Name === "Bad" ? "Bad" : "");
    world.run(0.1);
    settings.FieldOfView = 80;
    expect(arm()).toBe(400);
    expect(world.engine.warnings).toEqual([expect.stringMatching(warning)]);
  });

  test("entries that have just been added are passed over in silence", () => {
    settings.Styles.items = [style(""), style("")];
    settings.Layers.Add("");
    settings.ModeSettings.Add(new JibModeSetting());
    expect([arm(), world.engine.warnings]).toEqual([300, []]);
  });
});

describe("a team's own settings", () => {
  const entry = (Name, Value) => Object.assign(new JibModeSetting(), { Name, Value });

  test("have their default, take an edit in play, and a name that nothing declares is reported", () => {
    settings.DefaultMode = "Far";
    expect(arm()).toBe(700);
    settings.ModeSettings.items = [entry("Crane.Reach", 500), entry("Crane.Raech", 1)];
    expect(arm()).toBe(500);
    expect(world.engine.warnings).toEqual([expect.stringContaining("Crane.Raech")]);
  });

  test("a name without its group is reported whole", () => {
    settings.ModeSettings.Add(Object.assign(new JibModeSetting(), { Name: "Reach", Value: 1 }));
    world.run(1 / 60);
    expect(world.engine.warnings).toEqual([expect.stringMatching(/ModeSettings\.Reach\b/)]);
  });

  test("are described to the editor, with the modes' names", () => {
    const { Modes, Settings } = JibCatalog.known.get(actor).values;
    expect(Modes).toHaveProperty("items", expect.arrayContaining(["Follow", "Far"]));
    expect(Settings).toMatchObject({
      items: [
        {
          Name: "Crane.Reach",
          About: "How far. Unit: cm. Default 700, from 100 to 900.",
          Initial: 700,
          Min: 100,
          Max: 900,
        },
      ],
    });
  });
});
