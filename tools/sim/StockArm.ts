import { Axes } from "../../Content/Camera/Math/Axes";
import { Triple, Vec } from "../../Content/Camera/Math/Vec";
import { Engine } from "../host/Engine";
import { Cast } from "../host/physics/Cast";
import { Sample } from "./Sample";

const LENGTH = 300;
const PROBE = 12;

export function toTriple({ x, y, z }: Vec): Triple {
  return [x, y, z];
}

/** Unreal's spring arm at its defaults. It hangs at Jib's own pivot, kept below a ceiling so as not to be handicapped. */
export function stockArm(
  engine: Engine,
  centre: Vec,
  halfHeight: number,
  pivot: Vec,
  yaw: number,
  pitch: number,
): Sample["stock"] {
  const reach = (from: Vec, delta: Vec, radius: number): Vec => {
    const cast = new Cast(from, delta, radius);
    const hit = engine.level.cast(cast, engine.gameTime, (solid) => !engine.actorOf(solid).ActorHasTag("CameraIgnore"));
    return cast.centreAt(hit?.time ?? 1);
  };
  const rise = new Vec().copy(pivot).subtract(centre);
  const start = rise.z + PROBE > halfHeight ? reach(centre, rise, PROBE + 1) : pivot;
  const back = new Axes().set(yaw, pitch).front.scale(-LENGTH);
  return { camera: toTriple(reach(start, back, PROBE)), armStart: toTriple(start), armEnd: toTriple(back.add(start)) };
}
