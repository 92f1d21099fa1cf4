import { samples } from "../support/docs";
import { BOXES, exported, YARD } from "../export/yard";
import { usePlayground } from "./browser";

const { open, file, expectReplay } = usePlayground();

/** The player stands in the zone Porch. */
const TEXT = exported(YARD, { character: { location: [-400, 0, 0] } });

test("an exported level is played from its start, with its zones and its camera, and a walk on it replays", async () => {
  const tab = await open({ args: [file("Yard.jiblevel", TEXT)] });
  expect((await tab.frames(4, 250)).arm).toBeCloseTo(150, 0);
  await tab.page.keyboard.down("w");
  await tab.frames(3, 250);
  await tab.page.keyboard.up("w");
  expect((await tab.frames(6, 250)).arm).toBeCloseTo(340, 0);
  await expectReplay(tab);

  expect(await tab.drop({ "Short.jiblevel": TEXT.slice(0, 900) })).toMatch(/Short.jiblevel: the file is cut short/);
  expect(await tab.drop({ "Other.jiblevel": exported(YARD, { character: { location: [200, -200, 0] } }) })).toMatch(
    /^Loaded Other.jiblevel\./,
  );
  expect((await tab.frames(1)).character).toEqual([200, -200, 96].map((value) => expect.closeTo(value, -1)));

  // The manual's door stops the character until it has swung open.
  const collision = JSON.parse(samples("exporting", "json")[0]);
  const timeline = [{ at: 0, for: 3, move: [0, 1] }];
  const scenario = {
    version: 2,
    level: { boxes: [BOXES[0]], collision },
    character: { location: [0, 60, 0] },
    timeline,
  };
  await tab.drop({ "door.json": JSON.stringify({ ...scenario, duration: 3 }) });
  await tab.settle();
  expect((await tab.frames(3, 250)).character[0]).toBeCloseTo(390 - 42, -1);
});
