import { Character } from "../../tools/host/ue/Character";
import { JibLibrary } from "../../tools/host/ue/Jib";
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
