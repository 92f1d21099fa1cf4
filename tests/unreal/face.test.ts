import ts from "typescript-puerts";
import { PREFERENCE_NAMES } from "../../Content/Camera/Settings/Preferences";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { NATIVE_NODES, NODES } from "../../tools/nodes/table";
import { scripts } from "../support/play";
import { createWorld } from "../support/world";
import { definitionsOf, filesOf, matches, PLUGIN, read, typesOf } from "./cpp";

const CLASSES = ["AC_Camera", "AC_InputDevice"].map((name) => scripts.blueprints[`Camera/Components/${name}`]);
const names = (list) => list.map(({ name }) => name);

test("whatever Puerts reflects of the components has a row, and each name one row", () => {
  const reflected = CLASSES.flatMap(({ fields, methods }) => [...Object.keys(fields), ...methods]);
  const undescribed = reflected.filter((name) => !names(NODES).includes(name));
  expect(undescribed).toEqual(["ReceiveBeginPlay", "ReceiveTick", "ReceiveEndPlay"]);
  expect([...new Set(names(NODES))]).toEqual(names(NODES));
});

test("getters are pure, handles are integers, and a blend time that is left alone blends", () => {
  const getters = NODES.filter(({ name, section }) => /^(Get|Is|Has)[A-Z]/.test(name) && section !== "Internal");
  expect(new Set(getters.map(({ kind }) => kind))).toEqual(new Set(["pure"]));
  const pins = NODES.flatMap(({ inputs, outputs }) => Object.entries({ ...inputs, ...outputs }));
  const all = (name, key) => new Set(pins.filter(([each]) => each === name).map(([, pin]) => pin[key]));
  expect([all("Handle", "shown"), all("BlendTime", "initial")]).toEqual([new Set(["Integer"]), new Set([-1])]);
});

// The editor passes a graph's pins by position, and script that leaves one out should get what the graph would.
test("script implements each node, with the row's pins and defaults", () => {
  const source = ts.createSourceFile("", read("Content/Camera/Components/AC_Camera.ts"), ts.ScriptTarget.Latest, true);
  const methods = source.statements.find(ts.isClassDeclaration).members.filter(ts.isMethodDeclaration);
  const valueOf = (text) => (text === "NO_SOCKET" ? "None" : text && JSON.parse(text));
  const pinsOf = (name) =>
    methods
      .find((method) => method.name.getText() === name)
      .parameters.map((pin) => [pin.name.getText(), valueOf(pin.initializer?.getText())]);
  const events = NATIVE_NODES.filter(({ specifiers }) => specifiers.includes("BlueprintImplementableEvent"));
  expect(CLASSES[0].methods).toEqual(expect.arrayContaining(names(events)));
  for (const { name, inputs, outputs } of events) {
    const pins = Object.entries({ ...inputs, ...outputs }).map(([pin, { initial }]) => [pin, initial]);
    expect({ [name]: pinsOf(name) }).toEqual({ [name]: pins });
  }
});

test.each(NODES.filter(({ inScript }) => inScript))("the decorators of $name say what its row does", (node) => {
  const { type, pins = [], specifiers } = { ...CLASSES[0].face, ...CLASSES[1].face }[node.name];
  expect(specifiers).toMatchObject({ Category: node.category, ToolTip: node.about });
  expect("BlueprintPure" in specifiers).toBe(node.kind === "pure");
  expect(pins).toEqual(Object.entries(node.inputs).map(([name, { script }]) => [name, script]));
  expect(type).toBe(node.value?.script ?? "void");
});

test("the host's component starts with the table's defaults", async () => {
  const { camera } = (await createWorld()).spawn();
  expect([camera.OccluderOpacity, camera.Occluders, camera.BindLookInput]).toEqual([0.25, 0, true]);
  expect([camera.ModeModules.Num(), camera.LookAction]).toEqual([0, undefined]);
});

test("a running camera reads the bridge's out parameters by the header's names, in its order", async () => {
  const { engine, possessed } = await createWorld();
  const module = engine.vm.require("Camera/Engine/Outs", "") as { Outs };
  const { Outs } = module;
  const made = jest.spyOn(module, "Outs").mockImplementation((...list) => new Outs(...list));
  possessed();
  const outs = typesOf(PLUGIN.files["JibBridge.h"])[0]
    .functions.map(({ parameters }) => names(parameters.filter(({ type }) => /^\w+&$/.test(type))))
    .filter((list) => list.length > 0);
  expect(outs).not.toEqual([]);
  expect(made.mock.calls).toEqual(expect.arrayContaining(outs));
});

describe("drop-downs", () => {
  test.each([
    ["GetFlagPreferenceNames", true],
    ["GetNumberPreferenceNames", false],
  ])("%s lists the preferences of its kind", (name, isFlag) => {
    const [, list] = new RegExp(`::${name}\\(\\)\n\\{\n(.*)`).exec(PLUGIN.files["JibLibrary.cpp"]);
    const expected = PREFERENCE_NAMES.filter((each) => (SETTINGS[each].kind === "flag") === isFlag);
    expect(matches(list, /"(\w+)"/g).map(([, each]) => each)).toEqual(expected);
  });

  test("each takes its options from a function that exists", () => {
    const texts = [...filesOf(PLUGIN, ".h").map(([, text]) => text), ...Object.values(scripts.modules)];
    const paths = texts.flatMap((text) => matches(text, /GetOptions = "\/Script\/Jib\.(\w+):(\w+)"/g));
    const defined = filesOf(PLUGIN, ".cpp").flatMap(([, text]) => definitionsOf(text));
    expect(paths.length).toBeGreaterThan(3);
    for (const [, owner, name] of paths)
      expect(defined.map((item) => `${item.owner} ${item.name}`)).toContain(`U${owner} ${name}`);
  });
});
