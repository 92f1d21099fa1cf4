import { worstPlaces } from "../../tools/check/places";
import { stemsOf } from "../../tools/check/savePlaces";
import { explainIncident } from "../../tools/measure/faults";

const incident = (kind, time, duration) => ({ kind, time, duration, character: [1000 * time, 0, 0], cause: "" });

test("one event is one place, named for its gravest fault", () => {
  const together = [incident("jolt", 1, 0.1), incident("hidden", 1.05, 0.2), incident("pop", 1.6, 0.02)];
  expect(worstPlaces([...together, incident("jolt", 5, 0.1)])).toMatchObject([
    { kind: "hidden", time: 1.05, also: ["pop", "jolt"] },
    { kind: "jolt", time: 5, also: [] },
  ]);
});

test("a long fault is not lost behind an instant of a graver one", () => {
  const others = Array.from({ length: 12 }, (_, i) => incident("hidden", 10 + i, 0.1));
  const places = worstPlaces([incident("offScreen", 1, 3), incident("hidden", 2, 0.02), ...others]);
  expect(places).toContainEqual(expect.objectContaining({ kind: "offScreen", duration: 3, also: ["hidden"] }));
});

test("a placed camera that loses sight of the character is not told to tune the arm", () => {
  expect(explainIncident({ ...incident("hidden", 1, 1), offArm: true }).remedy).toMatch(/^Move the camera's points/);
});

test.each([
  ["Castle v1.2", "Castle v1.2"],
  ["Maps/Castle v1.2.GLB", "Castle v1.2"],
  ["Château 游戏", "Château 游戏"],
  ["a\nb\x1b$c", "a_b__c"],
  ["../up", "_._up"],
])("the places of %j are saved as %j", (name, stem) => {
  expect(stemsOf([{ name, path: "a.obj" }])).toEqual([stem]);
});

test.each(["Easing in", "Holding", "Returning", "Giving way", "Going round", "Sliding"])(
  "%s is told in plain words, with a remedy of its own",
  (cause) => {
    const [told, bare] = [cause, ""].map((each) => explainIncident({ ...incident("jolt", 1, 1), cause: each }));
    expect(told.happened).toMatch(/^The view .* The camera [a-z ,]+\.$/);
    expect(told.remedy).not.toBe(bare.remedy);
  },
);
