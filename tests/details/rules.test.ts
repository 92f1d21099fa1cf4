import { BY_OPTIONS, CURVE_OPTIONS } from "../../Content/Camera/Settings/Details";
import { CurveFloat, JibCondition, JibRule, JibTransition } from "../../tools/host/ue/Settings";
import { samples } from "../support/docs";
import { play } from "../support/play";
import { createWorld } from "../support/world";
import { change, key, longer, style } from "./panel";

/* eslint-disable @typescript-eslint/no-explicit-any -- reflected fields exist only at run time */

const made = (type, fields): any => Object.assign(new type(), fields);
const tagged = (row, name) => Object.assign(row.Tag, { TagName: name }) && row;
const condition = (signal, fields = {}) => made(JibCondition, { Signal: BY_OPTIONS.indexOf(signal), ...fields });

function rule(Name, ...conditions) {
  const row = made(JibRule, { Name });
  row.When.items = conditions;
  return row;
}

function curved(To, ...keys) {
  const row = made(JibTransition, { To, bOverride_Time: true, Time: 1, Curve: CURVE_OPTIONS.indexOf("Custom") });
  row.CustomCurve.EditorCurveData.Keys.items = keys;
  return row;
}

async function game(lists = {}) {
  const world = await createWorld();
  const { actor, camera } = world.possessed(undefined, (_, { CameraSettings }) => {
    const all = { Styles: [style("Far", longer(200))], ...lists };
    for (const [name, items] of Object.entries(all)) CameraSettings[name].items = items;
  });
  return { ...world, actor, camera, arm: () => -world.view.location.x };
}

test("a rule goes by a tag that is picked in Details, and so does a style", async () => {
  const { actor, run, arm, view } = await game({
    Styles: [
      style("Far", longer(200), tagged(change("Add", "FieldOfView", { By: "GameplayTag", Value: 10 }), "State.Hurt")),
    ],
    Rules: [rule("Far", tagged(condition("GameplayTag"), "State.Combat"))],
  });
  const seen = [["State.Combat.Melee"], ["State.Hurt", "State.Combat"], []].map((tags) => {
    actor.gameplayTags = tags;
    run(1);
    return [Math.round(arm()), view.fov];
  });
  expect(seen).toEqual([
    [500, 90],
    [500, 100],
    [300, 90],
  ]);
});

test("tags cost one crossing a frame, and none while no setting could name one", async () => {
  const crossings = async (...Rules) => {
    const { actor, run, engine } = await game({ Rules });
    actor.gameplayTags = ["State.Idle"];
    run(0.1);
    return engine.crossings;
  };
  const base = await crossings();
  expect(await crossings(rule("Far", condition("Aiming")))).toBe(base);
  expect(await crossings(rule("Far", tagged(condition("GameplayTag"), "State.Combat")))).toBe(base + 1);
});

test("an entry that is still empty is passed over, and a faulty one is named by its place and skipped", async () => {
  const { camera, run, arm, engine } = await game({
    Rules: [rule(""), rule("Shoulder", condition("GameplayTag")), rule("Far", condition("Aiming"))],
    Transitions: [made(JibTransition, {}), curved("Far", key(0, 0), key(1, 0.5))],
  });
  camera.SetAiming(true);
  run(0.5);
  expect([arm(), ...engine.warnings]).toEqual([
    expect.closeTo(500),
    "Jib: Rules[1].When[0].Signal: must not be empty. The rule is skipped.",
    "Jib: Transitions[1].Curve[1]: the curve must end at [1, 1], not [1, 0.5]. The transition is skipped.",
  ]);
});

test("a drawn curve is followed, stays within the blend where its tangents swing out, and may be an asset", async () => {
  const row = curved("Far", key(0, 0, { InterpMode: 2, LeaveTangent: 4 }), key(1, 1, { ArriveTangent: -1 }));
  const { camera, run, arm, engine } = await game({ Transitions: [row] });
  const shares = () => {
    const handle = camera.PushCameraMode("Far");
    const seen = [0.25, 0.5].map((seconds) => (run(seconds), (arm() - 300) / 200));
    camera.ReleaseHandle(handle, 0);
    run(0.1);
    return seen;
  };
  expect(shares()).toEqual([expect.closeTo(0.766, 2), expect.closeTo(1, 5)]);
  row.CustomCurve.ExternalCurve = new CurveFloat();
  row.CustomCurve.ExternalCurve.FloatCurve.Keys.items = [key(0, 0), key(1, 1)];
  run(0.1);
  expect([...shares(), engine.warnings]).toEqual([expect.closeTo(0.25), expect.closeTo(0.75), []]);
});

describe("the manual's settings", () => {
  const [json] = samples("rules", "json");

  test("come back from the panel as they went in", async () => {
    const { camera, run } = await game();
    camera.LoadSettings(json);
    run(0.1);
    const { Rules, Transitions } = JSON.parse(json);
    expect(camera.driver().rig.settings).toMatchObject({ Rules, Transitions });
  });

  test("give the manual's lines under showdebug camera", async () => {
    const { actor, camera, run } = await game();
    camera.LoadSettings(json);
    camera.SetAiming(true);
    actor.gameplayTags = ["State.Combat"];
    run(0.1);
    expect(camera.GetDebugText()).toContain(samples("rules", "text")[0]);
    run(0.1);
    expect(camera.GetDebugText()).toContain("Last Transition: Follow > Shoulder");
  });
});

describe("an anim notify state", () => {
  test("runs its layer for its length, by the transitions", async () => {
    const settings = { Styles: { Far: [{ Add: "ArmLength", Value: 200 }] }, Transitions: [{ To: "Far", Time: 0.2 }] };
    const trace = await play({ settings, fps: 10, duration: 3, timeline: [{ at: 1, for: 1, notifyLayer: "Far" }] });
    expect([9, 10, 11, 19, 24].map((frame) => Math.round(trace[frame].trace.arm))).toEqual([300, 400, 500, 500, 300]);
  });

  test("that begins again before it has ended keeps its layer, and a stray end is harmless", async () => {
    const { camera, run, arm } = await game();
    const arms = [[7], [7], [-7], [-8], [-7], [-7]].map(([notify]) => {
      if (notify > 0) camera.fire("BeginNotifyLayer", notify, "Far", 0, 0);
      else camera.fire("EndNotifyLayer", -notify);
      run(0.1);
      return Math.round(arm());
    });
    expect(arms).toEqual([500, 700, 500, 500, 300, 300]);
  });
});
