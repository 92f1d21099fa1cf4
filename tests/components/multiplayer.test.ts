import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { Engine } from "../../tools/host/Engine";
import { Network } from "../../tools/host/Network";
import { $ref } from "../../tools/host/ue/bridge";
import { Character } from "../../tools/host/ue/Character";
import { Controller } from "../../tools/host/ue/Controllers";
import { EngineShake } from "../../tools/host/ue/Modifiers";
import { Actor } from "../../tools/host/ue/Objects";
import { Rotator, Vector } from "../../tools/host/ue/Structs";
import { COURSE } from "../../tools/level/course";
import { scripts, start } from "../support/play";
import { createWorld, near } from "../support/world";

function outsOf(camera, node) {
  const outs = [$ref(new Vector()), $ref(new Vector())];
  camera[node](...outs);
  return outs.map(([{ vec }]) => vec);
}
const accepts = (camera, origin, direction, ...limits) =>
  camera.IsAimRayPlausible(Vector.of(origin), Vector.of(direction), ...limits);
const front = (yaw, pitch = 0) => new Axes().set(yaw, pitch).front;

/** A server and two clients, 50 ms apart. The first player stands at (3000, 2000), and the second 10 m ahead. */
async function match(boxes = [], settings = {}) {
  const worlds = [await createWorld(boxes), await createWorld(boxes)];
  const clients = worlds.map(({ engine }) => engine);
  const network = new Network(new Engine(clients[0].level, scripts), clients, 0.05);
  const configure = (made) => made.Camera.LoadSettings(JSON.stringify({ version: 2, ...settings }));
  const players = worlds.map((world, i) => {
    const { actor } = world.possessed(world.blueprint("BP_MainCharacter"), (made) => {
      made.teleport(new Vec(3000 + 1000 * i, 2000, 0));
      configure(made);
    });
    return network.replicate(actor, configure);
  });
  const run = (seconds) => Array.from({ length: seconds * 60 }, () => network.tick(1 / 60));
  run(0.5);
  return { network, worlds, players, run };
}

describe("the aim and look nodes", () => {
  function expectAim(camera, yaw, pitch, facing) {
    const [eyes, aim] = [new Vec(3000, 2000, 160), front(yaw, pitch)];
    const [origin, direction] = outsOf(camera, "GetAimRay");
    const point = new Vec().copy(eyes).addScaled(aim, 1500);
    expect([origin, direction]).toEqual([near(3000, 2000, 160), near(aim.x, aim.y, aim.z)]);
    expect(camera.GetCameraRotation().vec).toEqual(near(pitch, yaw, 0));
    expect(camera.GetLookAtLocation().vec.distanceTo(point)).toBeLessThan(1);
    expect(camera.GetAimOffset().vec).toEqual(near(pitch, yaw - facing, 0));
    expect(outsOf(camera, "GetMovementAxes")[0].distanceTo(front(yaw))).toBeLessThan(0.001);
    expect([camera.IsCameraRotating(), camera.GetSubjectDistance() > 100]).toEqual([false, true]);
  }
  const standing = (made) => (made.teleport(new Vec(3000, 2000, 0)), made.face(120));

  test("answer on the server from the control rotation, free of shakes, and for other players from what they are told", async () => {
    const { worlds, players, run } = await match();
    const [{ owned, onServer, proxies }] = players;
    const manager = worlds[0].player.PlayerCameraManager;
    manager.addModifier(Object.assign(new EngineShake(manager), { modifyCamera: (view) => (view.rotation.y += 5) }));
    owned.face(120);
    worlds[0].player.SetControlRotation(Rotator.of(-20, 150));
    const [proxy] = proxies.values();
    for (const { Camera, InputDevice } of [onServer, proxy]) Camera.InitializeCameraSystem(InputDevice);
    run(0.5);
    expectAim(onServer.Camera, 150, -20, 120);
    expectAim(proxy.Camera, 120, -20, 120);
    expect(owned.Camera.GetAimOffset().vec).toEqual(near(-20, 30, 0));
  });

  test("answer for a pawn that nobody controls, and for an AI", async () => {
    const { engine, spawn, run } = await createWorld();
    const { actor, camera } = spawn(Character, standing);
    run(0.1);
    expectAim(camera, 120, 0, 120);
    camera.InitializeCameraSystem(camera.InputDeviceComponent);
    const ai = engine.spawn(Controller);
    ai.possess(actor);
    ai.SetControlRotation(Rotator.of(10, 100));
    expectAim(camera, 100, 10, 120);
  });

  test("let an AI lock on to what is in front of it, and look at that", async () => {
    const { engine, spawn } = await createWorld();
    const { camera } = spawn(Character, standing);
    const target = (x, y) =>
      engine.spawn(Actor, (made) => Object.assign(made, { tags: ["CameraTarget"] }).location.set(x, y, 160));
    const [, ahead] = [target(3500, 2000), target(2500, 2866), target(500, 0)];
    expect([camera.LockOn(undefined), camera.LockOnTarget === ahead]).toEqual([true, true]);
    expect(camera.GetLookAtLocation().vec).toEqual(near(2500, 2866, 160));
  });
});

