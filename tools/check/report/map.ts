import { Box3, Vector3 } from "three";
import type { Check } from "../checkLevel";
import { FAULTS } from "../../measure/faults";
import { drawPins, type Pin } from "./pins";
import type { Spot } from "../../survey/Spot";
import type { Survey } from "../../survey/survey";
import { markup, type Markup } from "./markup";

/** The longer side of the drawing. */
const SIZE = 900;
const BORDER = 40;
const HEIGHT_BANDS = 8;

type Project = (x: number, y: number) => number[];

/** The level from above, with x to the right and y down, as in Unreal's top view. Walls show as gaps in the floor. */
export function drawMap(
  { spots, unreached, spacing, spawn }: Survey,
  { covered, moments, places }: Check,
  linkTo: (place: number) => string,
): Markup {
  const bounds = new Box3().setFromPoints(spots.map((spot) => spot.feet)).expandByScalar(spacing);
  const size = bounds.getSize(new Vector3());
  const zoom = SIZE / Math.max(size.x, size.y);
  const project: Project = (x, y) => [x - bounds.min.x, y - bounds.min.y].map((cm) => +(cm * zoom + BORDER).toFixed(1));
  const [width, height] = [size.x, size.y].map((cm) => Math.ceil(cm * zoom + 2 * BORDER));
  const tiles = (some: Spot[]) => some.map(({ feet }) => `M${project(feet.x, feet.y)}h0`).join("");

  const bandOf = ({ feet }: Spot) => Math.floor(((feet.z - bounds.min.z) / Math.max(size.z, 400)) * HEIGHT_BANDS);
  const storeys = Array.from({ length: HEIGHT_BANDS }, (_, band) => {
    const here = spots.filter((spot) => bandOf(spot) === band);
    return markup`<path stroke="hsl(205 45% ${84 - 5 * band}%)" d="${tiles(here.filter((spot) => covered.has(spot)))}"/>
<path class="missed" d="${tiles(here.filter((spot) => !covered.has(spot)))}"/>`;
  });
  const walk = moments
    .filter((moment, i) => moment.cut || i % 4 === 0)
    .map(({ character: [x, y], cut }) => (cut ? "M" : "L") + project(x, y));
  const pins: Pin[] = [
    ...places.map(({ kind, character: [x, y] }, i) => ({
      at: project(x, y),
      label: i + 1,
      title: FAULTS[kind].name,
      link: linkTo(i),
    })),
    { at: project(spawn[0], spawn[1]), label: "S", title: "Spawn" },
  ];

  return markup`<svg class="map" viewBox="0 0 ${width} ${height}" role="img" aria-label="Map of the level">
<g stroke-linecap="square" stroke-width="${(spacing * zoom + 0.6).toFixed(1)}">
<path class="unreached" d="${tiles(unreached)}"/>${storeys}</g>
<path class="walk" d="${walk}"/>
${drawPins(pins, [width, height])}
${scaleBar(zoom, height)}</svg>`;
}

function scaleBar(zoom: number, height: number): Markup {
  const metres = 10 ** Math.floor(Math.log10(SIZE / 3 / zoom / 100));
  const length = metres * 100 * zoom;
  return markup`<path class="axis" d="M${BORDER} ${height - 16}h${length}"/>
<text x="${BORDER + length + 8}" y="${height - 11}">${metres} m; x →, y ↓</text>`;
}
