import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { parseScenario } from "../../tools/sim/parseScenario";
import { parseSettings } from "../../tools/sim/parseSettings";
import { scenarioJsonSchema } from "../../tools/sim/scenarioSchema";

const page = readFileSync(join(__dirname, "../../docs/scenarios.md"), "utf8");
const [scenario, settings] = [...page.matchAll(/```json([^]*?)```/g)].map(([, json]) => JSON.parse(json));
const schema = JSON.parse(JSON.stringify(scenarioJsonSchema()));
const fits = (changes) => z.fromJSONSchema(schema).safeParse({ ...scenario, ...changes }).success;

test("the manual's examples are read, and fit the JSON schema", () => {
  expect(parseScenario(scenario, "s.json").timeline).toHaveLength(3);
  expect(parseSettings(settings, "t.json").Preset).toBe("Action");
  expect([fits({}), fits({ settings }), fits({ settings: "t.json" })]).toEqual([true, true, true]);
});

test.each([{ level: undefined }, { settings: { FieldOfView: 1 } }, { timeline: [{ at: 0, jmup: true }] }])(
  "the JSON schema refuses %j",
  (changes) => expect(fits(changes)).toBe(false),
);

test("the manual names every field", () => {
  const fields = Object.keys({ ...schema.properties, ...schema.properties.timeline.items.properties });
  expect(fields.filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
});
