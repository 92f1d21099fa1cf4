import { CameraComponent } from "../host/ue/Components";
import { PlayerController } from "../host/ue/Controllers";
import { Actor } from "../host/ue/Objects";
import { Input } from "./Scenario";

/** Stands for a level sequence's camera cuts. It takes a player's view, and gives it back to whoever had it. */
export class Sequencer {
  private remembered: Actor | undefined;

  constructor(private readonly player: PlayerController) {}

  /** A cut to a shot is flagged as one. */
  show({ location, look: [yaw, pitch] = [0, 0], fov = 90 }: NonNullable<Input["cinematic"]>, blendTime = 0): void {
    const { player } = this;
    const shot = player.engine.spawn(Actor);
    const camera = shot.addComponent(CameraComponent);
    camera.SetAbsolute(true, true);
    camera.SetFieldOfView(fov);
    camera.location.set(...location);
    camera.rotation.set(pitch, yaw, 0);
    this.remembered ??= player.GetViewTarget();
    player.SetViewTargetWithBlend(shot, blendTime);
    if (blendTime === 0) player.PlayerCameraManager.cuts++;
  }

  /** The way back is never flagged as a cut. */
  end(blendTime = 0): void {
    if (this.remembered) this.player.SetViewTargetWithBlend(this.remembered, blendTime);
    this.remembered = undefined;
  }
}
