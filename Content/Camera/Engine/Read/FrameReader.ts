import * as UE from "ue";
import { Frame } from "../../Core/Frame";
import { Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
import { Seat } from "../Seat";
import { Actors, NO_SOCKET } from "./Actors";
import { EngineWorld } from "./EngineWorld";
import { fovAspect, pictureAspect } from "./GameLens";
import { SubjectReader } from "./SubjectReader";
import { Tags } from "./Tags";

/** Gathers what the rig is told of a frame: the time, the screen, the subject, the targets, the tags and the water. */
export class FrameReader {
  readonly frame = new Frame();
  private readonly subjects: SubjectReader;
  private readonly tags: Tags;

  constructor(
    component: UE.JibCameraBase,
    private readonly rig: SealedRig,
    private readonly seat: Seat,
    private readonly world: EngineWorld,
    private readonly actors: Actors,
  ) {
    this.subjects = new SubjectReader(component, world);
    this.tags = new Tags(component.GetOwner(), rig);
  }

  /** The degrees by which the subject's floor turned in the frame last read. */
  get groundTurn(): number {
    return this.subjects.ground.turn;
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
    this.tags.update();
    return subject;
  }

  /** Fills only the subject's part of the frame. */
  readSubject(): Frame {
    this.subjects.read(this.actors.subject, this.actors.socket, this.frame);
    return this.frame;
  }

  readUp(actor: UE.Actor): Vec {
    return this.subjects.readUp(actor);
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
}
