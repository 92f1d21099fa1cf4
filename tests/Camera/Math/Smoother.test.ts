import { CURVES, Smoother } from "../../../Content/Camera/Math/Smoother";

function after(seconds, fps, step, smoother = new Smoother()) {
  for (let i = 1; i <= seconds * fps; i++) step(smoother, i / fps, 1 / fps);
  return smoother.value;
}

describe.each(CURVES)("%s", (curve) => {
  const toHundred = (smoother, _, dt) => smoother.to(100, 1, dt, curve);

  test("covers 95% of a jump in its time, or all of it as an ease", () => {
    expect(after(1, 60, toHundred)).toBeCloseTo(curve === "Ease" ? 100 : 95, 1);
  });

  test("is the same at every frame rate, also when the target turns back or moves", () => {
    const reversed = (smoother, time, dt) => smoother.to(time - dt / 2 < 0.5 ? 100 : 0, 1, dt, curve);
    const moving = (smoother, time, dt) => smoother.follow(100 * time, 1, dt, curve);
    for (const step of [toHundred, reversed, moving])
      expect(after(0.8, 20, step)).toBeCloseTo(after(0.8, 240, step), 6);
  });

  test("stands still at dt 0, arrives at once at time 0, and does not overshoot in a hitch", () => {
    expect(new Smoother(5).to(100, 1, 0, curve)).toBeCloseTo(5, 9);
    expect(new Smoother(5).to(100, 0, 0.01, curve)).toBe(100);
    expect(new Smoother(5).to(100, 0.1, 1, curve)).toBeCloseTo(100, 6);
  });

  test("takes its full time to come back from a shift", () => {
    const smoother = new Smoother(100);
    smoother.shift(-100);
    expect(after(0.5, 60, toHundred, smoother)).toBeCloseTo(after(0.5, 60, toHundred), 6);
  });
});
