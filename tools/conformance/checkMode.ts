import { Change, ModeFactory, ModeOptions, SettingsPatch, Vec } from "../../Content/Camera/Jib";
import { Stage } from "./Stage";
import { direct, END, ENTRY, EXIT, PAUSE, placeTargets } from "./tour";

export interface CheckModeOptions extends ModeOptions {
  /** The settings to run with. Collision is always off. */
  readonly settings?: SettingsPatch;
  /** Pushes it as a layer, over the settings' DefaultMode. */
  readonly layer?: boolean;
}

/** How far apart two views are: in cm, and in degrees for the worst of yaw, pitch, roll and field of view. */
export interface Gap {
  cm: number;
  degrees: number;
}

/** A mode, or a style's changes. */
type Checked = ModeFactory | readonly Change[];

interface Pose {
  time: number;
  position: Vec;
  angles: number[];
  cut: boolean;
}

const SLOW_FPS = 30;
const FAST_FPS = 240;
const BLEND_TIME = 0.5;
const NAME = "Checked";

const SAME_RUN: Gap = { cm: 1e-6, degrees: 1e-6 };
const SAME_PATH: Gap = { cm: 2, degrees: 0.5 };

/** The most by which one fast frame's movement may differ from that of the frame before. */
const SMOOTH: Gap = { cm: 10, degrees: 2 };

/** After a cut, with all at rest this far from the origin, the camera may travel so many cm in so many seconds. */
const ARRIVAL = { distance: 20_000, cm: 300, seconds: 0.1 };

/**
 * Plays a mode through a tour of running, jumping, crouching, turning and aiming, with moving targets.
 * Throws an error that says what failed, when and by how much. Returns the largest gap between 30 and 240 fps.
 */
export function checkMode(mode: Checked, options: CheckModeOptions = {}): Gap {
  const slow = playTour(mode, options, SLOW_FPS);
  const again = playTour(mode, options, SLOW_FPS);
  const repeats = slow.map((pose, i) => gapBetween(pose, again[i]));
  requireWithin(repeats, slow, SAME_RUN, "keeps state outside its factory, or is random: two equal runs differ");

  const fast = playTour(mode, options, FAST_FPS);
  const jerks = fast.map((pose, i) =>
    gapBetween(pose, i < 2 || pose.cut || fast[i - 1].cut ? pose : carriedOn(fast[i - 2], fast[i - 1])),
  );
  requireWithin(jerks, fast, SMOOTH, "makes the view jump");
  requireArrival(mode, options);

  // A cut comes with a frame, so the two rates may be on either side of it.
  const gaps = slow.map((pose, i) =>
    gapBetween(pose, pose.cut || slow[i + 1]?.cut ? pose : fast[(i * FAST_FPS) / SLOW_FPS]),
  );
  return requireWithin(gaps, slow, SAME_PATH, `depends on the frame rate: ${SLOW_FPS} and ${FAST_FPS} fps differ`);
}

function stageFor(mode: Checked, options: CheckModeOptions): Stage {
  const stage = new Stage(options.settings);
  if (typeof mode === "function") stage.rig.modes.register({ [NAME]: mode });
  else stage.rig.modes.defineStyle(NAME, mode);
  return stage;
}

function push({ rig: { modes } }: Stage, options: CheckModeOptions): number {
  return options.layer ? modes.pushLayer(NAME, options) : modes.push(NAME, options);
}

function playTour(mode: Checked, options: CheckModeOptions, fps: number): Pose[] {
  const stage = stageFor(mode, options);
  const { modes } = stage.rig;
  placeTargets(stage, 0);
  const poses = [step(stage, 0, 0)];
  let handle = 0;
  for (let frame = 0; frame < END * fps; frame++) {
    // A blend time of 0 asks for a cut, which is no fault of the mode's.
    if (frame === ENTRY * fps) handle = push(stage, { ...options, blendTime: options.blendTime || BLEND_TIME });
    if (frame === EXIT * fps) modes.release(handle);
    if (frame === PAUSE * fps) step(stage, PAUSE, 0);
    const time = (frame + 1) / fps;
    direct(stage, time, 1 / fps);
    poses.push(step(stage, time, 1 / fps));
  }
  return poses;
}

/** A smoother that starts at 0, and not at its target, swoops in from the world's origin after every cut. */
function requireArrival(mode: Checked, options: CheckModeOptions): void {
  const stage = stageFor(mode, options);
  stage.place(ARRIVAL.distance, ARRIVAL.distance, 0);
  placeTargets(stage, 0, ARRIVAL.distance);
  step(stage, 0, 0);
  push(stage, { ...options, blendTime: 0 });
  const first = step(stage, 0, 1 / FAST_FPS);
  const { cm } = gapBetween(first, step(stage, ARRIVAL.seconds, ARRIVAL.seconds));
  if (cm <= ARRIVAL.cm) return;
  throw new Error(
    `The mode does not start in place: in the ${ARRIVAL.seconds} s after a cut, with the character at rest, ` +
      `the camera travels ${cm.toFixed(0)} cm (${ARRIVAL.cm} allowed).`,
  );
}

function step(stage: Stage, time: number, dt: number): Pose {
  stage.step(dt);
  const [warning] = stage.warnings;
  if (warning) throw new Error(`The mode failed ${when(time)}${dt === 0 ? ", in a frame with dt 0" : ""}. ${warning}`);
  const { position, yaw, pitch, roll, fov, cut } = stage.rig.view;
  return { time, position: new Vec().copy(position), angles: [yaw, pitch, roll, fov], cut };
}

/** Where the view would be a frame after `last`, had it kept its speed. */
function carriedOn(before: Pose, last: Pose): Pose {
  const position = new Vec().copy(before.position).lerp(last.position, 2);
  return { ...last, position, angles: last.angles.map((angle, i) => 2 * angle - before.angles[i]) };
}

function gapBetween(a: Pose, b: Pose): Gap {
  const degrees = Math.max(...a.angles.map((angle, i) => Math.abs(angle - b.angles[i])));
  return { cm: a.position.distanceTo(b.position), degrees };
}

/** Returns the largest of the gaps, which go with the poses one for one. */
function requireWithin(gaps: Gap[], poses: Pose[], limit: Gap, fault: string): Gap {
  const worst = { cm: 0, degrees: 0 };
  for (const unit of ["cm", "degrees"] as const) {
    const most = (worst[unit] = Math.max(...gaps.map((gap) => gap[unit])));
    if (most <= limit[unit]) continue;
    const { time } = poses[gaps.findIndex((gap) => gap[unit] === most)];
    throw new Error(`The mode ${fault} by ${most.toFixed(2)} ${unit} ${when(time)} (${limit[unit]} allowed).`);
  }
  return worst;
}

function when(time: number): string {
  const phase = time > EXIT ? ", on exit" : time > ENTRY && time <= ENTRY + BLEND_TIME ? ", on entry" : "";
  return `at ${time.toFixed(2)} s${phase}`;
}
