import * as UE from "ue";
import { Pose } from "../../Core/Anchor";
import { anglesOf } from "../../Core/Space";
import type { Zone } from "../../Level/LevelFile";
import { Bounds } from "../../Level/LevelFile";
import { Axes } from "../../Math/Axes";
import { toTriple, Triple, Vec } from "../../Math/Vec";
import { checkStyle, isPlaced, Styles } from "../../Settings/Style";
import { locationOf } from "../Bridge";
import type { Actors } from "./Actors";
import { readAngles, readPlace, rounded } from "./Gathered";
import { readChanges } from "./StyleBridge";
import { railPoints } from "./Targets";

/** The fields that BP_CameraVolume declares in script. */
type Volume = UE.JibVolumeBase & { Mode: string; Priority: number; BlendTime: number; Rail: UE.Actor };
export type ZoneActor = UE.JibZoneBase | Volume;

/** A trigger's box, in the world. */
function boxOf(trigger: UE.TriggerBox): Required<Bounds> {
  const [x, y, z] = readPlace((trigger.CollisionComponent as UE.BoxComponent).GetScaledBoxExtent()).map(Math.abs);
  return {
    center: readPlace(trigger.K2_GetActorLocation()),
    size: [2 * x, 2 * y, 2 * z],
    rotation: readAngles(trigger.K2_GetActorRotation()),
  };
}

/** That box as a mode takes it: relative to the `carrier` of its points, if they have one. */
export function boundsOf(trigger: UE.TriggerBox, carrier: Pose | undefined): Bounds {
  const box = boxOf(trigger);
  if (!carrier) return box;
  const [pitch, yaw, roll] = box.rotation;
  const { front, right } = new Axes().set(yaw, pitch, roll);
  const center = new Vec(...box.center).subtract(carrier.position);
  for (const way of [center, front, right]) carrier.axes.toLocal(way);
  const angles = anglesOf(front, right, { yaw: 0, pitch: 0, roll: 0 });
  return { center: toTriple(center), size: box.size, rotation: [angles.pitch, angles.yaw, angles.roll] };
}

export function isZone(actor: UE.Actor): actor is ZoneActor {
  return actor instanceof UE.JibZoneBase || actor instanceof UE.JibVolumeBase;
}

/** The zone as a file has it, in the level's coordinates. Throws, with the cause, for one that could do nothing. */
export function readZone(actor: ZoneActor, actors: Actors, styles: Styles, origin: Vec): Zone {
  const inLevel = (point: Vec): Triple => rounded(toTriple(point.add(origin)));
  const { path, ...push } = actor instanceof UE.JibZoneBase ? pushOfZone(actor) : pushOfVolume(actor);
  const pose = path && actors.poseOf(path);
  const points = pose ? railPoints(path, pose) : [];
  const zone: Zone = {
    name: actor.GetName(),
    ...boxOf(actor),
    center: inLevel(locationOf(actor)),
    ...push,
    points: pose
      ? points.map((own) => inLevel(pose.axes.offset(new Vec().copy(pose.position), new Vec(...own))))
      : undefined,
  };
  const name = (zone.mode ?? zone.layer)?.toLowerCase();
  const style = zone.style ?? Object.entries(styles).find(([own]) => own.toLowerCase() === name)?.[1];
  if (name === "") throw new Error("it names no mode");
  if (!path && (style ? isPlaced(style) : name === "rail")) throw new Error("its camera needs a Path to stand on");
  if (zone.size.includes(0)) throw new Error("it has no size");
  return zone;
}

type Push = Pick<Zone, "mode" | "layer" | "style" | "priority" | "blend"> & { path?: UE.Actor };

function pushOfZone(zone: UE.JibZoneBase): Push {
  const { Use, Mode, Path, Priority, StyleAsset } = zone;
  const rank = { priority: Priority, blend: zone.bOverride_BlendTime ? zone.BlendTime : undefined, path: Path };
  if (Use === UE.EJibZoneUse.Mode) return { mode: Mode, ...rank };
  if (Use === UE.EJibZoneUse.Layer) return { layer: Mode, ...rank };
  return { style: checkStyle(zone.GetName(), readChanges((StyleAsset || zone).Style)), ...rank };
}

function pushOfVolume({ Mode, Priority, BlendTime, Rail }: Volume): Push {
  const blend = BlendTime < 0 ? undefined : BlendTime;
  return { mode: Rail ? "Rail" : Mode, priority: Math.trunc(Priority), blend, path: Rail };
}
