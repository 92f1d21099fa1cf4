import { FLOOR_OBJ, PHONE, roughly, usePlayground } from "./browser";

const { open, reuse, file, traceOf, expectReplay } = usePlayground();

const settings = (json) => ({ "settings.json": JSON.stringify({ version: 2, ...json }) });
const KEYS = [
  [0, 0],
  [600, 100],
];
const CURVED = settings({ Styles: { Run: [{ Add: "ArmLength", By: "Speed", Keys: KEYS }] }, Layers: ["Run"] });

async function centreOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describe("on touch", () => {
  async function openPanel() {
    const tab = await reuse(PHONE);
    if (await tab.page.locator("aside").isHidden()) await tab.page.getByRole("button", { name: "Panel" }).tap();
    const session = await tab.page.context().newCDPSession(tab.page);
    const swipe = async ({ x, y }, rise) => {
      const finger = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await finger("touchStart", { x, y });
      for (const share of [0.4, 0.7, 1]) await finger("touchMove", { x, y: y - share * rise });
      // A finger that rests before it lifts leaves no fling, which would swallow the next tap.
      await tab.page.waitForTimeout(200);
      await finger("touchEnd");
    };
    return { ...tab, swipe };
  }

  test("a typed value is in the file when Export is tapped", async () => {
    const { page, write, save } = await openPanel();
    await write("FieldOfView", "70");
    const tap = () => page.getByRole("button", { name: "Export JSON" }).tap();
    expect(await save(tap)).toEqual({ version: 2, FieldOfView: 70 });
  });

  test("a tap on Delete deletes one style, and its message has the way back", async () => {
    const { page, drop, field, message, exported } = await openPanel();
    const change = { Add: "Up", By: "Speed", Keys: KEYS };
    await drop(settings({ Styles: { A: [change], B: [change] } }));
    await field("B on");
    await page.getByRole("button", { name: "Delete" }).last().tap();
    await page.waitForTimeout(300);
    expect((await exported()).Styles).toEqual({ A: [change] });
    expect(await message()).toBe("Deleted the style B.Undo");
    await page.locator("#message button").tap();
    expect((await exported()).Styles).toEqual({ A: [change], B: [change] });
  });

  test("a swipe over a curve or a slider scrolls and edits nothing; a tap adds a key, and a key is dragged", async () => {
    const { page, drop, field, exported, swipe } = await openPanel();
    const keys = async () => (await exported()).Styles.Run[0].Keys;
    const scrolled = () => page.evaluate("document.getElementById('pages').scrollTop");
    await drop(CURVED);
    await field("Key value");
    const untouched = await exported();
    for (const control of [async () => page.locator(".curve"), () => field("FieldOfView slider")]) {
      const { x, y } = await centreOf(await control());
      const before = await scrolled();
      await swipe({ x: x + 40, y }, -60);
      expect(await exported()).toEqual(untouched);
      expect(await scrolled()).toBeLessThan(before);
    }

    await field("Key value");
    const middle = await centreOf(page.locator(".curve"));
    await page.touchscreen.tap(middle.x, middle.y);
    const key = await centreOf(page.locator(".curve circle").nth(1));
    expect((await keys())[1]).toEqual([expect.closeTo(300, -1), expect.closeTo(50, -1)]);
    await swipe(key, 40);
    expect((await keys())[1][1]).toBeGreaterThan(100);
  });
});

test("a typed value applies to its own key when another is clicked, and a click moves no key", async () => {
  const { page, drop, write, exported } = await reuse();
  await drop(CURVED);
  await write("Key value", "20");
  const { x, y } = await centreOf(page.locator(".curve circle").nth(1));
  await page.mouse.move(x + 4, y + 4);
  await page.mouse.down();
  await page.mouse.move(x + 5, y + 4);
  await page.mouse.up();
  expect((await exported()).Styles.Run[0].Keys).toEqual([[0, 20], KEYS[1]]);
});

