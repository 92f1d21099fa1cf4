import { reachOf } from "../../../measure/judge";
import type { Incident } from "../../../measure/Meter";
import { FAULTS } from "../../../measure/faults";
import { button, element, make, svg } from "../dom";
import type { Replay } from "./Replay";
import type { Take } from "./Take";

/** The plot's own units. It is stretched to fit. */
const [WIDTH, HEIGHT] = [1000, 100];
const MOST_BUTTONS = 50;

export function describeIncident({ kind, time }: Incident): string {
  return `${FAULTS[kind].name} at ${time.toFixed(2)} s`;
}

/** What the two halves of the Compare view show. */
export function compareLabels({ take, original }: Replay): string[] {
  return ["Before the change", take === original ? "Change a setting to see it here" : "With your changes"];
}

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
    element("working").hidden = !!take.result;
    element<HTMLProgressElement>("working").value = take.run.time / take.length;

    const sources = [take, take.result, original.result];
    if (sources.every((source, i) => source === this.drawn[i])) return;
    this.drawn = sources;
    element("title").textContent = take.scenario.name ?? "";
    Object.assign(element("before"), { hidden: take === original, textContent: "before the change" });
    // The last plot stays until the next is ready, so that dragging a slider does not make it flicker.
    if (!take.result) return;
    element("plot").replaceChildren(plot(take, original));
    element("incidents").replaceChildren(...incidentList(replay));
  }
}

function plot(take: Take, original: Take): SVGElement {
  const x = (time: number) => (WIDTH * time) / take.length;
  const reaches = ({ moments }: Take, shot: "trace" | "stock") =>
    moments.map(({ sample }) => [x(sample.trace.t), reachOf(sample, sample[shot].camera)]);
  const curves = {
    stock: reaches(take, "stock"),
    before: take === original ? [] : reaches(original, "trace"),
    jib: reaches(take, "trace"),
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
  const marks = take.result!.incidents.map(({ time, duration }) =>
    svg("rect", { x: x(time), width: x(duration), height: HEIGHT }),
  );
  return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" }, ...marks, ...lines);
}

function incidentList(replay: Replay): Node[] {
  const { incidents, take, original } = replay;
  const before = take !== original && original.result ? `, ${original.result.incidents.length} before the change` : "";
  const count = `${incidents.length} incident${incidents.length === 1 ? "" : "s"}${before}`;
  const buttons = incidents.slice(0, MOST_BUTTONS).map((incident) => {
    const label = [describeIncident(incident), incident.blocker].filter(Boolean).join(" · ");
    return button(label, `It lasts ${incident.duration.toFixed(2)} s.`, () => replay.pauseAt(incident.time));
  });
  return [make("b", {}, take.result?.frames ? count : "Not measured: the character is over no floor"), ...buttons];
}
