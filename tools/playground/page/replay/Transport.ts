import { reachOf } from "../../../measure/judge";
import { explainIncident } from "../../../measure/faults";
import { EPSILON } from "../../../sim/Timeline";
import { button, element, make, svg } from "../dom";
import { asRecorded, type Moment } from "../Moment";
import { describeIncident, marked, worstFirst } from "./incidents";
import type { Replay } from "./Replay";

/** The plot's own units. It is stretched to fit. */
const [WIDTH, HEIGHT] = [1000, 100];
const MOST_BUTTONS = 50;

/** What the two halves of the Compare view show. */
export function compareLabels({ take, original, isRecording, time }: Replay): string[] {
  const left = isRecording ? "As recorded" : "Before the change";
  if (take !== original) return [left, "With your changes"];
  if (original.differences.some(({ from, to }) => time > from - EPSILON && time < to + EPSILON))
    return [left, "Replayed, and here it differs from the recording"];
  if ("settlesAt" in original.run && time < original.run.settlesAt) return [left, "Replayed, and still settling"];
  return [left, "Change a setting to see it here"];
}

/** Likewise, within a sentence. */
const nameOfBefore = ({ isRecording }: Replay) => (isRecording ? "as recorded" : "before the change");

const hasBefore = ({ take, original, isRecording }: Replay) => isRecording || take !== original;

/** The replay's time line: a plot of reach with the incidents on it, which is also the bar to scrub. */
export class Transport {
  private readonly bar = element<HTMLInputElement>("scrub");
  /** What the plot was drawn from. */
  private drawn: unknown[] = [];

  show(replay: Replay): void {
    const { take, original, time } = replay;
    Object.assign(this.bar, { max: take.length, value: time, oninput: () => replay.pauseAt(this.bar.valueAsNumber) });
    element("playhead").style.left = `${(100 * time) / take.length}%`;
    element("clock").textContent = `${time.toFixed(2)} / ${take.length.toFixed(2)} s`;
    element("working").hidden = !!(take.result && original.result);
    element<HTMLProgressElement>("working").value = Math.min(take.run.time, original.run.time) / take.length;

    const sources = [take, take.result, original.result];
    if (sources.every((source, i) => source === this.drawn[i])) return;
    this.drawn = sources;
    element("title").textContent = take.scenario.name ?? "";
    Object.assign(element("before"), { hidden: !hasBefore(replay), textContent: nameOfBefore(replay) });
    element("differs").hidden = !original.differences.length;
    // The last plot stays until the next is ready, so that dragging a slider does not make it flicker.
    if (!take.result) return;
    element("plot").replaceChildren(plot(replay));
    element("incidents").replaceChildren(...incidentList(replay));
  }
}

function plot(replay: Replay): SVGElement {
  const { take, original, incidents, incidentsBefore } = replay;
  const x = (time: number) => (WIDTH * time) / take.length;
  const reaches = (moments: Moment[], shot: "trace" | "stock") =>
    moments.map(({ sample }) => [x(sample.trace.t), reachOf(sample, sample[shot].camera)]);
  const curves = {
    stock: reaches(take.moments, "stock"),
    before: hasBefore(replay) ? reaches(original.moments.map(asRecorded), "trace") : [],
    jib: reaches(take.moments, "trace"),
  };
  const longest = Object.values(curves)
    .flat()
    .reduce((most, [, reach]) => Math.max(most, reach), 1);
  element("longest").textContent = `Reach, 0 to ${longest.toFixed(0)} cm:`;
  const lines = Object.entries(curves).map(([name, points]) =>
    svg("polyline", {
      class: name,
      points: points.map(([at, reach]) => [at, HEIGHT * (1 - (0.9 * reach) / longest)]).join(" "),
    }),
  );
  const marks = marked(incidents, incidentsBefore).map(({ time, duration, gone }) =>
    svg("rect", { class: gone ? "gone" : "fault", x: x(time), width: x(duration), height: HEIGHT }),
  );
  const differences = original.differences.map(({ from, to }) =>
    svg("rect", { class: "differs", x: x(from), width: x(to - from), y: 0.92 * HEIGHT, height: 0.08 * HEIGHT }),
  );
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" };
  return svg("svg", frame, ...marks, ...differences, ...lines);
}

function incidentList(replay: Replay): Node[] {
  const { incidents, incidentsBefore, take, original } = replay;
  const before = hasBefore(replay) && original.result ? `, ${incidentsBefore.length} ${nameOfBefore(replay)}` : "";
  const count = `${incidents.length} incident${incidents.length === 1 ? "" : "s"}${before}`;
  const worst = marked(incidents, incidentsBefore).sort(worstFirst).slice(0, MOST_BUTTONS);
  const buttons = worst.map((incident) => {
    const { gone, blocker, duration, time } = incident;
    const label = [describeIncident(incident), blocker, gone && `only ${nameOfBefore(replay)}`].filter(Boolean);
    const { happened, remedy } = explainIncident(incident);
    const made = button(label.join(" · "), `${happened} It lasts ${duration.toFixed(2)} s.\n${remedy}`, () =>
      replay.pauseAt(time),
    );
    return Object.assign(made, { className: gone ? "gone" : "" });
  });
  return [make("b", {}, take.result?.frames ? count : "Not measured: the character is over no floor"), ...buttons];
}
