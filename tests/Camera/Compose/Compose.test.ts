import fc from "fast-check";
import { Vec } from "../../../Content/Camera/Jib";
import { Picture } from "../../../Content/Camera/Math/Picture";
import { changes, column, does, largest, ready, run } from "../stage";

const LIMIT = 0.801;
const whole = (min, max) => fc.integer({ min, max });
const game = fc.record({
  Preset: fc.constantFrom("Default", "Platformer", "Action", "Shooter", "Comfort"),
  aspect: fc.constantFrom(9 / 16, 8 / 9, 4 / 3, 16 / 9, 32 / 9),
  fps: fc.constantFrom(30, 60, 144),
  yaw: whole(-180, 180),
  pitch: whole(-50, 10),
});
const way = (size) => fc.tuple(whole(-size, size), whole(-size, size), whole(0, size / 2));
const holds = (more, check) => fc.assert(fc.property(game, fc.record(more), check), { seed: 7, numRuns: 60 });

function staged({ Preset = "Default", aspect = 16 / 9, yaw = 0, pitch = 0 }, settings = {}) {
  const stage = ready({ Preset, ...settings });
  stage.frame.aspect = aspect;
  stage.rig.reset(yaw, pitch);
  stage.step(1 / 60);
  return stage;
}

/** Where the character's eyes stand in the picture, and how far in front of the camera. */
function eyes({ rig: { view }, frame }) {
  const picture = new Picture().aim(view.yaw, view.pitch).lens(view.fov, frame.aspect);
  const point = new Vec(0, 0, 64).add(frame.location);
  return { edge: picture.edgeShare(view.position, point), depth: picture.see(view.position, point, new Vec()).x };
}

function watchEyes(stage, seconds, fps, before = (time): unknown => time) {
  return Array.from({ length: seconds * fps }, (_, frame) => {
    before((frame + 1) / fps);
    stage.step(1 / fps);
    return eyes(stage);
  });
}

const speeds = (views) =>
  views.slice(1).map(({ x, y, z }, i) => Math.hypot(x - views[i].x, y - views[i].y, z - views[i].z));

test("lag neither loses the subject nor halves its distance", () =>
  holds({ speed: way(3000), tenths: whole(1, 20) }, (given, { speed: [x, y, z], tenths }) => {
    const Trail = ["Lag", "VerticalLag"].map((Set) => ({ Set, Value: tenths / 10 }));
    const [plain, lagged] = [[], ["Trail"]].map((Layers) => {
      const stage = staged(given, { Styles: { Trail }, Layers });
      return watchEyes(stage, 2, given.fps, (time) => stage.place(x * time, y * time, -z * time));
    });
    lagged.forEach(({ edge, depth }, i) => {
      expect(edge).toBeLessThan(Math.max(LIMIT, plain[i].edge + 1e-6));
      expect(depth).toBeGreaterThan(plain[i].depth / 2);
    });
  }));

test("lag meets its limit with no hard stop", () => {
  const stage = staged({}, { Styles: { Trail: [{ Set: "Lag", Value: 2 }] }, Layers: ["Trail"] });
  const views = run(stage, 2, (time) => stage.place(0, 600 * time, 0));
  expect(largest(changes(speeds(views)))).toBeLessThan(1);
  expect(eyes(stage).edge).toBeCloseTo(0.8, 2);
});

test("aiming keeps the subject on any screen, at any zoom and field of view", () =>
  holds({ FieldOfView: whole(60, 110), notches: whole(-6, 6) }, (given, { FieldOfView, notches }) => {
    const stage = staged({ ...given, Preset: "Shooter" }, { FieldOfView });
    stage.rig.addZoom(notches);
    stage.rig.controls.aiming = true;
    expect(largest(column(watchEyes(stage, 1, given.fps), "edge"))).toBeLessThan(LIMIT);
  }));

test.each([8 / 9, 16 / 9])("a style that puts the subject out of the picture is not rescued at aspect %d", (aspect) => {
  const Bad = [
    { Add: "Right", Value: 400 },
    { Set: "Lag", Value: 0.1 },
  ];
  const stage = staged({ aspect }, { Styles: { Bad }, Layers: ["Bad"] });
  watchEyes(stage, 1, 60, (time) => stage.place(100 * time, 0, 0));
  expect(eyes(stage).edge).toBeGreaterThan(1.25);
});

test("a style that looks away is left where it is on a narrow screen, and is named", () => {
  const Away = [
    { Add: "Right", Value: 200 },
    { Set: "LooksAway", Value: 1 },
  ];
  const { rig } = staged({ aspect: 8 / 9 }, { Styles: { Away }, Layers: ["Away"] });
  expect([rig.view.position.y, rig.lookingAway]).toEqual([200, "Away"]);
});

