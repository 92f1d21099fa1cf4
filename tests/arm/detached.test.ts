import { Level } from "../../tools/host/Level";
import { boxMesh } from "../../tools/measure/boxMesh";
import { Run } from "../../tools/sim/Run";
import { box, distance } from "../support/arm";
import { scripts } from "../support/play";

const BOXES = [box([0, 0, -50], [4000, 4000, 100]), box([600, 0, 200], [400, 3000, 400])];

describe.each([
  ["boxes", () => Level.create(BOXES)],
  ["hollow meshes", () => Level.create([], boxMesh(BOXES))],
])("among %s, a fixed camera", (_, createLevel) => {
  const endAt = async (point, blend) => {
    const timeline = [{ at: 0.1, mode: "Rail", points: [point], blend }];
    return [...new Run({ version: 1, level: {}, duration: 2, timeline }, await createLevel(), scripts).play()].at(-1)
      .trace.camera;
  };

  test.each([0, 0.5])("that is inside a solid stays outside it, with blend %f", async (blend) => {
    expect((await endAt([600, 0, 200], blend))[0]).toBeLessThan(400 - 15.2);
  });

  test.each([0, 0.5])("that is beyond a solid gets there, with blend %f", async (blend) => {
    expect(distance(await endAt([1000, 0, 200], blend), [1000, 0, 200])).toBeLessThan(0.01);
  });
});
