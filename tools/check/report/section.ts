import { explainIncident, FAULTS } from "../../measure/faults";
import { formatSweeps } from "../../measure/table";
import type { Sample } from "../../sim/Sample";
import type { Played } from "../Played";
import { drawMap } from "./map";
import { markup, type Markup } from "./markup";
import { legend, table } from "./parts";
import { drawPlot } from "./plot";
import { Scene } from "./Scene";
import type { Summary } from "./summary";
import { triedRows } from "./tried";
import { describePlay, formatPoint, measureRows, playCommand } from "./wording";

/** Seconds between an incident and the pictures before and after it. */
const AROUND = 0.2;

/** One run's part of the page. `number` counts the page's runs from 1. Only the first `pictured` places get pictures. */
export function htmlSection(summary: Summary, played: Played, number: number, pictured: number): Markup {
  const { check, drawn, movingAt, replay } = played;
  const idOf = (place: number) => `${number > 1 ? `run-${number}-` : ""}place-${place + 1}`;
  const places = summary.places.map((place, i) => {
    const { kind, also, blocker, character, duration, bend, under } = place;
    const extent = bend ? `, of ${bend.toFixed(0)} cm` : kind === "cut" ? "" : `, for ${duration.toFixed(2)} s`;
    const { happened, remedy } = explainIncident(place);
    const others = also.length ? ` (with it: ${also.map((each) => FAULTS[each].name.toLowerCase()).join(", ")})` : "";
    return markup`<article id="${idOf(i)}"><h3>${i + 1}. ${FAULTS[kind].name}${extent}${others}</h3>
<p>${happened} ${blocker ? markup`In the way: <b>${blocker}</b>. ` : ""}The character is at ${formatPoint(character)}.${under.length ? ` In effect: ${under.join("; ")}.` : ""}<br>
<b>Try:</b> ${remedy}<br>
Watch it with <code>${playCommand(place, summary.modes)}</code></p>
${i < pictured ? pictures(new Scene(drawn, character, blocker, movingAt), framesOf(place, replay(place))) : ""}</article>\n`;
  });
  return markup`<p>${describePlay(summary).join(" ")}</p>
${summary.warnings.map((warning) => markup`<p class="failed">${warning}</p>`)}
${table(measureRows(summary))}
<p>${formatSweeps(summary)}. <a href="#measures">What the measures mean</a></p>
${summary.tried.length ? markup`<h2>Zones, rules and styles</h2>\n${table(triedRows(summary.tried))}` : ""}
<h2>Map</h2>
${drawMap(played, idOf)}
<h2>Worst places</h2>
${places.length ? [legend({ "The character": "#f2682c", "The node in the way, where there are several": "#5f9fd6" }), places] : markup`<p>There are none.</p>`}
<h2>Reach</h2>
<p>The distance from the camera to the character's head. A steep edge is a pop. Scroll sideways for all of it.</p>
${legend({ Jib: "var(--jib)", "Stock arm": "var(--stock)" })}
<div class="scroll" tabindex="0">${drawPlot(check, idOf)}</div>
`;
}

/** The frames before, in the middle of and after an incident. */
function framesOf({ replayTime, duration }: Summary["places"][number], samples: Iterable<Sample>): Sample[] {
  const all = [...samples];
  const lasts = duration - all[0].trace.dt;
  const times = [-AROUND, lasts / 2, lasts + AROUND].map((offset) => replayTime + offset);
  return times.map((time) => all.find(({ trace }) => trace.t + trace.dt / 2 > time) ?? all.at(-1)!);
}

function pictures(scene: Scene, frames: Sample[]): Markup {
  const moments = ["before", "during", "after"];
  const row = (name: string, camera: "trace" | "stock") =>
    frames.map((sample, i) => {
      const caption = `${name}, ${moments[i]} (${sample.trace.t.toFixed(2)} s)`;
      return markup`<figure><img alt="${caption}" src="${scene.photograph(sample[camera], sample)}"><figcaption>${caption}</figcaption></figure>`;
    });
  return markup`<div class="pictures">${row("Jib", "trace")}${row("Stock arm", "stock")}</div>`;
}
