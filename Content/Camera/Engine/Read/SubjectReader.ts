import * as UE from "ue";
import { Frame, MovementMode } from "../../Core/Frame";
import { Hit } from "../../Core/World";
import { hypot } from "../../Math/Scalar";
import { Vec } from "../../Math/Vec";
import { ActorState } from "./ActorState";
import { NO_SOCKET } from "./Actors";
import { EngineWorld } from "./EngineWorld";
import { Ground } from "./Ground";
import { Outs } from "../Outs";

/** By the engine's EMovementMode. */
const MOVEMENT_MODES: readonly (MovementMode | undefined)[] = [
  undefined,
  "Walking",
  "Walking",
  "Falling",
  "Swimming",
  "Flying",
];

/** A pawn that does not report its floor stands on what is this near below it, in cm. Half its radius is added, for slopes. */
const GROUND_REACH = 10;

/** Eyes that are this near to an actor's axis are on it, in cm. */
const ON_AXIS = 1e-4;

/** Fills a frame with the state of any actor. */
export class SubjectReader {
  readonly ground = new Ground();
  // prettier-ignore
  private readonly outs = new Outs("X", "Y", "Z", "Scale", "ExtentX", "ExtentY", "ExtentZ", "BodyX", "BodyY", "BodyZ", "EyesX", "EyesY", "EyesZ",
    "bHasCapsule", "DefaultHalfHeight", "DefaultEyeHeight", "DefaultCrouchedEyeHeight", "bCrouched", "bHasSocket",
    "SocketX", "SocketY", "SocketZ", "UpX", "UpY", "UpZ", "ForwardX", "ForwardY", "ForwardZ", "MoveX", "MoveY",
    "MoveZ", "bAttached", "VelocityX", "VelocityY", "VelocityZ", "Movement", "NormalX", "NormalY", "NormalZ",
    "GroundX", "GroundY", "GroundZ", "GroundPitch", "GroundYaw", "GroundRoll");
  private readonly floorState = new ActorState();
  private readonly below = new Vec();
  private readonly hit = new Hit();

  constructor(
    private readonly camera: UE.ActorComponent,
    private readonly world: EngineWorld,
  ) {}

  readUp(actor: UE.Actor): Vec {
    UE.JibBridge.ReadSubject(this.camera, actor, NO_SOCKET, ...this.outs.refs);
    const { UpX, UpY, UpZ } = this.outs.values;
    return new Vec(UpX, UpY, UpZ);
  }

  read(subject: UE.Actor, socket: string, frame: Frame): void {
    const { ground } = this;
    const floor = UE.JibBridge.ReadSubject(this.camera, subject, socket, ...this.outs.refs);
    const out = this.outs.values;
    frame.location.set(out.X, out.Y, out.Z);
    frame.scale = Math.abs(out.Scale);
    frame.crouched = out.bCrouched;
    frame.hasSocket = out.bHasSocket;
    frame.socket.set(out.SocketX, out.SocketY, out.SocketZ);
    frame.up.set(out.UpX, out.UpY, out.UpZ);
    frame.forward.set(out.ForwardX, out.ForwardY, out.ForwardZ);
    frame.moveInput.set(out.MoveX, out.MoveY, out.MoveZ);
    frame.groundNormal.set(out.NormalX, out.NormalY, out.NormalZ);
    frame.movementMode = MOVEMENT_MODES[out.Movement];
    frame.grounded = frame.movementMode === "Walking";
    frame.velocity.set(out.VelocityX, out.VelocityY, out.VelocityZ);
    // What is moved by setting its location reports no velocity, so only a movement component is believed about 0.
    frame.hasVelocity = frame.velocity.length() > 0 || (!!frame.movementMode && !out.bAttached);
    if (out.bHasCapsule) this.takeCapsule(frame);
    else this.fitCapsule(frame);

    if (floor && floor !== ground.solid) this.world.deck = floor.GetOwner();
    const reportsFloor = subject instanceof UE.Character;
    if (subject instanceof UE.Pawn && !reportsFloor && (frame.grounded || !frame.movementMode)) this.feelFloor(frame);
    else {
      const place = this.below.set(out.GroundX, out.GroundY, out.GroundZ);
      ground.follow(floor || undefined, place, out.GroundYaw, out.GroundPitch, out.GroundRoll, frame);
      if (!frame.movementMode) frame.movementMode = "Other";
    }
    frame.groundRise = ground.rise;
    frame.groundMove.copy(ground.move);
  }

  /** A Character's. Crouching changes the instance's heights, and not its class's. */
  private takeCapsule(frame: Frame): void {
    const out = this.outs.values;
    frame.radius = out.ExtentX;
    frame.halfHeight = out.ExtentZ;
    frame.standingHalfHeight = out.DefaultHalfHeight * frame.scale;
    frame.eyeHeight = out.DefaultEyeHeight * frame.scale;
    frame.crouchedEyeHeight = out.DefaultCrouchedEyeHeight * frame.scale;
  }

  /** Any other actor gets the capsule that fits inside its body, on the axis through its location. */
  private fitCapsule(frame: Frame): void {
    const out = this.outs.values;
    const { location, up } = frame;
    // Eyes that are off that axis, as a driver's are, become the pivot as a socket would.
    if (!frame.hasSocket && hypot(out.EyesX, out.EyesY) > ON_AXIS) {
      frame.hasSocket = true;
      frame.socket.set(out.EyesX, out.EyesY, out.EyesZ).add(location);
    }
    const rise = out.BodyX * up.x + out.BodyY * up.y + out.BodyZ * up.z;
    location.addScaled(up, rise);
    frame.radius = Math.min(out.ExtentX, out.ExtentY, out.ExtentZ);
    frame.halfHeight = frame.standingHalfHeight = out.ExtentZ;
    frame.eyeHeight = frame.crouchedEyeHeight = out.EyesZ * frame.scale - rise;
  }

  private feelFloor(frame: Frame): void {
    const { world, hit, floorState } = this;
    const reach = frame.halfHeight + frame.radius / 2 + GROUND_REACH;
    const touches = world.sweep(frame.location, this.below.copy(frame.location).addScaled(frame.up, -reach), 1, hit);
    frame.grounded = frame.grounded || touches;
    if (touches && !hit.startedInside) frame.groundNormal.copy(hit.normal);
    const floor = floorState.read(world.actorHit) ? world.actorHit : undefined;
    const { Yaw, Pitch, Roll } = floorState.values;
    this.ground.follow(floor, floorState.position, Yaw, Pitch, Roll, frame);
  }
}
