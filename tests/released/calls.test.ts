import { Character } from "../../tools/host/ue/Character";
import { JibLibrary } from "../../tools/host/ue/Jib";
import { does, ready } from "../Camera/stage";
import { createWorld } from "../support/world";

test("JibLibrary answers the calls of release 1.0", async () => {
  const { possessed, player } = await createWorld();
  const { actor } = possessed();
  expect(JibLibrary.GetClassDefaults(actor)).toBeInstanceOf(Character);
  expect(JibLibrary.GetClassDefaults(actor)).not.toBe(actor);
  expect(JibLibrary.GetRealDeltaSeconds(actor)).toBe(1 / 60);
  expect(JibLibrary.GetNearPlane()).toBe(10);
  expect([player, undefined].map((each) => JibLibrary.GetViewAspect(each))).toEqual([16 / 9, 0]);
});

test("the modes' clock can be advanced by hand, which ends a mode that has finished", () => {
  const { modes } = ready({}, { Idle: does(() => {}) }).rig;
  const handle = modes.push("Idle");
  const before = modes.clock;
  expect([modes.advance(2), modes.clock]).toEqual([false, before + 2]);
  modes.top.intent.finished = true;
  expect([modes.advance(0), modes.has(handle)]).toEqual([true, false]);
});
