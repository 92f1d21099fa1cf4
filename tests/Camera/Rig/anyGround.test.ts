import { Axes, halfHeightAt, Pose, resolveSettings, Vec } from "../../../Content/Camera/Jib";
import { changes, column, does, largest, ready, run } from "../stage";

const axesOf = ({ yaw, pitch, roll }) => new Axes().set(yaw, pitch, roll);
const placeOf = ({ x, y, z }) => new Vec(x, y, z);
const steps = (views) => views.slice(1).map((view, i) => placeOf(view).distanceTo(placeOf(views[i])));
const near = (x, y, z, digits = 2) => ({
  x: expect.closeTo(x, digits),
  y: expect.closeTo(y, digits),
  z: expect.closeTo(z, digits),
});

function stand(stage, up: Vec, centre = new Vec()) {
  stage.frame.up.copy(up);
  stage.frame.groundNormal.copy(up);
  stage.frame.location.copy(centre).addScaled(up, 96);
}

describe("any up", () => {
  test.each([
    [new Vec(0, 0, -1), [-300, 0, -160], [1, 0, 0]],
    [new Vec(0, 1, 0), [-300, 160, 0], [1, 0, 0]],
    [new Vec(1, 0, 0), [160, 0, 300], [0, 0, -1]],
  ])(
    "with up %j, yaw 0 is +X carried along the shortest turn",
    (up, place: [number, number, number], front: [number, number, number]) => {
      const stage = ready();
      stand(stage, up);
      stage.rig.reset(0, 0);
      const view = run(stage, 0.1).at(-1);
      expect(view).toMatchObject(near(...place));
      expect(axesOf(view)).toMatchObject({ front: near(...front), up: near(up.x, up.y, up.z) });
    },
  );

  test.each([30, 240])("at %d fps, round a planet and through both poles, the view stays behind and upright", (fps) => {
    const stage = ready();
    const up = new Vec();
    const lap = (time) =>
      stand(stage, up.set(Math.sin(time), 0, Math.cos(time)), new Vec(0, 0, -600).addScaled(up, 600));
    const views = run(stage, 7, lap, fps);
    views.forEach((view, i) => {
      const time = (i + 1) / fps;
      expect(axesOf(view).front.dot(new Vec(Math.cos(time), 0, -Math.sin(time)))).toBeCloseTo(1, 6);
      expect(axesOf(view).right.y).toBeCloseTo(1, 6);
    });
    expect(column(views, "cut")).not.toContain(true);
  });

  test.each([new Vec(0, 0, -1), new Vec(0, 1, 0)])("a sudden change to %j is eased, over GravityTurnTime", (up) => {
    const stage = ready({ GravityTurnTime: 1 });
    stage.frame.up.copy(up);
    const views = run(stage, 1.05);
    expect(axesOf(views[29]).up.dot(up)).toBeCloseTo(Math.cos(Math.acos(up.z) / 2), 4);
    expect(axesOf(views.at(-1))).toMatchObject({ front: near(1, 0, 0), up: near(up.x, up.y, up.z) });
    expect(largest(changes(steps(views)))).toBeLessThan(1);
  });

  test("a change of gravity about any axis is eased, and an up of any length, or of none, will do", () => {
    const stage = ready();
    const views = [new Vec(7, 0, 0), new Vec(0, 0.1, 0), new Vec()].flatMap((up) =>
      run(stage, 1, () => stage.frame.up.copy(up)),
    );
    expect(largest(steps(views))).toBeLessThan(25);
    expect(axesOf(views.at(-1)).up).toEqual(near(0, 1, 0));
  });

  test("a target's place, speed and facing come to a mode with Z up", () => {
    let seen;
    const stage = ready(
      { Layers: ["Spy"] },
      { Spy: () => ({ update: (_, { targets, controls }) => (seen = [targets[0], controls.target]) }) },
    );
    stand(stage, new Vec(0, 1, 0));
    stage.rig.cut();
    const target = stage.rig.targets.named("Bird");
    for (const vector of [target.position, target.velocity, stage.rig.controls.target]) vector.set(0, 500, 0);
    target.forward.set(0, 0, -1);
    run(stage, 0.1);
    target.position.x = NaN;
    run(stage, 0.1);
    expect(seen).toMatchObject([
      { position: near(0, 0, 500), velocity: near(0, 0, 500), facing: expect.closeTo(90) },
      near(0, 0, 500),
    ]);
  });

  test("a cut, back under the usual gravity, keeps the way that the player looks", () => {
    const stage = ready({ GravityTurnTime: 0 });
    for (const up of [new Vec(1, 0, 0), new Vec(0, 1, 0), new Vec(0, 0, 1)])
      run(stage, 0.1, () => stage.frame.up.copy(up));
    const before = axesOf(stage.rig.view).front;
    expect(Math.abs(before.y)).toBeCloseTo(1);
    stage.rig.cut();
    expect(axesOf(run(stage, 0.1).at(-1)).front).toEqual(near(before.x, before.y, before.z));
    expect(stage.rig.space.isWorld).toBe(true);
  });
});

