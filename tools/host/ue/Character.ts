import { normalizeAxis, clamp, RADIANS } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../CharacterSize";
import { Walker } from "../Walker";
import { expose } from "./bridge";
import { MeshComponent, SceneComponent } from "./Components";
import { ActorComponent } from "./Objects";
import { Pawn } from "./Pawns";
import { FindFloorResult } from "./Structs";

/** Degrees per second at which a character turns toward its movement. */
const TURN_SPEED = 500;

export class CapsuleComponent extends SceneComponent {
  halfHeight: number = CHARACTER.halfHeight;

  GetScaledCapsuleHalfHeight(): number {
    return this.halfHeight;
  }

  GetUnscaledCapsuleHalfHeight(): number {
    return this.halfHeight;
  }

  GetScaledCapsuleRadius(): number {
    return CHARACTER.radius;
  }

  GetShapeScale(): number {
    return 1;
  }
}
expose(CapsuleComponent);

export class CharacterMovementComponent extends ActorComponent {
  declare CurrentFloor: FindFloorResult;
  base?: ActorComponent;

  IsMovingOnGround(): boolean {
    return !!this.base;
  }

  GetMovementBase(): ActorComponent | undefined {
    return this.base;
  }
}
expose(CharacterMovementComponent, { CurrentFloor: () => new FindFloorResult() });

export class Character extends Pawn {
  declare bIsCrouched: boolean;
  declare CrouchedEyeHeight: number;
  readonly capsule = this.addComponent(CapsuleComponent);
  readonly movement = this.addComponent(CharacterMovementComponent);
  readonly mesh = this.addComponent(MeshComponent);
  private walker?: Walker;
  private wantsToJump = false;
  private wantsToCrouch = false;

  /** Puts the feet somewhere, at once. */
  teleport(feet: Vec): void {
    this.location.copy(feet).z += this.capsule.halfHeight;
    this.walker ??= new Walker(this.engine.level, this.location);
    this.walker.settle(this.engine.gameTime);
    this.mirror(this.walker);
  }

  override tick(dt: number): void {
    const movesLast = this.movement.ticksAfter.has(this);
    if (movesLast) super.tick(dt);
    if (this.walker) this.move(this.walker, dt);
    if (!movesLast) super.tick(dt);
  }

  Jump(): void {
    this.wantsToJump = true;
  }

  StopJumping(): void {
    this.wantsToJump = false;
  }

  Crouch(): void {
    this.wantsToCrouch = true;
  }

  UnCrouch(): void {
    this.wantsToCrouch = false;
  }

  private move(walker: Walker, dt: number): void {
    const input = this.lastMove.copy(this.pendingMove);
    this.pendingMove.set(0, 0, 0);
    walker.update(input, this.wantsToJump, this.wantsToCrouch, dt, this.engine.gameTime);
    this.wantsToJump = false;
    if (input.length2D() > 0)
      this.yaw += clamp(
        normalizeAxis(Math.atan2(input.y, input.x) / RADIANS - this.yaw),
        -TURN_SPEED * dt,
        TURN_SPEED * dt,
      );
    this.mirror(walker);
  }

  private mirror({ floor, halfHeight, crouched }: Walker): void {
    this.capsule.halfHeight = halfHeight;
    this.bIsCrouched = crouched;
    this.BaseEyeHeight = crouched ? this.CrouchedEyeHeight : CHARACTER.eyeHeight;
    this.movement.base = floor && this.engine.actorOf(floor.solid).components[0];
    if (floor) this.movement.CurrentFloor.HitResult.ImpactNormal.vec.copy(floor.normal);
  }
}
expose(Character, {
  bIsCrouched: false,
  CrouchedEyeHeight: CHARACTER.crouchedEyeHeight,
  CapsuleComponent(this: Character) {
    return this.capsule;
  },
  CharacterMovement(this: Character) {
    return this.movement;
  },
});

/** The sample's C++ character only sets defaults, which the host's Character already has. */
export class MyGameCharacter extends Character {}
