import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { EJibZoneUse } from "../../tools/host/ue/Settings";
import { FLOOR, play } from "../support/play";
import { createWorld, near } from "../support/world";

describe.each(["BP_CameraZone", "BP_CameraVolume"])("a pawn that starts inside a %s", (type) => {
  test.each([
    ["the zone begins play first", (zone, pawn) => [zone, pawn]],
    ["the pawn begins play first", (zone, pawn) => [pawn, zone]],
  ])("has its mode from the first frame when %s, and loses it on leaving", async (_, order) => {
    const { engine, player, view, blueprint, run } = await createWorld();
    const zone = engine.place(blueprint(type), (made) => {
      Object.assign(made, { Use: EJibZoneUse.Mode, Mode: "Shoulder", bOverride_BlendTime: true, BlendTime: 1 });
      made["halfSize"].set(300, 300, 300);
    });
    const pawn = engine.place(Character, (made) => made.teleport(new Vec()));
    pawn.addComponent(blueprint("AC_Camera"));
    player.possess(pawn);
    for (const actor of order(zone, pawn)) engine.beginPlay(actor, "Loaded");
    run(1 / 60);
    expect(view.location).toEqual(near(-195, 60, 160));
    zone.location.set(0, 5000, 0);
    run(0.5);
    expect(view.location.y).toBeCloseTo(30, -1);
    run(0.6);
    expect([view.location, engine.warnings]).toEqual([near(-300, 0, 160), []]);
  });
});

describe("a scenario's zones", () => {
  const Styles = { Near: [{ Set: "ArmLength", Value: 150 }] };
  const walk = async (zones, timeline = [{ at: 0, for: 3, move: [0, 1] }]) =>
    (await play({ level: { boxes: [FLOOR], zones }, settings: { Styles }, duration: 3, timeline })).map((s) => s.trace);

  test("hold while any part of the capsule is inside, however they are turned", async () => {
    const zone = { center: [900, 0, 100], size: [2000, 400, 200], rotation: [0, 90, 0], layer: "Near", blend: 0 };
    const inside = (await walk([zone])).filter(({ arm }) => arm === 150).map(({ character }) => character[0]);
    expect([inside[0], inside.at(-1)]).toEqual([expect.closeTo(660), expect.closeTo(1140)]);
  });

  test("give a rail its points, and the highest priority wins, from the first frame", async () => {
    const around = { center: [0, 0, 100], size: [500, 500, 500] };
    const rail = { ...around, mode: "Rail", points: [[400, 400, 300]], priority: 1 };
    const [first] = await walk([rail, { ...around, mode: "Shoulder" }], []);
    expect(first).toMatchObject({ mode: "Rail", camera: [400, 400, 300] });
  });
});
