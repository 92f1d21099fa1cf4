import { usePlayground } from "./browser";

const { reuse, expectReplay } = usePlayground();

const settings = (json) => ({ "settings.json": JSON.stringify({ version: 2, ...json }) });
const WIDE = { Wide: [{ Set: "FieldOfView", Value: 110 }] };

test("a rule is made, says live why it holds or not, and follows its style's name", async () => {
  const tab = await reuse();
  const { page, frames, drop, click, field, type, message, exported } = tab;
  const status = async (count = 1) => (await frames(count), page.getByLabel("Rule 1").locator(".status").innerText());
  await drop(settings({ Styles: WIDE, Layers: ["Wide"] }));
  await click("Add a rule");
  await (await field("Pushed as")).selectOption("Layer");
  await (await field("Pushes")).selectOption("Wide");
  for (const [name, text] of Object.entries({ Signal: "Health", Below: "30", Above: "1", Delay: "0.5", Hold: "1" }))
    await type(name, text);
  const rule = { When: [{ Signal: "Health", Below: 30, Above: 1 }], Layer: "Wide", Delay: 0.5, Hold: 1 };
  expect(await exported()).toEqual({ version: 2, Styles: WIDE, Rules: [rule] });
  expect(await status(8)).toBe("Off: it needs Health above 1 and below 30, which is 0.");

  await (await field("Health slider")).fill("20");
  expect(await status(2)).toMatch(/^Comes in after 0\.[34] s/);
  expect(await status(12)).toBe("In effect.");
  expect((await frames(1)).fov).toBe(110);
  await type("Health", "45");
  expect(await status(2)).toMatch(/^Leaves in 0\.[89] s: .*which is 45/);

  await type("Above", "40");
  expect(await message()).toMatch(/Rules\[0\].*can never hold/);
  await type("Style name", "Hurt");
  expect((await exported()).Rules).toEqual([{ ...rule, Layer: "Hurt" }]);
  await click("Delete");
  expect(await exported()).toEqual({ version: 2 });
  await click("Undo");
  expect((await exported()).Rules).toEqual([{ ...rule, Layer: "Hurt" }]);
  await expectReplay(tab);
});

test("a tag is ticked, and counts for its parent; the transition that a change takes is marked, and keeps its ends", async () => {
  const { page, frames, drop, click, field, type, exported } = await reuse();
  const Rules = [
    { When: [{ Signal: "State.Combat" }], Mode: "Wide" },
    { When: [{ Signal: "State.Combat.Melee" }], Mode: "Shoulder", Priority: -1 },
  ];
  await drop(settings({ Styles: WIDE, Rules }));
  await click("Add a transition");
  await type("Seconds", "2");
  await (await field("Shape")).selectOption("Linear");
  await (await field("State.Combat.Melee is set")).check();
  expect(await frames(10)).toMatchObject({ mode: "Wide", fov: expect.closeTo(100, 0) });
  expect(await page.locator("#passage").innerText()).toMatch(/Follow > Wide, 2 s Linear/);
  expect(await page.locator(".active").evaluateAll((all) => all.map((each) => each.ariaLabel))).toEqual([
    "Rule 1",
    "Transition 1",
  ]);
  expect(await page.getByLabel("Rule 2").innerText()).toContain("Wide ranks higher");
  await (await field("State.Combat is set")).uncheck();
  expect((await frames(2)).mode).toBe("Follow");

  await (await field("Shape")).selectOption("Keys");
  await type("Key value", "0.4");
  await page.locator(".curve").scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(".curve circle").nth(2).boundingBox();
  await page.mouse.click(x + 3, y + 3);
  await type("Key value", "3");
  expect((await exported()).Transitions[0].Curve.join(" ")).toBe("0,0 0.25,0.25 0.5,1 0.75,0.75 1,1");
});

test("a rule for a style that is not there is named, and can be removed; a misspelt signal is, until it is mended", async () => {
  const { page, frames, drop, click, type, exported } = await reuse();
  const notices = async () => (await frames(2), page.locator("#warnings").innerText());
  await drop(settings({ Rules: [{ When: [{ Signal: "Aiming" }], Mode: "Ghost" }], Transitions: [{ To: "Ghost" }] }));
  expect(await notices()).toMatch(/"Ghost"/);
  await click("Remove Ghost");
  expect([await notices(), await exported()]).toEqual(["", { version: 2 }]);

  await drop(settings({ Rules: [{ When: [{ Signal: "Aimng" }], Mode: "Shoulder" }] }));
  expect(await notices()).toMatch(/Did you mean "Aiming"/);
  await type("Signal", "Aiming");
  expect(await notices()).toBe("");
});