describe("rails", () => {
  test("move and turn with their carrier", () => {
    const stage = ready();
    const carrier = new Pose();
    stage.rig.modes.push("Rail", { points: [[-400, 0, 200]], carrier });
    run(stage, 1);
    carrier.position.set(100, 0, 0);
    carrier.axes.set(90, 0);
    expect(run(stage, 0.1).at(-1)).toMatchObject(near(100, -400, 200));
  });

  test("pushed after an origin shift, their points are in the world as it then lies", () => {
    const stage = ready();
    stage.rig.shiftOrigin(new Vec(5000));
    stage.place(5000, 0, 0);
    stage.rig.modes.push("Rail", { points: [[4600, 0, 200]] });
    expect(run(stage, 1).at(-1)).toMatchObject(near(4600, 0, 200));
  });

  test.each(["Rail", "Platformer", "FreeFly"])("%s survives an origin shift with no cut", (name) => {
    const play = (shift) => {
      const stage = ready();
      stage.rig.modes.push(name, {
        points: [
          [-400, 300, 200],
          [900, 300, 200],
        ],
      });
      return run(stage, 2, (time) => {
        if (time === 1) stage.rig.shiftOrigin(new Vec(shift));
        if (time === 1.5) stage.rig.cut();
        stage.place(300 * time + (time >= 1 ? shift : 0), 0, 0);
      }).map((view, i) => ({ ...view, x: +(view.x - (i >= 59 ? shift : 0)).toFixed(3) }));
    };
    expect(column(play(-90000), "x")).toEqual(column(play(0), "x"));
  });
});

describe("subjects", () => {
  test.each(["socket", "water", "up", "forward"])(
    "a %s that is not finite holds the view, with one warning",
    (name) => {
      const stage = ready();
      Object.assign(stage.frame, { hasSocket: true, hasWater: true })[name].z = NaN;
      expect([run(stage, 0.1).at(-1), stage.warnings.length]).toEqual([expect.objectContaining(near(-300, 0, 160)), 1]);
    },
  );

  test.each([30, 240])("at %d fps the camera travels to a new one, keeping its speed, and does not cut", (fps) => {
    const stage = ready();
    const before = run(stage, 1, (time) => stage.place(600 * time, 0, 0), fps);
    stage.rig.changeSubject(1);
    const views = run(stage, 1.2, (time) => stage.place(0, 3000 + 100 * time, 0), fps);
    expect(steps([before.at(-1), views[0]])[0] * fps).toBeLessThan(700);
    // Half way it would be at 150, but that drift would halve its distance, and is braked.
    expect(views[fps / 2 - 1]).toMatchObject({ ...near(0, 1525, 160), x: expect.closeTo(130, -1) });
    expect(views.at(-1)).toMatchObject(near(-300, 3120, 160));
    expect(column(views, "cut")).not.toContain(true);
  });

  test.each([1, 2])(
    "in change number %d, the arm is given the old body and then the new, and modes see no travel",
    (count) => {
      const stage = ready();
      if (count === 2) stage.rig.changeSubject(0.1);
      run(stage, 1, (time) => stage.place(100 * time, 0, 0));
      stage.rig.changeSubject(1);
      stage.frame.radius = 90;
      const { subject } = stage.rig;
      const after = (seconds) => (run(stage, seconds, () => stage.place(0, 3000, 0, true)), subject);
      expect(after(0.2)).toMatchObject({ location: near(120, 0, 96), radius: 42, halfHeight: 96 });
      expect(after(0.3)).toMatchObject({ location: near(0, 3000, 42), radius: 90, velocity: near(50, 0, 0) });
      stage.rig.cut();
      expect(after(1 / 60).pivot).toEqual(near(0, 3000, 128));
    },
  );

  test("with no blend it cuts", () => {
    const stage = ready();
    stage.rig.changeSubject(0);
    expect(run(stage, 0.1, () => stage.place(100, 0, 0))[0]).toMatchObject({ x: -200, cut: true });
  });

  test.each([
    [20, 96],
    [400, 0],
  ])("the pivot follows a socket %d cm ahead, and the body to keep in sight is then %d high", (x, halfHeight) => {
    const stage = ready();
    Object.assign(stage.frame, { hasSocket: true }).socket.set(x, 0, 150);
    expect(run(stage, 0.1).at(-1)).toMatchObject(near(x - 300, 0, 150));
    expect(stage.rig.subject).toMatchObject({
      halfHeight,
      headHeight: halfHeight && 42,
      location: { x: halfHeight ? 0 : x },
    });
  });
});

