import { Framing } from "../../Content/Camera/Arm/Framing";
import { View } from "../../Content/Camera/Core/View";
import { Vec } from "../../Content/Camera/Jib";
import { offCentre } from "../Camera/stage";
import { armAmong } from "./parts";

/** The view from `place`, once its turn is over or, without a `cut`, after one frame. */
async function framed(place, wanted = {}, cut = true) {
  const { path, probe, request } = await armAmong([], wanted);
  const view = Object.assign(new View(), { cut });
  view.correction.copy(view.position.set(place[0], place[1], place[2])).subtract(path.end);
  const framing = new Framing(path, probe);
  framing.update(request, 1, view.position, view);
  return { ...view, camera: place, fov: 90, lost: framing.lost };
}

test.each([150, 165, 175])("squeezed past the head at height %d, the camera does not look at the sky", async (z) => {
  const view = await framed([20, 45, z]);
  expect(view.pitch).toBeLessThan(30);
  expect(view.yaw).toBeLessThan(0);
});

test("the head stays in the picture when a focus does not fit beside it", async () => {
  const view = await framed([-50, 0, 260], { keepFocus: 1, focus: new Vec(600, 0, 500) });
  expect(offCentre(view, [0, 0, 181])).toBeLessThan(1);
});

test("turning down to the subject and to its aim point at once, the view does not tip over", async () => {
  const view = await framed([100, 0, 260], { keepAim: 0.5, pitch: -85 });
  expect(view.pitch).toBeGreaterThanOrEqual(-90);
});

test.each([
  [[-150, 0, 160], 0],
  [[-50, 120, 160], 1 / 60],
  [[-50, 0, 300], 1 / 60],
])("from %j, the subject has been lost for %f s after a frame", async (place, lost) => {
  expect((await framed(place, {}, false)).lost).toBe(lost);
});
