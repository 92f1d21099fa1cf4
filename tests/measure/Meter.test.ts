import { boxMesh } from "../../tools/measure/boxMesh";
import { Meter } from "../../tools/measure/Meter";
import { pool } from "../../tools/measure/pool";
import { formatComparison } from "../../tools/measure/table";

const FLOOR = { center: [0, 0, -50], size: [4000, 4000, 100] };
const BEHIND = [-300, 0, 160];
const wall = (x, more = {}) => ({ center: [x, 0, 200], size: [20, 800, 400], ...more });

/** Frames of a character at the origin, looking along x from 300 cm behind, unless a frame says otherwise. */
function measure(level, frames, fps = 60) {
  const meter = new Meter({ boxes: [FLOOR], ...level });
  frames.forEach(({ camera = BEHIND, character = [0, 0, 96], view = {}, wish = {}, body = {}, ...rest }, i) => {
    const t = (i + 1) / fps;
    const wanted = { camera: BEHIND, pitch: 0, yaw: 0, roll: 0, fov: 90, ...wish };
    const trace = {
      t,
      dt: 1 / fps,
      character,
      ...wanted,
      camera,
      sweeps: i,
      cause: "",
      blocker: "",
      events: [],
      ...view,
    };
    const subject = { center: character, up: [0, 0, 1], radius: 42, halfHeight: 96, scale: 1, ...body };
    const state = { gameTime: t, aspect: 16 / 9, teleported: false, tethered: true, failures: [] };
    meter.add({ trace, ...state, subject, armStart: [0, 0, 160], wanted, stock: wanted, obstacle: "", ...rest });
  });
  return meter.result();
}
const among = (boxes, frames = [{}]) => measure({ boxes: [FLOOR, ...boxes] }, frames);
const reaches = (list, fps = 60, more = {}) =>
  measure(
    {},
    list.map((reach, i) => ({ camera: [-reach, 0, 160], ...more[i] })),
    fps,
  ).jib;

test("an open view has no fault", () => {
  const result = measure({}, [{}, {}, {}]);
  expect(Object.entries(result.jib).filter(([, value]) => value !== 0)).toEqual([["meanReach", 300]]);
  expect(result).toMatchObject({ frames: 3, stock: result.jib, meanSweeps: 1, maxSweeps: 2, incidents: [] });
  expect(formatComparison(result)).toMatch(/Mean reach +300 cm +300 cm/);
});

describe("clips", () => {
  test("count a face up to the near plane, and none behind the camera or past that plane", () => {
    const clips = (x) => among([wall(x)]).jib.clips;
    expect([-279.9, -280.1, -300, -310.1].map(clips)).toEqual([0, 1, 1, 0]);
  });

  test("widen with the aspect ratio, and turn with the roll", () => {
    const side = [{ center: [-300, 25, 200], size: [200, 20, 400] }];
    const frames = [{}, { aspect: 32 / 9 }, { aspect: 32 / 9, view: { roll: 90 } }];
    expect(frames.map((frame) => among(side, [frame]).jib.clips)).toEqual([0, 1, 0]);
  });

  test("count a splinter that lies wholly inside the pyramid", () => {
    expect(among([{ center: [-293, 1, 161], size: [1, 1, 1] }]).jib.clips).toBe(1);
  });

  test("follow a box's rotation and velocity, and skip one tagged CameraIgnore", () => {
    const beam = { center: [-300, 0, 400], size: [600, 100, 100] };
    expect(among([beam]).jib.clips).toBe(0);
    expect(among([{ ...beam, rotation: [90, 0, 0] }]).jib.clips).toBe(1);
    const passing = among([wall(-500, { velocity: [6000, 0, 0] })], [{}, {}, {}]);
    expect(passing.incidents[0]).toMatchObject({ kind: "clip", time: 2 / 60, duration: 1 / 60, character: [0, 0, 96] });
    expect(among([wall(-300, { tags: ["CameraIgnore"] })]).jib).toMatchObject({ clips: 0, hidden: 0 });
  });

  test("follow a box that spins", () => {
    const blade = { center: [-300, 200, 160], size: [600, 20, 20], spin: 90 };
    const { incidents } = measure({ boxes: [FLOOR, blade] }, Array(8).fill({}), 4);
    expect(incidents.filter(({ kind }) => kind === "clip")).toMatchObject([{ time: 1, duration: 0.25 }]);
  });

  test("take a sphere as round", () => {
    const ball = (x, y) => among([{ center: [x, y, 160], size: [200, 200, 200], shape: "sphere" }]).jib;
    expect([ball(-190.1, 0), ball(-189.9, 0), ball(-390, 90), ball(-350, 0)].map(({ clips }) => clips)).toEqual([
      1, 0, 0, 1,
    ]);
    expect([ball(-150, 101).hidden, ball(-150, 50).hidden]).toEqual([0, 1]);
  });

  test("count a CameraOnly box, but not while the character is in it", () => {
    const bush = (front) => [{ center: [front - 200, 0, 200], size: [400, 400, 400], tags: ["cameraonly"] }];
    expect([-43, -41, 50].map((front) => among(bush(front)).jib.clips)).toEqual([1, 0, 0]);
    expect(among(bush(50)).jib.hidden).toBe(0);
  });

  test.each([false, true])("count the inside of a mesh but not its far side (mirrored: %s)", (mirrored) => {
    const mesh = boxMesh([FLOOR, { center: [-300, 0, 200], size: [200, 200, 400] }]);
    if (mirrored) mesh.indices.reverse();
    const clips = (x) => measure({ boxes: [], mesh }, [{ camera: [x, 0, 160] }]).jib.clips;
    expect([-150, -300, -500].map(clips)).toEqual([0, 1, 0]);
  });

  test("keep a tenth of a centimetre 900 km from the origin", () => {
    const far = 9e7;
    const mesh = boxMesh([wall(far)]);
    const clips = (x) => measure({ mesh }, [{ camera: [far + x, 0, 160], character: [far - 99, 0, 96] }]).jib.clips;
    expect([-20.05, -19.95].map(clips)).toEqual([0, 1]);
  });
});

