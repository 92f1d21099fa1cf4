import { FLOOR_OBJ, PHONE, usePlayground } from "./browser";

const { open, reuse, expectReplay } = usePlayground();

test("a control that was clicked leaves the keys to the game, and one that was tabbed to keeps its own", async () => {
  const { page, frames, field, click, save } = await open();
  const preset = await field("Preset");
  await preset.focus();
  await preset.selectOption("Comfort");
  for (const [key, axis, sign] of [
    ["a", 1, -1],
    ["s", 0, -1],
    ["d", 1, 1],
  ] as const) {
    await preset.focus();
    const before = await frames(1);
    await page.keyboard.down(key);
    expect(((await frames(2)).character[axis] - before.character[axis]) * sign).toBeGreaterThan(50);
    await page.keyboard.up(key);
  }
  expect(await preset.inputValue()).toBe("Comfort");

  await click("Record from here");
  await frames(5);
  await page.keyboard.press("Space");
  expect((await frames(2)).character[2]).toBeGreaterThan(130);
  expect((await save("Save recording")).duration).toBeCloseTo(0.7);

  await frames(8, 250);
  await (await field("InvertXAxis")).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  expect(await (await field("InvertYAxis")).isChecked()).toBe(true);
  expect((await frames(2)).character[2]).toBeCloseTo(96, 0);
});

test("two tabs keep each other's edits", async () => {
  const [one, two] = [await open(), await open()];
  await one.type("FieldOfView", "70");
  await two.page.locator(".edited").waitFor({ state: "attached" });
  await two.type("TargetArmLength", "250");
  await one.load();
  expect(await one.save("Export JSON")).toEqual({ version: 2, FieldOfView: 70, TargetArmLength: 250 });
});

test("a value applies only when it is whole, and a refused one changes nothing", async () => {
  const { page, frames, field, type, message, save } = await reuse();
  await (await field("DefaultMode")).selectOption("Shoulder");
  expect((await frames(3, 250)).mode).toBe("Shoulder");
  await type("PitchMin", "-20");
  expect(await page.locator("#message").isVisible()).toBe(false);
  for (const [name, typed, problem, kept] of [
    ["PitchMax", "-40", /above PitchMax/, "89"],
    ["FieldOfView", "500", /FieldOfView must be from 20/, "90"],
    ["SocketOffset Y", "-", /must be a number/, "0"],
  ] as const) {
    await type(name, typed);
    expect(await message()).toMatch(problem);
    expect(await (await field(name)).inputValue()).toBe(kept);
  }
  expect(await save("Export JSON")).toEqual({ version: 2, DefaultMode: "Shoulder", PitchMin: -20 });
});

test("choosing a preset puts its mode in effect, whatever was picked before", async () => {
  const { page, frames, field } = await reuse();
  for (const [key, preset, mode] of [
    ["6", "Action", "Follow"],
    ["p", "Shooter", "Shoulder"],
  ]) {
    await page.keyboard.press(key);
    expect((await frames(1)).mode).toBe("FreeFly");
    await (await field("Preset")).selectOption(preset);
    expect((await frames(3, 250)).mode).toBe(mode);
  }
});

test("a recording starts as and where the character is, also crouched in the crawl space", async () => {
  const tab = await open();
  const { page, frames, click } = tab;
  const hold = async (key, count) => {
    await page.keyboard.down(key);
    await frames(count);
    await page.keyboard.up(key);
  };
  await hold("d", 22);
  await page.keyboard.press("c");
  await hold("s", 20);
  await hold("ArrowDown", 1);
  await hold("ArrowRight", 2);
  for (const key of ["3", "x", "c"]) await page.keyboard.press(key);
  const { character, camera, wanted } = await frames(12, 250);
  expect(character).toEqual([expect.closeTo(-600, -2), expect.closeTo(1300, -2), expect.closeTo(42, 0)]);

  await click("Record from here");
  await tab.message();
  const since = await page.evaluate("trace.length");
  const near = (value, digits = 0) => expect.closeTo(value, digits);
  expect(await frames(1)).toMatchObject({
    mode: "Shoulder",
    halfHeight: 42,
    character: character.map((each) => near(each)),
  });
  expect(await frames(8, 250)).toMatchObject({
    wanted: wanted.map((each) => near(each)),
    camera: camera.map((each) => near(each, -1.5)),
  });
  await expectReplay(tab, since);
});

test("a dropped level is read while the game plays on, and its scale and axis are set on the page", async () => {
  const { page, frames, letGo, message, type, field } = await open();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route("**/levelWorker.js", (route) => held.then(() => route.continue()));
  await letGo({ "tiny.obj": FLOOR_OBJ.replaceAll("20", "0.0002") });
  await page.getByLabel("Reading the level").waitFor();
  await page.keyboard.down("w");
  expect((await frames(2)).character[0]).toBeGreaterThan(50);
  await page.keyboard.up("w");
  release();
  expect(await message()).toMatch(/tiny\.obj.*give a larger Scale$/);

  await type("Scale", "2000000");
  await page.getByText("Loaded tiny.obj at 2000000 cm per unit with y up").waitFor();
  expect((await frames(2)).character[2]).toBeCloseTo(10_000_096, -1);
  await (await field("Up")).selectOption("z");
  await page.locator("#message.problem", { hasText: "z up" }).waitFor();
});

test("on touch, a thumb on the stick and a tap on Jump make a running jump", async () => {
  const { page, frames } = await open(PHONE);
  const session = await page.context().newCDPSession(page);
  const fingers = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const centreOf = async (label) => {
    const { x, y, width, height } = await page.getByRole("button", { name: label }).boundingBox();
    return { id: 1, x: x + width / 2, y: y + height / 2 };
  };
  const thumb = { id: 0, x: 100, y: 320 };
  await fingers("touchStart", { ...thumb, y: 400 });
  await fingers("touchMove", thumb);
  await fingers("touchStart", thumb, await centreOf("Jump"));
  await fingers("touchEnd", await centreOf("Jump"));
  const [x, , z] = (await frames(2)).character;
  expect([x > 50, z > 130]).toEqual([true, true]);

  await fingers("touchEnd");
  await page.getByRole("button", { name: "Crouch" }).tap();
  expect((await frames(8, 250)).halfHeight).toBe(42);
});

test("on a phone the panel leaves the picture whole, and no label lies over another", async () => {
  const { page, frames } = await open(PHONE);
  await page.getByRole("button", { name: "Panel" }).tap();
  for (const key of ["v", "v"]) await page.keyboard.press(key);
  await frames(1);
  const boxes = await page
    .locator("main .card:visible, #views button, #inset, footer:visible, aside")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  expect(boxes.flatMap((a, i) => boxes.slice(i + 1).filter((b) => overlap(a, b)))).toEqual([]);
  expect(boxes.filter(({ right, bottom }) => right > 390.5 || bottom > 720.5)).toEqual([]);
  const picture = await page.locator("canvas").boundingBox();
  expect(picture.height).toBeGreaterThan(340);
  expect(picture.y + picture.height).toBeLessThanOrEqual(boxes.at(-1).top);
});
