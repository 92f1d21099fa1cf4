import { RecentMinimum } from "../Math/RecentMinimum";
import { ArmRequest } from "../Core/ArmRequest";
import { Contact, Correction } from "./Correction";
import { Path } from "./Path";

/** Many forecasts never come true, so the arm waits until a contact needs this share of what is comfortable. */
const WORTH_STARTING = 0.65;

/** A contact that is further off than this many times the Anticipation setting only keeps the arm from growing. */
const BRAKING_HORIZON = 1.5;

/** Seconds. A round of forecasts takes about this long, so no contact is known to be sooner. */
const SOONEST_CONTACT = 0.06;

/** Seconds. Only a contact as near as this takes the camera into a close-up, or keeps it there. */
const IMMINENT = 0.06;

/**
 * Going out only to come in again is felt as pumping, however small the move. So an arm that has come in stays until it has
 * gone without this much room, in cm times seconds: a large gain is taken after the hold time, and a small one later.
 */
const WORTH_RETURNING = 45;

/** Seconds. Even the smallest gain is taken after so long. */
const LONGEST_WAIT = 1;

/** In cm/s. An arm that shortens faster than this has come in. */
const COMING_IN = 30;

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
  /** How much of the wait before a return is over, from 0 to 1. */
  private waited = 1;

  constructor(
    private readonly contacts: readonly Contact[],
    private readonly correction: Readonly<Correction>,
  ) {}

  /** Lets the arm return at once, as far as the contacts allow. */
  release(): void {
    this.held.reset();
    this.waited = 1;
  }

  restart(blocker: string): void {
    this.release();
    this.toLeft.reset();
    this.toRight.reset();
    this.down.reset();
    this.nearest = this.correction.share;
    this.blocker = blocker;
  }

  /** `comfortable` an acceleration. */
  update({ dt, settings }: ArmRequest, { length, closeUp }: Path, comfortable: number): void {
    const { contacts, held, toLeft, toRight, down } = this;
    const { velocity, share } = this.correction;
    const hold = settings.ArmHoldTime;
    let near = Math.min(held.age(dt, hold), toLeft.age(dt, hold), toRight.age(dt, hold), down.age(dt, hold)) < Infinity;
    let most = 1;
    let nearest = share;
    let brake = Infinity;
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i];
      if (contact.isClear) continue;
      const { time, right, up } = contact;
      const room = time > IMMINENT || !contact.blocks ? Math.max(closeUp, contact.room) : contact.room;
      const kept = Math.max(room, share);
      near = true;
      if (kept < most) most = kept;
      if (!contact.blocks) continue;
      if (room <= nearest || nearest === share) this.blocker = contact.blocker;
      if (right !== 0) (right < 0 ? toLeft : toRight).add(-Math.abs(right));
      if (up !== 0) down.add(up);
      if (room === 1) continue;
      held.add(kept);
      if (room < nearest) nearest = room;
      if (i === 0 || room >= share || time >= BRAKING_HORIZON * settings.Anticipation) continue;
      // The steady acceleration that arrives at the contact's length just in time.
      const t = Math.max(time, SOONEST_CONTACT, dt);
      const fromRest = (2 * (room - share) * length) / (t * t);
      const needed = fromRest - (2 * velocity.x) / t;
      if (fromRest < -WORTH_STARTING * comfortable && needed < 0) brake = Math.min(brake, needed);
    }
    this.near = near;
    if (velocity.x < -COMING_IN && nearest < share) this.waited = 0;
    else if (most > share) this.waited += dt * Math.max(((most - share) * length) / WORTH_RETURNING, 1 / LONGEST_WAIT);
    this.room = Math.min(most, Math.max(closeUp, Math.min(held.value, this.waited < 1 ? share : 1)));
    this.nearest = nearest;
    this.brake = brake;
    this.right = Math.min(0, toLeft.value) - Math.min(0, toRight.value);
    this.up = Math.min(0, down.value);
  }
}