describe("input and impulses", () => {
  test("degrees pass the curve, the sensitivity and the smoothing, but not the limits", () => {
    const stage = ready({ Preset: "Shooter", SmoothingSpeed: 5, InvertYAxis: true });
    stage.rig.controls.aiming = true;
    expect(run(stage, 0.5, () => stage.rig.addLookDegrees(1, 0.5)).at(-1)).toMatchObject({
      yaw: expect.closeTo(30),
      pitch: expect.closeTo(15),
    });
    stage.rig.addLookDegrees(NaN, 0);
    stage.rig.addLookDegrees(0, 500);
    expect([run(stage, 0.1).at(-1).pitch, stage.warnings.length]).toEqual([89, 1]);
  });

  test("a mode sees the device and the raw input", () => {
    const seen = [];
    const stage = ready(
      { Layers: ["Spy"] },
      { Spy: () => ({ update: (_, { device, lookInput }) => seen.push([device, lookInput.x, lookInput.y]) }) },
    );
    run(stage, 2 / 60, (time, dt) => time < 0.02 && stage.rig.addLookInput(0.3, -0.2, dt, "Gamepad"));
    expect(seen.slice(-2)).toEqual([
      ["Gamepad", 0.3, -0.2],
      ["Gamepad", 0, 0],
    ]);
  });

  test.each([
    [{}, 1, 0.06],
    [{ ShakeScale: 0.5, Effects: { ImpulseTime: 0.1 } }, 0.5, 0.1],
    [{ ReducedMotion: true }, 0, 0.06],
  ])("with %j an impulse peaks at %d of its size after %d s, and leaves the aim alone", (settings, share, seconds) => {
    const stage = ready(settings);
    stage.rig.effects.addImpulse(new Vec(-10, 0, -20), 4, 2);
    const peak = run(stage, seconds, undefined, 100).at(-1);
    expect(peak).toMatchObject({
      ...near(-300 - 10 * share, 0, 160 - 20 * share),
      pitch: expect.closeTo(4 * share),
      yaw: expect.closeTo(2 * share),
    });
    expect(run(stage, 2).at(-1)).toMatchObject({ ...near(-300, 0, 160), pitch: 0, yaw: 0 });
  });

  test("an impulse, a parameter or an origin shift that is not finite changes nothing", () => {
    const stage = ready({ Styles: { Hurt: [{ Add: "ArmLength", Value: 50, By: "Danger" }] }, Layers: ["Hurt"] });
    stage.rig.setParameter("Danger", 1);
    stage.rig.setParameter("Danger", NaN);
    stage.rig.effects.addImpulse(new Vec(NaN));
    stage.rig.shiftOrigin(new Vec(Infinity));
    expect(run(stage, 0.1).at(-1)).toMatchObject(near(-350, 0, 160));
    expect(stage.warnings).toEqual([expect.stringContaining('"Danger"')]);
  });

  test("an impulse in the world goes that way whatever the view", () => {
    const stage = ready();
    stage.rig.reset(70, -50);
    const rest = run(stage, 0.1).at(-1);
    stage.rig.effects.addImpulse(new Vec(0, 0, -20), 0, 0, true);
    expect(run(stage, 0.06, undefined, 100).at(-1)).toMatchObject(near(rest.x, rest.y, rest.z - 20));
  });
});

