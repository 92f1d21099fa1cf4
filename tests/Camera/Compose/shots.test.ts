import { normalizeAxis, resolveSettings, Vec } from "../../../Content/Camera/Jib";
import { Picture } from "../../../Content/Camera/Math/Picture";
import { checkStyle } from "../../../Content/Camera/Settings/Style";
import { changes, column, largest, ready, run, spread } from "../stage";

const set = (fields) => Object.entries(fields).map(([Set, Value]) => ({ Set, Value }));
const close = (value, digits = 2) => expect.closeTo(value, digits);
const POINTS = [[0, -1000, 400]];

/** A stage on which a style has just come in. */
function styled(
  Shot,
  { settings = {}, as = "pushLayer", ...options }: Record<string, unknown> & { settings?: object; as?: string } = {},
) {
  const stage = ready({ ...settings, Styles: { Shot } });
  const handle = stage.rig.modes[as]("Shot", { blendTime: 0, ...options });
  stage.step(1 / 60);
  return Object.assign(stage, { handle });
}

/** Where the eyes stand in the picture: right and up, 1 at the edge. */
function shown({ rig: { view }, frame }, height = 64) {
  const picture = new Picture().aim(view.yaw, view.pitch).lens(view.fov, frame.aspect, view.orthoWidth);
  const { y, z } = picture.place(view.position, new Vec(0, 0, height).add(frame.location), new Vec());
  return [y, z];
}

const look = (stage, x, y, seconds = 0.5) =>
  run(stage, seconds, (_, dt) => stage.rig.addLookInput(x, y, dt, "Gamepad"));

describe("Yaw and Pitch", () => {
  test.each(["push", "pushLayer"])("Set takes one axis, and leaves the player the other (%s)", (as) => {
    const yaw = styled(set({ Yaw: 30 }), { as });
    expect(look(yaw, 1, 0.2).at(-1)).toMatchObject({ yaw: 30, pitch: close(-14, 0) });
    expect([yaw.rig.moveYaw, yaw.rig.look.yaw.current]).toEqual([30, close(0)]);
    const pitch = styled(set({ Pitch: -50 }), { as });
    expect(look(pitch, 1, 0.2).at(-1)).toMatchObject({ yaw: close(70, 0), pitch: -50 });
  });

  test("afterwards the player faces the way that the picture did, at the pitch that they had", () => {
    const stage = styled(set({ Yaw: 120, Pitch: -60 }));
    look(stage, 1, 1);
    stage.rig.modes.release(stage.handle, 0.5);
    const views = run(stage, 1);
    expect([spread(column(views, "yaw")), views.at(-1).pitch]).toEqual([close(0), close(0)]);
  });

  test("Add swings the camera round, and neither the look nor the walk", () => {
    const stage = styled([{ Add: "Yaw", Value: 90 }]);
    expect(run(stage, 0.1).at(-1)).toMatchObject({ yaw: 90, x: close(0), y: close(-300) });
    expect([stage.rig.moveYaw, stage.rig.look.yaw.current]).toEqual([0, 0]);
  });

  test.each(["push", "pushLayer"])("a full circle does not unwind as it ends (%s)", (as) => {
    // prettier-ignore
    const stage = styled([{ Add: "Yaw", By: "Time", Keys: [[0, 0], [1, 360]] }, ...set({ Duration: 1 })], { as, blendTime: 0.3 });
    const yaws = column(run(stage, 2), "yaw");
    expect([Math.min(...changes(yaws)), yaws.at(-1)]).toEqual([close(0), close(360)]);
  });

  test.each(["push", "pushLayer"])("a held direction keeps its meaning across a cut (%s)", (as) => {
    const stage = ready({ Styles: { East: set({ Yaw: 90 }), West: set({ Yaw: -90 }) } });
    stage.rig.modes[as]("East", { blendTime: 0 });
    run(stage, 0.1);
    stage.frame.moveInput.set(0, 1, 0);
    run(stage, 0.1);
    stage.rig.modes[as]("West", { blendTime: 0 });
    expect(run(stage, 0.5)[0]).toMatchObject({ cut: true });
    expect(stage.rig.moveYaw).toBe(90);
    stage.frame.moveInput.set(0, 0, 0);
    run(stage, 0.1);
    expect(normalizeAxis(stage.rig.moveYaw)).toBe(-90);
  });

  test.each([0, 40, -110])(
    "upside down, the yaw is the same whichever way the player looked at the flip (%d)",
    (yaw) => {
      const stage = ready({ GravityTurnTime: 0, Styles: { Shot: set({ Yaw: 30 }) } });
      stage.rig.reset(yaw, 0);
      run(stage, 0.1);
      run(stage, 0.1, () => stage.frame.up.set(0, 0, -1));
      stage.rig.modes.push("Shot");
      expect(normalizeAxis(run(stage, 1).at(-1).yaw)).toBeCloseTo(-30);
    },
  );

  test("the yaw is the world's, though a way round a planet has twisted the core's space", () => {
    const stage = ready({ GravityTurnTime: 0, Styles: { Shot: set({ Yaw: 30 }) } });
    for (const up of [new Vec(1, 0, 0), new Vec(0, 1, 0), new Vec(0, 0, 1)])
      run(stage, 0.1, () => stage.frame.up.copy(up));
    stage.rig.modes.push("Shot");
    expect(Math.abs(stage.rig.space.north)).toBeCloseTo(90);
    expect((run(stage, 1).at(-1).yaw + 360) % 360).toBeCloseTo(30);
  });
});

