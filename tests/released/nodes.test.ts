import { iniValues } from "../../tools/install/ini";
import { pluginFiles } from "../../tools/install/payload";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { NODES } from "../../tools/nodes/table";
import V1 from "../fixtures/v1/nodes.json";
import V2 from "../fixtures/v2/nodes.json";

const ini = String(pluginFiles(PACKAGE_ROOT).get("Config/DefaultJib.ini"));
const redirects = iniValues(ini, "CoreRedirects", "FunctionRedirects").map((value) => {
  const [, owner, from, to] = /^\(OldName="(.*)\.(\w+)",NewName="\1\.(\w+)"\)$/.exec(value);
  return { owner, from, to };
});
const named = (name) => NODES.find((node) => node.name === name);

/** The node that a saved graph gets, by the redirects that an install puts in the project. */
function opened(name) {
  const redirect = redirects.find(({ from }) => from === name);
  return named(name) ?? named(redirect?.to);
}

const SHOWN = { number: "Float", boolean: "Boolean", string: "String" };
const shown = (type) => SHOWN[type] ?? type.replace("UE.", "");
const released = [
  ...Object.entries(V1).map(([name, { pins, type }]) => ({
    release: "1.0",
    name,
    in: pins.map(([pin, of]) => `${pin}: ${shown(of)}`),
    out: type === "void" ? [] : [shown(type)],
  })),
  ...Object.entries(V2).map(([name, pins]) => ({ release: "1.1", name, ...pins })),
];

test.each(released)("$name of $release opens with all its pins", ({ name, in: inputs, out }) => {
  const node = opened(name);
  // Under its own name a node must keep its types: Puerts keeps the saved graph. A redirected one has its wires converted.
  const typed = (text) => (node.name === name ? text : text.replace("Integer", "Float").replace("Handle: ", ""));
  const pins = (list) => Object.entries<{ shown }>(list).map(([pin, type]) => `${pin}: ${type.shown}`);
  const { value } = node;
  expect(pins(node.inputs).map(typed)).toEqual(expect.arrayContaining(inputs.map(typed)));
  const results = value ? [(value.label ? `${value.label}: ` : "") + value.shown] : pins(node.outputs);
  expect(results.map(typed)).toEqual(out.map(typed));
});

test("a redirect leads from a name that is gone, or the editor would ignore it, to a node of that class", () => {
  expect(redirects.length).toBeGreaterThan(0);
  for (const { owner, from, to } of redirects) {
    expect(named(from)).toBeUndefined();
    expect(!!named(to).inScript).toBe(owner.endsWith("AC_InputDevice_C"));
  }
});

test.each(["GetCameraRotation", "IsCameraRotating", "IsGamepad", "IsTouch"])("%s is a pure node", (name) => {
  expect(named(name).kind).toBe("pure");
});
