import { STARTER_STYLES } from "../../../Content/Camera/Settings/StarterStyles";
import { changes, column, largest, ready, run } from "../stage";

describe.each([30, 60, 144])("at %d fps", (fps) => {
  /** The camera's way along x while the feet go by `path`, and say that they go by `says`. */
  function follow(path, says, height = 0) {
    const stage = ready();
    stage.frame.hasVelocity = true;
    const step = (time) => {
      stage.place(path(time), 0, height);
      stage.frame.velocity.set(says(time), 0, 0);
    };
    return { stage, views: run(stage, 2, step, fps) };
  }

  test.each([
    [600, -40, 0],
    [600, 40, 0],
    [0, 15, 0],
    [0, -80, 0],
    [600, -40, 500],
  ])("at %d cm/s, a jump of %d cm at a height of %d reaches the camera as a step does", (speed, jump, height) => {
    const { views } = follow(
      (time) => speed * time + (time > 1 ? jump : 0),
      () => speed,
      height,
    );
    const step = ready();
    const rises = changes(
      column([...run(step, 0.1), ...run(step, 1, () => step.frame.location.set(0, 0, 126), fps)], "z"),
    );
    const strays = changes(column(views.slice(fps / 2), "x")).map((moved) => moved - speed / fps);
    expect(largest(strays) / Math.abs(jump)).toBeCloseTo(largest(rises) / 30, 2);
    expect(views.at(-1).x).toBeCloseTo(2 * speed + jump - 300, 3);
  });

  test("a dash that starts and stops at once is followed exactly", () => {
    const dash = (time) => 3000 * Math.min(Math.max(time - 0.51, 0), 0.2);
    const { views } = follow(dash, (time) => (time > 0.51 && time < 0.71 ? 3000 : 0));
    expect(largest(views.map(({ x }, i) => x + 300 - dash((i + 1) / fps)))).toBeCloseTo(0, 6);
  });

  test("an actor that is placed by script, and says that it stands, is not trailed", () => {
    const { stage, views } = follow(
      (time) => 900 * time,
      () => 0,
    );
    expect([views.at(-1).x, stage.rig.subject.velocity.x]).toEqual([expect.closeTo(1500), expect.closeTo(900)]);
  });

  test("being carried is not running, on the deck or in a hop above it", () => {
    const stage = ready({ Preset: "Platformer", Styles: STARTER_STYLES, Layers: ["Sprint"] });
    const carry = (time, dt) => {
      const hops = time > 2 && time < 2.5;
      const lands = !hops && !stage.frame.grounded;
      stage.place(0, 700 * time, hops ? 20 : 0);
      stage.frame.groundMove.set(0, hops || lands ? 0 : 700 * dt, 0);
    };
    expect(largest(run(stage, 4, carry, fps).flatMap(({ yaw, fov }) => [yaw, fov - 90]))).toBeCloseTo(0, 6);
    expect(stage.rig.view.position.y).toBeCloseTo(2800, 6);
  });
});
