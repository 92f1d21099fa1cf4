import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Box } from "./Box";

type Span = readonly [number, number];

/** Each box has one of these as its tag, for a viewer to colour it by. */
type Part = "Floor" | "Wall" | "Roof" | "Column" | "Pole" | "Stairs" | "Ramp" | "Platform" | "Crate";

function block(part: Part, ...spans: [x: Span, y: Span, z: Span]): Box {
  const [x, y, z] = spans.map(([from, to]) => (from + to) / 2);
  const [length, width, height] = spans.map(([from, to]) => to - from);
  return { center: [x, y, z], size: [length, width, height], tags: [part] };
}

function post(part: Part, x: number, y: number, width: number, height: number): Box {
  return { center: [x, y, height / 2], size: [width, width, height], tags: [part] };
}

/** Rises along x from the ground at `from` to `height` at `to`. */
function ramp([from, to]: Span, [left, right]: Span, height: number): Box {
  const thickness = 30;
  const pitch = Math.atan2(height, to - from);
  const [dx, dz] = [(Math.sin(pitch) * thickness) / 2, (-Math.cos(pitch) * thickness) / 2];
  return {
    center: [(from + to) / 2 + dx, (left + right) / 2, height / 2 + dz],
    size: [Math.hypot(to - from, height), right - left, thickness],
    rotation: [(pitch * 180) / Math.PI, 0, 0],
    tags: ["Ramp"],
  };
}

const row = (count: number, make: (i: number) => Box) => Array.from({ length: count }, (_, i) => make(i));

const YARD = [
  block("Floor", [-2050, 2050], [-2050, 2050], [-100, 0]),
  // Too high to jump onto from anything near it.
  block("Wall", [-2050, -2000], [-2050, 2050], [0, 600]),
  block("Wall", [2000, 2050], [-2050, 2050], [0, 600]),
  block("Wall", [-2000, 2000], [-2050, -2000], [0, 600]),
  block("Wall", [-2000, 2000], [2000, 2050], [0, 600]),
];

const LOOSE_WALLS: Box[] = [
  block("Wall", [-620, -580], [-350, 350], [0, 350]),
  { center: [1400, 100, 175], size: [40, 600, 350], rotation: [0, 25, 0], tags: ["Wall"] },
  { ...post("Crate", 550, 380, 120, 120), rotation: [0, 20, 0] },
  post("Crate", 700, 300, 80, 40),
];

/** Roofed along its first leg, open to the sky after the corner. */
const CORRIDOR = [
  block("Wall", [-1640, -400], [-1640, -1600], [0, 320]),
  block("Wall", [-1340, -400], [-1340, -1300], [0, 320]),
  block("Wall", [-1640, -1600], [-1600, -500], [0, 320]),
  block("Wall", [-1340, -1300], [-1300, -500], [0, 320]),
  block("Roof", [-1640, -400], [-1640, -1300], [320, 345]),
];

const COLONNADE = [
  ...[-1550, -1150].flatMap((y) => row(6, (i) => post("Column", 150 + 280 * i, y, 70, 400))),
  ...[-1550, -1150].map((y) => block("Roof", [90, 1610], [y - 50, y + 50], [400, 450])),
];

const POLES = row(9, (i) => post("Pole", 100 + 130 * i, -550, 12, 340));

/** A room with a low doorway in one wall and a crawl space through another. */
const HUT = [
  block("Wall", [-1630, -1600], [700, 1600], [0, 330]),
  block("Wall", [-1600, -800], [1570, 1600], [0, 330]),
  block("Wall", [-1600, -1290], [700, 730], [0, 330]),
  block("Wall", [-1110, -800], [700, 730], [0, 330]),
  block("Wall", [-1290, -1110], [700, 730], [205, 330]),
  block("Wall", [-830, -800], [730, 1200], [0, 330]),
  block("Wall", [-830, -800], [1400, 1570], [0, 330]),
  block("Wall", [-830, -800], [1200, 1400], [110, 330]),
  block("Roof", [-1630, -800], [700, 1600], [330, 355]),
];

const CRAWL_SPACE = [
  block("Wall", [-800, -350], [1170, 1200], [0, 110]),
  block("Wall", [-800, -350], [1400, 1430], [0, 110]),
  block("Roof", [-800, -350], [1170, 1430], [110, 135]),
];

/** Stairs and a ramp lead up to a deck. Its other sides are a drop, and platforms to jump down by. */
const DECK = [
  ...row(10, (i) => block("Stairs", [400 + 50 * i, 450 + 50 * i], [800, 1100], [0, 25 * (i + 1)])),
  ramp([100, 900], [1250, 1550], 250),
  block("Platform", [900, 1500], [800, 1550], [0, 250]),
  block("Platform", [1250, 1500], [500, 700], [0, 160]),
  block("Platform", [950, 1150], [450, 650], [0, 80]),
];

const PLACES = {
  Yard: YARD,
  Loose: LOOSE_WALLS,
  Corridor: CORRIDOR,
  Colonnade: COLONNADE,
  Thin: POLES,
  Hut: HUT,
  "Crawl space": CRAWL_SPACE,
  Deck: DECK,
};

/** Such as "Corridor roof", or "Hut wall 3" where there are several. */
function named(place: string, boxes: Box[]): Box[] {
  return boxes.map((box) => {
    const part = box.tags![0];
    const alike = boxes.filter(({ tags }) => tags![0] === part);
    return { name: `${place} ${part.toLowerCase()}${alike.length > 1 ? ` ${alike.indexOf(box) + 1}` : ""}`, ...box };
  });
}

/** A walled yard of the things that trouble a camera. `spawn` is the feet. */
export const COURSE: { boxes: Box[]; spawn: Triple } = {
  boxes: Object.entries(PLACES).flatMap(([place, boxes]) => named(place, boxes)),
  spawn: [0, 0, 0],
};