describe.each([9 / 16, 16 / 9, 32 / 9])("at aspect %d", (aspect) => {
  test.each([
    ["Default", {}],
    ["Shooter", {}],
    ["Action", { FieldOfView: 40, ArmLength: 900 }],
    ["Default", { OrthoWidth: 1500, Pitch: -35 }],
    ["Default", { Placed: 1 }],
    ["Default", { Placed: 1, OrthoWidth: 2000 }],
  ])("the pivot stands where it is put: %s, %j", (Preset, more) => {
    const stage = styled(set({ ScreenX: -0.33, ScreenY: 0.2, ...more }), { settings: { Preset }, points: POINTS });
    stage.frame.aspect = aspect;
    stage.rig.addZoom(2);
    look(stage, 1, 0.3, 1);
    expect(shown(stage)).toEqual([close(-0.33), close(0.2)]);
  });

  test.each([{}, { OrthoWidth: 900 }, { Placed: 1 }])("the camera waits for the edge of the dead zone: %j", (more) => {
    const stage = styled(set({ DeadZoneX: 0.6, ...more }), { points: [[-600, 0, 160]] });
    stage.frame.aspect = aspect;
    const seen = [];
    const views = run(stage, 3, (time) => (seen.push(shown(stage)[0]), stage.place(0, 600 * time, 0)));
    const waiting = views.filter((_, i) => seen[i + 1] < 0.599);
    expect(waiting.length).toBeGreaterThan(3);
    expect(largest(waiting.flatMap(({ y, yaw }) => [y, yaw]))).toBeCloseTo(0, 6);
    expect(shown(stage)[0]).toBeCloseTo(0.6);
  });

  test.each([{}, { OrthoWidth: 600, Pitch: -35 }, { Placed: 1 }, { Placed: 1, Yaw: 0, Pitch: 0 }])(
    "all that trails, together, does not lose the subject: %j",
    (more) => {
      const fields = { ScreenX: 0.5, ScreenY: -0.4, DeadZoneX: 1, DeadZoneY: 1, Lag: 1, LookAhead: 3, ...more };
      const stage = styled(set(fields), { points: POINTS, settings: { Preset: "Platformer" } });
      stage.frame.aspect = aspect;
      const seen = [];
      run(stage, 6, (time) => {
        if (time > 0.02) seen.push(...shown(stage));
        stage.place(1500 * Math.sin(time), 900 * Math.sin(2 * time), Math.max(0, 400 * Math.sin(3 * time)));
      });
      expect(largest(seen)).toBeLessThan(0.801);
    },
  );
});

test("a dead zone never holds back the player's turning", () => {
  const [zoned, plain] = [{ DeadZoneX: 0.4, Lag: 0.3 }, {}].map((fields) => {
    const stage = styled(set(fields));
    run(stage, 3, (time) => stage.place(0, Math.min(60, 100 * time), 0));
    return { stage, yaws: column(look(stage, 1, 0, 1), "yaw") };
  });
  expect(zoned.yaws).toEqual(plain.yaws);
  expect(shown(zoned.stage)[0]).toBeCloseTo(0.2);
});

