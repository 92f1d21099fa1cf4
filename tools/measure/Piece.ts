import { Quaternion, type Triangle, Vector3 } from "three";
import type { Track } from "../../Content/Camera/Level/Collision";
import { Motion } from "../../Content/Camera/Level/Motion";
import type { Mesh, MeshNode } from "../level/Mesh";
import { Faces } from "./Faces";

const ORIGIN = new Vector3();
const nearest = new Vector3();

/** The faces of a mesh that block a camera, where a track has them. It is asked about in the level's axes. */
export class Piece {
  readonly faces: Faces;
  private readonly motion?: Motion;
  private readonly hasCameraOnly: boolean;
  private readonly location = new Vector3();
  private readonly turn = new Quaternion();
  private readonly turnBack = new Quaternion();
  private leftOut = new Set<MeshNode>();

  constructor(
    private readonly mesh: Mesh,
    track?: Track,
  ) {
    this.faces = Faces.of(mesh).where((node) => node.only !== "pawn" && !this.leftOut.has(node));
    this.motion = track && new Motion(track);
    this.hasCameraOnly = !!mesh.nodes?.some(({ only }) => only === "camera");
  }

  /** Returns whether it is there then. */
  moveTo(time: number): boolean {
    if (!this.motion) return true;
    const { location, turn } = this.motion.at(time);
    this.location.copy(location);
    this.turnBack.copy(this.turn.set(turn.x, turn.y, turn.z, turn.w)).invert();
    return this.motion.isThere(time);
  }

  /** Until the next call, leaves out the solids that block only the camera and touch one of these spheres. */
  leaveOutAround(centers: Vector3[], radius: number): void {
    if (!this.hasCameraOnly) return;
    const cameraOnly = Faces.of(this.mesh).where(({ only }) => only === "camera");
    this.leftOut = new Set();
    for (const center of centers.map((point) => this.toOwn(point))) {
      for (const node of cameraOnly.holding(center)) this.leftOut.add(node);
      cameraOnly.someNear(center, radius, (face, node) => {
        if (touches(face, radius)) this.leftOut.add(node!);
        return false;
      });
    }
  }

  distanceAlong(from: Vector3, along: Vector3, far: number): number {
    return this.faces.stop(this.toOwn(from), along.clone().applyQuaternion(this.turnBack), far);
  }

  /** Whether a sphere here touches a face that would stop it on its way along a direction. */
  stopsSphere(center: Vector3, radius: number, along: Vector3): boolean {
    return this.someNear(
      center,
      radius,
      (face, node) => touches(face, radius) && !(node?.sides === 1 && face.getNormal(nearest).dot(along) < 0),
    );
  }

  holds(point: Vector3): boolean {
    return this.faces.holding(this.toOwn(point)).length > 0;
  }

  /** As that of Faces, with corners along the level's axes. */
  someNear(point: Vector3, radius: number, test: (face: Triangle, node?: MeshNode) => boolean): boolean {
    return this.faces.someNear(this.toOwn(point), radius, (face, node) => {
      if (this.motion) for (const corner of [face.a, face.b, face.c]) corner.applyQuaternion(this.turn);
      return test(face, node);
    });
  }

  private toOwn(point: Vector3): Vector3 {
    return this.motion ? point.clone().sub(this.location).applyQuaternion(this.turnBack) : point;
  }
}

function touches(face: Triangle, radius: number): boolean {
  return face.closestPointToPoint(ORIGIN, nearest).length() < radius;
}