describe("the server's check of a ray", () => {
  const WALL = { center: [2850, 2000, 200], size: [10, 800, 400] };

  test.each(["Default", "Platformer", "Action", "Shooter", "Comfort"])("refuses a cheat's, with %s", async (Preset) => {
    const { Camera } = (await match([WALL], { Preset })).players[0].onServer;
    const eyes = new Vec(3000, 2000, 160);
    const from = (x, y, z) => new Vec(x, y, z).add(eyes);
    expect(accepts(Camera, from(-100, 0, 0), front(0))).toBe(true);
    const places = [from(-200, 0, 0), from(-400, 100, 50), from(0, 0, -300), from(2000, 0, 0), from(0, 0, 2000)];
    expect([...places, from(NaN, 0, 0)].filter((origin) => accepts(Camera, origin, front(0)))).toEqual([]);
    const ways = [front(90), front(180), front(-50, 89), new Vec(), new Vec(NaN, 0, 0), new Vec(Infinity, 0, 0)];
    expect(ways.filter((direction) => accepts(Camera, eyes, direction))).toEqual([]);
  });

  test("lets a top-down style see through a roof, and nobody shoot from behind a wall for it", async () => {
    const ROOF = { center: [3000, 2000, 420], size: [4000, 4000, 20] };
    const Styles = { TopDown: STARTER_STYLES.TopDown };
    const { Camera } = (await match([WALL, ROOF], { Styles })).players[0].onServer;
    const behind = (way, arm) => new Vec(3000, 2000, 160).addScaled(way, -arm);
    const down = front(0, -60);
    const rays = {
      "through the roof": [behind(down, 1400), down],
      "half way into the style": [behind(front(0, -30), 850), front(0, -30)],
      "on the way back to a steep look": [behind(front(0, -89), 400), front(0, -89)],
      "level, through the wall": [behind(front(0), 400), front(0)],
      "from behind the wall, away from it": [behind(front(0), 400), front(180)],
      "from behind the wall, at the style's pitch": [behind(front(0), 400), down],
      "from the roof, at someone else": [behind(down, 1400), front(40, -60)],
      "from under the floor": [behind(front(0, 60), 600), front(0, 60)],
    };
    const passed = Object.keys(rays).filter((name) => accepts(Camera, rays[name][0], rays[name][1]));
    expect(passed).toEqual(["through the roof", "half way into the style", "on the way back to a steep look"]);
  });

  test.each([
    [0, true],
    [1, false],
  ])("with a style that sets PullIn to %i at any pitch, passes a look through a wall: %s", async (Value, passes) => {
    const { Camera } = (await match([WALL], { Styles: { Ghost: [{ Set: "PullIn", Value }] } })).players[0].onServer;
    const verdicts = [0, 45].map((yaw) => accepts(Camera, new Vec(2500, 2000, 160), front(yaw)));
    expect(verdicts).toEqual([passes, false]);
  });

  test("makes room for the styles, and takes a game's own limits in place of its own", async () => {
    const Styles = {
      Map: [
        { Set: "ArmLength", Value: 2500 },
        { Add: "Tilt", Value: -70 },
      ],
    };
    const { Camera } = (await match([], { Styles })).players[0].onServer;
    const ray = [new Vec(3000, 2000, 160).addScaled(front(0, -70), -2500), front(0, -70)] as const;
    const verdicts = [[], [2000, -1], [-1, 60], [2600, 75]].map((limits) => accepts(Camera, ...ray, ...limits));
    expect(verdicts).toEqual([true, false, false, true]);
  });

  // The tours are in tests/check/honestRays.test.ts.
  test.each([
    ["no style", []],
    [
      "a view through roofs",
      [
        { Set: "Pitch", Value: -70 },
        { Set: "Yaw", Value: 135 },
        { Set: "PullIn", Value: 0 },
        { Set: "ArmLength", Value: 1200 },
      ],
    ],
    [
      "a view swung round",
      [
        { Add: "Yaw", Value: 120 },
        { Add: "Pitch", Value: -40 },
      ],
    ],
    [
      "a loose framing",
      [
        { Set: "ScreenX", Value: 0.7 },
        { Set: "LookAhead", Value: 1.5 },
        { Set: "ArmLength", Value: 1500 },
      ],
    ],
  ])("passes every ray of a run with %s", async (_, Shot) => {
    const settings = { version: 2, Styles: { Shot }, Layers: ["Shot"] };
    const timeline = Array.from({ length: 20 }, (_, i) => ({
      ...{
        at: i,
        for: 1,
        move: [Math.sin(i * 2.1), Math.cos(i * 1.3)],
        stick: [Math.sin(i * 1.7), Math.sin(i * 2.9) / 3],
      },
      ...{ jump: i % 3 === 0, crouch: i % 7 === 6, zoom: i === 12 ? -10 : 0 },
    }));
    const run = await start({
      level: { boxes: COURSE.boxes },
      character: { location: COURSE.spawn },
      settings,
      timeline,
    });
    const { character, camera } = run.player;
    const network = new Network(new Engine(character.engine.level, scripts), [character.engine], 0.05);
    const { onServer } = network.replicate(character, (made) => made.Camera.LoadSettings(JSON.stringify(settings)));
    const verdicts = [];
    for (let frame = 0; frame < 600; frame++) {
      network.tick(1 / 30, () => run.step(1 / 30));
      const [origin, direction] = outsOf(camera, "GetAimRay");
      network.send(() => verdicts.push(accepts(onServer.Camera, origin, direction)));
    }
    expect([verdicts.length > 590, verdicts.indexOf(false)]).toEqual([true, -1]);
  });
});

