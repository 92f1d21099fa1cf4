import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { findBrowser } from "../../tools/build/browser";
import { MAIN } from "../cli/jib";
import { scratch } from "../io/helpers";

/** In metres, Y up: a floor at a height of 5. */
export const FLOOR_OBJ = "v -20 5 -20\nv -20 5 20\nv 20 5 20\nv 20 5 -20\nf 1 2 3 4\n";

export const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 0.25, hasTouch: true, isMobile: true };

/** The two JavaScript engines may round Math's functions differently. */
export const roughly = (line) =>
  JSON.parse(JSON.stringify(line), (_, value) => (typeof value === "number" ? expect.closeTo(value, 4) : value));

async function startPlay(...args) {
  const child = spawn(process.execPath, [MAIN, "play", "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), once(child, "exit")]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error(`jib play gave no URL, but ${line}`);
  return { url, stop: () => child.kill() };
}

/** Runs in the page. The test gives each display frame itself, so the machine's speed changes nothing. */
function takeOverFrames() {
  let waiting = [];
  let now = 0;
  let paints = false;
  const trace = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  addEventListener("jib-frame", (event) => trace.push((event as CustomEvent).detail));
  const advance = (count, milliseconds) => {
    for (let i = 0; i < count; i++) {
      const due = waiting;
      waiting = [];
      now += milliseconds;
      for (const callback of due) callback(now);
    }
    return trace.at(-1);
  };
  // With no graphics card, drawing is nearly all of a frame's cost. It is done only for a picture.
  for (const name of ["drawElements", "drawArrays", "clear"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      window["draws"]++;
      if (paints) draw.apply(this, args);
    };
  }
  const picture = () => {
    // The page draws only what has changed, and the last drawing was skipped.
    document.querySelector("canvas").dispatchEvent(new Event("webglcontextrestored"));
    paints = true;
    advance(1, 100);
    paints = false;
    return document.querySelector("canvas").toDataURL();
  };
  Object.assign(window, { advance, trace, picture, draws: 0 });
}

async function openTab(context, url, errors, file) {
  const page = await context.newPage();
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  const dialogs = [];
  page.on("dialog", (dialog) => (dialogs.push(dialog.type()), dialog.accept()));
  await page.addInitScript(takeOverFrames);

  /** Runs frames, and gives the last one's trace line. */
  const frames = (count = 1, milliseconds = 100) => page.evaluate(`advance(${count}, ${milliseconds})`);
  /** Gives frames until a replay has run its scenario through. */
  const settle = async () => {
    await page.waitForFunction("advance(1, 1), document.getElementById('working').hidden", null, { polling: 50 });
    return frames(1, 1);
  };
  const load = async () => {
    await page.goto(url);
    await page.getByText("Save recording").waitFor({ state: "attached" });
    return frames(2);
  };
  /** Opens the panel's tab and the folders that a control is in. */
  const reveal = async (control) => {
    await control.evaluate((inner) => {
      const tab = [...document.querySelectorAll("aside section")].indexOf(inner.closest("section"));
      document.querySelectorAll<HTMLElement>("aside > nav button")[tab]?.click();
      for (let folder; (folder = inner.closest("details:not([open])"));) folder.open = true;
    });
    return control;
  };
  const field = (name) => reveal(page.getByLabel(name, { exact: true }).first());
  /** Types into a field, and stays in it. */
  const write = async (name, text) => {
    await (await field(name)).selectText();
    await page.keyboard.type(text);
  };
  const type = (name, text) => write(name, `${text}\n`);
  /** A message's button is hidden with it, while one in the panel can be revealed. */
  const click = async (label) =>
    (await reveal(page.locator("button:not(#message[hidden] *)", { hasText: label }).first())).click();
  const message = () => page.locator("#message:visible").textContent();
  /** Drops files, given as texts by name. */
  const letGo = (files) =>
    page.evaluate((texts) => {
      document.getElementById("message").hidden = true;
      const dataTransfer = new DataTransfer();
      for (const name in texts) dataTransfer.items.add(new File([texts[name]], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  const drop = (files) => letGo(files).then(message);
  /** Clicks a button that saves a file, or does so by a function, and gives what is in it. */
  const save = async (label, name = "saved.json") => {
    const [download] = await Promise.all([page.waitForEvent("download"), label.call ? label() : click(label)]);
    await download.saveAs(file(name));
    return JSON.parse(readFileSync(file(name), "utf8"));
  };
  /** What Export JSON gives, with no pointer and no file. */
  const exported = () =>
    page.evaluate(async () => {
      const { createObjectURL } = URL;
      let blob;
      URL.createObjectURL = (given) => ((blob = given), "javascript:void 0");
      [...document.querySelectorAll("button")].find((each) => each.textContent === "Export JSON").click();
      URL.createObjectURL = createObjectURL;
      return JSON.parse(await blob.text());
    });
  return {
    page,
    dialogs,
    frames,
    settle,
    load,
    field,
    write,
    type,
    click,
    message,
    letGo,
    drop,
    save,
    exported,
    first: await load(),
  };
}

/** A browser and a server for the tests of one file. A page that logs an error fails its test. */
export function usePlayground() {
  jest.setTimeout(300_000);
  const folder = scratch();
  const file = (name, text?) => {
    if (text) writeFileSync(join(folder, name), typeof text === "string" ? text : JSON.stringify(text));
    return join(folder, name);
  };
  const servers = new Map();
  const errors = [];
  /** By their options. A window costs more than a test, so each is kept open by a blank first tab. */
  const contexts = new Map();
  /** The tabs that outlast a test, by their options. */
  const kept = new Map();
  let browser, context;

  beforeAll(async () => {
    const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
    if (!findBrowser()) throw new Error("These tests need Chromium, Chrome or Edge; JIB_CHROMIUM can name one.");
    browser = await chromium.launch({ executablePath: findBrowser(), args });
  });
  afterAll(async () => {
    for (const server of servers.values()) server.stop();
    await browser?.close();
  });
  afterEach(async () => {
    for (const page of context?.pages().slice(1) ?? []) {
      await page.evaluate("localStorage.clear()");
      if (![...kept.values()].some((tab) => tab.page === page)) await page.close();
    }
    await context?.unrouteAll();
    expect(errors.splice(0)).toEqual([]);
  });

  /** Opens `jib play ARGS`. A test's tabs share their storage. */
  const open = async ({ args = [], ...options } = {}) => {
    if (!servers.has(String(args))) servers.set(String(args), await startPlay(...args));
    context = contexts.get(JSON.stringify(options));
    if (!context) {
      context = await browser.newContext({ viewport: { width: 920, height: 520 }, deviceScaleFactor: 0.5, ...options });
      contexts.set(JSON.stringify(options), context);
      context.setDefaultTimeout(100_000);
      await context.newPage();
    }
    return openTab(context, servers.get(String(args)).url, errors, file);
  };
  /** Like `open`, but loads no page: the last test's game goes on, with no tuning, in Follow, from the spawn. */
  const reuse = async (options = {}) => {
    const key = JSON.stringify(options);
    if (!kept.has(key)) return kept.set(key, await open(options)).get(key);
    const tab = kept.get(key);
    context = tab.page.context();
    await tab.page.evaluate("document.activeElement.blur(), dispatchEvent(new StorageEvent('storage'))");
    for (const key of ["`", "h"]) await tab.page.keyboard.press(key);
    await tab.frames(4, 250);
    return tab;
  };
  const traceOf = (scenario, ...flags) => {
    const args = [MAIN, "run", scenario, "--trace", file("trace.jsonl"), ...flags];
    expect(spawnSync(process.execPath, args, { encoding: "utf8" }).stderr).toBe("");
    return readFileSync(file("trace.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  };
  /** The tab's recording gives, under jib run, the frames that the tab has shown since the given one. */
  const expectReplay = async (tab, since = 0, ...flags) => {
    await tab.save("Save recording", "recording.json");
    const played = await tab.page.evaluate(`trace.slice(${since})`);
    expect(traceOf(file("recording.json"), ...flags)).toEqual(played.map(roughly));
  };
  return { open, reuse, file, traceOf, expectReplay };
}
