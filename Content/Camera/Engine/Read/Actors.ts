import * as UE from "ue";
import { Pose } from "../../Core/Anchor";
import { Target } from "../../Core/Target";
import { Axes } from "../../Math/Axes";
import { Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
import { ActorState } from "./ActorState";
import { Held, Kept } from "../Kept";

/** The engine's name for no socket. */
export const NO_SOCKET = "None";

/** The actors that the rig knows of: the subject, the targets, and whatever carries a mode's points. */
export class Actors {
  socket = NO_SOCKET;
  private followed: Held<UE.Actor> | undefined;
  /** By name, in lower case. */
  private readonly targets = new Map<string, Held<UE.Actor>>();
  /** By the mode's handle. */
  private readonly carriers = new Map<number, { actor: Held<UE.Actor>; pose: Pose }>();
  private readonly state = new ActorState();
  private readonly axes = new Axes();
  private readonly target = new Target("");

  constructor(
    private readonly component: UE.JibCameraBase,
    private readonly owner: UE.Actor,
    private readonly rig: SealedRig,
    private readonly kept: Kept,
  ) {}

  /** What the camera follows. One that has been destroyed hands back to the owner. */
  get subject(): UE.Actor {
    const subject = this.followed?.get();
    if (this.followed && !subject) this.setSubject(undefined, NO_SOCKET, -1);
    return subject ?? this.owner;
  }

  setSubject(actor: UE.Actor | undefined, socket: string, blendTime: number): void {
    const other = actor && actor !== this.owner ? actor : undefined;
    const isSame = other ? other === this.followed?.get() : !this.followed;
    if (isSame && socket === this.socket) return;
    this.followed?.drop();
    this.followed = other && this.kept.hold(other);
    this.socket = socket;
    this.rig.send("changeSubject", blendTime);
  }

  /** No actor removes the target. */
  setTarget(name: string, actor: UE.Actor | undefined): void {
    const key = name.toLowerCase();
    this.targets.get(key)?.drop();
    if (actor) this.targets.set(key, this.kept.hold(actor));
    else this.targets.delete(key);
    this.rig.send(actor ? "addTarget" : "removeTarget", name);
  }

  poseOf(actor: UE.Actor): Pose {
    return this.readPose(actor, new Pose());
  }

  /** Keeps `pose` up to date for as long as the handle is alive. */
  carry(handle: number, actor: UE.Actor, pose: Pose): void {
    if (handle !== 0) this.carriers.set(handle, { actor: this.kept.hold(actor), pose });
  }

  /** A carrier that has been destroyed no longer says where it is. */
  shiftOrigin(offset: Vec): void {
    for (const [handle, { pose }] of this.carriers) if (this.rig.modes.has(handle)) pose.position.add(offset);
  }

  update(): void {
    const { rig, targets, carriers } = this;
    rig.send("placeLockTarget", this.readTarget(this.component.LockOnTarget));
    targets.forEach(this.placeTarget);
    if (carriers.size === 0) return;
    for (const [handle, { actor, pose }] of carriers) {
      if (rig.modes.has(handle)) this.readPose(actor.get(), pose);
      else {
        actor.drop();
        carriers.delete(handle);
      }
    }
  }

  private readonly placeTarget = (actor: Held<UE.Actor>, name: string): void => {
    const now = this.readTarget(actor.get());
    if (now) this.rig.send("placeTarget", name, now);
    else this.setTarget(name, undefined);
  };

  private readTarget(actor: UE.Actor | undefined): Target | undefined {
    const { target } = this;
    const { position, values } = this.state;
    if (!this.state.read(actor)) return undefined;
    target.position.copy(position);
    target.velocity.set(values.VelocityX, values.VelocityY, values.VelocityZ);
    target.forward.copy(this.axes.set(values.Yaw, values.Pitch).front);
    target.radius = values.Radius;
    target.halfHeight = values.HalfHeight;
    return target;
  }

  private readPose(actor: UE.Actor | undefined, pose: Pose): Pose {
    const { position, values } = this.state;
    if (!this.state.read(actor)) return pose;
    pose.position.copy(position);
    pose.axes.set(values.Yaw, values.Pitch, values.Roll);
    return pose;
  }
}
