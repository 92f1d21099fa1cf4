import { example, head } from "./example";

test("follow turns, crouches, rises over the head at a wall, and comes back out", async () => {
  const { at } = await example("follow");
  expect(at(0.4).yaw).toBeCloseTo(54.900331, 5);
  expect(at(2).camera[2] - at(2.2).camera[2]).toBeCloseTo(32, 1);
  expect(at(6).camera[0]).toBeGreaterThan(-690);
  expect(at(6).camera[2]).toBeGreaterThan(head(at(6))[2]);
  expect(at(9).arm).toBeGreaterThan(285);
});
