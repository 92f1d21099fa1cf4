import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { MAIN } from "../cli/jib";

export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.JIB_CHROMIUM || onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("These tests need chromium on PATH, or its path in JIB_CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
}

export async function startPlay(...args) {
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
  Object.assign(window, { advance, trace });
}

export async function openPlayground(browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 920, height: 420 },
    deviceScaleFactor: 0.5,
    ...options,
  });
  context.setDefaultTimeout(100_000);
  const page = await context.newPage();
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addInitScript(takeOverFrames);

  /** Runs frames, and gives the last one's trace line. */
  const frames = (count = 1, milliseconds = 100) => page.evaluate(`advance(${count}, ${milliseconds})`);
  const load = async () => {
    await page.goto(url);
    await page.getByText("Save recording").waitFor({ state: "attached" });
    return frames(2);
  };
  /** A row of the panel, with the folders around it opened. */
  const row = async (name) => {
    const found = page
      .locator(".lil-controller")
      .filter({ has: page.locator(".lil-name", { hasText: RegExp(`^${name}$`) }) });
    await found.evaluate((inner) => {
      for (let folder; (folder = inner.closest(".lil-closed"));) folder.classList.remove("lil-closed");
    });
    return found.locator("input, select");
  };
  /** Drops files, given as texts by name, and gives the message that follows. */
  const drop = async (files) => {
    await page.evaluate((texts) => {
      document.getElementById("message").hidden = true;
      const dataTransfer = new DataTransfer();
      for (const name in texts) dataTransfer.items.add(new File([texts[name]], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
    return page.locator("#message:visible", { hasNotText: /^Reading/ }).textContent();
  };
  const save = async (button, path) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(button).click()]);
    await download.saveAs(path);
  };
  return { page, errors, frames, load, row, drop, save, first: await load(), close: () => context.close() };
}
