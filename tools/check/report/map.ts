import { Box3, Vector3 } from "three";
import type { Mesh } from "../../level/Mesh";
import { poseOf } from "../../measure/boxMesh";
import { FAULTS } from "../../measure/faults";
import type { Zone } from "../../sim/Scenario";
import { forEachFace } from "../../survey/extent";
import type { Spot } from "../../survey/Spot";
import type { Played } from "../Played";
import { markup, type Markup } from "./markup";
import { legend } from "./parts";
import { drawPins, type Pin } from "./pins";

/** The longer side of the drawing. */
const SIZE = 900;
const BORDER = 40;
const HEIGHT_BANDS = 8;
/** Centimetres that are shown around a recording's track. */
const SURROUNDINGS = 500;
// prettier-ignore
const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];

const TOUR_KEYS = {
  "Covered, darker where higher": "#9fc0d8",
  "Not covered": "var(--missed)",
  "Left out: roofs, sealed or out of reach": "#444c57",
  "The tour": "#0d3f75",
};
const RECORDING_KEYS = { "Solids at the character's usual height": "#dde1e6", "The character's track": "#f2682c" };

type Project = (x: number, y: number) => number[];

/** The level from above, with x to the right and y down, as in Unreal's top view. */
export function drawMap({ floor, zones, drawn, check }: Played, linkTo: (place: number) => string): Markup {
  const { moments, places } = check;
  const track = moments.map(({ character }) => new Vector3(...character));
  const bounds = new Box3().setFromPoints(floor?.survey.spots.map((spot) => spot.feet) ?? track);
  // A zone's trial may lie off the tour's floor.
  if (floor) for (const zone of zones) bounds.expandByPoint(new Vector3(...zone.center).setZ(bounds.min.z));
  const size = bounds.expandByScalar(floor?.survey.spacing ?? SURROUNDINGS).getSize(new Vector3());
  const zoom = SIZE / Math.max(size.x, size.y);
  const project: Project = (x, y) => [x - bounds.min.x, y - bounds.min.y].map((cm) => +(cm * zoom + BORDER).toFixed(1));
  const [width, height] = [size.x, size.y].map((cm) => Math.ceil(cm * zoom + 2 * BORDER));

  const walk = moments
    .filter((moment, i) => moment.cut || i % 4 === 0)
    .map(({ character: [x, y], cut }) => (cut ? "M" : "L") + project(x, y));
  const start = floor?.survey.spawn ?? moments[0].character;
  const pins: Pin[] = [
    ...places.map(({ kind, character: [x, y] }, i) => ({
      at: project(x, y),
      label: i + 1,
      title: FAULTS[kind].name,
      link: linkTo(i),
    })),
    { at: project(start[0], start[1]), label: "S", title: "Start" },
  ];
  const usualHeight = track.map(({ z }) => z).sort((a, b) => a - b)[track.length >> 1];

  return markup`${legend({ ...(floor ? TOUR_KEYS : RECORDING_KEYS), ...(zones.length && { Zones: "var(--zone)" }) })}
<svg class="map" viewBox="0 0 ${width} ${height}" role="img" aria-label="Map of the level">
${floor ? drawFloor(floor, bounds, zoom, project) : drawSection(drawn, usualHeight, bounds, project)}
${zones.map((zone, i) => outline(zone, i, project))}
<path class="${floor ? "walk" : "track"}" d="${walk}"/>
${drawPins(pins, [width, height])}
${scaleBar(zoom, height)}</svg>`;
}

/** Walls show as gaps in the floor. */
function drawFloor({ survey, covered }: NonNullable<Played["floor"]>, bounds: Box3, zoom: number, project: Project) {
  const { spots, unreached, spacing } = survey;
  const tiles = (some: Spot[]) => some.map(({ feet }) => `M${project(feet.x, feet.y)}h0`).join("");
  const span = Math.max(bounds.max.z - bounds.min.z, 400);
  const bandOf = ({ feet }: Spot) => Math.floor(((feet.z - bounds.min.z) / span) * HEIGHT_BANDS);
  const storeys = Array.from({ length: HEIGHT_BANDS }, (_, band) => {
    const here = spots.filter((spot) => bandOf(spot) === band);
    return markup`<path stroke="hsl(205 45% ${84 - 5 * band}%)" d="${tiles(here.filter((spot) => covered.has(spot)))}"/>
<path class="missed" d="${tiles(here.filter((spot) => !covered.has(spot)))}"/>`;
  });
  return markup`<g stroke-linecap="square" stroke-width="${(spacing * zoom + 0.6).toFixed(1)}">
<path class="unreached" d="${tiles(unreached)}"/>${storeys}</g>`;
}

/** Where the faces cross one height, as on a floor plan. */
function drawSection(meshes: Mesh[], z: number, bounds: Box3, project: Project): Markup {
  const lines: string[] = [];
  for (const mesh of meshes) {
    forEachFace(mesh, (face) => {
      const { a, b, c } = face;
      const ends = [[a, b], [b, c], [c, a]] // prettier-ignore
        .filter(([from, to]) => from.z > z !== to.z > z)
        .map(([from, to]) => from.clone().lerp(to, (z - from.z) / (to.z - from.z)));
      if (ends.length && bounds.intersectsTriangle(face))
        lines.push(`M${ends.map(({ x, y }) => project(x, y)).join("L")}`);
    });
  }
  return markup`<path class="wall" d="${lines}"/>`;
}

/** The edges of a zone's floor and of its ceiling, which from above are the same unless it leans. */
function outline(zone: Zone, index: number, project: Project): Markup {
  const pose = poseOf(zone);
  const ring = (z: number) =>
    CORNERS.map(([x, y]) => new Vector3(x, y, z).multiply(new Vector3(...zone.size)).applyMatrix4(pose)).map(
      ({ x, y }, i) => (i ? "L" : "M") + project(x, y),
    );
  return markup`<path class="zone" d="${ring(-0.5)}Z${ring(0.5)}Z"><title>Zone ${zone.name ?? index + 1}</title></path>`;
}

function scaleBar(zoom: number, height: number): Markup {
  const metres = 10 ** Math.floor(Math.log10(SIZE / 3 / zoom / 100));
  const length = metres * 100 * zoom;
  return markup`<path class="axis" d="M${BORDER} ${height - 16}h${length}"/>
<text x="${BORDER + length + 8}" y="${height - 11}">${metres} m; x →, y ↓</text>`;
}