test("the cookbook's shot hits the player under the crosshair, on the server", async () => {
  const { network, worlds, players, run } = await match([], { Preset: "Shooter" });
  const [shooter, victim] = players;
  // From over the right shoulder, the crosshair is on the victim at a yaw that would miss from the eyes.
  worlds[0].player.SetControlRotation(Rotator.of(0, -3.4));
  run(0.5);
  const hits = [];
  const fire = (origin, direction) =>
    network.send(() => {
      if (!accepts(shooter.onServer.Camera, origin, direction)) return hits.push("refused");
      const trace = (from, to) => network.server.sweep(from, to, 0, (actor) => actor !== shooter.onServer);
      const eyes = shooter.onServer.eyes();
      const beside = new Vec().copy(origin).addScaled(direction, new Vec().copy(eyes).subtract(origin).dot(direction));
      const aimed = trace(beside, new Vec().copy(beside).addScaled(direction, 10000));
      hits.push(trace(eyes, new Vec().copy(aimed.point).addScaled(direction, 1)).actor === victim.onServer);
    });
  const [origin, direction] = outsOf(shooter.owned.Camera, "GetAimRay");
  fire(origin, direction);
  fire(new Vec(6000, 2000, 160), direction);
  run(0.5);
  expect([hits, network.server.warnings]).toEqual([[true, "refused"], []]);
});
