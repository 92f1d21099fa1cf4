import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Camera, Correction } from "../../Content/Camera/Arm/Correction";
import { Path } from "../../Content/Camera/Arm/Path";
import { Probe } from "../../Content/Camera/Arm/Probe";
import { ArmRequest } from "../../Content/Camera/Core/ArmRequest";
import { Intent } from "../../Content/Camera/Core/Intent";
import { Subject } from "../../Content/Camera/Core/Subject";
import { resolveSettings, Vec } from "../../Content/Camera/Jib";
import { Level } from "../../tools/host/Level";
import { Cast } from "../../tools/host/physics/Cast";
import { box, measure } from "../support/arm";

export const subject = Object.assign(new Subject(), {
  radius: 42,
  halfHeight: 96,
  standingHalfHeight: 96,
  headHeight: 32,
});
subject.location.set(0, 0, 96);
subject.pivot.set(0, 0, 160);

export const WALL = box([-200, 0, 200], [20, 400, 400], { name: "Wall" });

export async function probeIn(boxes, mesh?) {
  const level = new Level(boxes, mesh);
  const sweep = (from, to, radius, hit) => {
    const found = level.cast(new Cast(from, new Vec().copy(to).subtract(from), radius), 0);
    if (!found) return false;
    const { time, normal, depth, name } = found;
    Object.assign(hit, { time, startedInside: depth !== undefined, depth: depth ?? 0, blocker: name });
    hit.normal.copy(normal);
    return true;
  };
  return Object.assign(new Probe({ sweep }, subject), { radius: 15, feeler: 19, left: 1000 });
}

export const xyz = ({ x, y, z }) => [x, y, z];
export const closeTo = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));

/** What the arm's steps are made from: a 300 cm arm behind a subject that stands at the origin, among these boxes. */
export async function armAmong(boxes = [], wanted = {}, mesh?) {
  const probe = await probeIn(boxes, mesh);
  const intent = Object.assign(new Intent(), { armLength: 300, fov: 90 }, wanted);
  intent.pivot.copy(subject.pivot);
  const request = Object.assign(new ArmRequest(intent, subject, resolveSettings()), {
    dt: 1 / 60,
    aspect: 16 / 9,
    nearPlane: 10,
    sweeps: 1000,
  });
  probe.beginFrame(request);
  const correction = Object.assign(new Correction(), { lift: 60 });
  const path = new Path(subject, correction, probe);
  path.lay(request, intent.yaw, intent.pitch, new Vec());
  path.square();
  path.lens(request);
  return { probe, intent, request, correction, path, camera: new Camera() };
}

/** Plays and measures a file of the cases folder, with some fields changed. Its first box is its floor. */
export function measureCase(name, changes = {}) {
  const { level, ...scenario } = JSON.parse(readFileSync(join(__dirname, "cases", `${name}.json`), "utf8"));
  return measure(level.boxes.slice(1), { ...scenario, ...changes });
}
