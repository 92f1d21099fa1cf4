import type { Rig } from "../../Content/Camera/Rig/Rig";

/** Degrees. A player who looks further up than this has chosen the sky over the subject. */
const LOOKING_UP = 10;

/** Tells a player who looks up from a mode that makes them: only the first may lose the subject. */
export class UpwardLook {
  private raisedByMode = false;

  /** Call it once a frame. */
  isPlayers({ look, intent }: Rig): boolean {
    const isUp = look.pitch.current > LOOKING_UP && intent.pitchShare > 0;
    this.raisedByMode = isUp && (this.raisedByMode || intent.turnPitch > 0 || intent.pitchMin > LOOKING_UP);
    return isUp && !this.raisedByMode;
  }
}
