// Turns what UJibCollision gathers into the Collision of a file.
import * as UE from "ue";
import { Collision, Key, round, Shape, SHAPE_KINDS, Solid, Track } from "../../Level/Collision";
import { thinKeys } from "../../Level/Motion";
import { RigidTransform } from "../../Math/RigidTransform";
import { toTriple, type Triple } from "../../Math/Vec";
import { toArray } from "../Bridge";

/** The engine keeps a mesh's points in 32 bits, so further digits are noise. Other numbers are few, and keep more. */
const POINT_DECIMALS = 4;
const DECIMALS = 7;

/** How a body counts: as the engine has it, as one that the camera passes through, or as no part of the level. */
export type Role = "solid" | "passed" | "absent";

export function readPlace({ X, Y, Z }: UE.Vector): Triple {
  return rounded([X, Y, Z]);
}

export function readAngles({ Pitch, Yaw, Roll }: UE.Rotator): Triple {
  return rounded([Pitch, Yaw, Roll]);
}

export function rounded([x, y, z]: Triple): Triple {
  return [round(x, DECIMALS), round(y, DECIMALS), round(z, DECIMALS)];
}

/** What happened before the world's time `since` is left out. */
export function readGathered(
  gathered: UE.JibGathered,
  since: number,
  roleOf: (body: UE.JibBody, watched: readonly UE.JibBody[]) => Role,
): Collision {
  const moves = new Map<number, UE.JibMove[]>();
  for (const move of toArray(gathered.Moves).filter(({ After }) => After > since)) {
    const { Id } = move;
    (moves.get(Id) ?? moves.set(Id, []).get(Id)!).push(move);
  }
  const tracks: Track[] = [];
  const bodies = toArray(gathered.Bodies);
  const watched = bodies.filter(({ Id }) => Id >= 0);
  const solids = bodies.flatMap((body): Solid[] => {
    const role = body.Until >= 0 && body.Until <= since ? "absent" : roleOf(body, watched);
    if (role === "absent") return [];
    const parts = toArray(body.Parts).filter((part) => role === "solid" || part.bBlocksPawn);
    if (parts.length === 0) return [];
    const own = readTrack(body, moves.get(body.Id) ?? [], since, arrivalOf(body, watched));
    const track = own && tracks.push(own) - 1;
    const carrier = own ? new RigidTransform() : placementOf(body);
    return parts.map((part) => {
      const placement = placementOf(part).on(carrier);
      return {
        name: body.Name,
        shape: part.Shape,
        location: unlessAll(0, rounded(toTriple(placement.location))),
        rotation: unlessAll(0, rounded(placement.rotation)),
        scale: unlessAll(1, readPlace(part.Scale)),
        only: role === "passed" || !part.bBlocksCamera ? "pawn" : part.bBlocksPawn ? undefined : "camera",
        track,
      };
    });
  });
  return { shapes: toArray(gathered.Shapes).map(readShape), solids, tracks: tracks.length > 0 ? tracks : undefined };
}

function readShape(shape: UE.JibShape): Shape {
  const kind = SHAPE_KINDS[shape.Kind];
  const hasTriangles = kind === "hull" || kind === "faces";
  return {
    kind,
    points: toArray(shape.Points).map((value) => round(value, hasTriangles ? POINT_DECIMALS : DECIMALS)),
    triangles: hasTriangles ? toArray(shape.Triangles) : undefined,
    radius: kind === "capsule" ? round(shape.Radius, DECIMALS) : undefined,
    sides: shape.bOneSided ? 1 : undefined,
  };
}

/**
 * The world's time at which a body appeared, or below 0 if it was always there. One that began or ceased to be passed
 * through while the camera was far away is found anew, with no time, and was not there so before the last such change.
 */
function arrivalOf({ Since, Name, Id, bPassed }: UE.JibBody, watched: readonly UE.JibBody[]): number {
  if (Since >= 0) return Since;
  const earlier = watched.filter(
    (other) => other.bPassed !== bPassed && other.Name === Name && (Id < 0 || other.Id < Id),
  );
  return Math.max(Since, ...earlier.map(({ Until }) => Until));
}

/** Nothing for a body that was there all the time, and stood still. */
function readTrack(body: UE.JibBody, moves: readonly UE.JibMove[], since: number, arrival: number): Track | undefined {
  const appeared = arrival >= 0 && arrival > since ? round(arrival, DECIMALS) : undefined;
  const went = body.Until >= 0 ? round(body.Until, DECIMALS) : undefined;
  if (moves.length === 0 && appeared === undefined && went === undefined) return undefined;
  const keyOf = (time: number, { Location, Rotation }: UE.JibMove | UE.JibBody): Key => [
    round(time, DECIMALS),
    ...readPlace(Location),
    ...readAngles(Rotation),
  ];
  // A move says where the body left. Where it arrived is where the next one left, or where it is now.
  const keys = moves.flatMap((move, i) => [keyOf(move.Before, move), keyOf(move.After, moves[i + 1] ?? body)]);
  const distinct = keys.filter((key, i) => key[0] !== keys[i + 1]?.[0]);
  return { keys: moves.length > 0 ? thinKeys(distinct) : [keyOf(0, body)], since: appeared, until: went };
}

function placementOf({ Location, Rotation }: UE.JibBody | UE.JibPart): RigidTransform {
  return RigidTransform.of(readPlace(Location), readAngles(Rotation));
}

function unlessAll(usual: number, values: Triple): Triple | undefined {
  return values.every((value) => value === usual) ? undefined : values;
}