test("a hand-over from a vehicle neither loses the subject nor halves its distance", () =>
  holds({ speed: way(4000), tenths: whole(2, 20) }, (given, { speed: [x, y], tenths }) => {
    fc.pre(given.Preset !== "Platformer");
    const stage = staged(given);
    watchEyes(stage, 1, given.fps, (time) => stage.place(x * time, y * time, 0));
    const before = eyes(stage);
    stage.rig.changeSubject(tenths / 10);
    const seen = watchEyes(stage, 2, given.fps);
    expect(largest(column(seen, "edge"))).toBeLessThan(LIMIT);
    expect(Math.min(...column(seen, "depth"))).toBeGreaterThan(before.depth / 2);
  }));

test("a blend to a fixed camera and back never loses the subject", () =>
  holds({ place: way(2000), aiming: fc.boolean() }, (given, { place, aiming }) => {
    fc.pre(Math.hypot(place[0], place[1]) > 150);
    const stage = staged(given);
    stage.rig.controls.aiming = aiming;
    const handle = stage.rig.modes.push("Rail", { points: [place], blendTime: 1 });
    const seen = watchEyes(stage, 3, given.fps, (time) => time > 1.5 && stage.rig.modes.release(handle));
    expect(largest(column(seen, "edge"))).toBeLessThan(LIMIT);
  }));

test("a blend of arm, offset and lens takes the subject no further out than its ends", () => {
  const Near = does((intent) => Object.assign(intent, { armLength: 100, fov: 30 }).socket.set(0, 21, 0));
  const Far = does((intent) => Object.assign(intent, { armLength: 1000, fov: 100 }).socket.set(0, 940, 0));
  const stage = staged({});
  stage.rig.modes.register({ Near, Far });
  stage.rig.modes.push("Near", { blendTime: 0 });
  stage.step(1 / 60);
  stage.rig.modes.push("Far");
  expect(largest(column(watchEyes(stage, 1, 60), "edge"))).toBeLessThan(LIMIT);
});

test("a blend that is called off is never faster than the whole blend", () =>
  holds(
    { place: way(2000), tenths: whole(1, 19), as: fc.constantFrom("push", "pushLayer") },
    (given, { place, tenths, as }) => {
      const [full, calledOff] = [Infinity, tenths / 10].map((end) => {
        const stage = staged(given);
        const handle = stage.rig.modes[as]("Rail", { points: [place], blendTime: 2 });
        return largest(speeds(run(stage, 4, (time) => time > end && stage.rig.modes.release(handle), given.fps)));
      });
      expect(calledOff).toBeLessThan(full * 1.02);
    },
  ));

test("a group that outgrows its arm keeps the subject, says so, and takes the target back", () =>
  holds({ bearing: whole(-180, 180), speed: whole(1500, 4000) }, (given, { bearing, speed }) => {
    const stage = staged(given, { Group: { MaxArmLength: 1500 } });
    const events = [];
    stage.rig.listen((event) => event.type === "TargetLost" && events.push(event));
    const target = Object.assign(stage.rig.targets.named("Two"), { radius: 42, halfHeight: 96 });
    const walk = (away) => target.position.set(Math.cos(bearing) * away, Math.sin(bearing) * away, 96);
    walk(150);
    const handle = stage.rig.modes.push("Group", { blendTime: 0 });
    const seen = watchEyes(stage, 5, given.fps, (time) => walk(150 + speed * time));
    expect(largest(column(seen, "edge"))).toBeLessThan(LIMIT);
    expect(events).toEqual([{ type: "TargetLost", name: "Two", handle, reason: "TooFar" }]);
    watchEyes(stage, 2, given.fps, () => walk(200));
    expect(stage.rig.intent.pivot.length2D()).toBeGreaterThan(80);
  }));

test("a hint shows its point beside the character", () =>
  holds({ place: way(4000) }, (given, { place: [x, y] }) => {
    fc.pre(Math.hypot(x, y) > 500 && given.Preset !== "Comfort");
    const stage = staged(given);
    stage.rig.modes.pushLayer("Hint", { points: [[x, y, 160]] });
    run(stage, 5, undefined, given.fps);
    const { position, yaw, pitch, fov } = stage.rig.view;
    const picture = new Picture().aim(yaw, pitch).lens(fov, given.aspect);
    const [point, head] = [new Vec(x, y, 160), new Vec(0, 0, 160)].map(
      (at) => picture.place(position, at, new Vec()).y,
    );
    expect(Math.abs(point - head)).toBeGreaterThan(0.25);
    expect(Math.abs(point)).toBeLessThan(0.65);
  }));
