import { Course } from "../../Content/Camera/Arm/Course";
import { Sense } from "../../Content/Camera/Arm/Sense";
import { Vec } from "../../Content/Camera/Jib";
import { box } from "../support/arm";
import { armAmong, closeTo, subject, WALL, xyz } from "./parts";

async function sensing(boxes, wanted = {}) {
  const parts = await armAmong(boxes, wanted);
  return { ...parts, sense: new Sense(parts.probe, subject, parts.correction, parts.camera, parts.path) };
}

test("a look along the arm gives the room before a wall, and its name", async () => {
  const { sense, request } = await sensing([WALL]);
  expect(sense.restart(request, true, 0)).toMatchObject({
    blocks: true,
    blocker: "Wall",
    room: expect.closeTo(0.6, 1),
  });
  expect(sense.restart(request, false, 0).isClear).toBe(true);
});

test("from inside a solid it finds nothing, and says so until it restarts", async () => {
  const { sense, request } = await sensing([box([0, 0, 100], [200, 200, 400])]);
  expect([sense.restart(request, true, 0).isClear, sense.buried]).toEqual([true, true]);
  sense.restart(request, false, 0);
  expect(sense.buried).toBe(false);
});

test("it leaves the guard's sweeps alone", async () => {
  const { sense, request, probe } = await sensing([box([-200, 100, 200], [20, 600, 400], { rotation: [0, 50, 0] })]);
  probe.left = 5;
  expect(sense.restart(request, true, 4).blocks).toBe(true);
  expect(probe.left).toBe(4);
  probe.left = 7;
  sense.update(request, 0, 6);
  expect(probe.left).toBe(6);
});

test("after a restart, the first look is along the arm as it is", async () => {
  const { sense, request, probe } = await sensing([WALL]);
  sense.update(request, 0, 0);
  sense.restart(request, false, 0);
  probe.left = 1;
  sense.update(request, 0, 0);
  expect(sense.contacts.map((contact) => contact.blocks).lastIndexOf(true)).toBe(0);
});

describe("the course", () => {
  test("takes no turn from a cut", async () => {
    const { probe, request, intent } = await armAmong();
    const course = new Course(probe);
    intent.yaw = intent.pitch = 10;
    course.track(request);
    expect(Math.min(course.yawRate, course.pitchRate)).toBeGreaterThan(100);
    course.track({ ...request, cut: true });
    expect([course.yawRate, course.pitchRate]).toEqual([0, 0]);
  });

  test("finds a steady turn's rate", async () => {
    const { probe, request, intent } = await armAmong();
    const course = new Course(probe);
    for (let i = 0; i < 30; i++, intent.yaw += 2, intent.pitch -= 1) course.track(request);
    expect([course.yawRate, course.pitchRate]).toEqual(closeTo([120, -60]));
  });

  test("leaves out the travel of a subject whose walls go with it, for as long as they do", async () => {
    const { probe, request, path } = await armAmong([WALL]);
    const course = new Course(probe);
    const ride = (speed) => {
      const riding = { ...request, subject: { ...subject, velocity: new Vec(-speed, 0, 0) } };
      course.track(riding);
      course.scout(riding, path.eye, 400);
      return [course.enclosed, xyz(course.velocity)[0]];
    };
    expect([600, 600, 0.5, 600].map(ride)).toEqual([
      [false, -600],
      [true, 0],
      [false, -0.5],
      [false, -600],
    ]);
  });
});

test("beside a wall, it asks an offset arm to narrow by as little as will do", async () => {
  const { sense, request, intent } = await sensing([box([-400, 80, 200], [700, 20, 400])]);
  intent.socket.y = 80;
  expect(sense.restart(request, true, 0)).toMatchObject({
    room: 1,
    blocks: true,
    right: expect.closeTo(-30, -1),
    up: 0,
  });
});

test("under a roof, a short arm ducks by up to half its length", async () => {
  const { sense, request, intent } = await sensing([box([0, 0, 200], [900, 900, 20])]);
  Object.assign(intent, { armLength: 150, pitch: -30 });
  const { up } = sense.restart(request, true, 0);
  expect(-up / 150).toBeGreaterThan(0.4);
  expect(-up / 150).toBeLessThanOrEqual(0.5);
});

test("under a roof that pins it to the head, a long arm lies level and straight behind, as far out as is near enough", async () => {
  const { sense, request, intent } = await sensing([box([0, 0, 205], [2000, 900, 20])], { armLength: 600, pitch: -30 });
  intent.socket.y = 60;
  const { room, right, up } = sense.restart(request, true, 0);
  expect(right).toBe(-60);
  expect(room * 600).toBeGreaterThan(120);
  expect(-up * room).toBeLessThanOrEqual(85.001);
});

test("a camera that keeps its aim does not step outward until the subject is out of the picture", async () => {
  const { sense, request, intent, path } = await sensing([
    box([-158, -118, 200], [20, 900, 400], { rotation: [0, 37, 0] }),
  ]);
  Object.assign(intent, { fov: 45 }).socket.y = 98;
  path.lens(request);
  expect(sense.restart(request, true, 0).right).toBeGreaterThan(10);
  intent.keepAim = 1;
  expect(sense.restart(request, true, 0).right).toBeLessThan(2);
});

test("near a solid that the camera is flying at, it asks for the braking that stops it there", async () => {
  const { sense, request, camera, probe } = await sensing([WALL]);
  camera.position.set(-140 + probe.radius - 1, 0, 160);
  camera.velocity.set(-600, 100, 0);
  sense.update(request, 0, 0);
  expect(sense.cushion.x / (600 ** 2 / (2 * 50))).toBeCloseTo(1, 1);
  expect(sense.cushion.y).toBeCloseTo(0);
});

test.each([30, 60, 240])("at %i fps, it looks no more often than at 60", async (fps) => {
  const { sense, request, probe } = await sensing([]);
  request.dt = 1 / fps;
  for (let i = 0; i < fps; i++) sense.update(request, 0, 0);
  expect(Math.abs(1000 - probe.left - 230 * Math.min(1, fps / 60))).toBeLessThanOrEqual(1);
});
