import { Vec } from "../Math/Vec";

/** The furthest that the camera gives way, in cm. Any further, and it is no longer where the player put it. */
export const MOST_ASIDE = 85;

/** Seconds from seeing a need to acting on it: about a round of forecasts. Nothing is planned more finely. */
export const REACTION = 0.06;

/** Seconds that the eye lets pass, as it does a blink. The subject may be hidden, or the camera astray, this long. */
export const MOMENT = 0.18;

/** The rate, in 1/s, of the springs that bring a correction to rest. They settle in about half a second. */
export const RATE = 9;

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
