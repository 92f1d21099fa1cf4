import { readFileSync } from "node:fs";
import { FLOOR_OBJ, roughly, usePlayground } from "./browser";

const { open, file, traceOf } = usePlayground();

/** The character backs toward a wall, and then turns the view with the mouse. */
const LEVEL = `o Floor\n${FLOOR_OBJ}o Backdrop\nv -4 5 -20\nv -4 5 20\nv -4 12 20\nv -4 12 -20\nf 5 6 7 8\n`;
const SCENARIO = {
  version: 1,
  name: "Against the wall at 2.50 s",
  level: { mesh: { path: "Hall.obj" } },
  character: { location: [0, 0, 500] },
  settings: "tuned.json",
  fps: 20,
  duration: 3,
  timeline: [
    { at: 0, for: 1, move: [0, -1] },
    { at: 1, for: 2, mouse: [20, 0] },
    { at: 2.5, settings: { FieldOfView: 100 } },
  ],
};
const FILES = {
  "wall.json": JSON.stringify(SCENARIO),
  "Hall.obj": LEVEL,
  "tuned.json": '{ "DoCollisionTest": false }',
};
const [WALL] = Object.entries(FILES).map(([name, text]) => file(name, text));

async function openReplay() {
  const tab = await open({ args: [WALL] });
  await tab.page.keyboard.press("Space");
  await tab.settle();
  const press = async (key) => {
    await tab.page.keyboard.press(key);
    return tab.frames(1);
  };
  /** Clicks the plot, in the middle of the frame that ends at `time`. */
  const scrub = async (time) => {
    const { width } = await tab.page.locator("#scrub").boundingBox();
    await tab.page.locator("#scrub").click({ position: { x: (width * (time - 0.025)) / 3, y: 20 } });
    return tab.frames(1);
  };
  return { ...tab, press, scrub, text: (id) => tab.page.locator(`#${id}`).textContent() };
}

test("a scenario is shown frame for frame as jib run has it: paused, scrubbed, stepped and slowed", async () => {
  const trace = traceOf(WALL);
  const { page, frames, press, scrub } = await openReplay();
  const paused = await frames(1);
  expect(paused.t).toBeGreaterThanOrEqual(0.5);
  expect(await frames(5)).toEqual(paused);

  expect(await scrub(2)).toEqual(roughly(trace[39]));
  expect(await press("ArrowRight")).toEqual(roughly(trace[40]));
  await press("ArrowLeft");
  expect(await press("ArrowLeft")).toEqual(roughly(trace[38]));
  const pictures = [];
  for (let view = 0; view < 4; view++) {
    pictures.push(await page.evaluate("picture()"));
    await press("v");
  }
  expect(pictures.map((each) => pictures.indexOf(each))).toEqual([0, 1, 2, 0]);

  for (const key of ["s", "s", "Space"]) await page.keyboard.press(key);
  expect(await frames(4)).toEqual(roughly(trace[40]));
  expect(await frames(30, 250)).toEqual(roughly(trace.at(-1)));
  expect((await press("Space")).t).toBeCloseTo(0.05);
});

test("the incidents are marked; a changed setting shows the same moment again, with its cause and blocker", async () => {
  const { page, press, scrub, settle, field, type, text, save } = await openReplay();
  await scrub(0.1);
  const first = await press("ArrowDown");
  expect(first.camera[0]).toBeLessThan(-380);
  expect(await text("fault")).toMatch(RegExp(`(Clip|Hidden) at ${first.t.toFixed(2)} s`));
  const marks = await page.locator("#plot .fault").count();
  expect(await text("incidents")).toContain(`${marks} incident`);

  const before = await scrub(2);
  await (await field("DoCollisionTest")).check();
  const after = await settle();
  expect(after).toMatchObject({ t: before.t, character: before.character, blocker: "Backdrop" });
  expect(after.camera[0]).toBeGreaterThan(-400);
  expect(await text("cause")).toBe("The camera is touching a solid, and scrapes along it. In its way: Backdrop");
  expect(await text("incidents")).toContain(`${marks} before the change`);
  expect(await page.locator("#incidents button:not(.gone)").allInnerTexts()).not.toContainEqual(
    expect.stringMatching(/Hidden/),
  );
  expect(await page.locator("#incidents .gone").first().innerText()).toMatch(/^(Clip|Hidden).*only before the change/);

  await type("FieldOfView", "70");
  await settle();
  expect((await scrub(3)).fov).toBe(70);
  expect(await save("Export JSON")).toEqual({ version: 2, DoCollisionTest: true, FieldOfView: 70 });
  expect(await page.evaluate("localStorage.length")).toBe(0);
});

