import { Contact } from "../../Content/Camera/Arm/Correction";
import { Plan } from "../../Content/Camera/Arm/Plan";
import { Sense } from "../../Content/Camera/Arm/Sense";
import { Vec } from "../../Content/Camera/Jib";
import { armAmong, closeTo, subject, xyz } from "./parts";

const CONTACT = { room: 0.5, right: 40, up: -20, blocks: true, blocker: "Wall" };

async function planning() {
  const parts = await armAmong();
  const { probe, correction, camera, path } = parts;
  const sense = new Sense(probe, subject, correction, camera, path);
  return { ...parts, sense, plan: new Plan(correction, path, sense, camera) };
}

test("a restart takes the place that a contact leaves, at rest", async () => {
  const { plan, correction } = await planning();
  correction.velocity.set(1, 2, 3);
  plan.cause = "Going round";
  plan.restart(Object.assign(new Contact(), CONTACT));
  expect(correction).toMatchObject({ share: 0.5, right: 20, up: -10, velocity: new Vec() });
  expect(plan).toMatchObject({ cause: "Holding", goingRound: false });
});

test("the arm does not swing out past its length", async () => {
  const { plan, correction, request } = await planning();
  plan.restart(undefined, 0.99);
  correction.velocity.x = 1000;
  plan.update(request);
  expect([correction.share, correction.velocity.x]).toEqual([1, 0]);
});

test("a push by the guard is taken up, and then undone", async () => {
  const { plan, correction, request, camera } = await planning();
  camera.position.copy(plan.locate()).y += 30;
  plan.accept(new Vec(0, 30, 0), request.dt);
  expect(correction.right).toBeCloseTo(30);
  expect(xyz(plan.whereHeading(new Vec()))).toEqual(closeTo(xyz(camera.position)));
  for (let i = 0; i < 120; i++) plan.update(request);
  expect([correction.right, plan.cause]).toEqual([0, ""]);
});

test("going round, it keeps watch, and does not spring back to its old length afterwards", async () => {
  const { plan, sense, correction, request, camera } = await planning();
  correction.share = 0.5;
  camera.position.copy(plan.locate());
  Object.assign(sense.contacts[1], CONTACT);
  plan.goRound(request, new Vec(), 0);
  expect(plan).toMatchObject({ goingRound: true, outlook: { blocker: "Wall" } });
  sense.contacts[1].clear();
  plan.outlook.restart("");
  plan.update({ ...request, settings: { ...request.settings, ArmReturnSpeed: 0.01 } });
  expect(plan.goingRound).toBe(false);
  expect(correction.velocity.x).toBeLessThan(1);
});

test("the path starts higher over a subject that is thinner than the probe", async () => {
  const { plan, correction, request } = await planning();
  const liftWith = (radius) => (plan.fit.update({ ...request, cut: true }, radius), correction.lift);
  expect([liftWith(42) - liftWith(15), liftWith(52) - liftWith(15)]).toEqual([0, 30]);
});

test("it gives up the speed that led into a solid, and no other", async () => {
  const { plan, correction } = await planning();
  correction.velocity.set(-50, -200, 0);
  plan.accept(new Vec(0, 30, 0), 1 / 60);
  expect(xyz(correction.velocity)).toEqual(closeTo([-50, 0, 0]));
});

test("the cushion steers the camera off the solid that it is flying at", async () => {
  const { plan, sense, correction, request } = await planning();
  plan.restart(Object.assign(new Contact(), { room: 0.5, blocks: true, blocker: "Wall" }));
  expect(plan.outlook.blocker).toBe("Wall");
  sense.cushion.set(0, 600, 0);
  plan.update(request);
  expect(correction.velocity.y).toBeCloseTo(10);
});

test("a camera that has been pushed on past the head does not rise toward the roof that it should duck under", async () => {
  const { plan, sense, correction, request } = await planning();
  plan.restart(Object.assign(new Contact(), CONTACT));
  Object.assign(correction, { share: -0.5, right: 0, up: 0 });
  Object.assign(sense.contacts[0], CONTACT);
  plan.update(request, false);
  expect(correction.velocity).toMatchObject({ y: 0, z: 0 });
});

test("after going round, it stops short of a close-up that nothing asks for", async () => {
  const { plan, sense, correction, request, path } = await planning();
  plan.restart(Object.assign(new Contact(), { room: 0.6, blocks: true }));
  Object.assign(sense.contacts[0], { room: 0.4, blocks: true });
  plan.cause = "Going round";
  correction.velocity.x = -1600;
  const shares = Array.from({ length: 30 }, () => (plan.update(request, false), correction.share));
  expect(Math.min(...shares)).toBeGreaterThan(path.closeUp);
});