test.each([{}, { Placed: 1 }])("the dead zone has a height too, and a cut centres the subject in it: %j", (more) => {
  const stage = styled(set({ DeadZoneX: 0.6, DeadZoneY: 0.5, ...more }), { points: [[-300, 0, 160]] });
  const views = run(stage, 1, (time) => stage.place(0, 90 * time, 42.1875 * time));
  expect(views.at(-1)).toMatchObject({ y: close(0), z: close(160), yaw: close(0), pitch: close(0) });
  expect(shown(stage)).toEqual([close(0.3), close(0.25)]);
  run(stage, 0.1);
  stage.rig.cut();
  run(stage, 0.1);
  expect(shown(stage)).toEqual([close(0), close(0)]);
});

test("LookAhead leads by its seconds of travel, and comes back", () => {
  const stage = styled(set({ LookAhead: 0.2 }));
  expect(run(stage, 3, (time) => stage.place(0, 600 * time, 0)).at(-1).y).toBeCloseTo(1800 + 120, 1);
  expect(run(stage, 3).at(-1).y).toBeCloseTo(1800, 1);
});

test.each([
  ["Default", 60],
  ["Action", 60],
  ["Shooter", 60],
  ["Platformer", 60],
  ["Comfort", 0],
])("over %s, AutoFollow swings behind a runner at %d degrees a second", (Preset, rate) => {
  const stage = styled(set({ AutoFollow: 60 }), { settings: { Preset } });
  run(stage, 2);
  const yaws = column(
    run(stage, 0.1, (time) => stage.place(0, 600 * time, 0)),
    "yaw",
  );
  expect(yaws.at(-1) / 0.1).toBeCloseTo(rate, 0);
});

describe("Placed", () => {
  // prettier-ignore
  const points = [[0, -500, 300], [1000, -500, 300]];

  test("it follows the subject's progress, unless PathPosition says where", () => {
    const [following, told] = [{}, { PathPosition: 0.25 }].map((more) => {
      const stage = styled(set({ Placed: 1, ...more }), { points });
      return run(stage, 3, (time) => stage.place(Math.min(700, 600 * time), 0, 0)).at(-1).x;
    });
    expect([following, told]).toEqual([close(700, 0), close(250)]);
  });

  test("Lag makes it turn to where the subject was so many seconds ago", () => {
    const stage = styled(set({ Placed: 1, Lag: 0.25 }), { points: [[-1000, 0, 160]] });
    const { yaw } = run(stage, 4, (time) => stage.place(0, 200 * time, 0)).at(-1);
    expect(1000 * Math.tan((yaw * Math.PI) / 180)).toBeCloseTo(800 - 50, 0);
  });

  test("the player walks relative to the picture, and not to the line to the subject", () => {
    const stage = styled(set({ Placed: 1, ScreenX: 0.5 }), { points: POINTS });
    expect(stage.rig.moveYaw).toBeCloseTo(run(stage, 0.1).at(-1).yaw);
    expect(stage.rig.moveYaw).toBeLessThan(70);
  });

  test.each(["push", "pushLayer"])("with no points it is named once, and the view stays good (%s)", (as) => {
    const stage = styled(set({ Placed: 1 }), { as });
    expect(run(stage, 0.5).at(-1)).toMatchObject({ x: -300, z: 160, yaw: 0 });
    expect(stage.warnings).toEqual([expect.stringMatching(/"Shot".*needs at least one point/)]);
  });
});

test("Sway turns the view and not the aim, and ReducedMotion drops it", () => {
  const stage = styled(set({ Sway: 2, SwayRate: 1 }));
  const [origin, direction] = [new Vec(), new Vec()];
  const yaws = column(run(stage, 10), "yaw");
  stage.rig.aimRay(origin, direction);
  expect(largest(yaws)).toBeCloseTo(2, 1);
  expect(changes(yaws.map(Math.sign)).filter((change) => change === 2).length).toBeCloseTo(10, -0.5);
  expect(direction).toMatchObject({ x: close(1, 9), y: close(0, 9), z: close(0, 9) });
  stage.rig.configure(resolveSettings({ ReducedMotion: true, Styles: { Shot: set({ Sway: 2 }) } }));
  expect(largest(column(run(stage, 1), "yaw"))).toBe(0);
});

test("ShakeScale scales Sway, and a long lens limits it to a tenth of the picture", () => {
  const half = styled(set({ Sway: 2, SwayRate: 1 }), { settings: { ShakeScale: 0.5 } });
  expect(largest(column(run(half, 10), "yaw"))).toBeCloseTo(1, 1);
  const long = styled(set({ Sway: 5, SwayRate: 1, FieldOfView: 10 }));
  const heights = [];
  run(long, 10, () => heights.push(shown(long)[1]));
  expect(largest(heights)).toBeCloseTo(0.2, 1);
});

