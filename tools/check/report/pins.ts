import { markup, type Markup } from "./markup";

export interface Pin {
  at: number[];
  label: string | number;
  title: string;
  /** Where a click leads. */
  link?: string;
}

const RADIUS = 12;
const APART = 2 * RADIUS + 3;
const GOLDEN_ANGLE = 2.39996;

/** Each head stands at the nearest place within the drawing that hides no other head and no point, with a line to its own. */
export function drawPins(pins: Pin[], size: number[]): Markup {
  const heads: number[][] = [];
  const isClear = (head: number[], others: number[][], by: number) =>
    others.every(([x, y]) => Math.hypot(x - head[0], y - head[1]) >= by);
  const isInside = (head: number[]) => head.every((value, i) => value > RADIUS && value < size[i] - RADIUS);
  const points = pins.map((pin) => pin.at);
  for (const [x, y] of points) {
    for (let turn = 0; ; turn++) {
      const [reach, angle] = [2 * Math.sqrt(turn), turn * GOLDEN_ANGLE];
      const head = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)].map(Math.round);
      const fits = isInside(head) || reach > Math.max(...size);
      if (!fits || !isClear(head, heads, APART) || !isClear(head, points, RADIUS + 8)) continue;
      heads.push(head);
      break;
    }
  }
  const stems = points.map(
    (point, i) =>
      markup`<path class="stem" d="M${heads[i].join(" ")}L${point.join(" ")}"/><path class="point" d="M${point.join(" ")}h0"/>`,
  );
  const drawn = pins.map(({ label, title, link }, i) => {
    const head = markup`<g class="pin" transform="translate(${heads[i].join(" ")})"><title>${title}</title><circle r="${RADIUS}"/><text y="5">${label}</text></g>`;
    return link ? markup`<a href="#${link}">${head}</a>` : head;
  });
  return markup`${stems}${drawn}`;
}
