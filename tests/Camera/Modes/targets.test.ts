import { AimAssist, Group, Hint, Vec } from "../../../Content/Camera/Jib";
import { checkMode } from "../../../tools/conformance/checkMode";
import { changes, column, largest, ready, run, shownAt, spyOnSweeps, watch } from "../stage";

function add(stage, name, [x, y, z], radius = 42, halfHeight = 96) {
  Object.assign(stage.rig.targets.named(name), { radius, halfHeight }).position.set(x, y, z);
}

const stick = (stage, x) => (_, dt) => stage.rig.addLookInput(x, 0, dt, "Gamepad");

test("a mode sees its targets by name, with their facing, and only those that it was given", () => {
  let seen;
  const Spy = () => ({
    update: (_, context) => (seen = [column(context.targets, "name"), context.target("boss")?.facing]),
  });
  const stage = ready({}, { Spy });
  for (const name of ["Boss", "Imp", "Chest"]) add(stage, name, [500, 0, 96]);
  stage.rig.targets.named("BOSS").forward.set(0, 1, 0);
  stage.rig.modes.push("Spy", { targets: ["imp", "Boss"] });
  run(stage, 0.1);
  expect(seen).toEqual([["Imp", "Boss"], 90]);
  stage.rig.targets.remove("boss");
  run(stage, 0.1);
  expect(seen).toEqual([["Imp"], undefined]);
});

test("FirstPerson travels to the eyes, and hides the body only as it gets there", () => {
  const stage = ready({ TargetOffset: [0, 0, 40], SocketOffset: [0, 30, 0] });
  stage.rig.modes.push("FirstPerson");
  const hidden = [];
  const views = run(stage, 0.6, () => hidden.push(stage.rig.view.hidesSubject));
  expect(views.at(-1)).toMatchObject({ x: 0, y: 0, z: 160 });
  expect(views[hidden.indexOf(true) - 1].arm).toBeGreaterThan(60);
  expect([hidden[10], hidden.at(-1)]).toEqual([false, true]);
});

describe("Group", () => {
  const fight = (settings = {}) => {
    const stage = ready({ Group: settings });
    add(stage, "Boss", [900, 0, 400], 200, 400);
    add(stage, "Left", [200, -900, 96]);
    add(stage, "Right", [-300, 700, 96]);
    stage.rig.modes.push("Group");
    run(stage, 1);
    return stage;
  };
  const EXTREMES = [
    [900, 0, 800],
    [900, 0, 0],
    [200, -900, 0],
    [200, -900, 192],
    [-300, 700, 0],
    [0, 0, 0],
    [0, 0, 192],
  ];
  const fill = (view) => largest(EXTREMES.map((point) => shownAt(view, point)));

  test.each([0.8, 0.6])("keeps all within a Fill of %d from every side, and no further off than that needs", (Fill) => {
    const stage = fight({ Fill });
    const fills = run(stage, 2.4, stick(stage, 1)).map(fill);
    expect(Math.max(...fills)).toBeLessThanOrEqual(Fill);
    expect(Math.min(...fills)).toBeGreaterThan(Fill * 0.65);
  });

  test.each([
    [[0, 0, 1096], 42, { z: 596 }],
    [[2000, 0, 96], 42, { x: 1000 }],
    [[0, 1000, 96], 300, { y: 629 }],
  ])("centres on the subject and a target at %j, of radius %d", (place: [number, number, number], radius, centre) => {
    const stage = ready({ Group: { TurnRate: 0 } });
    add(stage, "Other", place, radius);
    stage.rig.modes.push("Group");
    run(stage, 1);
    const [[axis, value]] = Object.entries(centre);
    expect(stage.rig.intent.pivot[axis]).toBeCloseTo(value, -1);
  });

  test("frames as many as fit within MaxArmLength", () => {
    const { arm } = fight({ MaxArmLength: 700 }).rig.view;
    expect(arm).toBeGreaterThan(400);
    expect(arm).toBeLessThanOrEqual(700);
  });

  test.each([0.5, 2])("lets a target go over a JoinTime of %d, with no jump", (JoinTime) => {
    const stage = fight({ JoinTime });
    stage.rig.targets.remove("Left");
    const moves = changes(column(run(stage, 3), "y"));
    expect(largest(changes(moves))).toBeLessThan(10);
    expect(largest(moves.slice(JoinTime * 60))).toBeLessThan(1e-6);
    expect(largest(moves.slice(JoinTime * 15))).toBeGreaterThan(1);
  });

  test.each([
    [50, 20, 50],
    [70, -20, -70],
  ])(
    "with PairAngle %d, from yaw %d, it puts a pair on either side without crossing their line",
    (PairAngle, from, yaw) => {
      const stage = ready({ Group: { PairAngle } });
      stage.rig.reset(from, 0);
      add(stage, "Guide", [250, 0, 96]);
      stage.rig.modes.push("Group");
      const view = run(stage, 5).at(-1);
      expect(view.yaw).toBeCloseTo(yaw, 1);
      for (const x of [0, 250]) expect(shownAt(view, [x, 0, 96])).toBeGreaterThan(0.15);
      for (const x of [0, 250]) expect(shownAt(view, [x, 0, 192])).toBeLessThan(0.8);
    },
  );

  test("with TurnRate 0 it leaves the view to the player", () => {
    const stage = ready({ Group: { TurnRate: 0 } });
    add(stage, "Guide", [250, 0, 96]);
    stage.rig.modes.push("Group");
    expect(run(stage, 2).at(-1).yaw).toBe(0);
  });

  test.each([undefined, ["First"]])("conforms with the targets %j", (targets) =>
    expect(checkMode(Group, { targets }).cm).toBeLessThan(2),
  );
});

