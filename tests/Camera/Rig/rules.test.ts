import { Stage } from "../../../tools/conformance/Stage";
import { RATES, ready, run, spread } from "../stage";

const Styles = {
  Far: [{ Set: "ArmLength", Value: 500 }],
  Near: [{ Set: "ArmLength", Value: 100 }],
  Wide: [{ Add: "FieldOfView", Value: 20 }],
};
const when = (Signal, limits = {}) => [{ Signal, ...limits }];
const withRules = (...Rules) => ready({ Styles, Rules });

/** The starts and ends from now on, each with the game time at the end of its frame. */
function log({ rig }) {
  const heard = [];
  const start = rig.modes.clock;
  rig.listen(({ type, name }) => {
    if (/Started|Ended/.test(type)) heard.push([`${type} ${name}`, Number((rig.modes.clock - start).toFixed(2))]);
  });
  return heard;
}

/** Moves the character along X at the speed that `speedAt` gives for the middle of each frame. */
function mover(stage, speedAt) {
  let x = 0;
  return (time, dt) => stage.place((x += speedAt(time - dt / 2) * dt), 0, 0);
}

test("a rule with no delay gives the very views that a push by code does", () => {
  const [ruled, coded] = [withRules({ When: when("Aiming"), Mode: "Shoulder" }), ready()];
  const moves = [ruled, coded].map((stage) => mover(stage, () => 300));
  const both = () => [run(ruled, 1, moves[0], 20), run(coded, 1, moves[1], 20)];
  both();
  ruled.rig.controls.aiming = coded.rig.controls.aiming = true;
  const handle = coded.rig.modes.push("Shoulder");
  const coming = both();
  ruled.rig.controls.aiming = coded.rig.controls.aiming = false;
  coded.rig.modes.release(handle);
  const going = both();
  expect(coming[0].at(-1).y).toBeGreaterThan(20);
  for (const [byRule, byCode] of [coming, going])
    byRule.forEach((view, i) =>
      ["x", "y", "fov"].forEach((name) => expect(view[name]).toBeCloseTo(byCode[i][name], 6)),
    );
});

test("it comes after Delay and goes after Hold, and a break starts either anew", () => {
  const stage = withRules({ When: when("Danger"), Layer: "Wide", Delay: 0.3, Hold: 1 });
  const heard = log(stage);
  for (const [value, seconds] of [
    [1, 0.2],
    [0, 0.1],
    [1, 0.5],
    [0, 0.9],
    [1, 0.1],
    [0, 2],
  ]) {
    stage.rig.setParameter("danger", value);
    run(stage, seconds, undefined, 100);
  }
  expect(heard).toEqual([
    ["LayerStarted Wide", 0.61],
    ["LayerEnded Wide", 2.81],
  ]);
});

test.each([
  [{}, [0.6, 7], [0.5, -1]],
  [{ Above: 2 }, [2.1], [2, 1]],
  [{ Below: 0.5 }, [0, -3], [0.5, 1]],
  [{ Above: -1, Below: 1 }, [0, 0.9], [-1, 1, 5]],
])("the limits %j hold for %j and not for %j", (limits, inside, outside) => {
  for (const value of [...inside, ...outside]) {
    const stage = withRules({ When: when("Danger", limits), Mode: "Far" });
    stage.rig.setParameter("Danger", value);
    run(stage, 1);
    expect([value, stage.rig.modes.top.name]).toEqual([value, inside.includes(value) ? "Far" : "Follow"]);
  }
});

