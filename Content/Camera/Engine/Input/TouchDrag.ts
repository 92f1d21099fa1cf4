import * as UE from "ue";
import { Outs } from "../Outs";

/** The first finger is often on a virtual stick, so the second is watched too. */
const FINGERS = 2;

/** Turns a finger's screen position into pixels dragged. */
export class TouchDrag {
  x = 0;
  y = 0;
  private finger = -1;
  private lastX = 0;
  private lastY = 0;
  private readonly outs = new Outs("X", "Y", "bPressed");

  /** Forgets the finger, which may have moved while nothing was watching. */
  lift(): void {
    this.finger = -1;
  }

  poll(player: UE.PlayerController): void {
    const { refs, values } = this.outs;
    const held = this.finger;
    this.x = this.y = 0;
    this.finger = -1;
    for (let i = 0; i < FINGERS && this.finger < 0; i++) {
      const finger = (Math.max(held, 0) + i) % FINGERS;
      player.GetInputTouchState(finger, ...refs);
      if (values.bPressed) this.finger = finger;
    }
    if (this.finger < 0) return;
    if (this.finger === held) {
      this.x = values.X - this.lastX;
      this.y = values.Y - this.lastY;
    }
    this.lastX = values.X;
    this.lastY = values.Y;
  }
}