describe("Hint", () => {
  const points = [[0, 1000, 1160]] as const;

  test.each([2, 1])("draws the view to its point at a TurnRate of %d", (TurnRate) => {
    const stage = ready({ Hint: { TurnRate } });
    stage.rig.modes.pushLayer("Hint", { points, blendTime: 0 });
    const share = 1 - Math.exp(-TurnRate);
    const [early, late] = [1, 20].map((seconds) => run(stage, seconds).at(-1));
    expect(early).toMatchObject({ yaw: expect.closeTo(late.yaw * share), pitch: expect.closeTo(45 * share) });
  });

  test("ends for good when the player objects", () => {
    const stage = ready();
    add(stage, "Tower", [0, 1000, 160]);
    const handle = stage.rig.modes.pushLayer("Hint");
    run(stage, 0.6);
    run(stage, 1 / 60, stick(stage, -0.5));
    expect(stage.rig.events).toEqual([{ type: "LayerEnded", name: "Hint", handle, reason: "Objected" }]);
    const { yaw } = stage.rig.view;
    expect([yaw > 30, run(stage, 2).at(-1).yaw <= yaw]).toEqual([true, true]);
  });

  test("ends when its target is gone, or a gyro turns the view", () => {
    const reasonAfter = (act) => {
      const stage = ready();
      add(stage, "Tower", [0, 1000, 160]);
      stage.rig.modes.pushLayer("Hint");
      run(stage, 0.2);
      run(stage, 1 / 60, () => act(stage.rig));
      return column(stage.rig.events, "reason");
    };
    expect(reasonAfter((rig) => rig.targets.remove("Tower"))).toEqual(["Destroyed"]);
    expect(reasonAfter((rig) => rig.addLookDegrees(1, 0))).toEqual(["Objected"]);
  });

  test("does not turn under ReducedMotion", () => {
    const stage = ready({ ReducedMotion: true });
    stage.rig.modes.pushLayer("Hint", { points });
    expect(run(stage, 1).at(-1).yaw).toBe(0);
  });

  test("conforms", () => expect(checkMode(Hint, { points: [[3000, 2500, 600]], layer: true }).cm).toBeLessThan(2));
});

