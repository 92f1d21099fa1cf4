import { RecentMinimum } from "../Math/RecentMinimum";
import { ArmRequest } from "../Core/ArmRequest";
import { Contact, Correction, REACTION } from "./Correction";

/** Many forecasts never come true, so the arm waits until a contact needs this share of what is comfortable. */
const WORTH_STARTING = 0.4;

/** Sums up what the contacts ask of the arm, and remembers it for the hold time. */
export class Outlook {
  /** Something is near, or was lately. */
  near = false;
  /** The share that the arm may grow to, and the least that any contact leaves. */
  room = 1;
  nearest = 1;
  /** How far the arm's end should give way, in cm. */
  right = 0;
  up = 0;
  /** The acceleration that the most urgent contact asks for, in cm/s². */
  brake = Infinity;
  blocker = "";
  /** What has been asked for: a share, and cm in three directions, as negative numbers. */
  readonly held = new RecentMinimum();
  private readonly toLeft = new RecentMinimum();
  private readonly toRight = new RecentMinimum();
  private readonly down = new RecentMinimum();
  private readonly memories = [this.held, this.toLeft, this.toRight, this.down];

  constructor(
    private readonly contacts: readonly Contact[],
    private readonly correction: Readonly<Correction>,
  ) {}

  restart(blocker: string): void {
    for (let i = 0; i < this.memories.length; i++) this.memories[i].reset();
    this.nearest = this.correction.share;
    this.blocker = blocker;
  }

  /** `length` is the path's, and `comfortable` an acceleration. */
  update({ dt, settings }: ArmRequest, length: number, comfortable: number): void {
    const { contacts, memories } = this;
    const { velocity, share } = this.correction;
    this.near = false;
    for (let i = 0; i < memories.length; i++) {
      memories[i].age(dt, settings.ArmHoldTime);
      if (memories[i].value < Infinity) this.near = true;
    }
    this.room = Math.min(1, this.held.value);
    this.nearest = share;
    this.brake = Infinity;
    for (let i = 0; i < contacts.length; i++) {
      if (contacts[i].room === 1 && !contacts[i].blocks) continue;
      const { time, room, right, up, blocks, blocker } = contacts[i];
      this.near = true;
      this.room = Math.min(this.room, Math.max(room, share));
      if (!blocks) continue;
      if (room <= this.nearest || this.nearest === share) this.blocker = blocker;
      if (right !== 0) (right < 0 ? this.toLeft : this.toRight).add(-Math.abs(right));
      if (up !== 0) this.down.add(up);
      if (room === 1) continue;
      this.held.add(Math.max(room, share));
      this.nearest = Math.min(this.nearest, room);
      // The steady acceleration that arrives at the contact's length just in time.
      const t = Math.max(time, REACTION, dt);
      const fromRest = (2 * (room - share) * length) / (t * t);
      const needed = fromRest - (2 * velocity.x) / t;
      const due = i > 0 && fromRest < -WORTH_STARTING * comfortable && time < 1.5 * settings.Anticipation;
      if (due && needed < 0) this.brake = Math.min(this.brake, needed);
    }
    this.right = Math.min(0, this.toLeft.value) - Math.min(0, this.toRight.value);
    this.up = Math.min(0, this.down.value);
  }
}
