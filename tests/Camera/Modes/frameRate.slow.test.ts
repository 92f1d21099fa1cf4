import { largest } from "../stage";
import { distance, traceOf } from "./example";

// prettier-ignore
const points = [[-400, -700, 350], [600, -800, 400], [1600, -700, 450], [2400, -400, 400]];

// Movement is relative to the view, so the character runs only while the view does not turn: its path stays the same.
const RUN_AND_JUMP = [
  { at: 0, for: 2, move: [0, 1] },
  { at: 0.8, jump: true },
];
const TURN_AND_AIM = [
  { at: 2.5, for: 1.5, stick: [1, 0.1] },
  { at: 3, aim: true, jump: true },
  { at: 3.5, swapShoulder: true, shake: 0.8, fovKick: 8 },
  { at: 4.2, for: 0.6, mouse: [-40, -5] },
  { at: 4.5, aim: false, crouch: true },
  { at: 5.8, for: 0.6, stick: [-1, 0] },
];

const CASES = [
  { mode: "Follow" },
  { mode: "Platformer" },
  { mode: "Shoulder" },
  { mode: "LockOn", target: [2500, 0, 120], targetVelocity: [-50, 0, 10] },
  { mode: "Rail", points },
  { mode: "Rail", points, duration: 6.2 },
  { mode: "Rail", points: [[500, -900, 500]] },
  { mode: "FreeFly" },
];

describe.each([
  ["blended to", { at: 0.5, blend: 0.5 }],
  ["cut to", { at: 0.5, blend: 0 }],
  ["started in", { at: 0, blend: 0 }],
])("%s", (_, entry) => {
  // A run that starts under a rail steers by the rail's turning view.
  const cases = CASES.filter(({ mode }) => entry.at > 0 || mode !== "Rail");

  test.each(cases)("$mode ($#) agrees at 30 and 240 fps within 2 cm and 0.5 degrees", async (mode) => {
    const timeline = [...RUN_AND_JUMP, { ...mode, ...entry }, ...TURN_AND_AIM, { at: 6, mode: "Follow", blend: 0.5 }];
    const [slow, fast] = await Promise.all([30, 240].map((fps) => traceOf({ fps, duration: 7, timeline })));
    const worst = (gap) => largest(slow.lines.map((line, i) => gap(line, fast.lines[8 * i + 7])));
    const angles = (a, b) => largest(["yaw", "pitch", "roll", "fov"].map((angle) => a[angle] - b[angle]));
    expect(worst((a, b) => distance(a.camera, b.camera))).toBeLessThan(2);
    expect(worst(angles)).toBeLessThan(0.5);
  });
});
