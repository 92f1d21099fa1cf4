import { readFileSync } from "node:fs";
import { join } from "node:path";
import { amount, choice, flag, group, offset } from "../../Content/Camera/Settings/Setting";
import { generatedFiles } from "../../tools/generate/generatedFiles";
import { header } from "../../tools/generate/header";
import { reference } from "../../tools/generate/reference";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";

test.each(Object.entries(generatedFiles()))("%s is up to date (if not, npm run generate)", (path, text) => {
  expect(readFileSync(join(PACKAGE_ROOT, path), "utf8").replaceAll("\r\n", "\n")).toBe(text);
});

test("the settings schema points at a part of the scenario's that exists", () => {
  const files = generatedFiles();
  const [file, pointer] = JSON.parse(files["schema/settings.schema.json"]).$ref.split("#/");
  expect(JSON.parse(files[`schema/${file}`])).toHaveProperty([...pointer.split("/"), "properties", "Styles"]);
});

describe("the header", () => {
  const declare = (field) => header([{ name: "Sample", fields: { Field: field } }]);

  test.each([
    ["double Field = -1.5;", amount(-1.5, -2, 2, "cm", "")],
    ["int32 Field = 3;", { ...amount(3, 0, 9, "", ""), kind: "integer" }],
    ["bool Field = true;", flag(true, "")],
    ["FVector Field = FVector(1, -2, 3.5);", offset([1, -2, 3.5], "")],
    ["ESide Field = ESide::Right;", choice("Right", "ESide", ["Left", "Right"], "")],
    ['FString Field = TEXT("Follow");', { kind: "text", initial: "Follow", tooltip: "" }],
    ["TEnumAsByte<ETraceTypeQuery> Field = TraceTypeQuery2;", { kind: "channel", initial: 1, tooltip: "" }],
    ["FJibFieldSettings Field;", group("", {})],
  ])("declares %s", (line, field) => {
    expect(declare(field)).toContain(`\t${line}\n`);
  });

  test("gives the range, and a tooltip with its unit and its quotes escaped", () => {
    expect(declare(amount(1, 0, 5, "cm", 'The "gap".'))).toContain(
      'ClampMin = "0", ClampMax = "5", ToolTip = "The \\"gap\\". Unit: cm.")',
    );
  });

  test("gives a field an inline tick, hidden from graphs so that a saved Make node does not set it", () => {
    const text = declare(flag(true, ""));
    expect(text).toContain('EditCondition = "bOverride_Field"');
    expect(text).toMatch(
      /\(EditAnywhere, Category = "\w+", meta = \(InlineEditConditionToggle\)\)\n\tbool bOverride_Field = false;/,
    );
  });

  test("numbers an enum by position, as Puerts' typings do", () => {
    expect(declare(choice("B", "ESide", ["A", "B"], ""))).toContain(
      "enum class ESide : uint8\n{\n\tA = 0,\n\tB = 1,\n};",
    );
  });
});

test("the reference lists top-level settings, nested ones and presets", () => {
  const page = reference();
  expect(page).toContain("| `PitchMin` | -89 | -90 to 90 | degrees |");
  expect(page).toContain("| `Zoom.Step` |");
  expect(page).toMatch(/^\| Shooter \| .*`DefaultMode` Shoulder/m);
});