test("--at and --settings play a scenario up to that moment, with and without those settings", async () => {
  const settings = file("wide.json", { version: 2, FieldOfView: 120 });
  const { page, frames, settle, click, exported } = await open({ args: [WALL, "--at", "2.6", "--settings", settings] });
  expect(await settle()).toMatchObject({ t: expect.closeTo(1, 0), fov: 120 });
  expect(await page.locator("#halves").innerText()).toMatch(/^Before the change[^]*With your changes/);
  expect(await exported()).toEqual({ version: 2, FieldOfView: 120 });
  await click("Undo");
  expect((await settle()).fov).toBe(90);
  expect(await page.evaluate("localStorage.length")).toBe(0);
  expect((await frames(16, 250)).t).toBeCloseTo(2.6);
  await page.keyboard.press("Space");
  expect((await frames(4, 250)).t).toBeCloseTo(3);
});

test("the controls are taken over from the frame on screen, and the recording holds both parts", async () => {
  const original = traceOf(WALL);
  const { page, frames, scrub, click, settle, save } = await openReplay();
  const from = await scrub(2);
  await page.keyboard.press("t");
  await page.locator("#moves").waitFor();
  await page.keyboard.down("w");
  const last = await frames(10);
  expect(last).toMatchObject({ t: expect.closeTo(3), yaw: expect.closeTo(16, 1), fov: 90 });
  expect(last.character[0]).toBeGreaterThan(from.character[0] + 300);

  await save("Save recording", "both.json");
  const recorded = traceOf(file("both.json"));
  expect(recorded.slice(0, 40)).toEqual(original.slice(0, 40).map(roughly));
  expect(recorded.at(-1)).toEqual(roughly(last));
  await click("Watch recording");
  await settle();
  expect(await frames(15, 250)).toEqual(last);
});

test("a dropped scenario asks for its files one by one, and leaves the designer's tuning alone", async () => {
  const { page, frames, settle, drop, type } = await open();
  await type("FieldOfView", "70");
  expect(await drop({ "wall.json": FILES["wall.json"] })).toMatch(/tuned\.json.*drop it too/);
  expect(await drop({ "tuned.json": FILES["tuned.json"] })).toMatch(/Hall\.obj.*drop it too/);
  expect(await drop({ "hall.OBJ": LEVEL })).toContain("Loaded Against the wall");
  await settle();
  expect(await frames(15, 250)).toEqual(roughly(traceOf(WALL).at(-1)));

  const other = { ...SCENARIO, name: "Next", settings: {} };
  expect(await drop({ "b.json": JSON.stringify({ ...other, timeline: [{ at: 0, mode: "Folow" }] }) })).toMatch(
    /b\.json.*Folow/,
  );
  expect(await drop({ "c.json": JSON.stringify(other) })).toBe("Loaded Next.");
  await drop({ "floor.obj": FLOOR_OBJ });
  expect((await frames(1)).fov).toBe(70);
  expect(await page.locator("#scrub").isVisible()).toBe(false);
});

test("a recording of release 1.0 is watched, and what version 2 adds is drawn", async () => {
  const { page, frames, settle, drop } = await open();
  const released = `${__dirname}/../fixtures/v1/lock-on.json`;
  await drop({ "old.json": readFileSync(released, "utf8") });
  await settle();
  expect(await frames(100, 250)).toEqual(roughly(traceOf(released).at(-1)));

  const floor = { center: [0, 0, -50], size: [4000, 4000, 100] };
  const box = { center: [400, 200, 100], size: [200, 200, 200] };
  const plain = { version: 2, level: { boxes: [floor, box] }, fps: 10, duration: 0.5 };
  const pictures = new Set();
  const additions = [
    {},
    { level: { boxes: [floor, { ...box, spin: 60 }] } },
    { level: { boxes: [floor, { ...box, shape: "sphere" }] } },
    { level: { boxes: [floor, box], zones: [{ center: [400, 0, 100], size: [200, 200, 200], mode: "Shoulder" }] } },
    { actors: [{ name: "Boss", location: [400, -200, 96] }] },
    { timeline: [{ at: 0, water: [0, 0, 20] }] },
  ];
  for (const addition of additions) {
    await drop({ "a.json": JSON.stringify({ ...plain, ...addition }) });
    await settle();
    await frames(3, 250);
    pictures.add(await page.evaluate("picture()"));
  }
  expect(pictures.size).toBe(additions.length);
});

test("a character that the camera fades is drawn faded", async () => {
  const { page, frames, drop } = await open();
  const pictures = new Set();
  for (const OwnerFade of ["Off", "Fade"]) {
    await drop({ "near.json": JSON.stringify({ version: 2, TargetArmLength: 30, OwnerFade }) });
    await frames(40, 250);
    pictures.add(await page.evaluate("picture()")).add(await page.evaluate("picture()"));
  }
  expect(pictures.size).toBe(2);
});
