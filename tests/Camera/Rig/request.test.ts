import { Vec } from "../../../Content/Camera/Jib";
import { does, ready, run } from "../stage";

/** What the arm is told in each frame from now on, and where in the world it takes the camera to be. */
function requestsOf({ rig }) {
  const { space } = rig;
  const { arm } = rig.viewMaker;
  const requests = [];
  const update = arm.update.bind(arm);
  arm.update = (request, view) => {
    requests.push({ ...request, camera: space.pointToWorld(new Vec().copy(arm.position)) });
    update(request, view);
  };
  return requests;
}

test("the arm is told of the zoom, and of the look that smoothing has yet to show", () => {
  const stage = ready({ Zoom: { Time: 0 } });
  const requests = requestsOf(stage);
  stage.rig.addZoom(-1);
  stage.rig.addLookInput(10, 5, 0.016, "Mouse");
  const [{ yaw, pitch }] = run(stage, 1 / 60);
  const [yawLead, pitchLead, zoom] = [16 - yaw, -8 - pitch, 1.12].map((value) => expect.closeTo(value));
  expect(requests).toMatchObject([{ yawLead, pitchLead, zoom }]);
});

test("on the way to another subject the arm lets go, and takes hold again on arrival or at a cut", () => {
  const stage = ready();
  const requests = requestsOf(stage);
  const attachmentAfter = (seconds) => (run(stage, seconds), requests.at(-1).attachment);
  stage.rig.changeSubject(1);
  expect([0.5, 0.6].map(attachmentAfter)).toEqual([0, 1]);
  stage.rig.changeSubject(1);
  run(stage, 0.5);
  stage.rig.cut();
  expect(attachmentAfter(0.1)).toBe(1);
});

test("a layer that detaches is a blend for as long as it is on its way", () => {
  const stage = ready({}, { Fixed: does((intent) => intent.detach(new Vec(-500, 200, 300), 0, 0)) });
  const requests = requestsOf(stage);
  stage.rig.modes.pushLayer("Fixed", { blendTime: 1 });
  expect([0.5, 0.6].map((seconds) => (run(stage, seconds), requests.at(-1).blending))).toEqual([true, false]);
});

test("when gravity turns, the arm goes on from where the camera really is", () => {
  const stage = ready({ GravityTurnTime: 0 });
  const requests = requestsOf(stage);
  stage.frame.up.set(1, 0, 0);
  stage.step(1 / 60);
  expect(requests[0].camera.distanceTo(new Vec(-300, 0, 160))).toBeCloseTo(0);
});
