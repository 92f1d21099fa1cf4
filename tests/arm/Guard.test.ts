import { Guard } from "../../Content/Camera/Arm/Guard";
import { Vec } from "../../Content/Camera/Jib";
import { boxMesh } from "../../tools/measure/boxMesh";
import { box } from "../support/arm";
import { armAmong, closeTo, subject, WALL, xyz } from "./parts";

/** A guard whose camera stands 1 m behind the subject. At a `pullIn` of 0 it is detached. */
async function guarding(boxes, pullIn, mesh?) {
  const parts = await armAmong(boxes, { pullIn }, mesh);
  const { probe, path, camera, request } = parts;
  const guard = new Guard(probe, subject, path, camera);
  const place = (x, y = 0) => guard.place(request, new Vec(x, y, 160), pullIn, false);
  const move = (x, y = 0, near = true) => guard.move(request, new Vec(x, y, 160), pullIn, false, near);
  place(-100);
  return { ...parts, guard, place, move };
}

test("a cut leaves the camera at rest, and tells how far a solid has kept it from its goal", async () => {
  const { guard, camera, place, move } = await guarding([WALL], 1);
  move(-110);
  expect(xyz(camera.velocity)).toEqual(closeTo([-600, 0, 0]));
  place(-300);
  expect(xyz(camera.velocity)).toEqual([0, 0, 0]);
  expect(guard.pushed.x).toBeCloseTo(camera.position.x + 300);
  expect(camera.position.x).toBeCloseTo(-175, -1);
});

test("a detached camera that cuts past a wall forgets that it was pressed against it", async () => {
  const { guard, camera, place, move } = await guarding([WALL], 0);
  move(-400);
  expect(guard.slide.touched).toBe(true);
  guard.slide.free = false;
  camera.velocity.x = -600;
  const reason = Array.from({ length: 60 }).reduce((last) => last || move(-400), "");
  expect(reason).toBe("Beyond a solid");
  expect([camera.position, camera.velocity, guard.pushed].map(xyz)).toEqual([
    [-400, 0, 160],
    [0, 0, 0],
    [0, 0, 0],
  ]);
  expect(guard.slide).toMatchObject({ free: true, touched: false });
  place(-500);
  expect(camera.position.x).toBe(-500);
});

test("a detached camera stays where it is if neither its goal nor the subject is in the open", async () => {
  const { camera, place } = await guarding([box([0, 0, 100], [120, 120, 400]), box([0, 900, 100], [400, 400, 400])], 0);
  camera.position.set(-100, 0, 160);
  place(0, 900);
  expect(camera.position.distanceTo(new Vec(-100, 0, 160))).toBe(0);
});

test("a detached camera that a wall has held back catches up by degrees", async () => {
  const { camera, move } = await guarding([WALL], 0);
  move(-230);
  move(-100);
  expect(camera.position.x).toBe(-100);
  move(-230, 150);
  move(-230, 300);
  move(-230, 300);
  expect(camera.position.x).toBeGreaterThan(-200);
  for (let i = 0; i < 120; i++) move(-230, 300);
  expect(xyz(camera.position)).toEqual(closeTo([-230, 300, 160], 1));
});

test("a camera that is not known to be free starts from the subject, and not from behind a wall", async () => {
  const { guard, camera, move } = await guarding([WALL], 1);
  camera.position.x = -400;
  guard.slide.free = false;
  move(-400);
  expect(camera.position.x).toBeCloseTo(-175, -1);
});

test("with nothing near, a subject that was hidden counts as seen", async () => {
  const { guard, camera, move } = await guarding([WALL], 1);
  camera.position.x = -400;
  move(-400);
  expect(guard.sight).toMatchObject({ behind: true, unseen: 1 / 60 });
  move(-400, 0, false);
  expect(guard.sight).toMatchObject({ behind: false, unseen: 0 });
});

test("a camera is cut back only once it has been held far off its arm for a while", async () => {
  const { guard, request, place, move } = await guarding([], 1);
  const reasonAfter = (frames, x, y) => {
    for (let i = 0; i < frames; i++) move(x, y);
    return guard.reasonToCut(request, 0);
  };
  expect([reasonAfter(30, -200, 100), reasonAfter(10, -200, 150), reasonAfter(10, -200, 150)]).toEqual([
    "",
    "",
    "Left behind",
  ]);
  place(-100);
  expect([guard.reasonToCut(request, 0), guard.sight.seenSinceCut]).toEqual(["", false]);
});

test("a detached camera cuts to a place that only the subject can vouch for", async () => {
  const walls = [-600, -800].map((x) => box([x, 0, 200], [20, 4000, 4000]));
  const { camera, move } = await guarding([], 0, boxMesh(walls));
  camera.position.x = -900;
  for (let i = 0; i < 60; i++) move(-300);
  expect(camera.position.x).toBe(-300);
});

test("a detached camera that a cut cannot move, as the subject is sunk in a solid, still makes room for a wider lens", async () => {
  const { guard, camera, probe, place } = await guarding([WALL, box([0, 0, 100], [120, 120, 400])], 0);
  camera.position.set(-190 + probe.radius + 1, 0, 160);
  guard.slide.free = true;
  probe.radius += 10;
  place(-300);
  expect(camera.position.x).toBeCloseTo(-190 + probe.radius, 0);
  expect(probe.overlaps(camera.position)).toBe(false);
});