test("hidden needs all three points covered, and its longest stretch is timed", () => {
  const screen = (top) => [{ center: [-60, 0, top / 2], size: [2, 800, top] }];
  expect([170, 185].map((top) => among(screen(top)).jib.hidden)).toEqual([0, 1]);
  const result = among(screen(400), [{}, { camera: [-50, 0, 200] }, {}, {}]);
  expect(result.jib).toMatchObject({ hidden: 3, longestHidden: 2 / 60 });
  expect(result.stock.hidden).toBe(4);
});

test("a camera in the capsule counts only with 60 cm of room above", () => {
  const ceiling = (z) => [{ center: [0, 0, z + 10], size: [900, 900, 20] }];
  const inCharacter = (z, x) => among(ceiling(z), [{ camera: [x, 0, 140] }]).jib.inCharacter;
  expect([inCharacter(253, -41), inCharacter(251, -41), inCharacter(253, -43)]).toEqual([1, 0, 0]);
});

test("astray is measured from the nearest point of the arm", () => {
  const cameras = [
    [-100, 119, 160],
    [-100, 121, 160],
    [-421, 0, 160],
  ];
  expect(cameras.map((camera) => measure({}, [{ camera }]).jib.astray)).toEqual([0, 1, 1]);
});

test("a pop is over 30 cm in 1/60 s at any frame rate, and a run of them counts once", () => {
  expect(reaches([300, 270, 240]).pops).toBe(0);
  expect(reaches([300, 269, 238, 238, 300]).pops).toBe(2);
  expect([241, 239].map((reach) => reaches([300, reach], 30).pops)).toEqual([0, 1]);
  expect([271, 269].map((reach) => reaches([300, 300, 300, 300, reach, reach], 240).pops)).toEqual([0, 1]);
});

test("a reversal is a turn of over 10 cm from the last extreme", () => {
  expect(reaches([300, 280, 289, 270, 250]).reversals).toBe(0);
  expect(reaches([300, 280, 286, 292, 295, 284]).reversals).toBe(2);
});

test("a teleport's jump does not count", () => {
  expect(reaches([280, 300, 100, 100], 60, { 2: { teleported: true } })).toMatchObject({ pops: 0, reversals: 0 });
});

