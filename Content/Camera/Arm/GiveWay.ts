import { KEEP_WITHIN } from "../Math/Picture";
import { clamp, hypot } from "../Math/Scalar";
import { ArmRequest } from "../Core/ArmRequest";
import { Contact } from "./Correction";
import { FLOOR, Forecast } from "./Forecast";
import { Path } from "./Path";
import { Probe } from "./Probe";

/** The furthest that the camera gives way, in cm and as a share of the arm. Any further is not where the player put it. */
export const FURTHEST = 85;
const FURTHEST_SHARE = 1 / 2;

/** A surface faces down, or to a side, if its normal does by more than this. */
const FACING = 0.5;

/** Looks for more room than a blocked forecast has, with the arm's end moved down or to a side. */
export class GiveWay {
  constructor(
    private readonly probe: Probe,
    private readonly forecast: Forecast,
    private readonly now: Readonly<Path>,
  ) {}

  /** Changes `contact` if giving way gains enough, and by as little as will do. It takes one sweep. */
  improve(contact: Contact, request: ArmRequest): void {
    const { probe, forecast } = this;
    const { path, normal, stop } = forecast;
    const furthest = Math.min(FURTHEST, path.length * FURTHEST_SHARE);
    // To escape a close-up under a roof the arm may lie level and straight behind. Only as much of it is used as is near enough.
    const isCeiling = normal.z < -FACING;
    const isPinned = isCeiling && contact.room < this.now.closeUp;
    const drop = clamp(path.end.z - path.eye.z, 0, isPinned ? Infinity : furthest);
    const shoulder = clamp(request.intent.socket.y, -furthest, furthest);
    const right = isPinned ? -shoulder : isCeiling ? 0 : this.stepAside(request, shoulder, furthest, drop);
    const up = isCeiling || right === 0 ? -drop : 0;
    const step = hypot(right, up);
    if (normal.z > FLOOR || step < probe.radius) return;

    // Both are taken before the sweep, which finds another surface.
    const awayFromSurface = normal.dot(path.right) * right + normal.dot(path.up) * up;
    const depthInSurface = normal.dot(stop) - normal.dot(path.end);
    const room = Math.min(forecast.room(right, up), FURTHEST / Math.max(FURTHEST, -up));
    if (room < 1 && (room - contact.room) * path.length < probe.diameter) return;
    const needed = room === 1 && awayFromSurface > step / 2 ? Math.min(1, depthInSurface / awayFromSurface) : 1;
    contact.room = room;
    contact.right = right * needed;
    contact.up = up * needed;
  }

  /** The cm to the right to try. At 0 the camera ducks by `drop` instead. */
  private stepAside({ intent }: ArmRequest, shoulder: number, furthest: number, drop: number): number {
    const { keepAim, armLength } = intent;
    const { path, normal } = this.forecast;
    const sideways = normal.dot(path.right);
    // A wall straight behind favours no side: give up the shoulder offset or the height, whichever is larger.
    if (Math.abs(sideways) <= FACING) return Math.abs(shoulder) > drop ? -shoulder : 0;
    const away = Math.sign(sideways);
    // A camera that keeps its aim cannot turn to a subject that the step would take out of the picture.
    const inPicture = KEEP_WITHIN * this.now.picture.halfWidth * armLength - away * shoulder;
    const step = keepAim > 0 ? clamp(inPicture, 0, furthest / Math.SQRT2) : furthest / Math.SQRT2;
    return away * Math.max(step, -away * shoulder);
  }
}
