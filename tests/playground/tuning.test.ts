import { readFileSync } from "node:fs";
import { retuned, until } from "../../tools/playground/page/replay/rewrite";
import { differences } from "../../tools/playground/page/tuning/patches";
import { Tuning } from "../../tools/playground/page/tuning/Tuning";

function makeTuning(text?) {
  const saved = new Map(text ? [["jib.tuning", text]] : []);
  const tuning = new Tuning(() => ({ getItem: (key) => saved.get(key), setItem: (key, text) => saved.set(key, text) }));
  return { tuning, saved, stored: () => JSON.parse(saved.get("jib.tuning")) };
}

describe("tuning", () => {
  test("stores an override at its default value, and forgets a group whose last override is reset", () => {
    const { tuning, stored } = makeTuning();
    tuning.set(["Preset"], "Comfort");
    tuning.set(["ReducedMotion"], false);
    tuning.set(["Shoulder", "Side"], 81);
    tuning.set(["Shoulder", "Side"], undefined);
    expect(tuning.inEffect).toMatchObject({ ReducedMotion: false, TargetArmLength: 380 });
    expect(stored()).toEqual({ version: 2, Preset: "Comfort", ReducedMotion: false });
  });

  test("opens what release 1.0 stored, and writes nothing until an edit", () => {
    const released = readFileSync(`${__dirname}/../fixtures/playground-storage-1.0.json`, "utf8");
    const { tuning, saved } = makeTuning(released);
    tuning.restore();
    expect(tuning.edits).toEqual({ ...JSON.parse(released), version: 2 });
    expect(tuning.inEffect).toMatchObject({ TargetArmLength: 300.01, FieldOfView: 85, Shoulder: { Side: 81 } });
    expect(saved.get("jib.tuning")).toBe(released);
  });

  test("leaves a version 1 file's default values to its preset", () => {
    const { tuning } = makeTuning();
    tuning.replace({ version: 1, Preset: "Action", TargetArmLength: 300 });
    expect(tuning.inEffect.TargetArmLength).toBe(400);
  });

  test("sets aside what it cannot read", () => {
    const { tuning, saved } = makeTuning('{ "version": 3, "FieldOfView": 70 }');
    expect(() => tuning.restore()).toThrow(/saved tuning.*version.*set aside/);
    tuning.set(["FieldOfView"], 80);
    expect(saved.get("jib.tuning.unread")).toBe('{ "version": 3, "FieldOfView": 70 }');
  });

  test("stores a scenario's settings only when asked to keep them", () => {
    const { tuning, stored } = makeTuning('{ "FieldOfView": 70 }');
    tuning.borrow({ Preset: "Action" });
    tuning.set(["InvertYAxis"], true);
    tuning.restore();
    expect(stored()).toEqual({ FieldOfView: 70 });
    tuning.keep();
    expect(stored()).toEqual({ version: 2, Preset: "Action", InvertYAxis: true });
  });

  test.each([
    [{ FieldOfVew: 80 }, /bad\.json.*FieldOfVew/],
    [{ TargetArmLength: 250, FieldOfView: 500 }, /bad\.json.*FieldOfView/],
    [{ PitchMin: 50, PitchMax: 10 }, /above PitchMax/],
  ])("stays as it is after the bad file %j", (json, message) => {
    const { tuning, stored } = makeTuning();
    tuning.set(["FieldOfView"], 70);
    expect(() => tuning.replace(json, "bad.json")).toThrow(message);
    expect([tuning.edits, stored()]).toEqual(Array(2).fill({ version: 2, FieldOfView: 70 }));
  });
});

describe("a replay's scenario", () => {
  test("keeps its own changes of settings, under the designer's", () => {
    const settings = { Preset: "Action", FieldOfView: 70, Shoulder: { Side: 81 } };
    const timeline = [
      { at: 2, settings: { TargetArmLength: 300 } },
      { at: 1, settings: { FieldOfView: 100, TargetArmLength: 200 } },
    ];
    const changes = differences(settings, { Preset: "Action", FieldOfView: 60 });
    const changed = { version: 2, Preset: "Action", FieldOfView: 60 };
    expect(retuned({ version: 1, settings, timeline } as never, changes)).toEqual({
      version: 2,
      settings: changed,
      // In version 1, going back to the default hands the field back to the preset.
      timeline: [
        { at: 1, loadSettings: { ...changed, TargetArmLength: 200 } },
        { at: 2, loadSettings: changed },
      ],
    });
  });

  test("is cut short with its share of each total", () => {
    const timeline = [
      { at: 0, for: 1, zoom: 2 },
      { at: 1, for: 4, move: [0, 1], mouse: [8, 4], zoom: 4 },
      { at: 2, jump: true },
    ];
    expect(until({ timeline } as never, 2).timeline).toEqual([
      timeline[0],
      { at: 1, for: 1, move: [0, 1], mouse: [2, 1], zoom: 1 },
    ]);
  });
});
