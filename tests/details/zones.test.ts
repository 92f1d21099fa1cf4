import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { Actor } from "../../tools/host/ue/Objects";
import { EJibZoneUse } from "../../tools/host/ue/Settings";
import { FLOOR, start } from "../support/play";
import { createWorld, near } from "../support/world";
import { asset, change, longer, style } from "./panel";

const { Layer, Mode } = EJibZoneUse;
const CUT = { bOverride_BlendTime: true, BlendTime: 0 };
const MODES = "exports.Far = () => ({ update(intent) { intent.armLength = 500; } });";

let world, camera;
beforeEach(async () => {
  world = await createWorld([], { Modes: MODES });
  ({ camera } = world.possessed(undefined, (_, made) => made.ModeModules.Add("Modes")));
});

let placed = 0;
const place = (fields, type = "BP_CameraZone") =>
  world.engine.spawn(world.blueprint(type), (made) => {
    made.halfSize.set(300, 300, 300);
    Object.assign(made, { objectName: `Zone${++placed}`, ...fields });
  });
const leave = (zone) => zone.location.set(0, 5000, 0);
const armAfter = (seconds) => (world.run(seconds), Math.round(-world.view.location.x));

describe.each([
  ["a zone's own style", { Style: style("", longer(200)) }, undefined],
  ["a zone's layer", { Use: Layer, Mode: "Far" }, undefined],
  ["a zone's mode", { Use: Mode, Mode: "Far" }, undefined],
  ["a saved volume", { Mode: "Far" }, "BP_CameraVolume"],
])("%s", (_, fields, type) => {
  test("takes its BlendTime to come in, and to go", () => {
    const zone = place({ ...fields, bOverride_BlendTime: true, BlendTime: 2 }, type);
    expect(Math.abs(armAfter(1) - 400)).toBeLessThan(10);
    expect(armAfter(1.1)).toBe(500);
    leave(zone);
    expect(Math.abs(armAfter(1) - 400)).toBeLessThan(10);
    expect(armAfter(1.1)).toBe(300);
  });

  test("cuts at a BlendTime of 0", () => {
    place({ ...fields, ...CUT }, type);
    expect(armAfter(1 / 60)).toBe(500);
  });

  test(type ? "cuts as it comes" : "blends as it comes, for the camera's BlendTime", () => {
    camera.CameraSettings.BlendTime = 1;
    world.run(1 / 60);
    place(fields, type);
    expect(Math.abs(armAfter(0.5) - (type ? 500 : 400))).toBeLessThan(10);
  });
});

test("a style or a layer goes on top of the mode in effect, and a mode replaces it", () => {
  camera.CameraSettings.Styles.Add(style("Wide", longer(100)));
  camera.CameraSettings.DefaultMode = "Far";
  world.run(1);
  const zone = place({ Use: Layer, Mode: "Wide", ...CUT });
  expect(armAfter(1)).toBe(600);
  world.engine.destroy(zone);
  place({ Use: Mode, Mode: "Wide", ...CUT });
  expect(armAfter(1)).toBe(400);
});

test("where zones overlap the highest has the last word, whatever their styles are called", () => {
  const fixed = (Value, Priority) =>
    place({ Style: style("Same", change("Set", "ArmLength", { Value })), Priority, ...CUT });
  const high = fixed(600, 2);
  fixed(450, 1);
  expect(armAfter(1)).toBe(600);
  world.engine.destroy(high);
  expect(armAfter(1)).toBe(450);
  place({ Use: Mode, Mode: "Shoulder", Priority: 2 });
  place({ Use: Mode, Mode: "Far", Priority: 1 });
  expect(camera.driver().rig.modes.top.name).toBe("Shoulder");
});

test("an edit to the style or the asset shows at once, and an empty zone does not tick", () => {
  const zone = place({ Style: style("", longer(100)), ...CUT });
  expect(armAfter(1)).toBe(400);
  zone.Style.Changes.items[0].Value = 150;
  expect(armAfter(1)).toBe(450);
  zone.StyleAsset = asset("DA_Wide", style("", longer(200)));
  expect(armAfter(1)).toBe(500);
  zone.StyleAsset.Style.Changes.Add(longer(50));
  expect(armAfter(1)).toBe(550);
  leave(zone);
  expect([armAfter(1), zone.ticks]).toEqual([300, false]);
});

