import { Frame, Rig, Vec } from "../../../Content/Camera/Jib";
import { column, does, ready, run, spyOnSweeps, watch } from "../stage";

describe("what a mode is told", () => {
  test("its first call has the last frame's target and angles, with the game's own turn, and no share of the view", () => {
    const stage = ready();
    const { controls } = stage.rig;
    Object.assign(controls, { hasTarget: true }).target.set(900, 0, 0);
    stage.step(0.1);
    controls.target.x = 950;
    stage.rig.look.turn(30, 0);
    stage.rig.addLookDegrees(10, 5);
    stage.rig.advanceLook(0.1);
    const seen = watch(stage, (_, { yaw, pitch, controls, influence }) => [yaw, pitch, controls.target.x, influence]);
    stage.step(0.1);
    expect(seen).toEqual([
      [30, 0, 900, 0],
      [40, 5, 950, 1],
    ]);
  });

  test("on real time too, its time counts from its push", () => {
    let time;
    const stage = ready({}, { Photo: does((_, context) => (time = context.time), { realTime: true }) });
    run(stage, 1);
    stage.rig.modes.push("Photo");
    run(stage, 0.5);
    expect(time).toBeCloseTo(0.5);
  });

  test("that the last view was under water", () => {
    const stage = ready();
    Object.assign(stage.frame, { hasWater: true }).water.set(0, 0, 900);
    const seen = watch(stage, (_, { view }) => view.underwater);
    run(stage, 0.05);
    expect([seen[0], seen.at(-1)]).toEqual([false, true]);
  });

  test("the subject's own up, of length 1, while the view is still turning to it", () => {
    const stage = ready();
    const seen = watch(stage, (_, { subject }) => subject.up.y);
    stage.frame.up.set(0, 5, 0);
    stage.step(0.001);
    expect(seen.at(-1)).toBeCloseTo(1, 2);
  });
});

describe("what a mode asks for", () => {
  test("on the arm, a yaw or a pitch that it writes does not turn the view", () => {
    const stage = ready({}, { Writes: does((intent) => Object.assign(intent, { yaw: 70, pitch: 20 })) });
    stage.rig.modes.push("Writes");
    expect(run(stage, 1).at(-1)).toMatchObject({ yaw: 0, pitch: 0 });
  });

  test("a cut and a reason hold for their frame alone, and the view says that the cut was asked for", () => {
    const Once = does((intent, { time }) => {
      if (time > 0.15 && time < 0.25) Object.assign(intent, { cut: true, reason: "Early" });
      intent.finished = time > 0.55;
    });
    const stage = ready({}, { Once });
    stage.rig.modes.push("Once");
    const asked = Array.from({ length: 6 }, () => (stage.step(0.1), stage.rig.view.cutAsked));
    expect(asked).toEqual([false, true, false, false, false, false]);
    expect(stage.rig.events).toMatchObject([{ type: "ModeEnded", reason: "Finished" }]);
  });

  test("a blend to no smoothing never passes through heavier smoothing", () => {
    const stage = ready({}, { Crisp: does((intent) => (intent.smoothingSpeed = 0)) });
    stage.rig.modes.push("Crisp", { blendTime: 1 });
    const speeds = watch(stage, ({ smoothingSpeed }) => smoothingSpeed);
    run(stage, 0.9);
    expect(Math.min(...speeds)).toBeGreaterThanOrEqual(stage.rig.settings.SmoothingSpeed);
  });

  test("a fixed camera leaves the pitch alone, whatever another mode reads, and one that shows it takes it", () => {
    const place = new Vec(-500, 0, 300);
    const modes = {
      Fixed: does((intent) => intent.detach(place, 0, 0)),
      Turret: does((intent, { pitch }) => intent.detach(place, 0, pitch)),
    };
    const stage = ready({}, modes);
    const pitchUnder = (name) => {
      stage.rig.modes.push(name, { blendTime: 0 });
      run(stage, 0.5, (_, dt) => stage.rig.addLookDegrees(0, 40 * dt));
      return stage.rig.look.pitch.current;
    };
    expect(["Turret", "Fixed"].map(pitchUnder)).toEqual([expect.closeTo(20), expect.closeTo(20)]);
  });
});

describe("a faulty mode", () => {
  test("that spoils its state on the frame of no time starts afresh, without a warning", () => {
    const Averages = () => {
      let rate = 0;
      return { update: (intent, { dt }) => void (intent.armLength = 500 + (rate += 0 / dt)) };
    };
    const stage = ready({}, { Averages });
    stage.rig.modes.push("Averages", { blendTime: 0 });
    expect([run(stage, 0.1).at(-1).arm, stage.warnings]).toEqual([500, []]);
  });

  test("is reported once whatever its errors say, stops turning the view, and gives the movement back", () => {
    const Spins = does(
      (intent, { dt, time }) => {
        if (time > 0.51) throw new Error(`at ${time}`);
        intent.turnYaw = 10 * dt;
      },
      { capturesMovement: true },
    );
    const stage = ready({}, { Spins });
    stage.rig.modes.push("Spins", { blendTime: 0 });
    expect(run(stage, 1).at(-1).yaw).toBeCloseTo(5);
    expect([stage.warnings.length, stage.rig.capturesMovement]).toEqual([1, false]);
  });
});

describe("traces", () => {
  const down = (context, height) => context.trace(new Vec(0, 0, 101), new Vec(0, 0, 101 - height));

  test("one to a place that is not finite is clear, and is not swept", () => {
    const stage = ready();
    const sweeps = spyOnSweeps(stage);
    const answers = watch(stage, (_, context) => down(context, NaN));
    stage.step(0.1);
    expect([answers, sweeps.length]).toEqual([[1, 1], 0]);
  });

  test("past the budget, each mode's are answered as its own, and go on being answered as they change", () => {
    let depth = 200;
    const answers = {};
    const asks = (name, factor) =>
      does((_, context) => (answers[name] = [1, 2, 4].map((more) => down(context, depth * factor * more))));
    const stage = ready({}, { A: asks("A", 1), B: asks("B", 5) });
    for (const name of ["A", "B"]) stage.rig.modes.pushLayer(name);
    run(stage, 0.2);
    depth = 400;
    const sweeps = spyOnSweeps(stage);
    run(stage, 0.2);
    expect(answers).toEqual({ A: [1 / 4, 1 / 8, 1 / 16], B: [1 / 20, 1 / 40, 1 / 80] });
    expect(sweeps.length).toBeLessThanOrEqual(4 * 12);
  });
});

test("a rig that has been given no settings blends for the default time", () => {
  const rig = new Rig({ sweep: () => false });
  const frame = Object.assign(new Frame(), { realDelta: 0.1, gameDelta: 0.1 });
  rig.update(frame);
  rig.modes.push("Shoulder");
  const views = [0, 1].map(() => (rig.update(frame), { ...rig.view }));
  expect(column(views, "cut")).toEqual([false, false]);
});