describe("at every frame rate", () => {
  /** The arm and the lens at each tenth of a second. */
  function widestGap(settings, drive) {
    const runs = [10, ...RATES].map((fps) => {
      const stage = ready({ Styles, ...settings });
      const views = run(stage, 4, drive(stage), fps).filter((_, frame) => (frame + 1) % (fps / 10) === 0);
      return views.map(({ arm, fov }) => arm + 10 * fov);
    });
    expect(spread(runs[0])).toBeGreaterThan(150);
    return Math.max(...runs[0].map((_, i) => spread(runs.map((each) => each[i]))));
  }
  const pulse = (stage) => (time, dt) => stage.rig.setParameter("On", Number(time - dt < 1.999));

  test("waits that end within a frame give the same blends", () => {
    const Rules = [
      { When: when("On"), Mode: "Far", Delay: 0.137, Hold: 0.411 },
      { When: when("On"), Layer: "Wide", Delay: 0.71, Hold: 0.033 },
    ];
    expect(widestGap({ Rules }, pulse)).toBeLessThan(1e-6);
  });

  test("two rules that are due in one frame keep their order, and the transition between them", () => {
    const Rules = [
      { When: when("On"), Mode: "Near", Delay: 0.27 },
      { When: when("On"), Mode: "Far", Delay: 0.22 },
    ];
    const Transitions = [{ From: "Far", To: "Near", Time: 1.5, Curve: "Linear" }];
    expect(widestGap({ Rules, Transitions }, pulse)).toBeLessThan(1e-6);
  });

  test("a speed is timed from the moment that it passed the limit", () => {
    const Rules = [{ When: when("Speed", { Above: 213, Below: 777 }), Mode: "Far", Delay: 0.1, Hold: 0.1 }];
    expect(widestGap({ Rules }, (stage) => mover(stage, (time) => 300 * time))).toBeLessThan(0.01);
  });

  test.each(RATES)("a run at exactly the limit is not above it, at %i fps", (fps) => {
    const stage = withRules({ When: when("Speed", { Above: 600 }), Mode: "Far" });
    const heard = log(stage);
    run(
      stage,
      2,
      mover(stage, () => 600),
      fps,
    );
    expect(heard).toEqual([]);
  });

  test.each(RATES)("a speed that wavers at the limit does not flutter, even with no Hold, at %i fps", (fps) => {
    const stage = withRules({ When: when("Speed", { Above: 400 }), Mode: "Far" });
    const heard = log(stage);
    run(
      stage,
      6,
      mover(stage, (time) => (time < 4 ? 400 + 5 * Math.sin(time * 20) : 0)),
      fps,
    );
    expect(heard.map(([what]) => what)).toEqual([
      "ModeStarted Far",
      "ModeEnded Far",
      "ModeStarted Far",
      "ModeEnded Far",
    ]);
    expect(heard[3][1]).toBeGreaterThan(4);
    expect(heard[3][1]).toBeLessThan(4.6);
  });
});

test("quick taps of a button are all obeyed at once", () => {
  const stage = withRules({ When: when("Aiming", { Below: 0.5 }), Mode: "Far" });
  for (const aiming of [true, false, true, false, true]) {
    stage.rig.controls.aiming = aiming;
    stage.step(0.1);
    expect(stage.rig.modes.top.name).toBe(aiming ? "Follow" : "Far");
  }
});

test("two rules for one layer run it once, from the first's coming to the last's going", () => {
  const stage = withRules({ When: when("A"), Layer: "Wide" }, { When: when("B"), Layer: "wide" });
  const heard = log(stage);
  const fovs = ["A", "AB", "B", "A", "B", ""].map((on) => {
    for (const name of "AB") stage.rig.setParameter(name, Number(on.includes(name)));
    return run(stage, 1).at(-1).fov;
  });
  expect([fovs, heard.length]).toEqual([[110, 110, 110, 110, 110, 90], 2]);
});

test.each(["Rail", "Confine", "Fixed"])("a rule for %s, which needs a place, is skipped", (Mode) => {
  const Fixed = [{ Set: "Placed", Value: 1 }];
  const stage = ready({ DefaultMode: "Shoulder", Styles: { Fixed }, Rules: [{ When: when("Time"), Mode }] });
  run(stage, 1);
  expect([stage.rig.modes.names, stage.warnings]).toEqual([
    ["Shoulder"],
    [expect.stringContaining(`The rule "mode ${Mode} when Time" is skipped. ${Mode} needs points or bounds`)],
  ]);
});

test("it ranks with what code pushes", () => {
  const stage = withRules({ When: when("Crouched"), Mode: "Near", Priority: 5 });
  const { modes, rules } = stage.rig;
  stage.place(0, 0, 0, true);
  stage.step(0.1);
  modes.push("Far", { priority: 4 });
  expect(modes.names).toEqual(["Near", "Far", "Follow"]);
  modes.push("Wide", { priority: 5 });
  stage.step(0.1);
  expect([modes.top.name, rules.states[0].on, rules.states[0].inEffect]).toEqual(["Wide", true, false]);
});

test("a rule that holds as play begins is in the first view, with no blend", () => {
  const stage = new Stage({ Styles, Rules: [{ When: when("Crouched"), Mode: "Near" }] });
  stage.place(0, 0, 0, true);
  stage.step(0);
  expect(stage.rig.view.arm).toBeCloseTo(100);
});