describe("a camera off the arm", () => {
  const PLACE = [-900, 0, 160];
  const placed = (more) => ({ camera: PLACE, wish: { camera: PLACE }, tethered: false, ...more });

  test("hides the character, unless it was asked to look through solids or away", () => {
    const results = [{}, { seesThrough: true }, { looksAway: "FreeFly" }].map((why) =>
      among([wall(-500)], [placed(why)]),
    );
    expect(results.map(({ jib }) => jib.hidden)).toEqual([1, 0, 0]);
    expect(results.map((result) => /In 1 .* frames the camera looks through/.test(formatComparison(result)))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("does not pop or pump as the character walks, nor as it leaves the arm", () => {
    const walk = [0, 100, 0, 100].map((x) => placed({ character: [x, 0, 96] }));
    expect(measure({}, [{}, ...walk, {}], 30).jib).toMatchObject({ pops: 0, reversals: 0, jolts: 0, astray: 0 });
  });

  test("pops, pumps, jolts and strays when solids move it", () => {
    const frames = [PLACE, PLACE, [-800, 200, 160], PLACE, PLACE].map((camera) => placed({ camera }));
    expect(measure({}, frames, 30).jib).toMatchObject({ pops: 1, reversals: 1, jolts: 1, astray: 1 });
  });
});

describe("an orthographic picture", () => {
  const flat = (camera, orthoWidth = 1000) => ({ camera, wish: { camera, orthoWidth } });

  test("has the character on screen by its width, however far off the camera is", () => {
    const frames = [flat([-3000, 499, 160]), flat([-3000, 501, 160]), flat([-200, 499, 160])];
    expect(frames.map((frame) => measure({}, [frame]).jib.offScreen)).toEqual([0, 1, 0]);
  });

  test("is hidden by what lies along the view, and not by what lies toward the eye", () => {
    const post = (y) => [{ center: [-150, y, 200], size: [20, 40, 400] }];
    expect([0, 100].map((y) => among(post(y), [flat([-300, 200, 160])]).jib.hidden)).toEqual([1, 0]);
  });

  test("is not filled, popped or jolted by a camera that only comes nearer", () => {
    const frames = [-300, -300, -70, -70, -300].map((x) => ({ ...flat(BEHIND), camera: [x, 0, 160] }));
    expect(measure({}, frames, 30).jib).toMatchObject({ blind: 0, pops: 0, jolts: 0, reversals: 0 });
  });
});

test("a leap or a flight over a gap counts, and a fall out of the level does not", () => {
  const overVoid = { character: [2500, 0, 96], body: { falling: true } };
  expect(measure({}, [{}, overVoid, overVoid, {}]).frames).toBe(4);
  expect(measure({}, [{}, overVoid, overVoid]).frames).toBe(1);
  expect(measure({}, [{}, { ...overVoid, body: {} }]).frames).toBe(2);
  expect(measure({}, [{}, overVoid, overVoid, { teleported: true }])).toMatchObject({ frames: 2, incidents: [] });
});

test("astray follows the view's own angles", () => {
  const high = [-212, 0, 372];
  expect([0, -45].map((pitch) => measure({}, [{ camera: high, view: { pitch } }]).jib.astray)).toEqual([1, 0]);
});

describe("off screen", () => {
  const overHead = { camera: [-20, 0, 230] };
  const offScreen = (frame) => measure({}, [frame]).jib.offScreen;

  test("counts whatever was wanted, and a tilt cures it", () => {
    expect([overHead, { ...overHead, view: { pitch: -60 } }].map(offScreen)).toEqual([1, 0]);
    expect([{ wish: { yaw: 90 } }, { wish: { pitch: 70 } }].map(offScreen)).toEqual([1, 1]);
  });

  test("counts a subject that is mostly faded away", () => {
    expect([0.49, 0.5].map((opacity) => offScreen({ view: { opacity } }))).toEqual([1, 0]);
  });

  test("does not count while the player looks up or the mode looks away, and its longest run is timed", () => {
    expect([{ looksUp: true }, { looksAway: "Vista" }].map((why) => offScreen({ ...overHead, ...why }))).toEqual([
      0, 0,
    ]);
    expect(measure({}, [overHead, {}, overHead, overHead]).jib).toMatchObject({
      offScreen: 3,
      longestOffScreen: 2 / 60,
    });
  });

  test("does not count with under a metre of room behind the head, among boxes or in a mesh", () => {
    const levels = (x) => [{ boxes: [FLOOR, wall(x)] }, { mesh: boxMesh([wall(x)]) }];
    const counts = (x) => levels(x).map((level) => measure(level, [overHead]).jib.offScreen);
    expect([-129, -131].flatMap(counts)).toEqual([0, 0, 1, 1]);
  });
});

describe("blind", () => {
  const blind = (frame) => measure({}, [frame]).jib.blind;

  test("is a view that has turned over 0.8 of the way to an edge, on any screen", () => {
    expect([-24, -24.5].map((pitch) => blind({ view: { pitch } }))).toEqual([0, 1]);
    expect([38, 39].map((yaw) => blind({ view: { yaw } }))).toEqual([0, 1]);
    expect([21, 22].map((yaw) => blind({ view: { yaw }, aspect: 8 / 9 }))).toEqual([0, 1]);
  });

  test("is a body that fills over a quarter of the picture, unless it is faded or was wanted so", () => {
    const close = [-80, 0, 96];
    expect([[-92, 0, 96], close].map((camera) => blind({ camera }))).toEqual([0, 1]);
    expect(blind({ camera: close, view: { opacity: 0.5 } })).toBe(0);
    expect(blind({ camera: close, wish: { camera: close } })).toBe(0);
  });
});

describe("slip", () => {
  /** The camera steps 20 cm to the right, with a wall so far in front of it. */
  const slip = (distance, more = {}) => {
    const frames = [{}, { camera: [-300, 20, 160], ...more }].map((frame) => ({ keepsAim: true, ...frame }));
    return among([wall(distance - 290)], frames).jib.slip;
  };
  const parallax = (distance) => (Math.atan(20 / distance) * 180) / Math.PI;

  test("is the parallax of the point under the crosshair, less what the view turns", () => {
    for (const distance of [201, 1000, 5000]) expect(slip(distance)).toBeCloseTo(parallax(distance));
    expect(slip(1000, { view: { yaw: -parallax(1000) } })).toBeCloseTo(0);
  });

  test("leaves out a near point, a player who looks, and a camera that does not keep its aim", () => {
    expect([slip(199), slip(1000, { looking: true }), slip(1000, { keepsAim: false })]).toEqual([0, 0, 0]);
  });
});

describe("bends", () => {
  const moving = (seconds, fps, frameAt) =>
    measure(
      {},
      Array.from({ length: seconds * fps }, (_, i) => frameAt((i + 1) / fps)),
      fps,
    ).jib;
  const after = (time) => Math.max(0, time - 0.5);

  test.each([30, 60, 144])("a start at over 300 cm/s is one jolt, at %i fps", (fps) => {
    const [slow, fast] = [290, 310].map((speed) =>
      moving(1, fps, (t) => ({ camera: [-300 + speed * after(t), 0, 160] })),
    );
    expect([slow.jolts, fast.jolts]).toEqual([0, 1]);
    expect(fast.roughness).toBeCloseTo(310 / 30 / Math.sqrt(28));
  });

  test("a degree of turn counts as 2 cm, in pitch and in yaw", () => {
    for (const angle of ["pitch", "yaw"]) {
      const jolts = (rate) => moving(1, 60, (t) => ({ view: { [angle]: rate * after(t) } })).jolts;
      expect([145, 155].map(jolts)).toEqual([0, 1]);
    }
  });

  test("what the player asks for is no bend", () => {
    const flicked = (t) => {
      const camera = t > 0.5 ? [0, -200, 160] : [-200, 0, 160];
      return { camera, wish: t > 0.5 ? { camera: [0, -300, 160], yaw: 450 } : {} };
    };
    expect(moving(1, 60, flicked).roughness).toBeCloseTo(0);
  });
});

test("only an unasked cut counts, with its jolt and its blocker", () => {
  const near = { camera: [-100, 0, 160] };
  const cut = { ...near, view: { cut: true, cause: "Hidden", blocker: "Pillar" } };
  const [asked, unasked] = [true, false].map((cutAsked) => measure({}, [{}, {}, { ...cut, cutAsked }, near, near], 30));
  expect(asked.jib).toMatchObject({ unaskedCuts: 0, jolts: 0, pops: 0 });
  expect(unasked.jib).toMatchObject({ unaskedCuts: 1, jolts: 1, pops: 1 });
  expect(unasked.incidents[0]).toMatchObject({ kind: "cut", cause: "Hidden", blocker: "Pillar" });
});

test("first person is not in character, unless the camera was wanted outside", () => {
  const eyes = [10, 0, 160];
  expect([eyes, BEHIND].map((camera) => measure({}, [{ camera: eyes, wish: { camera } }]).jib.inCharacter)).toEqual([
    0, 1,
  ]);
});

test("the subject's size and its up decide where its body is", () => {
  const giant = { character: [0, 0, 288], body: { radius: 126, halfHeight: 288, scale: 3 } };
  expect(measure({}, [{ ...giant, camera: [-100, 0, 400] }]).jib.inCharacter).toBe(1);
  expect(measure({}, [{ ...giant, camera: [-900, 0, 480] }]).jib.meanReach).toBe(900);
  const onWall = { character: [0, 0, 500], body: { up: [0, 1, 0] } };
  expect(measure({}, [{ ...onWall, camera: [0, 80, 500] }]).jib).toMatchObject({ inCharacter: 1, meanReach: 16 });
});

test("runs pool to what one run of all their frames gives", () => {
  const stretch = (count, swing) =>
    Array.from({ length: count }, (_, i) => ({ camera: [-200 + swing * (i % 2), 0, 160] }));
  const [calm, rough] = [stretch(90, 1), stretch(30, 40).with(0, { camera: [-200, 0, 160], teleported: true })];
  const [whole, pooled] = [
    measure({}, [...calm, ...rough], 30),
    pool([calm, rough].map((run) => measure({}, run, 30))),
  ];
  const { roughness, meanReach } = whole.jib;
  expect(pooled.jib).toEqual({
    ...whole.jib,
    roughness: expect.closeTo(roughness, -0.5),
    meanReach: expect.closeTo(meanReach),
  });
  expect(pooled.frames).toBe(120);
});
