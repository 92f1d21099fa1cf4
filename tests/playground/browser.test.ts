import { execFileSync } from "node:child_process";
import { MAIN } from "../cli/jib";
import { FLOOR_OBJ, roughly, usePlayground } from "./browser";

const { open, file, expectReplay } = usePlayground();

test("the mouse turns the camera as in Unreal, with no jump on capture, and W walks where it looks", async () => {
  const { page, frames, first } = await open();
  expect(first).toMatchObject({ yaw: 0, pitch: 0, mode: "Follow" });
  await page.mouse.click(200, 150);
  await page.waitForFunction("document.pointerLockElement", null, { polling: 50 });
  const move = (movementX, movementY) =>
    page.evaluate((init) => document.pointerLockElement.dispatchEvent(new PointerEvent("pointermove", init)), {
      pointerType: "mouse",
      movementX,
      movementY,
    });
  await move(900, 900);
  await move(500, 100);
  const turned = await frames(4, 250);
  expect([turned.yaw, turned.pitch]).toEqual([expect.closeTo(56, 3), expect.closeTo(-11.2, 3)]);

  await page.keyboard.down("w");
  const [x, y] = (await frames(2)).character;
  expect((Math.atan2(y, x) * 180) / Math.PI).toBeCloseTo(56, 0);
});

test("the arrows look around without scrolling the panel", async () => {
  const { page, frames } = await open();
  await page.evaluate("addEventListener('keydown', (event) => (window.scrolls = !event.defaultPrevented))");
  await page.keyboard.down("ArrowUp");
  expect((await frames(1)).pitch).toBeGreaterThan(0);
  expect(await page.evaluate("scrolls")).toBe(false);
});

test("a gamepad turns the camera past its dead zone, and its buttons act", async () => {
  const { page, frames } = await open();
  const hold = (axes, button) =>
    page.evaluate(`navigator.getGamepads = () => [null, { mapping: "standard", axes: [${axes}],
      buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: i === ${button} })) }]`);
  await hold([0, 0, 0.15, 0.1], -1);
  expect((await frames(1)).yaw).toBe(0);
  await hold([0, 0, 1, 0], 1);
  expect(await frames(4)).toMatchObject({ yaw: expect.closeTo(54.900331, 5), halfHeight: 42 });
});

