import { readFileSync } from "node:fs";
import { FLOOR_OBJ, usePlayground } from "./browser";

const { open, file, traceOf } = usePlayground();

const FLAT = { version: 2, level: { boxes: [{ center: [0, 0, -50], size: [9000, 9000, 100] }] }, fps: 10, duration: 3 };
const scenario = (name, more = {}) => ({ [`${name}.json`]: JSON.stringify({ ...FLAT, name, ...more }) });

test("every kind of edit is one step, undone and redone by buttons and keys, and the camera follows", async () => {
  const { page, frames, field, type, click, drop, exported } = await open();
  const drag = async (control, ...shares) => {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    for (const share of shares) await page.mouse.move(x + share * width, y + share * height);
    await page.mouse.up();
  };
  const states = [await exported()];
  for (const edit of [
    () => type("FieldOfView", "70"),
    async () => drag(await field("PitchMin slider"), 0.4, 0.3, 0.2),
    async () => (await field("Add a style")).selectOption("PitchArm"),
    () => drag(page.locator(".curve"), 0.6, 0.7),
    () => type("Style name", "Mine"),
    () => click("Delete"),
    () => drop({ "a.json": '{ "InvertYAxis": true }' }),
    () => click("Reset all"),
  ]) {
    await edit();
    expect(await exported()).not.toEqual(states.at(-1));
    states.push(await exported());
  }
  for (const [i, state] of states.slice(0, -1).reverse().entries()) {
    await (i % 2 ? page.keyboard.press("Control+z") : click("Undo"));
    expect(await exported()).toEqual(state);
  }
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
  expect((await frames(4, 250)).fov).toBe(90);
  for (const [i, key] of ["Control+y", "Control+Shift+z", "Meta+Shift+z"].entries()) {
    await page.keyboard.press(key);
    expect(await exported()).toEqual(states[i + 1]);
  }
  await click("Redo");
  expect(await exported()).toEqual(states[4]);
  expect((await frames(4, 250)).fov).toBe(70);
});

test("an opened settings file says what it replaced, and another tab can undo it, also after a reload", async () => {
  const [one, two] = [await open(), await open()];
  const released = readFileSync(`${__dirname}/../fixtures/playground-storage-1.1.json`, "utf8");
  await one.page.evaluate((text) => localStorage.setItem("jib.tuning", text), released);
  await two.page.locator(".style").first().waitFor({ state: "attached" });
  expect(await two.drop({ "empty.json": "{}" })).toMatch(/replaced .*FieldOfView.*Undo$/);
  await one.load();
  expect(await one.exported()).toEqual({ version: 2 });
  await one.click("Undo");
  await two.page.locator(".style").first().waitFor({ state: "attached" });
  expect(await two.exported()).toEqual(JSON.parse(released));
});

test("an unsaved recording outlives the next file, a fresh start and a take-over, and leaving the page asks", async () => {
  const { page, frames, settle, drop, click, message, save, load, dialogs } = await open();
  const walk = async () => {
    await page.keyboard.down("w");
    const last = await frames(5);
    await page.keyboard.up("w");
    return last;
  };
  await load();
  expect(dialogs).toEqual([]);
  for (const leave of [
    () => drop({ "floor.obj": FLOOR_OBJ }),
    () => drop(scenario("Next")),
    () => click("Record from here"),
    async () => {
      await click("Watch recording");
      await settle();
      await page.keyboard.press("t");
    },
  ]) {
    const { t } = await walk();
    await leave();
    expect(await message()).toContain(`your recording of ${t.toFixed(1)} s in the course`);
    await click("Go back");
    if (await page.locator("#scrub").isVisible()) await click("Back to the game");
    expect((await frames(1)).t).toBeCloseTo(t + 0.1);
  }
  const last = await frames(1);
  await save("Save recording");
  expect(traceOf(file("saved.json")).at(-1).character[0]).toBeCloseTo(last.character[0], 3);

  await walk();
  await load();
  expect(dialogs).toEqual(["beforeunload"]);
});

test("a replay's changes outlive the next file, with their undo, and keeping them can be undone", async () => {
  const { page, settle, drop, type, click, exported } = await open();
  await type("TargetArmLength", "250");
  await drop(scenario("First"));
  await type("FieldOfView", "70");
  await type("FieldOfView", "60");
  expect(await drop(scenario("Second"))).toContain("your changes to the settings in First");
  expect(await drop(scenario("Third"))).toBe("Loaded Third.");
  await click("Go back");
  expect((await settle()).fov).toBe(60);
  await page.keyboard.press("Control+z");
  expect((await settle()).fov).toBe(70);

  await click("Keep as my tuning");
  expect((await settle()).fov).toBe(70);
  await click("Undo");
  expect(await exported()).toEqual({ version: 2, TargetArmLength: 250 });
});

test("a reopened recording shows and exports the settings of the frame on screen", async () => {
  const { page, frames, settle, drop, field, type, click, save, exported } = await open();
  const seek = async (time) => {
    await settle();
    await page.locator("#scrub").fill(String(time));
    return frames(1);
  };
  await frames(8);
  await type("FieldOfView", "60");
  await (await field("Add a style")).selectOption("Indoor");
  await frames(10);
  const tuned = await exported();
  const recording = await save("Save recording");
  await drop({ "recording.json": JSON.stringify(recording) });
  await seek(1.5);
  expect(await (await field("FieldOfView")).inputValue()).toBe("60");
  expect(await exported()).toEqual(tuned);
  // The value that it started with is a change too.
  await type("FieldOfView", "90");
  expect((await seek(1.8)).fov).toBe(90);
  await click("Undo");
  await seek(0.5);
  expect(await exported()).toEqual({ version: 2 });
  expect(await save("Export its last ones")).toEqual(tuned);
  await click("Try my tuning");
  expect((await settle()).fov).toBe(60);

  await drop({ "floor.obj": FLOOR_OBJ });
  await frames(8);
  await type("FieldOfView", "70");
  await frames(2);
  await click("Watch recording");
  await seek(0.5);
  await page.getByText("recorded with other values of FieldOfView").waitFor();
});
