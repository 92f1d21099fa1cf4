import * as UE from "ue";
import { Frame, MovementMode } from "../../Core/Frame";
import { Hit } from "../../Core/World";
import { Vec } from "../../Math/Vec";
import { ActorState } from "./ActorState";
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

/** Fills a frame with the state of any actor. */
export class SubjectReader {
  readonly ground = new Ground();
  // prettier-ignore
  private readonly outs = new Outs("X", "Y", "Z", "Radius", "HalfHeight", "StandingHalfHeight", "EyeHeight",
    "CrouchedEyeHeight", "Scale", "bCrouched", "bHasSocket", "SocketX", "SocketY", "SocketZ", "UpX", "UpY", "UpZ",
    "ForwardX", "ForwardY", "ForwardZ", "MoveX", "MoveY", "MoveZ", "Movement", "NormalX", "NormalY", "NormalZ",
    "GroundX", "GroundY", "GroundZ", "GroundPitch", "GroundYaw", "GroundRoll");
  private readonly floorState = new ActorState();
  private readonly below = new Vec();
  private readonly hit = new Hit();

  constructor(private readonly world: EngineWorld) {}

  read(subject: UE.Actor, socket: string, frame: Frame): void {
    const { ground } = this;
    const floor = UE.JibBridge.ReadSubject(subject, socket, ...this.outs.refs);
    const out = this.outs.values;
    frame.location.set(out.X, out.Y, out.Z);
    frame.radius = out.Radius;
    frame.halfHeight = out.HalfHeight;
    frame.standingHalfHeight = out.StandingHalfHeight;
    frame.eyeHeight = out.EyeHeight;
    frame.crouchedEyeHeight = out.CrouchedEyeHeight;
    frame.scale = out.Scale;
    frame.crouched = out.bCrouched;
    frame.hasSocket = out.bHasSocket;
    frame.socket.set(out.SocketX, out.SocketY, out.SocketZ);
    frame.up.set(out.UpX, out.UpY, out.UpZ);
    frame.forward.set(out.ForwardX, out.ForwardY, out.ForwardZ);
    frame.moveInput.set(out.MoveX, out.MoveY, out.MoveZ);
    frame.groundNormal.set(out.NormalX, out.NormalY, out.NormalZ);
    frame.movementMode = MOVEMENT_MODES[out.Movement];
    frame.grounded = frame.movementMode === "Walking";

    if (floor && floor !== ground.solid) this.world.deck = floor.GetOwner();
    const reportsFloor = subject instanceof UE.Character;
    if (subject instanceof UE.Pawn && !reportsFloor && (frame.grounded || !frame.movementMode)) this.feelFloor(frame);
    else {
      const place = this.below.set(out.GroundX, out.GroundY, out.GroundZ);
      ground.follow(floor || undefined, place, out.GroundYaw, out.GroundPitch, out.GroundRoll, frame);
      if (!frame.movementMode) frame.movementMode = "Other";
    }
    frame.groundRise = ground.rise;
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