test("the first click after a rename counts, for a style and for a parameter", async () => {
  const { page, drop, write, field, exported } = await reuse();
  const change = { Add: "Up", Value: 5, By: "Danger" };
  await drop(settings({ Styles: { A: [change] } }));
  const clickAfter = async (name, text, control) => {
    await write(name, text);
    const { x, y } = await centreOf(control);
    await page.mouse.click(x, y);
  };
  await clickAfter("Style name", "B", page.locator(".style input[type=checkbox]").first());
  await clickAfter("Parameter", "Fear", await field("Danger slider"));
  expect(await (await field("Fear")).inputValue()).toBe("0.5");
  await clickAfter("Style name", "C", page.getByText("Add a change"));
  expect(await exported()).toMatchObject({ Styles: { C: [{ ...change, By: "Fear" }, {}] }, Layers: ["C"] });
});

test("a number is read as it was meant or refused, and its keys never reach the game", async () => {
  const { page, frames, field, type, write, message, exported } = await reuse();
  await type("TargetArmLength", "1e3");
  expect([(await exported()).TargetArmLength, (await frames(1)).mode]).toEqual([1000, "Follow"]);
  await type("RecenterTime", "0,5");
  for (const unclear of ["1,000", "12cm", "w"]) {
    await type("TargetArmLength", unclear);
    expect(await message()).toContain(`not "${unclear}"`);
  }
  await write("FieldOfView", "50");
  await page.keyboard.press("Escape");
  await (await field("PitchMax")).press("ArrowDown");
  expect(await exported()).toEqual({ version: 2, TargetArmLength: 1000, RecenterTime: 0.5, PitchMax: 88 });
  expect(await frames(4, 250)).toMatchObject({ mode: "Follow", halfHeight: 96, pitch: 0 });
});

test("what is being typed survives another tab's edit, and a reload", async () => {
  const { page, write, load, exported } = await open();
  await write("FieldOfView", "7");
  await page.evaluate(() => {
    localStorage.setItem("jib.tuning", '{ "InvertXAxis": true }');
    dispatchEvent(new StorageEvent("storage"));
  });
  await page.keyboard.type("5");
  await load();
  expect(await exported()).toEqual({ version: 2, InvertXAxis: true, FieldOfView: 75 });
});

test("a level's fields can be typed one after another", async () => {
  const { page, frames, drop, write } = await open();
  await drop({ "floor.obj": FLOOR_OBJ });
  await write("Scale", "50");
  const { x, y } = await centreOf(page.getByLabel("Spawn"));
  await page.mouse.click(x, y);
  await page.getByText("at 50 cm per unit").waitFor();
  await page.keyboard.type("100,200,250\n");
  await page.locator("#level progress").waitFor({ state: "detached" });
  await page.getByText("at 50 cm per unit").waitFor();
  expect((await frames(2)).character.map(Math.round)).toEqual([100, 200, expect.closeTo(346, -1)]);
});

test("a new curve has room for a change that can be seen", async () => {
  const { page, field, exported } = await reuse();
  await (await field("Add a style")).selectOption("Blank");
  await (await field("By")).selectOption("Crouched");
  await field("Value");
  await page.getByRole("checkbox", { name: "Curve" }).check();
  const { x, y } = await centreOf(page.locator(".curve"));
  await page.mouse.click(x, y - 55);
  expect((await exported()).Styles.Blank[0].Keys[1]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(105, -1.5)]);
});

test("a change's numbers follow its signal, its operation and its field", async () => {
  const { drop, field, exported } = await reuse();
  await drop(settings({ Styles: { A: [{ Add: "ArmLength", Value: 150 }] } }));
  // prettier-ignore
  for (const [name, option, change] of [
    ["Operation", "Scale", { Scale: "ArmLength", Value: 1.5 }],
    ["By", "Speed", { Scale: "ArmLength", By: "Speed", Keys: [[0, 1], [600, 1.5]] }],
    ["By", "Pitch", { Scale: "ArmLength", By: "Pitch", Keys: [[-60, 1], [60, 1.5]] }],
    ["Operation", "Add", { Add: "ArmLength", By: "Pitch", Keys: [[-60, 0], [60, 150]] }],
    ["By", "Aiming", { Add: "ArmLength", By: "Aiming", Keys: [[0, 0], [1, 150]] }],
    ["Field", "FieldOfView", { Add: "FieldOfView", By: "Aiming", Keys: [[0, 0], [1, 22.5]] }],
    ["By", "Always", { Add: "FieldOfView", Value: 22.5 }],
    ["Operation", "Set", { Set: "FieldOfView", Value: 112.5 }],
    ["Field", "Sensitivity", { Set: "Sensitivity", Value: 1 }],
  ]) {
    await (await field(name)).selectOption(option);
    expect((await exported()).Styles.A).toEqual([change]);
  }
});