test("one finger walks while another turns the camera", async () => {
  const { page, frames } = await open({ hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const fingers = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await fingers("touchStart", [100, 200], [400, 150]);
  await fingers("touchMove", [100, 120], [500, 150]);
  await fingers("touchMove", [100, 120], [500, 150]);
  const { yaw, character } = await frames(4, 150);
  expect(yaw).toBeCloseTo(19.2, 2);
  expect(character[0]).toBeGreaterThan(200);
});

test("a setting changes the view, overrides a preset until it is reset, survives a reload, and exports", async () => {
  const { page, frames, field, type, click, load, save } = await open({
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const before = await page.evaluate("picture()");
  await type("FieldOfView", "60");
  expect(await page.evaluate("picture()")).not.toBe(before);
  expect((await frames(3, 250)).fov).toBeCloseTo(60, 1);
  await (await field("Preset")).selectOption("Action");
  await type("TargetArmLength", "300");

  expect(await load()).toMatchObject({ fov: 60, arm: expect.closeTo(300, -1) });
  expect(await page.locator(".edited > span").allTextContents()).toEqual(["Preset", "TargetArmLength", "FieldOfView"]);
  await (await field("Reset TargetArmLength")).click();
  expect(await (await field("TargetArmLength")).inputValue()).toBe("400");
  expect(await save("Export JSON")).toEqual({ version: 2, Preset: "Action", FieldOfView: 60 });
  await click("Copy for Unreal");
  await page.getByText(/^Copied\. In Unreal/).waitFor();
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(/[(,]Preset=Action,.*,FieldOfView=60\.0+,/);
});

test("each mode and layer has a key, and a recording through them and every view replays to the same trace", async () => {
  const tab = await open();
  const { page, frames, drop } = tab;
  await page.keyboard.down("w");
  await page.keyboard.down("ArrowRight");
  const steps = {
    Platformer: "2 Space",
    Shoulder: "3 f x v",
    LockOn: "4 g c",
    Rail: "5 v i",
    FreeFly: "6",
    FirstPerson: "7",
    Group: "8",
    Follow: "1 r h v t y",
  };
  for (const [mode, keys] of Object.entries(steps)) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await frames(1, 16.7);
    expect((await frames(1, 83.1)).mode).toBe(mode);
  }
  await drop({ "near.json": '{ "TargetArmLength": 150 }' });
  await frames(2);
  expect(await page.locator("#debug").textContent()).toMatch(/Current Device[^]*Layers:[^]*AimAssist\W+\d/);
  await expectReplay(tab);
});

test("the photo mode flies, rolls and zooms while the game stands still, and then gives it back", async () => {
  const { page, frames } = await open();
  for (const key of ["3", "Space"]) await page.keyboard.press(key);
  const aloft = await frames(2);
  await page.keyboard.press("p");
  for (const key of ["e", "]", "="]) await page.keyboard.down(key);
  const photo = await frames(8);
  expect(photo).toMatchObject({ mode: "FreeFly", character: aloft.character });
  expect(photo.camera[2]).toBeGreaterThan(aloft.camera[2] + 50);
  expect(photo.roll).toBeGreaterThan(5);
  expect(photo.fov).toBeLessThan(aloft.fov - 5);
  await page.keyboard.press("p");
  const after = await frames(8, 250);
  expect([after.mode, after.character[2]]).toEqual(["Shoulder", expect.closeTo(96, 0)]);
});

test("a bad file shows a message as text, and the tuning and the level stay", async () => {
  const { page, frames, drop, first } = await open();
  expect(await drop({ "tuned.JSON": '\uFEFF{ "version": 1, "FieldOfView": 70 }' })).toContain("tuned.JSON");
  expect(await drop({ "a.json": '{ "FieldOfView": 80, "Smothing": 1 }' })).toMatch(/a\.json.*Smothing/);
  expect(await drop({ "b.json": "{ 1 }" })).toMatch(/b\.json: line 1/);
  expect(await drop({ "<img src=x>.txt": "hello" })).toContain("<img src=x>.txt");
  expect(await drop({ "c.glb": "glTF" })).toMatch(/c\.glb.*cut short/);
  expect(await drop({ "e.json": "{}", "f.json": "{}" })).toMatch(/e\.json, f\.json.*at a time/);
  expect(await drop({ "d.obj": "# nothing" })).toMatch(/d\.obj.*no triangles/);
  expect(await page.locator("#message img").count()).toBe(0);
  expect(await frames(3, 250)).toMatchObject({ fov: expect.closeTo(70, 1), character: roughly(first.character) });
});

test("a dropped glTF needs its buffer, and is then played on", async () => {
  const { frames, drop } = await open();
  // Bytes below 128 pass through text unchanged. They are the floats 8 and 32.
  const corners = Buffer.from(new Float32Array([0, 8, 0, 0, 8, 32, 32, 8, 0]).buffer).toString("latin1");
  const gltf = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: "data/roof.bin", byteLength: 36 }],
  });
  expect(await drop({ "roof.gltf": gltf })).toMatch(/roof\.bin.*drop/);
  expect(await drop({ "Roof.BIN": corners })).toContain("100 cm");
  expect((await frames(2)).character[2]).toBeCloseTo(896, -1);
});

test("a named level and a team's modes are played, and replay", async () => {
  const wide = file("wide.ts", "export const Wide = () => ({ update(intent) { intent.fov = 110; } });");
  const narrow = file("narrow.ts", "export const Narrow = () => ({ update(intent) { intent.fov = 50; } });");
  const modes = ["--modes", wide, "--modes", narrow];
  const tab = await open({
    args: [file("floor.obj", FLOOR_OBJ), "--scale", "50", "--up", "y", "--spawn", "100,-200,250", ...modes],
  });
  expect(tab.first.character).toEqual([100, -200, 346].map((value) => expect.closeTo(value, -1)));
  await tab.page.keyboard.press("9");
  expect(await tab.frames(4, 250)).toMatchObject({ mode: "Wide", fov: 110 });
  await tab.page.keyboard.press("0");
  expect(await tab.frames(4, 250)).toMatchObject({ mode: "Narrow", fov: 50 });
  await expectReplay(tab, 0, ...modes);
});

test.each([
  [["missing.obj"], /missing\.obj.*no such file/],
  [["--port", "80.5"], /--port/],
  [["--at", "3"], /--at.*a scenario or a recording/],
  [["--scale", "10"], /--scale.*level/],
  [["place.json", "--up", "z"], /--up.*a scenario gives its own/],
])("jib play %j is refused", (args, message) => {
  const run = () => execFileSync(process.execPath, [MAIN, "play", ...args], { stdio: "pipe", timeout: 100_000 });
  expect(run).toThrow(expect.objectContaining({ status: 2, message: expect.stringMatching(message) }));
});
