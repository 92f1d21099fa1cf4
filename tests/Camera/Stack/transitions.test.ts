import { ready, run } from "../stage";

const Styles = {
  Far: [{ Set: "ArmLength", Value: 500 }],
  Near: [{ Set: "ArmLength", Value: 100 }],
  Wide: [{ Add: "FieldOfView", Value: 20 }],
};
const withTransitions = (...Transitions) => ready({ Styles, Transitions });

/** Seconds until the view stands still. */
function settling(stage) {
  const views = run(stage, 3, undefined, 20).map(({ arm, fov }) => arm + fov);
  return (views.findIndex((value) => Math.abs(value - views.at(-1)) < 1e-6) + 1) / 20;
}

test("both ends win, then To, then From, then BlendTime; and the call's time wins over all", () => {
  const ranked = [
    { From: "Follow", Time: 1 },
    { To: "far", Time: 1.5 },
    { From: "Follow", To: "Far", Time: 2 },
  ];
  const timeOf = (count, options = {}) => {
    const stage = withTransitions({ To: "Near", Time: 2.5 }, ...ranked.slice(0, count));
    stage.rig.modes.push("Far", options);
    return settling(stage);
  };
  expect([0, 1, 2, 3].map((count) => timeOf(count))).toEqual([0.5, 1, 1.5, 2]);
  expect(timeOf(3, { blendTime: 0.25 })).toBe(0.25);
});

test("a change starts from the mode that was shown, whichever way round the calls came", () => {
  for (const releasesFirst of [true, false]) {
    const stage = withTransitions({ From: "Far", To: "Near", Time: 2 }, { From: "Follow", Time: 1 });
    const { modes } = stage.rig;
    const far = modes.push("Far");
    settling(stage);
    if (releasesFirst) modes.release(far);
    modes.push("Near");
    modes.release(far);
    expect(settling(stage)).toBe(2);
  }
});

test("a layer is To as it comes and From as it goes, and the mode beneath counts only in a pair", () => {
  const times = (...Transitions) => {
    const stage = withTransitions({ From: "Follow", Time: 2.5 }, { To: "Follow", Time: 2.5 }, ...Transitions);
    const handle = stage.rig.modes.pushLayer("Wide");
    const coming = settling(stage);
    stage.rig.modes.release(handle);
    return [coming, settling(stage)];
  };
  const own = [
    { To: "Wide", Time: 1 },
    { From: "Wide", Time: 2 },
  ];
  expect(times()).toEqual([0.5, 0.5]);
  expect(times(...own)).toEqual([1, 2]);
  expect(times(...own, { From: "Follow", To: "Wide", Time: 0.2 })).toEqual([0.2, 2]);
});

test.each([
  [undefined, 0.15625],
  ["EaseInOut", 0.15625],
  ["Linear", 0.25],
  ["EaseIn", 0.0625],
  ["easeout", 0.4375],
  [
    [
      [0, 0],
      [0.5, 0.8],
      [1, 1],
    ],
    0.4,
  ],
])("the curve %j has gone %f of the way after a quarter of its time", (Curve, share) => {
  const stage = withTransitions({ To: "Far", Time: 1, Curve }, { To: "Wide", Curve }, { From: "Wide", Time: 1, Curve });
  const { modes } = stage.rig;
  modes.push("Far");
  const layer = modes.pushLayer("Wide", { blendTime: 1 });
  expect(run(stage, 0.25).at(-1)).toMatchObject({
    arm: expect.closeTo(300 + 200 * share),
    fov: expect.closeTo(90 + 20 * share),
  });
  run(stage, 1);
  modes.release(layer);
  expect(run(stage, 0.25).at(-1).fov).toBeCloseTo(110 - 20 * share);
});

test("Time 0 cuts, also for a rule whose delay ends within a frame", () => {
  const Rules = [{ When: [{ Signal: "Aiming" }], Mode: "Far", Delay: 0.19 }];
  const stage = ready({ Styles, Rules, Transitions: [{ To: "Far", Time: 0 }] });
  stage.rig.controls.aiming = true;
  expect(run(stage, 0.3, undefined, 10).map(({ arm, cut }) => [Math.round(arm), cut])).toEqual([
    [300, false],
    [500, true],
    [500, false],
  ]);
});

test("Time 0 cuts as a layer comes and goes, unless the call gives a time", () => {
  const stage = withTransitions({ To: "Far", Time: 0 }, { From: "Far", Time: 0 });
  const { modes } = stage.rig;
  const cuts = () => run(stage, 0.2, undefined, 10).map(({ cut }) => cut);
  const layer = modes.pushLayer("Far");
  expect(cuts()).toEqual([true, false]);
  modes.release(layer);
  expect(cuts()).toEqual([true, false]);
  modes.pushLayer("Far", { blendTime: 0.1 });
  expect(cuts()).toEqual([false, false]);
});

test("the stack says which transition the latest change took, and whether it still runs", () => {
  const stage = withTransitions({ To: "Near" }, { To: "Far", Time: 1, Curve: "Linear" });
  const { modes } = stage.rig;
  expect(modes.passage).toBeUndefined();
  modes.push("Far");
  run(stage, 0.9);
  expect(modes.passage).toMatchObject({
    from: "Follow",
    to: "Far",
    index: 1,
    seconds: 1,
    curve: "Linear",
    isRunning: true,
  });
  run(stage, 0.2);
  expect(modes.passage.isRunning).toBe(false);
});

test("one that names an unknown mode is named once", () => {
  const stage = withTransitions({ From: "Far", To: "Sholder" });
  run(stage, 0.1);
  expect(stage.warnings).toEqual([
    expect.stringContaining('no camera mode "Sholder". The transition from Far to Sholder is skipped.'),
  ]);
});
