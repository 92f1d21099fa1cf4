import { PNG } from "pngjs";
import { drawPins } from "../../tools/check/report/pins";
import { Scene } from "../../tools/check/report/Scene";
import { meshesOf, moverAt } from "../../tools/level/collisionMesh";
import { block, ground, levelMesh } from "./levels";

test.each([
  ["a map's corner", [0, 0], [900, 900]],
  ["a plot's edge", [56, 44], [600, 44]],
])("eleven pins at %s stand clear of each other, inside the drawing", (_, at, size) => {
  const { text } = drawPins(Array(11).fill({ at, label: 1, title: "" }), size);
  const heads = [...text.matchAll(/translate\((\S+) (\S+)\)/g)].map(([, x, y]) => [+x, +y]);
  const gaps = heads.flatMap(([x, y], i) => heads.slice(0, i).map((other) => Math.hypot(x - other[0], y - other[1])));
  expect([heads.length, Math.min(...gaps) > 24]).toEqual([11, true]);
  expect(heads.every((head) => head.every((value, i) => value > 12 && value < size[i] - 12))).toBe(true);
});

describe("a picture", () => {
  const pillar = { name: "Pillar", ...block([-110, -90], [50, 150], [0, 400]) };
  const scene = new Scene(levelMesh([ground(2000), pillar]), [0, 0, 96], "Pillar");
  const subject = { center: [0, 0, 96], up: [0, 0, 1], radius: 42, halfHeight: 96, scale: 1 };

  /** What is seen at shares of the width and the height. */
  const seen = (camera, yaw, ...points) => seenIn({ camera, yaw }, ...points);
  function seenIn({ scene: shown = scene, gameTime = 0, ...shot }, ...points) {
    const url = shown.photograph(
      { pitch: 0, yaw: 0, roll: 0, fov: 90, ...shot },
      { subject, aspect: 16 / 9, gameTime },
    );
    const { data, width, height } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
    return points.map(([x, y]) => {
      const [red, , blue] = data.subarray(4 * (Math.round(y * height) * width + Math.round(x * width)));
      return red > 2 * blue ? "character" : blue > 1.5 * red ? "blocker" : blue > 230 ? "sky" : "floor";
    });
  }

  test("has the character, the blocker, the sky and the floor where the camera sees them", () => {
    const points = [[0.5, 0.6], [0.75, 0.5], [0.25, 0.2], [0.25, 0.9]]; // prettier-ignore
    expect(seen([-300, 0, 160], 0, ...points)).toEqual(["character", "blocker", "sky", "floor"]);
  });

  test("has a door where it is at that moment", () => {
    const [door] = meshesOf({
      shapes: [{ kind: "box", points: [-10, -50, 0, 10, 50, 400] }],
      solids: [{ name: "Door", shape: 0, track: 0 }],
      tracks: [{ keys: [[0, -100, 100, 0, 0, 0, 0], [1, -100, -100, 0, 0, 0, 0]], until: 2 }], // prettier-ignore
    }).movers;
    const moving = new Scene(levelMesh([ground(2000)]), [0, 0, 96], "Door", (time) =>
      [moverAt(door, time) ?? []].flat(),
    );
    const at = (gameTime) => seenIn({ camera: [-300, 0, 160], scene: moving, gameTime }, [0.25, 0.2], [0.75, 0.2]);
    expect([0, 1, 2].map((time) => String(at(time)))).toEqual(["sky,blocker", "blocker,sky", "sky,sky"]);
  });

  test("leaves out a character that has faded away", () => {
    expect(seenIn({ camera: [-300, 0, 160], opacity: 0 }, [0.5, 0.6])).toEqual(["floor"]);
  });

  test.each([300, 3000])("is the same from %i cm when it is orthographic", (distance) => {
    const points = [[0.5, 0.5], [0.75, 0.5], [0.6, 0.5], [0.9, 0.5]]; // prettier-ignore
    const shot = { camera: [-distance, 0, 100], orthoWidth: 400 };
    expect(seenIn(shot, ...points)).toEqual(["character", "blocker", "sky", "sky"]);
  });

  test("hides the character behind the blocker, and not before it", () => {
    expect([...seen([-200, 200, 100], -45, [0.5, 0.5]), ...seen([200, -200, 100], 135, [0.5, 0.5])]).toEqual([
      "blocker",
      "character",
    ]);
  });
});
