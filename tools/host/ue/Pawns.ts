import { Vec } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../CharacterSize";
import { expose, withProperties } from "./bridge";
import type { Controller } from "./Controllers";
import { Actor } from "./Objects";
import { MulticastDelegate, Rotator, Vector } from "./Structs";

export class Pawn extends withProperties(Actor, {
  BaseEyeHeight: CHARACTER.eyeHeight,
  ReceiveRestartedDelegate: () => new MulticastDelegate(),
}) {
  controller?: Controller;
  /** The controller then turns the pawn to its own yaw, before movement. */
  bUseControllerRotationYaw = false;
  /** DisableInput clears it. Actions and fingers keep their values. */
  inputEnabled = true;
  /** All that other clients are told of its player's look. */
  remoteViewPitch = 0;
  /** What its movement component reports, if it has one: over its floor, where it stands on one. */
  velocity?: Vec;
  /** From its location to its view location, where its class overrides that. */
  eyeOffset?: Vec;
  protected readonly pendingMove = new Vec();
  readonly lastMove = new Vec();

  GetController(): Controller | undefined {
    return this.controller;
  }

  GetControlRotation(): Rotator {
    return this.controller?.GetControlRotation() ?? new Rotator();
  }

  GetBaseAimRotation(): Rotator {
    return this.controller?.viewRotation() ?? Rotator.of(this.pitch || this.remoteViewPitch, this.yaw, this.roll);
  }

  override GetVelocity(): Vector {
    return Vector.of(this.velocity ?? this.drift);
  }

  override eyes(): Vec {
    return super.eyes().add(this.eyeOffset ?? new Vec(0, 0, this.BaseEyeHeight));
  }

  GetGravityDirection(): Vector {
    return Vector.of(new Vec(0, 0, -1));
  }

  AddMovementInput(direction: Vector, scale = 1): void {
    this.pendingMove.addScaled(direction.vec, scale);
  }
}
expose(Pawn);
