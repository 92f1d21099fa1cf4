import { Frame } from "../../Content/Camera/Core/Frame";
import { Controls } from "../../Content/Camera/Core/Mode";
import { Vec } from "../../Content/Camera/Math/Vec";
import { valuesOf } from "../../Content/Camera/Record/Clip";
import { Tape } from "../../Content/Camera/Record/Tape";
import { putControls, putFrame, putPlace } from "../../Content/Camera/Record/putStep";
import { TRACKS } from "../../Content/Camera/Record/Tracks";
import { Step } from "../../tools/sim/replay/Step";
import { read } from "../support/docs";
import { open, record, replay } from "./recording";

test("every field of a frame and of the controls comes back from its tracks", () => {
  let next = 0;
  const fill = (object, flagOn) => {
    for (const [name, value] of Object.entries(object)) {
      if (value instanceof Vec) value.set(++next, ++next, ++next);
      else object[name] = typeof value === "boolean" ? name === flagOn : name === "movementMode" ? "Swimming" : ++next;
    }
    return object;
  };
  for (const flagOn of Object.keys({ ...new Frame(), ...new Controls() })) {
    const [frame, controls] = [fill(new Frame(), flagOn), fill(new Controls(), flagOn)];
    const row = new Float64Array(TRACKS.length);
    putFrame(row, 0, frame, new Vec());
    putControls(row, TRACKS.indexOf("controls.target.x"), controls, new Vec());
    for (const name of ["socket", "water"]) putPlace(row, TRACKS.indexOf(`frame.${name}.x`), frame[name], new Vec());
    const tracks = Object.fromEntries(TRACKS.slice(0, 100).map((name, i) => [name, [row[i]]]));
    const step = new Step({ version: 1, midGame: false, steps: 1, calls: [], tracks, parameters: {} });
    step.advance();
    expect([step.frame, step.controls]).toEqual([frame, controls]);
  }
});

test("the tape gives back what it holds after going round, and knows what it has lost", () => {
  const tape = new Tape(400);
  const put = (first, count, value) => {
    const at = tape.add(first, count);
    tape.ring.fill(value, at, at + count);
  };
  const starts = Array.from({ length: 6000 }, (_, step) => {
    const { position } = tape;
    put(0, 1, Math.floor(step / 1500));
    put(1, 339, step);
    if (step % 3000 === 0) put(350, 10, step);
    tape.endStep();
    return position;
  });
  expect([1000, 2000].map((step) => tape.holds(starts[step]))).toEqual([false, true]);
  const tracks = tape.read(starts[2000]);
  expect([tracks.get(345), tracks.get(355)].flat(2)).toEqual([undefined, 0, 1000, 3000, 3000]);
  expect(valuesOf(tracks.get(99))).toEqual(Array.from({ length: 4000 }, (_, i) => 2000 + i));
  expect(tracks.get(0)).toEqual([
    [1, 1000],
    [2, 1500],
    [3, 1500],
  ]);
});

const { text } = record({ fps: 10, timeline: [{ at: 0.2, mode: "Shoulder", for: 1, move: [0, 1] }] });

// prettier-ignore
test.each<[string, (file) => unknown, RegExp]>([
  ["a later version", (file) => Object.assign(file.recording, { version: 2, sound: [] }), /recording.version: this recording is version 2.*upgrade Jib/],
  ["a track that is cut short", (file) => file.recording.tracks["frame.location.x"].pop(), /frame.location.x.*is cut short: it has \d+ of the \d+ steps/],
  ["a track that is too long", (file) => file.recording.tracks["game.time"].push([1, 1e12]), /game.time.*and the recording only/],
  ["too many steps", (file) => (file.recording.steps = 1e9), /recording.steps: must be at most 200000/],
  ["a lead-in that is all of it", (file) => (file.recording.leadIn = file.recording.steps), /leadIn: leaves no step to play/],
  ["text in a track", (file) => (file.recording.tracks["game.time"][0] = "soon"), /game.time.*step 0 must be a number/],
  ["time that runs back", (file) => (file.recording.tracks["frame.realDelta"][0] = -1), /must take 0 seconds or more/],
  ["a missing track", (file) => delete file.recording.tracks["look.yaw.angle"], /look.yaw.angle is missing/],
  ["an unknown track", (file) => (file.recording.tracks["frame.wind"] = []), /unknown track "frame.wind"/],
  ["a keyframe without its clock", (file) => (file.recording.keyframes = [{ step: 0 }]), /keyframes\[0\].clock/],
  ["an unknown command", (file) => (file.recording.calls[0].send = ["toString"]), /calls\[0\].send: unknown command "toString"/],
  ["a command's wrong argument", (file) => (file.recording.calls[0].send = ["impulse", 5]), /impulse takes three numbers, a number/],
  ["calls out of order", (file) => file.recording.calls.reverse(), /out of order/],
  ["input that it would not play", (file) => file.timeline.push({ at: 0, jump: true }), /timeline\[0\].jump: a recording plays as it was recorded/],
])("a recording with %s is refused", (_, spoil, message) => {
  const file = JSON.parse(text);
  spoil(file);
  expect(() => open(file)).toThrow(message);
});

// Version 1 of the recorder wrote this file. The figures are those of the game that it was saved from.
test("a recording of version 1 opens whole", () => {
  const { run, replayed } = replay(read("tests/fixtures/recording-1.json"));
  const { trace, recorded } = replayed.at(-1);
  const near = (...values) => values.map((value) => expect.closeTo(value, 2));
  expect(trace).toMatchObject({ t: 1.5, character: near(-20.743, 178.23, 96), mode: "Shoulder" });
  expect([...recorded.camera, recorded.yaw]).toEqual(near(-148.593, 189.714, 200.63, 7.693));
  expect(replayed.map((sample) => sample.trace.mode)).toEqual(expect.arrayContaining(["Rail", "LockOn"]));
  expect(replayed.map((sample) => sample.trace.blocker)).toContain("Door");
  const { context, settings, targets, modes } = run.rig;
  expect(settings).toMatchObject({ TargetArmLength: 250, InvertYAxis: true });
  expect([context.parameter("Danger"), context.parameter("State"), modes.layers[0].name]).toEqual([0.5, 1, "Hurt"]);
  expect({ ...targets.named("Boss").position }).toEqual({ x: 600, y: 50, z: 96 });
});
