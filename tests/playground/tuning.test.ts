import { readFileSync } from "node:fs";
import { retuned, until } from "../../tools/playground/page/replay/rewrite";
import { MOST_STEPS } from "../../tools/playground/page/tuning/History";
import { differences } from "../../tools/playground/page/tuning/patches";
import { ScenarioDraft } from "../../tools/playground/page/tuning/ScenarioDraft";
import { Tuning } from "../../tools/playground/page/tuning/Tuning";

function makeTuning(text?, room = Infinity) {
  const saved = new Map(text ? [["jib.tuning", text]] : []);
  const setItem = (key, text) => {
    if ([...new Map(saved).set(key, text).values()].join("").length > room) throw new Error("full");
    saved.set(key, text);
  };
  const tuning = new Tuning(() => ({
    getItem: (key) => saved.get(key),
    setItem,
    removeItem: (key) => saved.delete(key),
  }));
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
    tuning.replace({ version: 1, Preset: "Action", TargetArmLength: 300 }, "");
    expect(tuning.inEffect.TargetArmLength).toBe(400);
  });

  test("sets aside what it cannot read", () => {
    const { tuning, saved } = makeTuning('{ "version": 3, "FieldOfView": 70 }');
    expect(() => tuning.restore()).toThrow(/saved tuning.*version.*set aside/);
    tuning.set(["FieldOfView"], 80);
    expect(saved.get("jib.tuning.unread")).toBe('{ "version": 3, "FieldOfView": 70 }');
  });

  test("neither stores a scenario's settings, nor undoes the designer's own from there", () => {
    const { tuning, stored } = makeTuning();
    tuning.set(["FieldOfView"], 70);
    tuning.show(new ScenarioDraft({ version: 2, Preset: "Action" }));
    tuning.set(["InvertYAxis"], true);
    tuning.restore();
    expect(tuning.edits).toEqual({ version: 2, Preset: "Action", InvertYAxis: true });
    tuning.go("undo");
    tuning.go("undo");
    expect(tuning.edits).toEqual({ version: 2, Preset: "Action" });
    expect(stored()).toEqual({ version: 2, FieldOfView: 70 });
  });

  test("keeps a scenario's renamed style in its place, and one that is put to use throughout", () => {
    const [A, B] = [[{ Add: "Up", Value: 1 }], [{ Add: "Up", Value: 2 }]];
    const { tuning } = makeTuning();
    const draft = new ScenarioDraft({ version: 2, Styles: { A, B } } as never);
    tuning.show(draft);
    tuning.set(["Styles"], { C: A, B });
    expect(Object.keys(tuning.edits.Styles)).toEqual(["C", "B"]);
    tuning.go("undo");
    tuning.set(["Layers"], ["B"]);
    draft.base = { version: 2 };
    expect(draft.edits).toEqual({ version: 2, Layers: ["B"], Styles: { B } });
  });

  test("makes one step of a gesture, and none of one that is cancelled or ends where it began", () => {
    const { tuning, stored } = makeTuning();
    const drag = (values, cancelled = false) => {
      tuning.beginGesture();
      for (const value of values) tuning.set(["FieldOfView"], value);
      tuning.endGesture(cancelled);
    };
    drag([50, 60]);
    drag([70, 80]);
    tuning.go("undo");
    drag([65, 60]);
    drag([40], true);
    expect(stored().FieldOfView).toBe(60);
    tuning.go("redo");
    expect(stored().FieldOfView).toBe(80);
    expect(tuning.own.history.steps.undo.map(({ state }) => state.FieldOfView)).toEqual([undefined, 60]);
  });

  test("stores the nearest steps that there is room for, and says when the tuning itself does not fit", () => {
    const { tuning } = makeTuning("{}", 1000);
    for (let length = 1; length <= MOST_STEPS + 5; length++) tuning.set(["TargetArmLength"], length);
    expect(tuning.own.history.steps.undo.length).toBe(MOST_STEPS);
    tuning.restore();
    tuning.go("undo");
    expect(tuning.edits.TargetArmLength).toBe(MOST_STEPS + 4);
    expect(() => tuning.set(["Layers"], ["x".repeat(1000)])).toThrow(/does not store.*Export JSON/);
  });

  test.each(["{", '{ "undo": [{ "label": "", "state": { "version": 9 } }], "redo": [] }'])(
    "opens beside the steps %s",
    (steps) => {
      const { tuning, saved } = makeTuning('{ "FieldOfView": 70 }');
      saved.set("jib.tuning.steps", steps);
      tuning.restore();
      expect([tuning.edits.FieldOfView, tuning.next("undo")]).toEqual([70, undefined]);
    },
  );

  test.each([
    [{ FieldOfVew: 80 }, /bad\.json.*FieldOfVew/],
    [{ TargetArmLength: 250, FieldOfView: 500 }, /bad\.json.*FieldOfView/],
    [{ PitchMin: 50, PitchMax: 10 }, /above PitchMax/],
  ])("stays as it is after the bad file %j", (json, message) => {
    const { tuning, stored } = makeTuning();
    tuning.set(["FieldOfView"], 70);
    expect(() => tuning.replace(json, "", "bad.json")).toThrow(message);
    expect([tuning.edits, stored()]).toEqual(Array(2).fill({ version: 2, FieldOfView: 70 }));
  });
});

describe("a replay's scenario", () => {
  test("keeps its own changes of settings, under the designer's", () => {
    const settings = { Preset: "Action", FieldOfView: 70, Shoulder: { Side: 81 } };
    const timeline = [
      { at: 2, settings: { TargetArmLength: 250 } },
      { at: 1, settings: { FieldOfView: 100, TargetArmLength: 200 } },
    ];
    const changes = differences(settings, { Preset: "Action", FieldOfView: 60 });
    const changed = { Preset: "Action", FieldOfView: 60 };
    expect(retuned({ version: 2, settings, timeline } as never, changes)).toEqual({
      version: 2,
      settings: changed,
      timeline: [
        { at: 1, loadSettings: { ...changed, TargetArmLength: 200 } },
        { at: 2, loadSettings: { ...changed, TargetArmLength: 250 } },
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
