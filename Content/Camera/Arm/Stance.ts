import { Picture } from "../Math/Picture";
import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Aim } from "./Aim";
import { headOf } from "./BodyPoints";
import { Correction } from "./Correction";
import { FURTHEST } from "./GiveWay";
import { Outlook } from "./Outlook";
import { Path } from "./Path";

/** The cm that the camera rises for each that it gives up of a shoulder offset, to keep the head from the crosshair. */
const OVER_HEAD = 0.5;

/** The head is kept within this share of the way to the picture's edge. */
const HEAD_WITHIN = 0.8;

/** Over so many capsule radii behind the head, there comes to be room to show it. Over fewer, the camera would swing at 30 fps. */
const ROOM_FOR_HEAD = 0.6;

/** Chooses how far off its path the camera stands, in cm. One that keeps its aim cannot turn to the subject, so it moves. */
export class Stance {
  right = 0;
  up = 0;
  private readonly picture = new Picture();
  private readonly place = new Vec();
  private readonly head = new Vec();

  constructor(
    private readonly path: Path,
    private readonly correction: Readonly<Correction>,
    private readonly aim: Aim,
  ) {}

  choose(request: ArmRequest, { right, up }: Outlook): void {
    // A camera that has been pushed on past the head must not give way in the opposite direction.
    const share = Math.max(0, this.correction.share);
    const { keepAim, socket } = request.intent;
    // The outlook's offsets are those of the arm's end.
    this.right = right * share;
    this.up = Math.max(up * share, -FURTHEST);
    if (keepAim === 0) return;
    const givenUp = clamp(-right * Math.sign(socket.y), 0, Math.abs(socket.y)) * share;
    if (up === 0) this.up = OVER_HEAD * givenUp * keepAim;
    if (share === 1 && right === 0 && up === 0) return;
    const move = this.aim.crosshair.moveToReach(this.path.pointAt(share, this.right, this.up, this.place), this.head);
    this.right += upTo(move.y, this.correction.right - this.right) * keepAim;
    this.up += upTo(move.z, this.correction.up - this.up) * keepAim;
    this.showHead(request, share);
  }

  /** For a cut: where the correction has the camera, or as near as shows the head. */
  chooseAtOnce(request: ArmRequest): void {
    const { share, right, up } = this.correction;
    this.right = right;
    this.up = up;
    this.showHead(request, share);
  }

  private showHead({ intent, subject, aspect }: ArmRequest, share: number): void {
    const { path, picture } = this;
    const { turn } = this.aim;
    const head = headOf(subject, this.head);
    const wanted = path.picture.place(path.end, head, this.place);
    const wide = Math.max(HEAD_WITHIN, Math.abs(wanted.y));
    const tall = Math.max(HEAD_WITHIN, Math.abs(wanted.z));
    picture.lens(intent.fov, aspect).aim(intent.yaw + turn.yaw, intent.pitch + turn.pitch);
    const { x, y, z } = picture.see(path.pointAt(share, this.right, this.up, this.place), head, head);
    if (x <= 0) return;
    const weight = intent.keepAim * Math.min(1, x / (ROOM_FOR_HEAD * subject.radius));
    const side = wide * x * picture.halfWidth;
    const top = tall * x * picture.halfHeight;
    this.right += (y - clamp(y, -side, side)) * weight;
    this.up += (z - clamp(z, -top, top)) * weight;
  }
}

/** As much of `step` as lies between 0 and `limit`. */
function upTo(step: number, limit: number): number {
  return clamp(step, Math.min(0, limit), Math.max(0, limit));
}
