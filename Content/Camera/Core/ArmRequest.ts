import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Intent } from "./Intent";
import { Subject } from "./Subject";

/** The most sweeps that a frame makes, those of modes and layers included. */
export const SWEEPS_PER_FRAME = 12;

/** All that the arm is told of a frame. */
export class ArmRequest {
  dt = 0;
  aspect = 1;
  nearPlane = 0;
  /** Sweeps that the arm may make. */
  sweeps = 0;
  /** Place the camera afresh. */
  cut = false;
  /** Since the last frame the camera has come through a portal, to a place that no sweep has reached. */
  carried = false;
  /** The intent is on its way from one mode or subject to another. */
  blending = false;
  /** How firmly the arm is attached to a subject: 1, or less while the pivot travels to another. It scales `pullIn`. */
  attachment = 1;
  /** The player's factor on the arm's length. */
  zoom = 1;
  /** Degrees that the player has asked for, and smoothing has yet to show. */
  yawLead = 0;
  pitchLead = 0;
  /** The player gave look input in this frame. */
  looking = false;

  constructor(
    readonly intent: Readonly<Intent>,
    readonly subject: Readonly<Subject>,
    public settings: Readonly<S_CameraSettings>,
  ) {}
}