describe("the lens", () => {
  const lensOver = (stage, seconds) =>
    Array.from({ length: seconds * 60 }, () => (stage.step(1 / 60), { ...stage.rig.view }));

  test("depth of field comes in from a pinhole, with the subject sharp throughout", () => {
    const views = lensOver(styled(set({ Aperture: 2, ArmLength: 150 }), { blendTime: 0.5 }), 1);
    expect([views[0].aperture, views.at(-1).aperture]).toEqual([32, 2]);
    expect(Math.max(...changes(column(views, "aperture")))).toBe(0);
    for (const { focusDistance, arm } of views) expect(focusDistance).toBeCloseTo(arm);
  });

  test("a focus that is given is pulled from the subject, and not from the lens", () => {
    const stage = styled([...set({ Aperture: 2 }), { Set: "FocusDistance", Value: 1300, By: "Far" }]);
    stage.rig.setParameter("Far", 0.5);
    expect(lensOver(stage, 0.1).at(-1)).toMatchObject({ aperture: 2, focusDistance: close(800) });
  });

  test.each([
    ["on a long arm", { OrthoWidth: 2000, ArmLength: 3000 }],
    ["that is wider than any lens", { OrthoWidth: 3000, ScreenX: 0.5 }],
    ["that is narrower than any lens", { OrthoWidth: 300, ArmLength: 5000, ScreenX: 0.5 }],
    ["from a placed camera", { OrthoWidth: 8000, Placed: 1, ScreenX: 0.5 }],
    ["whose arm the floor cuts short", { OrthoWidth: 900, Pitch: 60 }],
  ])("to and from an orthographic picture %s, the subject's size and place never jump", (_, fields) => {
    const stage = styled(set(fields), { blendTime: 4, points: POINTS });
    stage.rig.configure({ ...stage.rig.settings, DoCollisionTest: true });
    const { view } = stage.rig;
    const seen = [];
    const note = () => {
      const depth = new Picture()
        .aim(view.yaw, view.pitch)
        .see(view.position, stage.rig.context.subject.pivot, new Vec()).x;
      seen.push({ width: view.orthoWidth || 2 * depth * Math.tan((view.fov * Math.PI) / 360), right: shown(stage)[0] });
    };
    run(stage, 4.5, note);
    expect(view.orthoWidth).toBe(fields.OrthoWidth);
    stage.rig.modes.release(stage.handle, 4);
    run(stage, 4.5, note);
    expect(view.orthoWidth).toBe(0);
    expect(largest(changes(column(seen, "width").map(Math.log)))).toBeLessThan(0.05);
    expect(largest(changes(column(seen, "right")))).toBeLessThan(0.03);
  });

  test("in first person there is depth of field only with a focus that is given", () => {
    const apertures = [{}, { FocusDistance: 400 }].map(
      (more) => styled(set({ FirstPerson: 1, Aperture: 2, ...more })).rig.view.aperture,
    );
    expect(apertures).toEqual([0, 2]);
  });

  test("unused, all of it is 0", () =>
    expect(styled(set({ FocusDistance: 500 })).rig.view).toMatchObject({
      aperture: 0,
      focusDistance: 0,
      vignette: 0,
      orthoWidth: 0,
    }));
});

test("in first person, a crouch takes the eyes down inside the capsule", () => {
  const stage = styled(set({ FirstPerson: 1 }));
  expect(run(stage, 0.5, () => stage.place(0, 0, 0, true)).at(-1).z).toBeCloseTo(42 + 32);
  expect(run(stage, 0.5, () => stage.place(0, 0, 0)).at(-1).z).toBeCloseTo(96 + 64);
});

test("while the player aims, the camera neither leads nor swings", () => {
  const stage = styled(set({ LookAhead: 0.3, AutoFollow: 60 }));
  stage.rig.controls.aiming = true;
  expect(run(stage, 3, (time) => stage.place(0, 600 * time, 0)).at(-1)).toMatchObject({ y: close(1800), yaw: 0 });
});

test("Ease starts and ends each span at rest", () => {
  // prettier-ignore
  const stage = styled([{ Set: "ArmLength", By: "Part", Keys: [[0, 100], [1, 200], [2, 600]], Ease: true }]);
  const arms = [0.25, 1, 1.5, 3].map((part) => (stage.rig.setParameter("Part", part), run(stage, 0.1).at(-1).arm));
  expect(arms).toEqual([115.625, 200, 400, 600]);
});

