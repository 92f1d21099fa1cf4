import { Axes, halfHeightAt, Vec } from "../../Content/Camera/Jib";
import { Stage } from "../../tools/conformance/Stage";

export const RATES = [20, 30, 60, 120, 240];

/** A stage whose camera has been placed, with the modes of a module registered. */
export function ready(settings = {}, modes = {}) {
  const stage = new Stage(settings);
  stage.rig.modes.register(modes);
  stage.step(0);
  stage.step(1 / 60);
  return stage;
}

/** Steps for `seconds`, calling `before(time at the frame's end, dt)` first. Returns each frame's view. */
export function run(stage, seconds, before = (time, dt): unknown => time + dt, fps = 60) {
  return Array.from({ length: Math.round(seconds * fps) }, (_, frame) => {
    before((frame + 1) / fps, 1 / fps);
    stage.step(1 / fps);
    return snapshot(stage);
  });
}

export function snapshot({ rig: { view } }) {
  const { x, y, z } = view.position;
  return { x, y, z, yaw: view.yaw, pitch: view.pitch, roll: view.roll, fov: view.fov, arm: view.arm, cut: view.cut };
}

export const changes = (values: number[]) => values.slice(1).map((value, i) => value - values[i]);
export const largest = (values: number[]) => Math.max(...values.map(Math.abs));
export const spread = (values: number[]) => Math.max(...values) - Math.min(...values);

/** How far from the middle of a 16:9 screen a point shows: 1 at the edge, Infinity behind the camera. */
export function offCentre({ camera, yaw, pitch, fov }, point) {
  const { front, right, up } = new Axes().set(yaw, pitch);
  const way = new Vec(...point).subtract(new Vec(...camera));
  const height = halfHeightAt(fov) * Math.max(0, way.dot(front));
  return Math.max(Math.abs(way.dot(right)) / ((height * 16) / 9), Math.abs(way.dot(up)) / height);
}

export const column = (views, field) => views.map((view) => view[field]);

/** Where a point shows in a stage's view, as `offCentre` gives it. */
export const shownAt = ({ x, y, z, yaw, pitch, fov }, point) =>
  offCentre({ camera: [x, y, z], yaw, pitch, fov }, point);

/** A mode that is one function. */
export const does =
  (update, traits = {}) =>
  () => ({ ...traits, update });

/** Pushes a layer that changes nothing. Returns what `read` makes of each of its calls, from the first. */
export function watch(stage, read) {
  const seen = [];
  stage.rig.modes.register({ Watch: does((intent, context) => void seen.push(read(intent, context))) });
  stage.rig.modes.pushLayer("Watch", { order: 99, blendTime: 0 });
  return seen;
}

/** Counts the sweeps from now on. */
export const spyOnSweeps = (stage) => jest.spyOn(stage.rig.boundary, "sweep").mock.calls;