test("when an edit in play replaces the camera, the zone goes on with the new one, and releases nothing else", () => {
  const zone = place({ Style: style("", longer(100)), ...CUT });
  const replace = () => {
    const actor = camera.GetOwner();
    camera.K2_DestroyComponent();
    camera = actor.addComponent(world.blueprint("AC_Camera"));
  };
  replace();
  expect(armAfter(1)).toBe(400);
  replace();
  const handle = camera.PushCameraMode("Shoulder");
  world.engine.destroy(zone);
  expect(camera.IsHandleActive(handle)).toBe(true);
});

test("a bad style is skipped, with one warning that names it and its zone", () => {
  const zone = place({ StyleAsset: asset("DA_Bad", style("", longer(NaN))) });
  expect(armAfter(1)).toBe(300);
  expect(world.engine.warnings).toEqual([expect.stringContaining(`DA_Bad in ${zone.objectName}`)]);
});

test("Path makes Rail a fixed camera, which moves with that actor", () => {
  const Path = world.engine.spawn(Actor, (made) => made.location.set(500, 500, 400));
  place({ Use: Mode, Mode: "Rail", Path, ...CUT });
  world.run(0.1);
  expect(world.view.location.distanceTo(Path.location)).toBeLessThan(0.01);
  Path.location.z += 100;
  world.run(1 / 60);
  expect(world.view.location.distanceTo(Path.location)).toBeLessThan(0.01);
});

test("a zone passes over an actor without a camera, pushes once for one that is reported twice, and outlives a camera", () => {
  const zone = place({ Style: style("", longer(100)), ...CUT });
  const bystander = world.engine.spawn(Character, (made) => made.location.set(0, 200, 100));
  world.engine.destroy(bystander);
  zone.fire("ReceiveActorBeginOverlap", camera.GetOwner());
  expect(armAfter(0.1)).toBe(400);
  camera.K2_DestroyComponent();
  zone.Style.Changes.items[0].Value = 150;
  world.run(0.1);
  expect(world.engine.warnings).toEqual([]);
});

test("a zone's style goes by its own name or by Style, and is read again only after an edit", () => {
  const zones = ["Wide", ""].map((name) => place({ Style: style(name, longer(100)), ...CUT }));
  world.run(0.1);
  const names = `Layers: Wide in ${zones[0].objectName} 1.00, Style in ${zones[1].objectName} 1.00`;
  expect(camera.fire("GetDebugText")).toContain(names);
  const reads = jest.spyOn(zones[0].Style.Changes, "Get");
  world.run(0.1);
  expect(reads).not.toHaveBeenCalled();
});

describe("a zone's points and bounds", () => {
  const actorAt = (x, y, z, fields = {}) =>
    world.engine.spawn(Actor, (made) => Object.assign(made, fields).location.set(x, y, z));
  const confining = (fields) =>
    place({ Use: Layer, Mode: "Confine", halfSize: new Vec(400, 100, 400), ...CUT, ...fields });

  test("its own style stands on its Path, and moves with it", () => {
    const Path = actorAt(-200, 250, 300, { yaw: 70 });
    place({ Style: style("", change("Set", "Placed", { Value: 1 })), Path, ...CUT });
    world.run(0.2);
    expect(world.view.location).toEqual(near(-200, 250, 300));
    Path.location.z = 400;
    world.run(0.2);
    expect([world.view.location, world.engine.warnings]).toEqual([near(-200, 250, 400), []]);
  });

  test.each([
    ["with no Path", () => undefined],
    ["whatever way its Path is turned", () => actorAt(900, -300, 50, { yaw: 40, pitch: 25, roll: -60 })],
  ])("Confine keeps the camera in its turned box, %s", (_, path) => {
    confining({ yaw: 90, Path: path() });
    expect([armAfter(0.5), world.engine.warnings]).toEqual([100, []]);
  });

  test("the box goes with what the zone is attached to", () => {
    const zone = confining({ yaw: 90, attachParent: actorAt(0, 0, 0) });
    world.run(0.2);
    zone.location.x = -60;
    expect(armAfter(0.5)).toBe(160);
  });

  test("a scenario's zones give both", async () => {
    const box = { center: [0, 0, 200], size: [300, 300, 600], blend: 0 };
    const placed = { ...box, style: [{ Set: "Placed", Value: 1 }], points: [[500, 0, 300]] };
    const seen = [];
    for (const zone of [{ ...box, layer: "Confine" }, placed])
      seen.push((await start({ level: { boxes: [FLOOR], zones: [zone] } })).step(1 / 60).trace.camera[0]);
    expect(seen).toEqual([expect.closeTo(-150), expect.closeTo(500)]);
  });
});
