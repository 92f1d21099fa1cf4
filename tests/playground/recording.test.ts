import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { MAIN } from "../cli/jib";
import { roughly, usePlayground } from "./browser";

const { open, file, traceOf } = usePlayground();

/** The character walks sideways in front of a wall, and the camera is too slow to come in ahead of it. */
const GAME = {
  version: 2,
  level: {
    boxes: [
      { center: [0, 0, -50], size: [4000, 4000, 100] },
      { name: "Wall", center: [-600, 0, 175], size: [40, 700, 350] },
    ],
  },
  character: { location: [-430, -900, 0] },
  settings: { MaxPullInSpeed: 200 },
  fps: 30,
  duration: 3.2,
  timeline: [{ at: 0.5, for: 2.6, move: [0.6, 0] }],
};

function record(game, ...flags) {
  spawnSync(process.execPath, [MAIN, "run", file("game.json", game), "--record", file("bug.json"), ...flags]);
  return file("bug.json");
}

test("a game's fault is marked, a setting takes it away beside the view as it was, and a missing mode is told of", async () => {
  const { page, frames, settle, type, click, drop, save } = await open({ args: [record(GAME)] });
  const text = async (id) => (await frames(1, 1), page.locator(`#${id}`).innerText());
  await settle();
  await click("Hidden at");
  const seen = await frames(1);
  const played = traceOf(file("game.json")).find(({ t }) => t > seen.t - 0.001);
  expect(seen.camera).toEqual(roughly(played.camera));
  expect(await text("halves")).toMatch(/^As recorded\s+Hidden at .*\s+Change a setting.*\s+Hidden at/);
  expect(await text("warnings")).toBe("");

  await type("MaxPullInSpeed", "1600");
  const mended = await settle();
  expect([mended.character, mended.camera[0] > -580]).toEqual([seen.character, true]);
  expect(await text("halves")).toMatch(/^As recorded\s+Hidden at .*\s+With your changes$/);
  expect(await text("incidents")).toMatch(/^0 incidents, \d as recorded\s+Hidden at .* · Wall · only as recorded/);
  expect(await text("warnings")).toBe("");
  expect(await save("Export JSON")).toEqual({ version: 2, MaxPullInSpeed: 1600 });

  await page.keyboard.press("t");
  await page.locator("#moves").waitFor();
  expect((await frames(3)).character).toEqual(seen.character.map((each) => expect.closeTo(each, -1)));

  const modes = file("sky.ts", "export const Sky = () => ({ update(intent) { intent.tilt = 70; } });");
  const modded = record({ ...GAME, timeline: [{ at: 1, mode: "Sky", blend: 0 }] }, "--modes", modes);
  await drop({ "modded.json": readFileSync(modded, "utf8") });
  await settle();
  await page.locator("#scrub").fill("2");
  expect(await text("warnings")).toMatch(/no camera mode "Sky"[^]*differs from what was recorded from 1\.0\d s on/);
  expect(await text("halves")).toMatch(/^As recorded\s+Blind at 1\.0.*\s+Replayed, and here it differs.*$/);
  expect(await page.locator("#plot .differs").count()).toBe(1);
});
