import * as UE from "ue";
import AC_Camera from "../Components/AC_Camera";
import { componentsOf, readVector } from "../Engine/Bridge";
import { Vec } from "../Math/Vec";

/** The first player, whose pawn has the camera under test and stands on open ground. */
export interface Stage {
  player: UE.PlayerController;
  pawn: UE.Pawn;
  camera: AC_Camera;
}

/** Each `yield` gives the seconds to wait. 0 waits for a frame. */
export type Steps = Generator<number, void, void>;

/** Seconds for a pawn to land, and its camera to come to rest. */
const SETTLING_TIME = 1;

/** What the FT_* tests share that take many frames, and use the player's own camera. */
class PlayTestBase extends UE.FunctionalTest {
  //@no-blueprint
  private running?: { steps: Steps; wait: number; passed: boolean };

  //@no-blueprint
  protected play(test: (stage: Stage) => Steps): void {
    const player = UE.GameplayStatics.GetPlayerController(this, 0);
    const pawn = player && player.K2_GetPawn();
    const camera = pawn && componentsOf(pawn, AC_Camera)[0];
    if (camera) this.running = { steps: test({ player, pawn, camera }), wait: SETTLING_TIME, passed: true };
    else this.FinishTest(UE.EFunctionalTestResult.Failed, "The first player needs a pawn with AC_Camera.");
  }

  ReceiveTick(DeltaSeconds: number): void {
    const { running } = this;
    if (!running || (running.wait -= DeltaSeconds) > 0) return;
    const step = running.steps.next();
    if (!step.done) return void (running.wait = step.value);
    this.running = undefined;
    const { Succeeded, Failed } = UE.EFunctionalTestResult;
    this.FinishTest(running.passed ? Succeeded : Failed, "");
  }

  //@no-blueprint
  protected expect(condition: boolean, what: string): void {
    if (!this.AssertTrue(condition, what) && this.running) this.running.passed = false;
  }

  /** Where the last frame was seen from, after all modifiers and blends. */
  //@no-blueprint
  protected viewOf({ player }: Stage): Vec {
    return readVector(player.PlayerCameraManager.GetCameraLocation());
  }
}

export default PlayTestBase;
