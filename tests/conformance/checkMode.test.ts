import { Smoother } from "../../Content/Camera/Jib";
import { BUILT_IN_MODES } from "../../Content/Camera/Rig/BuiltIn";
import { checkMode, CheckModeOptions } from "../../tools/conformance/checkMode";

const CURVED: CheckModeOptions["points"] = [
  [-300, -500, 300],
  [1200, -600, 400],
  [1900, 600, 500],
  [1700, 1900, 300],
];

describe("built-in modes pass", () => {
  test.each<[string, CheckModeOptions]>([
    ["Follow", {}],
    ["Platformer", {}],
    ["Platformer", { settings: { Platformer: { LandingCurve: "Ease" } } }],
    ["Shoulder", {}],
    ["Shoulder", { settings: { Shoulder: { Curve: "Ease" } } }],
    ["Shoulder", { settings: { Shoulder: { Curve: "InterpTo" } } }],
    ["LockOn", {}],
    ["Rail", { points: [[0, -900, 500]] }],
    ["Rail", { points: CURVED }],
    ["Rail", { points: CURVED, duration: 11 }],
    ["FreeFly", {}],
  ])("%s %j", (name, options) => {
    const gap = checkMode(BUILT_IN_MODES[name], options);
    expect(gap.cm).toBeLessThan(2);
    expect(gap.degrees).toBeLessThan(0.5);
  });
});

describe("a faulty mode fails, with the fault, the amount and the time", () => {
  const stateless = (update) => () => ({ update });

  test("smoothing by a fixed share of each frame", () => {
    const mode = () => {
      let length = 300;
      return { update: (intent) => void (intent.armLength = length += (600 - length) * 0.02) };
    };
    expect(() => checkMode(mode)).toThrow(
      /depends on the frame rate: 30 and 240 fps differ by \d+\.\d+ cm at \d\.\d+ s/,
    );
  });

  test("a field of view that depends on the frame rate", () => {
    const mode = stateless((intent, { dt }) => void (intent.fov += (dt || 1 / 240) * 30));
    expect(() => checkMode(mode)).toThrow(/frame rate.* by 0\.8\d degrees/);
  });

  test("a jump when the character leaves the ground", () => {
    const mode = stateless((intent, { subject }) => void (intent.armLength += subject.grounded ? 0 : 80));
    expect(() => checkMode(mode)).toThrow(/jump by 8\d\.\d+ cm at \d/);
  });

  test.each([
    [0.25, "on entry"],
    [10.25, "on exit"],
  ])("a jump %s s after the push is %s", (after, phase) => {
    const mode = stateless((intent, { time }) => void (intent.roll = time > after ? 20 : 0));
    expect(() => checkMode(mode)).toThrow(new RegExp(`jump by .* degrees at .* s, ${phase}`));
  });

  test("a swoop from the world's origin", () => {
    const mode = () => {
      const x = new Smoother();
      return { update: (intent, { dt }) => void (intent.pivot.x = x.follow(intent.pivot.x, 1, dt)) };
    };
    expect(() => checkMode(mode)).toThrow(/does not start in place.* travels \d+ cm/);
  });

  test("NaN", () => {
    const mode = stateless((intent, { time }) => void (intent.fov = time > 2.01 ? NaN : 90));
    expect(() => checkMode(mode)).toThrow(/at 3\.03 s.*not a finite number/);
  });

  test("a division by the dt of a paused frame", () => {
    const mode = stateless((intent, { dt }) => void (intent.armLength *= dt / dt));
    expect(() => checkMode(mode)).toThrow(/at 4\.00 s, in a frame with dt 0/);
  });

  test("state that two players would share", () => {
    let seconds = 0;
    const mode = stateless((intent, { dt }) => void (intent.armLength += seconds += dt));
    expect(() => checkMode(mode)).toThrow(/state outside its factory/);
  });

  test("an exception", () => {
    expect(() => checkMode(BUILT_IN_MODES.Rail)).toThrow(/on entry.*a placed camera needs at least one point/);
  });
});