test("a style chosen as DefaultMode applies once", async () => {
  const { frames, field } = await reuse();
  await (await field("Add a style")).selectOption("Indoor");
  const { arm } = await frames(8, 250);
  await (await field("DefaultMode")).selectOption("Indoor");
  expect(await frames(8, 250)).toMatchObject({ mode: "Indoor", arm: expect.closeTo(arm, 0) });
});

test("a style is tried as a mode from its card, whatever was picked before", async () => {
  const { page, frames, field, click, exported } = await reuse();
  await (await field("Add a style")).selectOption("Indoor");
  await page.keyboard.press("3");
  await click("As mode");
  expect((await frames(2)).mode).toBe("Indoor");
  for (const key of ["3", "`"]) await page.keyboard.press(key);
  expect((await frames(2)).mode).toBe("Indoor");
  await (await field("Indoor on")).check();
  expect(await exported()).toEqual({ version: 2, Styles: { Indoor: expect.anything() }, Layers: ["Indoor"] });
});

test("every mode that the panel offers runs, as DefaultMode and as a layer", async () => {
  const { page, frames, field } = await reuse();
  const select = await field("DefaultMode");
  for (const mode of await select.locator("option").allTextContents()) {
    await select.selectOption(mode);
    await frames(1);
  }
  await page.getByLabel(/ on$/).evaluateAll((ticks) => ticks.forEach((tick) => tick.click()));
  await frames(2);
  expect(await page.locator("#notices").innerText()).toBe("");
});

test("what a file names and the page does not know can be removed, and each error goes with its cause", async () => {
  const { page, frames, type, drop, click, exported } = await reuse();
  const notices = async () => (await frames(2), page.locator("#notices").innerText());
  await type("FieldOfView", "500");
  expect(await notices()).toMatch(/must be from/);
  await type("FieldOfView", "80");
  expect(await notices()).toBe("");

  await drop(settings({ DefaultMode: "Rail", Layers: ["Ghost"], ModeSettings: { Scope: { Spread: 3 } } }));
  expect(await notices()).toMatch(/^(?=[^]*"Ghost")(?=[^]*"Rail" threw)(?=[^]*Scope)/);
  await click("Remove Ghost");
  expect(await notices()).not.toMatch(/"Ghost"/);
  await click("Undo");
  expect(await notices()).toMatch(/"Ghost"/);
  for (const label of ["Remove Ghost", "Remove Rail", "Remove it"]) await click(label);
  expect(await notices()).toBe("");
  expect(await exported()).toEqual({ version: 2 });
});

test("a recording opens in jib run, whatever unusable names the settings had while it was played", async () => {
  const tab = await open();
  await tab.drop(settings({ DefaultMode: "Shoulder" }));
  await tab.frames(2);
  await tab.drop(settings({ DefaultMode: "Ghost", Layers: ["Ghost"], ModeSettings: { Scope: { Spread: 3 } } }));
  await tab.frames(2);
  await expectReplay(tab);

  const Styles = { Post: [{ Set: "Placed", Value: 1 }] };
  const Rules = ["Ghost", "Confine"].map((Layer) => ({ When: [{ Signal: "Time" }], Layer }));
  await tab.drop(settings({ DefaultMode: "Shoulder", Styles, Layers: ["Post", "Rail"], Rules }));
  const { camera } = await tab.frames(2);
  await tab.save("Save recording");
  expect(traceOf(file("saved.json")).at(-1).camera).toEqual(roughly(camera));
});

test("the picture is drawn only when it changes", async () => {
  const { page, frames, type } = await reuse();
  const drawsIn = async (count) => {
    const before = await page.evaluate("draws");
    await frames(count, 250);
    return (await page.evaluate("draws")) - before;
  };
  await frames(8, 250);
  expect(await drawsIn(4)).toBe(0);
  for (const change of [
    () => page.keyboard.press("v"),
    () => type("FieldOfView", "70"),
    () => page.keyboard.press("c"),
  ]) {
    await change();
    expect(await drawsIn(1)).toBeGreaterThan(0);
    await frames(16, 250);
  }
});
