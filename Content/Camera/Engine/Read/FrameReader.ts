import * as UE from "ue";
import { Frame } from "../../Core/Frame";
import { Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
import { toArray } from "../Bridge";
import { Seat } from "../Seat";
import { Actors, NO_SOCKET } from "./Actors";
import { EngineWorld } from "./EngineWorld";
import { fovAspect, pictureAspect } from "./GameLens";
import { SubjectReader } from "./SubjectReader";

/** Gathers what the rig is told of a frame: the time, the screen, the subject, the targets, the tags and the water. */
export class FrameReader {
  readonly frame = new Frame();
  readonly subjects: SubjectReader;
  private readonly owner: UE.Actor;
  private tagsHash = 0;

  constructor(
    component: UE.JibCameraBase,
    private readonly rig: SealedRig,
    private readonly seat: Seat,
    private readonly world: EngineWorld,
    private readonly actors: Actors,
  ) {
    this.subjects = new SubjectReader(component, world);
    this.owner = component.GetOwner();
  }

  /** Returns the subject. */
  read(realDelta: number, gameDelta: number): UE.Actor {
    const { frame, rig, actors } = this;
    const { subject, socket } = actors;
    frame.realDelta = realDelta;
    frame.gameDelta = gameDelta;
    frame.aspect = pictureAspect(this.seat.state);
    frame.fovAspect = fovAspect(this.seat.state);
    frame.nearPlane = this.seat.state.NearPlane;
    this.world.beginFrame(realDelta, rig.settings, subject);
    this.subjects.read(subject, socket, frame);
    if (socket !== NO_SOCKET && !frame.hasSocket)
      rig.warn(`${subject.GetName()} has no socket or bone "${socket}", so the camera follows its eyes.`);
    actors.update();
    if (rig.needsTags) this.readTags();
    return subject;
  }

  /** Fills only the subject's part of the frame. */
  readSubject(): Frame {
    this.subjects.read(this.actors.subject, this.actors.socket, this.frame);
    return this.frame;
  }

  /** No point means no water. */
  setWater(point: Vec | undefined): void {
    // The point is given in the world as it lies now.
    this.seat.refresh();
    if (point && !point.isFinite()) return this.rig.warn("A water surface that is not a finite place was ignored.");
    this.frame.hasWater = !!point;
    if (point) this.frame.water.copy(point);
  }

  shiftOrigin(offset: Vec): void {
    this.rig.send("shiftOrigin", offset);
    this.actors.shiftOrigin(offset);
    this.frame.water.add(offset);
    this.subjects.ground.shiftOrigin(offset);
  }

  /** The owner's gameplay tags cost one crossing of the bridge until they change. */
  private readTags(): void {
    const hash = UE.JibTags.HashTags(this.owner);
    if (hash !== this.tagsHash) this.rig.send("tags", toArray(UE.JibTags.ReadTags(this.owner)));
    this.tagsHash = hash;
  }
}
