import { Axes } from "../../../Content/Camera/Math/Axes";
import { clamp, RADIANS } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { CHARACTER, SOCKETS } from "../CharacterSize";
import { UP } from "../physics/Cast";
import { anglesOf, axesUnder, tilt, turnAbout } from "../physics/turns";
import { Walker } from "../Walker";
import { expose, withProperties } from "./bridge";
import { MeshComponent, SceneComponent } from "./Components";
import { Actor, ActorComponent } from "./Objects";
import { Pawn } from "./Pawns";
import { Rotator, Vector } from "./Structs";

/** Degrees per second at which a character turns toward its movement. */
const TURN_SPEED = 500;

export class CapsuleComponent extends SceneComponent {
  /** With the actor's scale. */
  radius: number = CHARACTER.radius;
  halfHeight: number = CHARACTER.halfHeight;
}

export class CharacterMovementComponent extends ActorComponent {
  /** What it stands on, and the normal there. */
  base?: ActorComponent;
  readonly floorNormal = new Vec();
}

type Mount = Actor & { halfHeight: number; axes: Axes };

export class Character extends withProperties(Pawn, {
  bIsCrouched: false,
  CrouchedEyeHeight: CHARACTER.crouchedEyeHeight,
  CharacterMovement(this: { movement: CharacterMovementComponent }) {
    return this.movement;
  },
}) {
  readonly capsule = this.addComponent(CapsuleComponent);
  readonly movement = this.addComponent(CharacterMovementComponent);
  readonly mesh = this.addComponent(MeshComponent);
  readonly walker = new Walker(this.engine.level, this.location);
  /** It stays still until it is first put somewhere. */
  private isPlaced = false;
  private wantsToJump = false;
  private wantsToCrouch = false;

  /** The actor's front, right and up, in the world. */
  get axes(): Axes {
    return new Axes().set(this.yaw, this.pitch, this.roll);
  }

  /** Puts the feet somewhere, at once. */
  teleport(feet: Vec): void {
    this.isPlaced = true;
    this.walker.scale = this.scale;
    this.walker.place(feet, this.engine.gameTime);
    this.mirror();
  }

  /** As a game's portal moves it: it turns about its up, with its speed and the input that it has yet to use. */
  passPortal(feet: Vec, degrees: number): void {
    const { axes, walker } = this;
    for (const way of [axes.front, axes.right, this.pendingMove, this.velocity ?? new Vec()])
      turnAbout(way, walker.up, degrees);
    this.turnTo(axes);
    walker.pass(feet, degrees, this.engine.gameTime);
    this.mirror();
  }

  /** As SetGravityDirection, but for the sign. */
  setUp(up: Vec): void {
    this.walker.setUp(new Vec().copy(up).normalize());
    this.mirror();
  }

  /** Yaw 0 is +X, carried along the shortest turn from +Z to its up. */
  face(yaw: number): void {
    this.turnTo(axesUnder(this.walker.up, yaw));
  }

  /** Grows or shrinks on its feet. */
  setScale(scale: number): void {
    this.scale = scale;
    this.teleport(this.feet());
  }

  /** Sits on top of an actor and goes where it goes, with no movement of its own. Without one, it gets off. */
  ride(mount?: Mount): void {
    this.attachParent = mount;
    if (mount) this.sitOn(mount);
    else this.teleport(this.feet());
  }

  /** An attached actor moves as its parent does, whichever of them ticks first. */
  sitOn({ location, halfHeight, axes }: Mount): void {
    this.location.copy(location).addScaled(axes.up, halfHeight + this.walker.halfHeight);
    this.turnTo(axes);
    this.movement.base = undefined;
  }

  override tick(dt: number): void {
    const movesLast = this.movement.ticksAfter.has(this);
    if (movesLast) super.tick(dt);
    // A floor that simulates physics has only moved by TG_PostPhysics, so that is when it carries the character.
    if (this.movement.base?.GetOwner().ActorHasTag("SimulatesPhysics")) this.movement.lateWork = () => this.move(dt);
    else if (this.isPlaced) this.move(dt);
    if (!movesLast) super.tick(dt);
  }

  override GetGravityDirection(): Vector {
    return Vector.of(new Vec().subtract(this.walker.up));
  }

  override socket(name: string): Vec | undefined {
    const height = SOCKETS.get(name);
    if (height === undefined) return super.socket(name);
    return new Vec().copy(this.location).addScaled(this.axes.up, height * this.capsule.halfHeight);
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

  private feet(): Vec {
    return new Vec().copy(this.location).addScaled(this.walker.up, -this.walker.halfHeight);
  }

  private move(dt: number): void {
    const { walker } = this;
    const input = this.lastMove.copy(this.pendingMove);
    this.pendingMove.set(0, 0, 0);
    const jump = this.wantsToJump;
    this.wantsToJump = false;
    if (this.attachParent?.destroyed) this.ride();
    if (this.attachParent) return;
    const velocity = (this.velocity ??= new Vec()).copy(this.location);
    walker.update(input, jump, this.wantsToCrouch, dt, this.engine.gameTime);
    velocity.subtract(this.location).scale(-1 / dt);
    // On a floor the engine reports neither that floor's speed nor the rise of a step or a slope.
    if (walker.ground) velocity.subtract(walker.floorVelocity).addScaled(walker.up, -velocity.dot(walker.up));
    this.mirror();
    const axes = this.axes;
    if (walker.floorTurn !== 0) {
      for (const axis of [axes.front, axes.right, axes.up]) turnAbout(axis, UP, walker.floorTurn);
      tilt(axes, walker.up);
      const { x: pitch, y: yaw, z: roll } = this.GetControlRotation().vec;
      this.controller?.SetControlRotation(Rotator.of(pitch, yaw + walker.floorTurn, roll));
    }
    const [ahead, aside] = [input.dot(axes.front), input.dot(axes.right)];
    const turn = Math.hypot(ahead, aside) > 1e-4 ? Math.atan2(aside, ahead) / RADIANS : 0;
    if (turn === 0 && walker.floorTurn === 0) return;
    for (const axis of [axes.front, axes.right])
      turnAbout(axis, axes.up, clamp(turn, -TURN_SPEED * dt, TURN_SPEED * dt));
    this.turnTo(axes);
  }

  private turnTo(axes: Axes): void {
    ({ x: this.pitch, y: this.yaw, z: this.roll } = anglesOf(axes));
  }

  private mirror(): void {
    const { ground, radius, halfHeight, crouched, up } = this.walker;
    const { axes } = this;
    if (axes.up.distanceTo(up) > 1e-9) this.turnTo(tilt(axes, up));
    Object.assign(this.capsule, { radius, halfHeight });
    this.bIsCrouched = crouched;
    this.BaseEyeHeight = crouched ? this.CrouchedEyeHeight : CHARACTER.eyeHeight;
    this.movement.base = ground && this.engine.actorOf(ground.solid).components[0];
    if (ground) this.movement.floorNormal.copy(ground.normal);
  }
}
expose(Character);

/** The sample's C++ character only sets defaults, which the host's Character already has. */
export class MyGameCharacter extends Character {}