test.each([24, 30, 144])("Duration ends a style on time at %d fps", (fps) => {
  const stage = ready({ Styles: { Shot: set({ ArmLength: 700, Duration: 1.01 }) } });
  const handle = stage.rig.modes.pushLayer("Shot", { blendTime: 0.98 });
  expect(run(stage, 1.5, undefined, fps).at(-1).arm).toBeCloseTo(500);
  expect(stage.rig.modes.has(handle)).toBe(false);
});

describe("Confine", () => {
  const bounds = { center: [0, 0, 300], size: [1600, 1000, 600], rotation: [0, 30, 0] };
  const inBox = ({ x, y }) => [x * Math.cos(Math.PI / 6) + y / 2, y * Math.cos(Math.PI / 6) - x / 2];

  test.each([
    {},
    { Lag: 0.5, ScreenX: 0.4 },
    { Yaw: -90, ArmLength: 900, PullIn: 0 },
    { OrthoWidth: 500, Yaw: 0, Pitch: -40 },
  ])("keeps the camera inside and the subject in the picture, even one who leaves: %j", (fields) => {
    const stage = styled(set(fields), { order: 1 });
    stage.rig.modes.pushLayer("Confine", { bounds, blendTime: 0 });
    const seen = [];
    const views = run(stage, 12, (time, dt) => {
      seen.push(Math.min(largest(shown(stage)), largest(shown(stage, 84))));
      stage.place(1100 * Math.sin(time / 2), 700 * Math.sin(time), 0);
      stage.rig.addLookInput(0.3, 0, dt, "Gamepad");
    });
    expect([0, 1].map((axis) => largest(views.map((view) => inBox(view)[axis])))).toEqual([close(800), close(500)]);
    expect(largest(seen)).toBeLessThan(0.85);
  });

  test("an orthographic picture keeps a subject who runs far off", () => {
    const stage = styled(set({ OrthoWidth: 1500, Yaw: 0, Pitch: -60, ArmLength: 1400 }));
    stage.rig.modes.pushLayer("Confine", { bounds: { center: [-700, 0, 1000], size: [400, 400, 2000] }, blendTime: 0 });
    run(stage, 5, (time) => stage.place(0, 600 * time, 0));
    expect(largest(shown(stage))).toBeLessThan(0.801);
  });

  test("inside, it changes nothing", () => {
    const stage = ready();
    stage.rig.modes.pushLayer("Confine", { bounds });
    expect(run(stage, 1)).toEqual(run(ready(), 1));
  });

  test("a camera that flies builds up no debt beyond it", () => {
    const stage = ready();
    stage.rig.modes.pushLayer("Confine", { bounds: { center: [0, 0, 0], size: [1000, 1000, 1000] }, blendTime: 0 });
    stage.rig.modes.push("FreeFly", { blendTime: 0 });
    expect(run(stage, 3, () => stage.rig.controls.fly.set(1, 0, 0)).at(-1).x).toBeCloseTo(500);
    expect(run(stage, 0.5, () => stage.rig.controls.fly.set(-1, 0, 0)).at(-1).x).toBeCloseTo(100);
  });

  test("with no bounds it is named once, and skipped", () => {
    const stage = ready();
    stage.rig.modes.pushLayer("Confine");
    expect(run(stage, 0.5).at(-1).x).toBe(-300);
    expect(stage.warnings).toEqual([expect.stringMatching(/"Confine".*needs bounds/)]);
  });
});

// prettier-ignore
test.each([
  [{ Set: "DeadZoneX", Value: 1.5 }, /Styles.Bad\[0\].Value: DeadZoneX must be from 0 to 1, not 1.5.*as wide as the picture/],
  [{ Add: "DeadZoneY", By: "Speed", Keys: [[0, 0], [600, 2]] }, /Keys\[1\]: DeadZoneY must be from -1 to 1, not 2/],
  [{ Set: "ScreenX", Value: -33 }, /ScreenX must be from -1 to 1/],
  [{ Scale: "Yaw", Value: 2 }, /Yaw is an angle/],
  [{ Set: "Roll", Value: 2, Ease: true }, /has Ease, so it needs Keys/],
])("%j is refused by name, and in a game is skipped", (change, message) => {
  expect(() => checkStyle("Bad", [change])).toThrow(message);
  const stage = ready();
  stage.rig.modes.defineStyle("Bad", [change, ...set({ ArmLength: 900 })]);
  stage.rig.modes.push("Bad");
  expect([run(stage, 1).at(-1).arm, stage.warnings]).toEqual([300, [expect.stringMatching(message)]]);
});
