import { Crosshair } from "../../Content/Camera/Arm/Crosshair";
import { Vec } from "../../Content/Camera/Jib";
import { box } from "../support/arm";
import { armAmong } from "./parts";

test("a player who starts to aim from a view that is turned far keeps some of the turn in hand", async () => {
  const { path, probe } = await armAmong();
  const crosshair = new Crosshair(path, probe);
  const pitches = [-5, -14].map((pitch) => {
    crosshair.start(path.end, { yaw: 0, pitch });
    return crosshair.turn.pitch;
  });
  expect(pitches).toEqual([-5, expect.closeTo(-9)]);
});

/** How much of a step of `cm` to the right is too far, with the crosshair on a plane that is 4 m from the camera. */
async function tooFar(pitch, cm) {
  const center = [100 * Math.cos((pitch * Math.PI) / 180), 0, 160 + 100 * Math.sin((pitch * Math.PI) / 180)];
  const { path, probe, request } = await armAmong([box(center, [1, 900, 900], { rotation: [pitch, 0, 0] })], { pitch });
  const crosshair = new Crosshair(path, probe);
  crosshair.restart(path.end);
  crosshair.update(request, new Vec(0, 1, 0).add(path.end));
  return -crosshair.moveToReach(new Vec(0, cm, 0).add(path.end), new Vec()).y;
}

test("a level view can make up for a step of 50 cm, and not for one of 100", async () => {
  expect(await tooFar(0, 50)).toBeCloseTo(0);
  expect(await tooFar(0, 100)).toBeGreaterThan(30);
});

test("a steep view, which yaw turns less, cannot make up for 50 cm", async () => {
  expect(await tooFar(-70, 50)).toBeGreaterThan(20);
});
