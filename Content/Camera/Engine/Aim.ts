import * as UE from "ue";
import { $ref, $unref } from "puerts";
import { Angles } from "../Core/Space";
import { Axes, pitchTo, yawTo } from "../Math/Axes";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { SealedRig } from "../Rig/SealedRig";
import { locationOf, readRotator, readVector } from "./Bridge";
import { ControlRotation } from "./Input/ControlRotation";
import { FrameReader } from "./Read/FrameReader";
import { Seat } from "./Seat";

const ZERO = new Vec();
const local = new Vec();

/** How far a place in the world is outside the subject's capsule, in cm. Below 0 it is inside. */
export function distanceToSubject({ subject, space }: SealedRig, place: Vec): number {
  return subject.distanceTo(space.pointToLocal(local.copy(place)));
}

export function eyesOf(actor: UE.Actor): Vec {
  const place = $ref(new UE.Vector());
  actor.GetActorEyesViewPoint(place, $ref(new UE.Rotator()));
  return readVector($unref(place));
}

/**
 * Where the owner looks and aims, in the world. The rig knows while it serves a player. On a server, for another
 * player and for an AI it never runs, and the answers come from the owner's eyes and the engine's rotation for it.
 */
export class Aim {
  /** Set while hand calls turn an idle camera. The controller is the one that they were made under; it is only compared. */
  private byHand: { controller: UE.Controller | undefined } | undefined;

  constructor(
    private readonly component: UE.JibCameraBase,
    private readonly owner: UE.Actor,
    private readonly rig: SealedRig,
    private readonly seat: Seat,
    private readonly control: ControlRotation,
    private readonly reader: FrameReader,
  ) {}

  /** Look input has come by hand. The rig's look then counts even while it idles, until the controller changes. */
  turnedByHand(): void {
    if (!this.seat.serves) this.byHand = { controller: this.controller() };
  }

  /** A game may make this call in every role, so it counts only for an owner whose aim nobody else sets. */
  zeroedByHand(): void {
    if (!this.controller() && this.owner.HasAuthority()) this.turnedByHand();
  }

  forgetHandCalls(): void {
    this.byHand = undefined;
  }

  /** Without tilt or effects. */
  rotation(): Angles {
    const { owner, byHand } = this;
    const { look, space } = this.rig;
    if (this.seat.serves || (byHand && byHand.controller === this.controller()))
      return space.toWorldAngles({ yaw: look.yaw.current, pitch: look.pitch.current, roll: 0 });
    if (!(owner instanceof UE.Pawn)) return readRotator(owner.K2_GetActorRotation());
    // On a server the base aim is the client's final view, shakes included. Only a Character sends its control rotation.
    const hasControlRotation = owner instanceof UE.Character && !!owner.GetController();
    return readRotator(hasControlRotation ? owner.GetControlRotation() : owner.GetBaseAimRotation());
  }

  direction(): Vec {
    const { yaw, pitch } = this.rotation();
    return new Axes().set(yaw, pitch).front;
  }

  eyes(): Vec {
    const { space, subject } = this.rig;
    return this.seat.serves ? space.pointToWorld(new Vec().copy(subject.pivot)) : eyesOf(this.owner);
  }

  ray(): { origin: Vec; direction: Vec } {
    if (!this.seat.serves) return { origin: this.eyes(), direction: this.direction() };
    const ray = { origin: new Vec(), direction: new Vec() };
    this.rig.aimRay(ray.origin, ray.direction);
    return ray;
  }

  /** Forward and right for movement, square to gravity, and up. */
  movementAxes(): Axes {
    const axes = new Axes();
    const { front, right, up } = axes;
    if (this.seat.serves) {
      axes.set(this.control.heading, 0);
      for (const axis of [front, right, up]) this.rig.space.directionToWorld(axis);
    } else {
      const { yaw, pitch } = this.rotation();
      axes.set(yaw, pitch);
      up.copy(this.reader.subjects.readUp(this.owner));
      const across = new Vec().copy(up).cross(front);
      // Looking along gravity, the view's own right is all that tells the heading.
      if (across.length() > 1e-6) right.copy(across).normalize();
      front.copy(right).cross(up);
    }
    return axes;
  }

  /** Where a head should look: at the lock-on target, or else along the aim. */
  lookAtPoint(): Vec {
    const { rig } = this;
    const target = rig.lockOn.active && this.component.LockOnTarget;
    if (target) return locationOf(target);
    const way = this.seat.serves
      ? rig.space.directionToWorld(new Axes().set(rig.moveYaw, rig.look.pitch.current).front)
      : this.direction();
    return this.eyes().addScaled(way, rig.settings.LookAtDistance);
  }

  /** The way from the eyes to that point, as the owner sees it. */
  offset(): Angles {
    const axes = this.movementAxes();
    const { yaw, pitch } = readRotator(this.owner.K2_GetActorRotation());
    const facing = axes.toLocal(new Axes().set(yaw, pitch).front);
    const way = axes.toLocal(this.lookAtPoint().subtract(this.eyes()));
    return { yaw: normalizeAxis(yawTo(ZERO, way) - yawTo(ZERO, facing)), pitch: pitchTo(ZERO, way), roll: 0 };
  }

  /** Nobody looks through an idle camera, so a material that fades by this distance should stay whole. */
  subjectDistance(): number {
    const { rig } = this;
    return this.seat.serves ? distanceToSubject(rig, rig.view.position) : rig.settings.TargetArmLength;
  }

  private controller(): UE.Controller | undefined {
    return (this.owner instanceof UE.Pawn && this.owner.GetController()) || undefined;
  }
}