describe("AimAssist", () => {
  const aiming = (own = {}, y = 0, z = 130) => {
    const stage = ready({ SmoothingSpeed: 0, Layers: ["AimAssist"], AimAssist: own });
    add(stage, "Enemy", [1700, y, z]);
    run(stage, 1 / 60, stick(stage, 0.011));
    return stage;
  };

  test.each([0.5, 0.8])("slows a stick over a target by a Friction of %d", (Friction) => {
    const stage = aiming({ Friction, Pull: 0 });
    const turns = changes(column(run(stage, 2, stick(stage, 0.1)), "yaw"));
    expect([turns[1] / 0.25, turns.at(-1) / 0.25]).toEqual([expect.closeTo(1 - Friction), expect.closeTo(1)]);
  });

  test.each([
    [{}, 100, 3.37],
    [{ Pull: 0 }, 100, 0],
    [{}, 400, 0],
    [{ Angle: 30 }, 400, 13.24],
  ])(
    "with %j and a target %d cm aside, a moving player is drawn to yaw %d, and a still one not at all",
    (own, y, yaw) => {
      const stage = aiming(own, y);
      expect(run(stage, 1).at(-1).yaw).toBeCloseTo(0, 0);
      expect(run(stage, 4, (time) => stage.place(2 * time, 0, 0)).at(-1).yaw).toBeCloseTo(yaw, 0);
    },
  );

  test.each([false, true])("helps a mouse only with WithMouse (%s)", (WithMouse) => {
    const stage = aiming({ WithMouse, Pull: 0 });
    const views = run(stage, 0.1, () => stage.rig.addLookInput(0.1, 0, 0.016, "Mouse"));
    expect(views[5].yaw - views[4].yaw).toBeCloseTo(WithMouse ? 0.08 : 0.16);
  });

  test("draws the crosshair up to the feet of the nearer of two targets, and no further", () => {
    const stage = aiming({ Pull: 10 }, 0, 356);
    add(stage, "Further", [1700, 190, 160]);
    const view = run(stage, 4, (time) => stage.place(2 * time, 0, 0)).at(-1);
    expect(view).toMatchObject({ yaw: expect.closeTo(0, 1), pitch: expect.closeTo(3.35, 0) });
  });

  test("gives nothing away through a solid", () => {
    const stage = aiming({ Angle: 45, Pull: 0 }, 0, -600);
    expect(changes(column(run(stage, 0.1, stick(stage, 0.1)), "yaw"))[3]).toBeCloseTo(0.25);
    stage.rig.targets.named("Enemy").position.copy(new Vec(1700, 0, 130));
    expect(changes(column(run(stage, 0.1, stick(stage, 0.1)), "yaw"))[3]).toBeCloseTo(0.125);
  });

  test("conforms", () => expect(checkMode(AimAssist, { layer: true }).cm).toBeLessThan(2));
});

test("removing a name that is no target's removes nothing", () => {
  const stage = ready();
  add(stage, "Boss", [900, 0, 96]);
  stage.rig.targets.remove("Nobody");
  const seen = watch(stage, (_, { targets }) => targets.map(({ position }) => position.x));
  stage.step(0.1);
  expect(seen.at(-1)).toEqual([900]);
});

test("Group fits the subject itself from head to foot, under a long lens", () => {
  const view = run(ready({ DefaultMode: "Group", FieldOfView: 40 }), 0.1).at(-1);
  expect(largest([0, 192].map((z) => shownAt(view, [0, 0, z])))).toBeLessThan(1);
});

test("AimAssist draws the view over a target at the rate of Pull, and traces no more once it has left it", () => {
  const stage = ready({ AimAssist: { Pull: 2, WithMouse: true }, Layers: ["AimAssist"] });
  add(stage, "Boss", [100000, 0, 160], 30000, 30000);
  stage.rig.reset(10, 0);
  stage.step(0.1);
  expect(run(stage, 0.5, (time) => stage.place(10 * time, 0, 0)).at(-1).yaw).toBeCloseTo(10 / Math.E, 1);
  stage.rig.addLookDegrees(120, 0);
  const sweeps = spyOnSweeps(stage);
  run(stage, 0.1);
  expect(sweeps).toHaveLength(0);
});
