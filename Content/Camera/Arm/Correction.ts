import { Vec } from "../Math/Vec";

/** The camera in the world. While collision is on, only the guard moves it. */
export class Camera {
  /** A free place. */
  readonly position = new Vec();
  /** Over its latest move, in cm/s. */
  readonly velocity = new Vec();
}

/** How the camera differs from the wanted one. Only the plan writes it. */
export class Correction {
  /** How far out along its path the camera is: 0 over the head, 1 at full length. */
  share = 1;
  /** How far it is off the path, in cm. */
  right = 0;
  up = 0;
  /** Out, right and up, in cm/s. */
  readonly velocity = new Vec();
  /** How far above the pivot the path starts, in cm. */
  lift = 0;
}

/** Something that the arm will meet. Only the sense step finds these. */
export class Contact {
  /** Seconds from now. */
  time = 0;
  /** The share of the arm that there is room for, once its end has given way by `right` and `up` cm. */
  room = 1;
  right = 0;
  up = 0;
  /** It will stop the camera or hide the subject. Anything else only keeps the arm from growing past it. */
  blocks = false;
  blocker = "";

  get isClear(): boolean {
    return this.room === 1 && !this.blocks;
  }

  clear(): void {
    this.room = 1;
    this.right = this.up = 0;
    this.blocks = false;
  }
}