test("what ends by itself is not pushed again until the conditions have failed", () => {
  const Once = () => ({ update: (intent, { time }) => (intent.finished = time > 0.2) });
  const stage = ready({ Rules: [{ When: when("Aiming"), Layer: "Once" }] }, { Once });
  const heard = log(stage);
  for (const aiming of [true, false, true]) {
    stage.rig.controls.aiming = aiming;
    run(stage, 1);
  }
  expect(heard.map(([what]) => what)).toEqual([
    "LayerStarted Once",
    "LayerEnded Once",
    "LayerStarted Once",
    "LayerEnded Once",
  ]);
});

test("an edit keeps a rule running, and its removal releases it", () => {
  const rule = { When: when("Danger", { Above: 1 }), Mode: "Far" };
  const stage = withRules(rule);
  const edit = (...Rules) => {
    stage.rig.configure({ ...stage.rig.settings, Rules });
    run(stage, 0.1);
  };
  stage.rig.setParameter("Danger", 5);
  run(stage, 1);
  const heard = log(stage);
  edit({ When: when("Aiming"), Mode: "Far" }, rule);
  edit({ When: when("Danger", { Above: 2 }), Mode: "Far", Hold: 3 }, { When: when("Aiming"), Mode: "Far" });
  expect(heard).toEqual([]);
  edit();
  expect(heard).toEqual([["ModeEnded Far", 0.22]]);
});

test("its state says which conditions hold, with their values, and how long it will wait", () => {
  const rule = { When: [{ Signal: "State.Combat" }, { Signal: "Speed", Below: 400 }], Layer: "Wide", Delay: 0.5 };
  const stage = withRules(rule);
  const move = mover(stage, () => 250);
  run(stage, 0.2, move);
  const conditions = [
    { condition: rule.When[0], value: 0, holds: false },
    { condition: rule.When[1], value: 250, holds: true },
  ];
  expect(stage.rig.rules.states).toEqual([{ rule, on: false, inEffect: false, holds: false, wait: 0, conditions }]);
  stage.rig.send("tags", ["State.Combat"]);
  run(stage, 0.2, move);
  expect(stage.rig.rules.states[0]).toMatchObject({ on: false, holds: true, wait: expect.closeTo(0.3) });
});

describe("gameplay tags", () => {
  test.each([
    ["State.Combat.Melee", 1],
    ["state.combat", 1],
    ["State", 1],
    ["State.Comb", 0],
    ["Combat", 0],
    ["State.Combat.Melee.Heavy", 0],
  ])("with State.Combat.Melee, %s is %i to a style", (By, value) => {
    const stage = ready({ Styles: { Wide: [{ Add: "FieldOfView", Value: 20, By }] }, Layers: ["Wide"] });
    stage.rig.send("tags", ["State.Combat.Melee"]);
    expect(run(stage, 0.1).at(-1).fov).toBe(90 + 20 * value);
    stage.rig.send("tags", []);
    expect(run(stage, 0.1).at(-1).fov).toBe(90);
  });

  test("are needed only while something goes by a name that is neither built in nor a parameter", () => {
    const stage = withRules({ When: when("Speed"), Mode: "Far" });
    expect(stage.rig.needsTags).toBe(false);
    stage.rig.modes.defineStyle("Hurt", [{ Add: "Roll", Value: 5, By: "Danger" }]);
    expect(stage.rig.needsTags).toBe(true);
    stage.rig.setParameter("Danger", 0);
    expect(stage.rig.needsTags).toBe(false);
    stage.rig.modes.register({ Own: () => ({ update: (_, context) => context.parameter("State.Hurt") }) });
    stage.rig.modes.pushLayer("Own");
    stage.step(0.1);
    expect(stage.rig.needsTags).toBe(true);
  });
});

test("an unknown mode and a slip in a signal are each named once, and the other rules run", () => {
  const stage = withRules(
    { When: when("Aiming"), Layer: "Figth" },
    { When: when("Aimng"), Mode: "Near" },
    { When: when("Aiming"), Mode: "Far" },
  );
  stage.rig.controls.aiming = true;
  expect(run(stage, 1).at(-1).arm).toBeCloseTo(500);
  expect(stage.warnings).toEqual([
    expect.stringMatching(/^The rule "mode Near when Aimng" goes by "Aimng".* Did you mean "Aiming"\?$/),
    expect.stringMatching(/^There is no camera mode "Figth"\. The rule "layer Figth when Aiming" is skipped\./),
  ]);
});
