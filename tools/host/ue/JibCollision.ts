import { RigidTransform } from "../../../Content/Camera/Math/RigidTransform";
import { type Triple, Vec } from "../../../Content/Camera/Math/Vec";
import { actorBody, type Blocker, type Body, movableBodies, newPlace, type Place, staticBodies } from "./bodies";
import { alive, expose, fill, type Ref } from "./bridge";
import type { JibCameraBase } from "./Jib";
import { MoveWatch, type Watched } from "./MoveWatch";
import type { Engine } from "../Engine";
import { Rotator, TArray, Vector } from "./Structs";

const ZERO: Triple = [0, 0, 0];

/** Plugins/Jib's UJibCollision. Script only reads its structs, so they are plain objects. */
export class JibCollision {
  static Watch(camera: JibCameraBase, seconds: number): void {
    camera.moveWatch = seconds > 0 ? new MoveWatch(camera, seconds) : undefined;
  }

  static Gather(camera: JibCameraBase, near: TArray<Vector>, reach: number, asTheyMoved: boolean, mostNumbers: number) {
    const { engine } = camera;
    const watch = asTheyMoved ? camera.moveWatch : undefined;
    const watched = watch?.watched ?? [];
    const isWatched = new Set(watched.filter(({ until }) => until < 0).map(({ body }) => body.actor));
    const others = [
      ...staticBodies(engine),
      ...movableBodies(engine),
      ...engine.actors.flatMap((a) => actorBody(a) ?? []),
    ]
      .filter(({ actor }) => !isWatched.has(actor))
      .map((body) => ({ body, place: newPlace(), id: -1, since: -1, until: -1, passed: false }))
      .filter(({ body, place }) => body.locate(place) && isNear(body, place, near.items, reach));
    const found = [...watched, ...others];
    const blockers = found.flatMap(({ body }) => body.blockers);
    const numbers = blockers.reduce((sum, { points, triangles = [] }) => sum + points.length + triangles.length, 0);
    const bTooLarge = numbers > mostNumbers;
    const indices = new Map(blockers.map((blocker, index) => [blocker, index]));
    const moves = (watch?.moves ?? []).map(({ id, before, after, place }) => ({
      Id: id,
      Before: before,
      After: after,
      ...placed(place),
    }));
    return {
      Shapes: new TArray(bTooLarge ? [] : blockers.map(shapeOf)),
      Bodies: new TArray(bTooLarge ? [] : found.map((item) => bodyOf(item, indices))),
      Moves: new TArray(moves),
      Unread: new TArray<string>(),
      LostAt: watch?.lostAt ?? -1,
      bTooLarge,
    };
  }
}
expose(JibCollision);

/** Plugins/Jib's UJibFiles. Saving takes no world, so each engine has its own library. */
export function filesOf(engine: Engine): object {
  class JibFiles {
    static Save(name: string, text: string, path: Ref<string>): boolean {
      const whole = `Saved/Jib/${name.split(/[\\/]/).at(-1)}`;
      fill([path], [whole]);
      if (!engine.diskIsFull) engine.savedFiles.set(whole, text);
      return !engine.diskIsFull;
    }
  }
  expose(JibFiles);
  return JibFiles;
}

function placed([x, y, z, pitch, yaw, roll]: Place): { Location: Vector; Rotation: Rotator } {
  return { Location: Vector.of(new Vec(x, y, z)), Rotation: Rotator.of(pitch, yaw, roll) };
}

function shapeOf({ kind, points, triangles = [], radius = 0, oneSided = false }: Blocker) {
  const [Points, Triangles] = [points, triangles].map((numbers) => new TArray([...numbers]));
  return { Kind: kind, Points, Triangles, Radius: radius, bOneSided: oneSided };
}

function bodyOf({ body, place, id, since, until, passed }: Omit<Watched, "lastNear">, indices: Map<Blocker, number>) {
  const parts = body.blockers.map((blocker) => ({
    Shape: indices.get(blocker),
    ...placed([...(blocker.location ?? ZERO), ...(blocker.rotation ?? ZERO)]),
    Scale: Vector.of(new Vec(1, 1, 1)),
    bBlocksCamera: blocker.only !== "pawn",
    bBlocksPawn: blocker.only !== "camera",
  }));
  return {
    Actor: alive(body.actor),
    Name: body.actor.objectName,
    ...placed(place),
    Parts: new TArray(parts),
    Id: id,
    Since: since,
    Until: until,
    bPassed: passed,
  };
}

/** By the bounds of each shape along its own axes, which are no wider than the engine's. */
function isNear({ blockers }: Body, [x, y, z, ...angles]: Place, near: readonly Vector[], reach: number): boolean {
  if (!near.length) return true;
  return blockers.some(({ points, radius = 0, location, rotation }) => {
    const [low, high] = [Infinity, -Infinity].map((end) => [end, end, end]);
    points.forEach((value, i) => {
      low[i % 3] = Math.min(low[i % 3], value - radius);
      high[i % 3] = Math.max(high[i % 3], value + radius);
    });
    const placement = RigidTransform.of(location, rotation).on(RigidTransform.of([x, y, z], angles));
    return near.some(({ vec }) => {
      const own = placement.toOwn(new Vec().copy(vec));
      return Math.hypot(...[own.x, own.y, own.z].map((at, i) => Math.max(0, low[i] - at, at - high[i]))) <= reach;
    });
  });
}
