import { Level } from "../../tools/host/Level";
import { boxMesh } from "../../tools/measure/boxMesh";
import { Run } from "../../tools/sim/Run";
import { box, distance } from "../support/arm";
import { scripts } from "../support/play";

const BOXES = [box([0, 0, -50], [4000, 4000, 100]), box([600, 0, 200], [400, 3000, 400])];

const endAmong = async (level, point, blend) => {
  const timeline = [{ at: 0.1, mode: "Rail", points: [point], blend }];
  const samples = [...new Run({ version: 1, level: {}, duration: 2, timeline }, await level, scripts).play()];
  expect(Math.max(...samples.map((sample) => sample.trace.sweeps))).toBeLessThanOrEqual(12);
  return samples.at(-1).trace.camera;
};

describe.each([
  ["boxes", () => new Level(BOXES)],
  ["hollow meshes", () => new Level([], boxMesh(BOXES))],
  ["one-sided meshes", () => new Level([], { ...boxMesh(BOXES), sides: 1 })],
])("among %s, a fixed camera", (_, createLevel) => {
  const endAt = (point, blend) => endAmong(createLevel(), point, blend);

  test.each([0, 0.5])("that is inside a solid stays outside it, with blend %f", async (blend) => {
    expect((await endAt([600, 0, 200], blend))[0]).toBeLessThan(400 - 15.2);
  });

  test.each([0, 0.5])("that is beyond a solid gets there, with blend %f", async (blend) => {
    expect(distance(await endAt([1000, 0, 200], blend), [1000, 0, 200])).toBeLessThan(0.01);
  });
});

describe.each([0, 0.5])("with blend %f, a fixed camera", (blend) => {
  test.each([
    ["touches", [...BOXES, box([900, 0, 200], [200, 200, 400])], 900],
    ["overlaps", [...BOXES, box([600, 0, 200], [200, 200, 300])], 600],
  ])("stays out of a hollow mesh that %s the one in the way", async (_, boxes, x) => {
    expect((await endAmong(new Level([], boxMesh(boxes)), [x, 0, 200], blend))[0]).toBeLessThan(400);
  });

  test("stays out of a one-sided prop that stands beyond the one in the way", async () => {
    const mesh = { ...boxMesh([...BOXES, box([1200, 0, 200], [200, 200, 400])]), sides: 1 as const };
    expect((await endAmong(new Level([], mesh), [1200, 0, 200], blend))[0]).toBeLessThan(400);
  });

  test("gets past any number of filled solids, into a small room", async () => {
    const room = [1000, 1300].map((x) => box([x, 0, 200], [20, 3000, 400]));
    const level = new Level([...BOXES, ...room, box([1150, 0, 410], [400, 3000, 20])]);
    expect(distance(await endAmong(level, [1150, 0, 200], blend), [1150, 0, 200])).toBeLessThan(0.01);
  });
});

describe.each([0, 0.5])("with blend %f, a view from above", (blend) => {
  test.each([[[400]], [[400, 700, 1000]]])("gets through roofs of no thickness at %j", async (heights) => {
    const level = new Level([], boxMesh([BOXES[0], ...heights.map((z) => box([0, 0, z], [9000, 9000, 0]))]));
    expect(distance(await endAmong(level, [-500, 0, 1500], blend), [-500, 0, 1500])).toBeLessThan(0.01);
  });
});
