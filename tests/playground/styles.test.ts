import { usePlayground } from "./browser";

const { open, reuse, file, expectReplay } = usePlayground();

test("a starter style runs as a layer, and its curve is edited while it runs", async () => {
  const { page, frames, field, type, click, message, save } = await reuse();
  await (await field("Add a style")).selectOption("PitchArm");
  expect((await frames(8, 250)).arm).toBeCloseTo(300, -1);

  const keys = page.locator(".curve circle");
  const centreOf = async (key) => {
    await page.locator(".curve").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await keys.nth(key).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const stored = async () => (await save("Export JSON")).Styles.PitchArm[0].Keys;
  const [[x, y], [, top]] = [await centreOf(1), await centreOf(0)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, top, { steps: 3 });
  expect((await frames(12, 250)).arm).toBeCloseTo(480, -1.3);
  // A key stops short of its neighbour.
  await page.mouse.move(x + 130, top);
  await page.mouse.up();
  expect(await stored()).toEqual([
    [-60, 1.6],
    [expect.closeTo(0, -0.5), expect.closeTo(1.6, 1)],
    [45, 0.5],
  ]);

  await page.mouse.click(x - 50, (await centreOf(2))[1]);
  expect((await stored())[1]).toEqual([expect.closeTo(-27, -1), expect.closeTo(0.5, 1)]);
  await type("Key signal", "50");
  expect(await message()).toMatch(/PitchArm.*sorted/);
  await type("Key signal", "-30");
  await type("Key value", "0.7");
  await page.mouse.click(...(await centreOf(2)));
  await click("Remove key");
  expect(await stored()).toEqual([
    [-60, 1.6],
    [-30, 0.7],
    [45, 0.5],
  ]);

  await page.keyboard.press("i");
  expect((await frames(12, 250)).arm).toBeCloseTo(186, -1);
  expect(await page.locator("#debug").textContent()).toMatch(/Layers:[^]*PitchArm\W+1/);
  await (await field("PitchArm on")).uncheck();
  expect((await frames(12, 250)).arm).toBeCloseTo(300, -1);
});

test("a style is made from nothing, driven by a parameter, renamed, replayed and deleted", async () => {
  const tab = await reuse();
  const { frames, field, type, click, message, save } = tab;
  await (await field("Add a style")).selectOption("Blank");
  for (const [name, option] of [
    ["Operation", "Scale"],
    ["Field", "FieldOfView"],
    ["By", "A parameter"],
  ]) {
    await (await field(name)).selectOption(option);
  }
  await type("Value", "0.8");
  await type("Style name", "follow");
  expect(await message()).toMatch(/no mode or other style/);
  await type("Style name", "<b>Hurt");
  expect((await frames(4, 250)).fov).toBe(90);
  await type("Danger", "0.5");
  expect((await frames(4, 250)).fov).toBeCloseTo(81);
  expect(await save("Export JSON")).toEqual({
    version: 2,
    Styles: { "<b>Hurt": [{ Scale: "FieldOfView", Value: 0.8, By: "Danger" }] },
    Layers: ["<b>Hurt"],
  });
  await click("Delete");
  expect((await frames(4, 250)).fov).toBe(90);
  expect(await save("Export JSON")).toEqual({ version: 2 });
  await expectReplay(tab);
});

test("a team's own setting has its range and tooltip, and reaches its mode", async () => {
  const source = `import { declareSettings } from "jib-camera";
    export const LENS = declareSettings("Scope", { Spread: { default: 40, min: 20, max: 60, unit: "degrees", tooltip: "How much it shows." } });
    export const Scope = () => ({ update(intent, { settings }) { intent.fov = LENS.of(settings).Spread; } });`;
  const { page, frames, field, type, message, drop, save } = await open({
    args: ["--modes", file("scope.ts", source)],
  });
  await (await field("DefaultMode")).selectOption("Scope");
  expect((await frames(4, 250)).fov).toBe(40);
  expect(await page.getByTitle("How much it shows. Unit: degrees. From 20 to 60.").count()).toBe(1);
  await type("Spread", "70");
  expect(await message()).toBe("Spread must be from 20 to 60.");
  await drop({ "team.json": '{ "DefaultMode": "Scope", "ModeSettings": { "scope": { "spread": 30 } } }' });
  expect(await (await field("Spread")).inputValue()).toBe("30");
  await (await field("Spread slider")).fill("55");
  expect((await frames(4, 250)).fov).toBe(55);
  expect((await save("Export JSON")).ModeSettings).toEqual({ scope: { spread: 55 } });
});