describe("water", () => {
  test.each([0, 30])("with a roll of %d, the near plane is never cut, and the game is told the side", (roll) => {
    const stage = ready();
    const events = [];
    stage.rig.listen(({ type }) => events.push(type));
    stage.rig.effects.setRoll(roll);
    Object.assign(stage.frame, { hasWater: true }).water.set(0, 0, 130);
    for (let frame = 0; frame < 400; frame++) {
      stage.rig.addLookDegrees(0, (frame < 200 ? 0.06 : -0.06) + Math.sin(frame) / 4);
      stage.step(1 / 60);
      const { view } = stage.rig;
      const { front, right, up } = axesOf(view);
      expect(view.position.z - view.correction.z).toBeCloseTo(160 - 300 * front.z);
      expect(view.cause).toBe(view.correction.z === 0 ? "" : "Water");
      const height = 10 * halfHeightAt(view.fov);
      for (const [x, y] of [
        [1, 1],
        [1, -1],
        [-1, 1],
        [-1, -1],
      ]) {
        const z = view.position.z + 10 * front.z + (x * right.z * height * 16) / 9 + y * up.z * height;
        expect(z < 130).toBe(view.underwater);
      }
    }
    expect(events).toEqual(["WaterEntered", "WaterLeft"]);
  });

  test("where the floor leaves no room below the surface, it stays above", () => {
    const stage = ready();
    stage.rig.configure(resolveSettings({}));
    stage.rig.reset(0, 40);
    Object.assign(stage.frame, { hasWater: true }).water.set(0, 0, 100);
    const { z } = run(stage, 2).at(-1);
    expect(stage.rig.view.underwater).toBe(true);
    stage.frame.water.z = z + 1;
    expect([run(stage, 0.1).at(-1).z > z + 1, stage.rig.view.underwater]).toEqual([true, false]);
  });
});

describe("a cut under another gravity", () => {
  test("ends the easing, and leaves none of it for the next change", () => {
    const stage = ready();
    stand(stage, new Vec(1, 0, 0));
    stage.step(0.05);
    stage.rig.cut();
    stage.step(0.05);
    stand(stage, new Vec(1, 0.01, 0).normalize());
    expect(axesOf(run(stage, 1 / 60)[0]).up).toEqual(near(1, 0.01, 0));
  });

  test.each([1, -1])("keeps the view under a mode that limits the yaw, after a tour that turns it (%d)", (way) => {
    const stage = ready({ GravityTurnTime: 0 }, { Narrow: does((intent, { yaw }) => intent.limitYaw(yaw, 20)) });
    stage.rig.modes.push("Narrow", { blendTime: 0 });
    for (const up of [new Vec(1, 0, 0), new Vec(0, way, 0), new Vec(0, 0, 1)]) {
      stand(stage, up);
      stage.step(0.1);
    }
    const { front } = axesOf(stage.rig.view);
    stage.rig.cut();
    expect(axesOf(run(stage, 0.1).at(-1)).front.dot(front)).toBeCloseTo(1);
  });
});

test("the view's correction is in the world under any gravity", () => {
  const stage = ready({ GravityTurnTime: 0 });
  stand(stage, new Vec(0, 1, 0));
  run(stage, 1);
  Object.assign(stage.frame, { hasWater: true }).water.set(0, 159, 0);
  run(stage, 0.1);
  const { position, correction } = stage.rig.view;
  expect([position.y > 160, correction]).toEqual([true, near(0, position.y - 160, 0)]);
});

test("the view moves with a shift of the origin, before the next update", () => {
  const { rig } = ready();
  rig.shiftOrigin(new Vec(1000, 0, 0));
  expect(rig.view.position).toEqual(near(700, 0, 160));
});

test("a shift of the origin that is not finite leaves a rail where it is", () => {
  const stage = ready();
  stage.rig.modes.push("Rail", { points: [[500, 500, 400]], blendTime: 0 });
  stage.rig.shiftOrigin(new Vec(NaN, 0, 0));
  expect([placeOf(run(stage, 0.1).at(-1)), stage.warnings]).toEqual([near(500, 500, 400), []]);
});

test("a change of gravity toward the front is eased, also after a frame with no up at all", () => {
  const stage = ready();
  stage.frame.up.set(0, 0, 0);
  stage.step(1 / 60);
  stand(stage, new Vec(1, 0, 0));
  const ups = run(stage, 2).map((view) => axesOf(view).up);
  expect([ups[0].z > 0.99, ups.at(-1)]).toEqual([true, near(1, 0, 0)]);
});
