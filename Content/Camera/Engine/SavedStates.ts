import * as UE from "ue";
import { Angles } from "../Core/Space";
import { toTriple, Triple } from "../Math/Vec";
import type { Driver } from "./Driver";

/** SaveCameraState and LoadCameraState. */
export class SavedStates {
  /** A look that was loaded before the first frame. Possession and the game mode would both turn it away. */
  private earlyLook: Angles | undefined;

  constructor(private readonly driver: Driver) {}

  save(): string {
    const { rig, aim } = this.driver;
    return rig.saveState(this.earlyLook ?? aim.rotation(), this.origin());
  }

  /** Throws, with the cause, unless `text` is a saved state. */
  load(text: string): void {
    const { driver } = this;
    const { rig, input, reader } = driver;
    driver.settings.refresh();
    const up = reader.subjects.readUp(driver.actors.subject);
    const look = rig.loadState(text, this.origin(), toTriple(up));
    if (look) input.control.takeOver(up, look);
    if (look && !driver.hasTicked) this.earlyLook = look;
    input.syncMovement();
    driver.cut();
  }

  /** Call it in each frame, once the subject has been read. */
  applyEarlyLook(): void {
    const { input, reader } = this.driver;
    if (this.earlyLook) input.control.takeOver(reader.frame.up, this.earlyLook);
    this.earlyLook = undefined;
  }

  /** Where the world's origin lies in the level. The rig hears of a shift first, so that its places agree. */
  private origin(): Triple {
    const { seat, owner } = this.driver;
    seat.refresh();
    const { X, Y, Z } = UE.GameplayStatics.GetWorldOriginLocation(owner);
    return [X, Y, Z];
  }
}
