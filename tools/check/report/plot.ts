import type { Check } from "../Check";
import { FAULTS } from "../../measure/faults";
import { drawPins } from "./pins";
import { markup, type Markup } from "./markup";

const PIXELS_A_SECOND = 32;
const WIDEST = 30_000;
/** Leaves room for every pin in one row. */
const NARROWEST = 600;
const [LEFT, TOP, HEIGHT, BOTTOM] = [56, 54, 220, 26];
/** Pins stay above the top line's label. */
const PIN_ROW = TOP - 10;

/** Reach over the whole tour, wide enough to show each pop. The page scrolls it. */
export function drawPlot({ moments, places, duration }: Check, linkTo: (place: number) => string): Markup {
  const pace = Math.min(PIXELS_A_SECOND, WIDEST / duration);
  const longest = moments.reduce((most, { jib, stock }) => Math.max(most, jib, stock), 100);
  const step = 100 * Math.ceil(longest / 500);
  const lines = Math.ceil(longest / step);
  const x = (time: number) => +(LEFT + time * pace).toFixed(1);
  const y = (reach: number) => +(TOP + HEIGHT * (1 - reach / (lines * step))).toFixed(1);
  const curve = (arm: "jib" | "stock") => {
    const points = moments.map((moment) => `${moment.cut ? "M" : "L"}${x(moment.time)},${y(moment[arm])}`);
    return markup`<path class="${arm}" d="${points}"/>`;
  };

  const levels = Array.from({ length: lines + 1 }, (_, i) => i * step).map(
    (reach) => markup`<path class="grid" d="M${LEFT} ${y(reach)}H${x(duration)}"/>
<text x="${LEFT - 6}" y="${y(reach) + 4}" text-anchor="end">${reach} cm</text>`,
  );
  const tick = 5 * Math.ceil(PIXELS_A_SECOND / pace);
  const times = Array.from({ length: Math.floor(duration / tick) + 1 }, (_, i) => i * tick).map(
    (time) => markup`<text x="${x(time)}" y="${TOP + HEIGHT + 18}" text-anchor="middle">${time} s</text>`,
  );
  const marks = places.map(({ time }) => markup`<path class="mark" d="M${x(time)} ${TOP}V${y(0)}"/>`);
  const pins = places.map(({ time, kind }, i) => ({
    at: [x(time), TOP],
    label: i + 1,
    title: FAULTS[kind].name,
    link: linkTo(i),
  }));
  const width = Math.max(x(duration) + 30, NARROWEST);
  return markup`<svg class="plot" width="${width}" height="${TOP + HEIGHT + BOTTOM}" role="img" aria-label="Reach over time">
${levels}${times}${marks}${curve("stock")}${curve("jib")}${drawPins(pins, [width, PIN_ROW])}</svg>`;
}
