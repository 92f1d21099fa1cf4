import { PNG } from "pngjs";
import { usePlayground } from "./browser";

const { reuse, expectReplay } = usePlayground();

const layer = (...Shot) => ({ "settings.json": JSON.stringify({ version: 2, Styles: { Shot }, Layers: ["Shot"] }) });
const set = (Set, Value) => ({ Set, Value });

/** The picture, as rows of [red, green, blue]. */
async function pixelsOf(page) {
  const { width, height, data } = PNG.sync.read(
    Buffer.from((await page.evaluate("picture()")).split(",")[1], "base64"),
  );
  const pixel = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixel(x, y)));
}

test("dragging the guides frames the subject, in the style that has the last word, and each drag is one step", async () => {
  const tab = await reuse();
  const { page, frames, drop, click, exported } = tab;
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  await page.keyboard.press("b");
  await frames(1);
  const picture = await page.locator("#picture").boundingBox();
  /** By halves of the picture. */
  const drag = async (name, right, up) => {
    const [x, y] = await centreOf(page.getByLabel(name));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + (right * picture.width) / 2, y - (up * picture.height) / 2, { steps: 2 });
    await page.mouse.up();
    await frames(8, 250);
  };
  await drag("Screen position", -0.4, -0.2);
  const placed = [set("ScreenX", -0.4), set("ScreenY", -0.2)];
  expect(await exported()).toEqual({ version: 2, Styles: { Framing: placed }, Layers: ["Framing"] });
  const [x, y] = await centreOf(page.locator("#guides .subject"));
  expect([x / picture.width, y / picture.height]).toEqual([expect.closeTo(0.3), expect.closeTo(0.6)]);
  await drag("Dead zone, left", -0.2, 0);
  expect((await exported()).Styles.Framing).toEqual([...placed, set("DeadZoneX", 0.2)]);
  await click("Undo");
  expect((await exported()).Styles.Framing).toEqual(placed);

  const byAim = { ...set("ScreenX", 0.5), By: "Aiming" };
  await drop(layer(byAim, set("DeadZoneY", 0.1)));
  await frames(8, 250);
  await drag("Screen position", 0.2, 0);
  await drag("Dead zone, bottom", 0, -0.2);
  expect((await exported()).Styles).toEqual({ Shot: [byAim, set("DeadZoneY", 0.3), { Add: "ScreenX", Value: 0.2 }] });
  await page.keyboard.press("b");
  await expectReplay(tab);
});

test("the vignette darkens the corners by the engine's law, and depth of field blurs what is out of focus", async () => {
  const { page, frames, drop } = await reuse();
  const seenWith = async (...changes) => {
    await drop(layer(set("FieldOfView", 20), set("ArmLength", 600), set("Right", 100), ...changes));
    await frames(8, 250);
    return pixelsOf(page);
  };
  const light = ([, green]) => ((green / 255 + 0.055) / 1.055) ** 2.4;
  const detail = (rows) => rows.flat().reduce((sum, [red], i, all) => sum + (red - (all[i - 1]?.[0] ?? red)) ** 2, 0);
  const [plain, dark] = [await seenWith(), await seenWith(set("Vignette", 1))];
  expect(light(dark[0][0]) / light(plain[0][0])).toBeCloseTo(1 / 9, 1);
  const blurred = await seenWith(set("Aperture", 1), set("FocusDistance", 60));
  expect(detail(blurred)).toBeLessThan(detail(plain) / 2);
  expect(detail(await seenWith(set("Aperture", 22)))).toBeGreaterThan(detail(plain) * 0.7);
});

test("a placed style and Confine are tried with points and bounds, and a curve is eased", async () => {
  const { page, frames, field, exported } = await reuse();
  const { character } = await frames(1);
  await page.keyboard.press("u");
  await page.keyboard.down("w");
  const last = await frames(6, 250);
  await page.keyboard.up("w");
  await page.keyboard.press("u");
  expect(last.character[0] - character[0]).toBeGreaterThan(700);
  expect(last.camera[0] - character[0]).toBeLessThan(351);

  await page.keyboard.press("h");
  await frames(4, 250);
  await (await field("Add a style")).selectOption("Security");
  const { camera } = await frames(8, 250);
  expect(Math.hypot(camera[0] - character[0], camera[1] - character[1])).toBeGreaterThan(500);
  expect(await (await field("Security on")).isDisabled()).toBe(true);
  await page.getByRole("button", { name: "Push" }).click();
  expect((await frames(8, 250)).arm).toBeCloseTo(300, 0);

  await (await field("Add a style")).selectOption("PitchArm");
  await page.getByLabel("Ease").check();
  expect((await exported()).Styles.PitchArm[0].Ease).toBe(true);
  await page.getByRole("checkbox", { name: "Curve" }).uncheck();
  await page.getByLabel("PitchArm", { exact: true }).getByLabel("Field").selectOption("Yaw");
  expect((await exported()).Styles.PitchArm).toEqual([{ Add: "Yaw", By: "Pitch", Value: expect.any(Number) }]);

  expect(await page.locator("#warnings").innerText()).toBe("");
});

test("a view through a roof shows the character, and an orthographic one at the same size from any height", async () => {
  const { page, frames, settle, drop } = await reuse();
  const boxes = [-50, 400].map((height) => ({ center: [0, 0, height], size: [9000, 9000, 100] }));
  const suitFrom = async (height) => {
    const Above = [set("Pitch", -50), set("PullIn", 0), set("OrthoWidth", 600), set("ArmLength", height)];
    const settings = { Styles: { Above }, DefaultMode: "Above" };
    await drop({ "roof.json": JSON.stringify({ version: 2, level: { boxes }, settings, fps: 10, duration: 0.3 }) });
    await settle();
    await frames(2, 250);
    return (await pixelsOf(page)).flat().filter(([red, , blue]) => red > 2 * blue + 40).length;
  };
  const near = await suitFrom(1000);
  expect(near).toBeGreaterThan(50);
  expect((await suitFrom(2000)) / near).toBeCloseTo(1, 1);
});
