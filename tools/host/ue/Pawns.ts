import { Vec } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../CharacterSize";
import { checkRef, expose, Ref } from "./bridge";
import type { Controller } from "./Controllers";
import { Actor } from "./Objects";
import { MulticastDelegate, Rotator, Vector } from "./Structs";

export class Pawn extends Actor {
  declare BaseEyeHeight: number;
  declare ReceiveRestartedDelegate: MulticastDelegate;
  controller?: Controller;
  protected readonly pendingMove = new Vec();
  protected readonly lastMove = new Vec();

  GetController(): Controller | undefined {
    return this.controller;
  }

  GetControlRotation(): Rotator {
    return this.controller?.GetControlRotation() ?? new Rotator();
  }

  GetPlatformUserId(): { controller?: Controller } {
    return { controller: this.controller };
  }

  GetActorEyesViewPoint(location: Ref<Vector>, rotation: Ref<Rotator>): void {
    checkRef(location)[0].vec.copy(this.location).z += this.BaseEyeHeight;
    checkRef(rotation)[0].vec.copy(this.GetControlRotation().vec);
  }

  AddMovementInput(direction: Vector, scale = 1): void {
    this.pendingMove.addScaled(direction.vec, scale);
  }

  GetLastMovementInputVector(): Vector {
    return Vector.of(this.lastMove);
  }
}
expose(Pawn, { BaseEyeHeight: CHARACTER.eyeHeight, ReceiveRestartedDelegate: () => new MulticastDelegate() });
