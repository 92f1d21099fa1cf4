// The host's world as the physics scene would have it: the twin of JibScene.h.
import type { Triple } from "../../../Content/Camera/Math/Vec";
import { hasTag } from "../../level/Box";
import { type Mesh, trianglesOfNode } from "../../level/Mesh";
import { compact } from "../../level/triangles";
import type { Engine } from "../Engine";
import { MESH } from "../Level";
import { MovingSolid } from "../physics/MovingSolid";
import { extentOf } from "./JibBridge";
import type { Actor } from "./Objects";

export enum EJibShapeKind {
  Box,
  Capsule,
  Hull,
  Faces,
}

/** A shape that blocks, placed in its body. */
export interface Blocker {
  kind: EJibShapeKind;
  points: readonly number[];
  triangles?: readonly number[];
  radius?: number;
  oneSided?: boolean;
  location?: Triple;
  rotation?: Triple;
  only?: "camera" | "pawn";
}

/** The location, then pitch, yaw and roll. */
export type Place = [...Triple, ...Triple];

export interface Body {
  actor: Actor;
  blockers: Blocker[];
  /** From its location to the farthest of its points. */
  radius: number;
  /** Fills in where it is now. False if it is not there. */
  locate(out: Place): boolean;
}

export const newPlace = (): Place => [0, 0, 0, 0, 0, 0];

/** The bodies of the level that cannot move. */
export function staticBodies(engine: Engine): Body[] {
  const { boxes, mesh } = engine.level;
  const nodes = mesh ? blockersOf(mesh) : [];
  return [
    ...boxes.flatMap((box, solid) => (box.velocity || box.spin ? [] : solidBody(engine, solid))),
    ...nodes.map((blocker, node) =>
      bodyOf(engine.actorOf(MESH, mesh!.nodes?.[node]?.name || undefined), [blocker], (out) => !!out.fill(0)),
    ),
  ];
}

export function movableBodies(engine: Engine): Body[] {
  const { boxes, solids } = engine.level;
  const moves = (solid: number) => solid >= boxes.length || boxes[solid].velocity || boxes[solid].spin;
  return [...solids.keys()].filter(moves).map((solid) => solidBody(engine, solid));
}

/** An actor blocks a camera as the upright box around its body, and never blocks the host's character. */
export function actorBody(actor: Actor): Body | undefined {
  const { x, y, z } = extentOf(actor);
  if (z === 0) return undefined;
  const blocker: Blocker = { kind: EJibShapeKind.Box, points: [-x, -y, -z, x, y, z], only: "camera" };
  return bodyOf(actor, [blocker], (out) => {
    ({ x: out[0], y: out[1], z: out[2] } = actor.location);
    out.fill(0, 3);
    return !actor.destroyed;
  });
}

function solidBody(engine: Engine, index: number): Body {
  const { boxes, movers, solids } = engine.level;
  const [solid, box, actor] = [solids[index], boxes[index], engine.actorOf(index)];
  const locate = (out: Place): boolean => {
    ({ x: out[0], y: out[1], z: out[2] } = solid.centreAt(engine.gameTime, actor.location));
    [out[3], out[4], out[5]] = solid.rotationAt(engine.gameTime);
    return !(solid instanceof MovingSolid) || solid.motion.isThere(engine.gameTime);
  };
  if (!box) return bodyOf(actor, blockersOf(movers[index - boxes.length].mesh), locate);
  const only = hasTag(box, "CameraOnly") ? "camera" : undefined;
  const sphere: Blocker = { kind: EJibShapeKind.Capsule, points: [0, 0, 0, 0, 0, 0], radius: box.size[0] / 2 };
  return bodyOf(actor, [{ ...(box.shape === "sphere" ? sphere : boxBlocker(box.size)), only }], locate);
}

function bodyOf(actor: Actor, blockers: Blocker[], locate: Body["locate"]): Body {
  let radius = 0;
  for (const { points, radius: round = 0, location = [0, 0, 0] } of blockers) {
    const margin = round + Math.hypot(...location);
    for (let at = 0; at < points.length; at += 3)
      radius = Math.max(radius, margin + Math.hypot(points[at], points[at + 1], points[at + 2]));
  }
  return { actor, blockers, radius, locate };
}

function boxBlocker([x, y, z]: Triple): Blocker {
  return { kind: EJibShapeKind.Box, points: [-x / 2, -y / 2, -z / 2, x / 2, y / 2, z / 2] };
}

/** One for each node. */
function blockersOf(whole: Mesh): Blocker[] {
  const mesh = whole.nodes?.length ? whole : { ...whole, nodes: [{ name: "", firstTriangle: 0 }] };
  return mesh.nodes!.map(({ convex, sides = mesh.sides, only }, node): Blocker => {
    if (convex?.kind === "box")
      return { ...boxBlocker(convex.size), location: convex.center, rotation: convex.rotation, only };
    if (convex?.kind === "capsule")
      return { kind: EJibShapeKind.Capsule, points: [...convex.from, ...convex.to], radius: convex.radius, only };
    const [first, end] = trianglesOfNode(mesh, node);
    const corners = mesh.indices.slice(3 * first, 3 * end);
    const lowest = corners.reduce((a, b) => Math.min(a, b), Infinity);
    const own = mesh.positions.subarray(3 * lowest, 3 * corners.reduce((a, b) => Math.max(a, b), 0) + 3);
    const { positions, indices } = compact(
      own,
      corners.map((index) => index - lowest),
    );
    return {
      kind: convex ? EJibShapeKind.Hull : EJibShapeKind.Faces,
      points: [...positions],
      // The engine winds its faces the other way.
      triangles: [...indices].reverse(),
      oneSided: !convex && sides === 1,
      only,
    };
  });
}
