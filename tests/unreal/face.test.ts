import { PREFERENCE_NAMES } from "../../Content/Camera/Settings/Preferences";
import { SETTINGS } from "../../Content/Camera/Settings/Table";
import { cameraMembers } from "../../tools/generate/blueprintFace";
import { JibCameraBase } from "../../tools/host/ue/Jib";
import RELEASED from "../fixtures/v1/nodes.json";
import { scripts } from "../support/play";
import { createWorld } from "../support/world";
import { definitionsOf, filesOf, matches, PLUGIN, typesOf } from "./cpp";

const members = cameraMembers();
const current = members.filter(({ successor }) => !successor);
const CLASSES = ["AC_Camera", "AC_InputDevice"].map((name) => scripts.blueprints[`Camera/Components/${name}`]);
const [base] = typesOf(PLUGIN.files["JibCameraBase.h"]);
const names = (list) => list.map(({ name }) => name);

test("every node and property has a category and a tooltip", () => {
  expect(names(members.filter(({ category, tooltip }) => !category.startsWith("Camera") || !tooltip))).toEqual([]);
  const reflected = CLASSES.flatMap(({ fields, methods }) => [...Object.keys(fields), ...methods]);
  const undescribed = reflected.filter((name) => !names(members).includes(name));
  expect(undescribed).toEqual(["ReceiveBeginPlay", "ReceiveTick", "ReceiveEndPlay", "GetDebugText"]);
});

test("getters are pure, handles are integers, and a blend time that is left alone blends", () => {
  const getters = current.filter(({ name }) => /^(Get|Is|Has|Uses)[A-Z]/.test(name));
  expect(new Set(getters.map(({ kind }) => kind))).toEqual(new Set(["Pure"]));
  const pins = current.flatMap(({ inputs, outputs }) => [...inputs, ...outputs]);
  const all = (name, key) => new Set(pins.filter((pin) => pin.name === name).map((pin) => pin[key]));
  expect([all("Handle", "type"), all("BlendTime", "initial")]).toEqual([new Set(["Integer"]), new Set(["-1"])]);
});

test("a node of release 1.0 has the pins that it had, and a deprecated one names a node that exists", () => {
  const face = { ...CLASSES[0].face, ...CLASSES[1].face };
  expect(face).toMatchObject(RELEASED);
  expect(Object.keys(RELEASED).filter((name) => "BlueprintPure" in face[name].specifiers)).toEqual([]);
  for (const { successor } of members.filter((member) => member.successor))
    expect(names(current)).toContain(successor.replace(/^Use |[ .]/g, ""));
});

test("script implements each of the header's nodes, with the same pins and defaults", async () => {
  const { prototype } = (await createWorld()).blueprint("AC_Camera");
  const events = base.functions.filter(({ specifiers }) => specifiers?.includes("BlueprintImplementableEvent"));
  expect(CLASSES[0].methods).toEqual(expect.arrayContaining(names(events)));
  for (const { name, parameters } of events) {
    const { inputs = [] } = members.find((member) => member.name === name) ?? {};
    const initialOf = (pin) =>
      inputs.find((input) => input.name === pin)?.initial?.replace("None", "Actors_1.NO_SOCKET");
    const list = parameters.map((pin) => pin.name + (pin.optional ? ` = ${initialOf(pin.name)}` : "")).join(", ");
    expect(String(prototype[name]).split(" {")[0]).toBe(`${name}(${list})`);
  }
});

test("the host's component has the header's properties, with their defaults", async () => {
  const { camera } = (await createWorld()).spawn();
  expect(names(base.properties).filter((name) => !Object.hasOwn(JibCameraBase.prototype, name))).toEqual([]);
  const plain = members.filter(({ kind, outputs }) => kind === "Property" && /^[\d.tf]/.test(outputs[0].initial ?? ""));
  expect(plain.length).toBeGreaterThan(3);
  for (const { name, outputs } of plain) expect(`${name} ${camera[name]}`).toBe(`${name} ${outputs[0].initial}`);
});

test("script names the bridge's out parameters in the header's order", () => {
  const lists = Object.values(scripts.modules).flatMap((code) =>
    matches(code, /new Outs_1\.Outs\((.*)\)/g).map(([, list]) => list.replaceAll('"', "")),
  );
  const outs = typesOf(PLUGIN.files["JibBridge.h"])[0]
    .functions.map(({ parameters }) => names(parameters.filter(({ type }) => /^\w+&$/.test(type))).join(", "))
    .filter(Boolean);
  expect(outs).toHaveLength(4);
  expect(lists).toEqual(expect.arrayContaining(outs));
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
