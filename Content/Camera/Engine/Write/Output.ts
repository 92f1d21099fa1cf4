import * as UE from "ue";
import { Frame } from "../../Core/Frame";
import { SealedRig } from "../../Rig/SealedRig";
import { Kept } from "../Kept";
import { Actors } from "../Read/Actors";
import { EngineWorld } from "../Read/EngineWorld";
import { Seat } from "../Seat";
import { Occluders } from "./Occluders";
import { PostProcess } from "./PostProcess";
import { ShakeGuard } from "./ShakeGuard";
import { SubjectFader } from "./SubjectFader";
import { ViewFilter } from "./ViewFilter";
import { ViewWriter } from "./ViewWriter";

/** All that the camera does to a player's picture: the view, its post-process, the last word on shakes, and what is hidden or faded. */
export class Output {
  readonly occluders: Occluders;
  readonly postProcess: PostProcess;
  readonly writer: ViewWriter;
  private readonly filter: ViewFilter;
  private readonly fader: SubjectFader;

  constructor(
    component: UE.JibCameraBase,
    private readonly rig: SealedRig,
    private readonly seat: Seat,
    world: EngineWorld,
    actors: Actors,
    kept: Kept,
    viewTargetChanged: () => void,
  ) {
    const owner = component.GetOwner();
    const guard = new ShakeGuard(rig, world, seat.state);
    this.writer = new ViewWriter(component, owner, kept);
    this.postProcess = new PostProcess(rig, kept);
    this.fader = new SubjectFader(owner, seat, kept);
    this.occluders = new Occluders(component, owner, world, kept);
    this.filter = new ViewFilter(rig, kept, {
      viewTargetChanged,
      modified: (place, fov) => guard.correct(place, fov),
      blended: (eye) => {
        if (seat.refresh()) this.fader.update(rig, actors.subject, eye);
      },
    });
  }

  write(player: UE.PlayerController, subject: UE.Actor, frame: Frame): void {
    const { rig, writer } = this;
    const { state } = this.seat;
    const camera = writer.camera();
    // First, because in a pause the write has the engine take the view at once.
    this.postProcess.update();
    this.filter.attach(player, camera, state.bViews, this.postProcess);
    writer.write(camera, rig.view, player, state);
    // In a blend the real view is known only when the engine takes it.
    if (!state.bBlends) this.fader.update(rig, subject, rig.view.position);
    this.occluders.update(rig.view.position, frame);
  }

  /** `player` is empty when it has been destroyed. */
  giveBack(player: UE.PlayerController | undefined): void {
    this.filter.detach(player);
    this.fader.giveBack();
    this.occluders.giveBack();
    this.writer.giveBack();
  }
}
