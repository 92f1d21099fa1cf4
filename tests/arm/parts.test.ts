import { Contact, Correction } from "../../Content/Camera/Arm/Correction";
import { OpenAir } from "../../Content/Camera/Arm/OpenAir";
import { Outlook } from "../../Content/Camera/Arm/Outlook";
import { Sight } from "../../Content/Camera/Arm/Sight";
import { Slide } from "../../Content/Camera/Arm/Slide";
import { Vec } from "../../Content/Camera/Jib";
import { boxMesh } from "../../tools/measure/boxMesh";
import { box } from "../support/arm";
import { probeIn, subject, WALL } from "./parts";

const PATH = { length: 300, closeUp: 0.1 };

describe("a slide", () => {
  const slid = async (boxes, from, to) => {
    const position = new Vec(...from);
    const slide = new Slide(await probeIn(boxes), subject, position);
    expect(slide.move(new Vec(...to), true)).toBe(true);
    return { slide, position, place: [position.x, position.y, position.z].map(Math.round) };
  };

  test("goes on along the wall that it meets, and names it", async () => {
    const { slide, place } = await slid([WALL], [-100, 0, 200], [-300, 80, 200]);
    expect([place, slide.touched, slide.blocker]).toEqual([[-175, 80, 200], true, "Wall"]);
  });

  test("follows the crease of a sharp corner", async () => {
    const other = box([-200, 100, 200], [20, 600, 400], { rotation: [0, 45, 0] });
    const { place } = await slid([WALL, other], [-160, -100, 200], [-260, 200, 260]);
    expect([place[0], place[2]]).toEqual([-175, 260]);
  });

  // The back of a one-sided wall at x = -200: a sweep passes it, and only a sphere at rest finds it.
  const behindOneSide = async (depthAt) => {
    const probe = await probeIn([]);
    probe.sweep = (from, to) => {
      Object.assign(probe.hit, { startedInside: true, depth: depthAt(from.x), blocker: "Back" }).normal.set(1, 0, 0);
      return from === to && probe.hit.depth > 0;
    };
    const position = new Vec(-100, 0, 200);
    const slide = Object.assign(new Slide(probe, subject, position), { free: true });
    expect(slide.move(new Vec(-195, 0, 200), true)).toBe(true);
    return { slide, position };
  };

  test("is set off the back of a one-sided wall, and names it", async () => {
    const { slide, position } = await behindOneSide((x) => -185 - x);
    expect([Math.round(position.x), slide.touched, slide.blocker]).toEqual([-185, true, "Back"]);
  });

  test("stays where it was if the place that it reached has no way out", async () => {
    expect((await behindOneSide(() => 3)).position.x).toBe(-100);
  });

  test("to a place low in the body ends beside it, and not under the feet", async () => {
    const { position } = await slid([], [-100, 0, 30], [-5, 0, 30]);
    expect(position.z).toBeGreaterThanOrEqual(30);
    expect(subject.distanceTo(position)).toBeGreaterThan(0);
  });

  test.each([100, 185])("to a place in the body at height %i ends outside it", async (z) => {
    const { position } = await slid([], [-100, 0, z], [-10, 0, z]);
    expect(subject.distanceTo(position)).toBeCloseTo(1, 0);
    expect(position.x).toBeLessThan(0);
  });
});

describe("sight", () => {
  const eye = () => new Vec(0, 0, 160);

  test("counts the time hidden, until any part of the subject shows", async () => {
    const camera = new Vec(-300, 0, 160);
    const sight = new Sight(await probeIn([box([-30, 0, 85], [10, 400, 170])]), subject, camera, eye());
    sight.restart();
    camera.z = 20;
    sight.check(0.1);
    expect(sight).toMatchObject({ behind: true, unseen: 0.1, seenSinceCut: false });
    camera.z = 175;
    sight.check(0.1);
    expect(sight).toMatchObject({ behind: true, unseen: 0, seenSinceCut: true });
    sight.unseen = 1;
    sight.restart();
    expect(sight).toMatchObject({ behind: false, unseen: 0, seenSinceCut: false });
    sight.see();
    expect(sight.seenSinceCut).toBe(true);
  });

  test("leads back onto the last clear way, and from its end on to the subject", async () => {
    const [camera, now] = [new Vec(-300, 0, 160), eye()];
    const sight = new Sight(await probeIn([]), subject, camera, now);
    sight.see();
    camera.y = 100;
    now.set(0, 300, 160);
    expect(sight.wayBack(false)).toMatchObject({ x: expect.closeTo(0.8, 1), y: expect.closeTo(-0.6, 1), z: 0 });
    camera.set(0, 1, 160);
    expect(sight.wayBack(false).y).toBeCloseTo(1);
  });
});

test("the outlook holds what a contact has asked for, until the hold time is over or it restarts", () => {
  const contact = Object.assign(new Contact(), { room: 0.5, right: -30, blocks: true, blocker: "Wall" });
  const outlook = new Outlook([new Contact(), contact], Object.assign(new Correction(), { share: 0.6 }));
  const after = (dt) => (outlook.update({ dt, settings: { ArmHoldTime: 1, Anticipation: 0.25 } }, PATH, 5000), outlook);
  expect(after(0)).toMatchObject({ near: true, nearest: 0.5, blocker: "Wall" });
  contact.clear();
  expect(contact).toMatchObject({ room: 1, right: 0, blocks: false });
  expect(after(0.5)).toMatchObject({ near: true, nearest: 0.6, room: 0.6, right: -30 });
  expect(after(0.7)).toMatchObject({ near: false, room: 1, right: 0 });
  outlook.held.add(0.2);
  outlook.nearest = 0.2;
  outlook.restart("Door");
  expect(outlook.nearest).toBe(0.6);
  expect(after(0)).toMatchObject({ room: 1, blocker: "Door" });
});

test.each([{ right: -30 }, { right: 30 }, { up: -30 }])("the outlook holds %j until it restarts", (aside) => {
  const contact = Object.assign(new Contact(), { blocks: true }, aside);
  const outlook = new Outlook([contact], new Correction());
  const after = () => (outlook.update({ dt: 0.1, settings: { ArmHoldTime: 1 } }, PATH, 5000), outlook);
  expect(after().held.value).toBe(Infinity);
  contact.clear();
  expect(after()).toMatchObject({ near: true, ...aside });
  outlook.restart("");
  expect(after()).toMatchObject({ near: false, right: 0, up: 0 });
});

test.each([
  ["in plain sight", [], -100, true],
  ["too near a wall", [], -180, false],
  ["beyond one wall, with room ahead but no sky", [box([-400, 0, 300], [300, 400, 20])], -400, true],
  ["beyond two walls", [box([-300, 0, 200], [20, 400, 400])], -400, false],
])("among meshes, a place %s counts as open air or not", async (_, more, x, open) => {
  const probe = await probeIn([], boxMesh([WALL, ...more]));
  expect(new OpenAir(probe).contains(new Vec(x, 0, 160), new Vec(0, 0, 160))).toBe(open);
});
