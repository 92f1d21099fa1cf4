import { Space } from "../Core/Space";
import { Quat } from "../Math/Quat";
import { RADIANS } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";

/** Running round a planet 3 m in radius turns gravity this fast, in radians a second. Any faster is a sudden change. */
const STEADY_TURN = 2;

const X = new Vec(1, 0, 0);
const Z = new Vec(0, 0, 1);

/** Turns the space with the subject's up, always by the shortest way, so that there is no pole to pass. */
export class Gravity {
  /** A replay is joining a game. The cut that places its camera is none that the game had, and leaves the space alone. */
  isResuming = false;
  /** The yaw that it last went by, for the recorder. */
  yaw = 0;
  /** The up that was last given, and the rotation that has been carried along with it. */
  private readonly up = new Vec(0, 0, 1);
  private readonly carried = new Quat();
  /** The turn from that to the space's own rotation, along the world's axes: what is left of sudden changes. */
  private readonly lag = [new Smoother(), new Smoother(), new Smoother()];
  private isEasing = false;
  private readonly turn = new Quat();
  private readonly rotation = new Quat();
  private readonly next = new Vec();
  private readonly scratch = new Vec();

  constructor(private readonly space: Space) {}

  /** There is nothing to follow. */
  isSettledOn(up: Vec): boolean {
    return !this.isEasing && up.x === this.up.x && up.y === this.up.y && up.z === this.up.z;
  }

  /**
   * The space turns about `centre`. Upside down has no shortest way, so it rolls about the way that the player
   * looks, along `yaw`.
   */
  follow(up: Vec, centre: Vec, yaw: number, seconds: number, dt: number): void {
    const { lag, turn, rotation, scratch } = this;
    this.yaw = yaw;
    const changed = this.carry(
      up,
      this.carried.rotate(scratch.set(Math.cos(yaw * RADIANS), Math.sin(yaw * RADIANS), 0)),
    );
    if (changed > STEADY_TURN * dt + 1e-9) this.takeUpLag();
    scratch.set(
      lag[0].to(0, seconds, dt, "Ease"),
      lag[1].to(0, seconds, dt, "Ease"),
      lag[2].to(0, seconds, dt, "Ease"),
    );
    this.isEasing = scratch.length() > 0;
    this.space.turn(rotation.copy(this.carried).followedBy(turn.fromTurn(scratch)), centre);
  }

  /** Gravity has been turned so, together with the space, and there is nothing in that to follow. */
  turnWith(turn: Quat): void {
    const { lag } = this;
    turn.rotate(this.up);
    this.carried.followedBy(turn);
    const { x, y, z } = turn.rotate(this.scratch.set(lag[0].value, lag[1].value, lag[2].value));
    const speed = turn.rotate(this.next.set(lag[0].velocity, lag[1].velocity, lag[2].velocity));
    [lag[0].value, lag[1].value, lag[2].value] = [x, y, z];
    [lag[0].velocity, lag[1].velocity, lag[2].velocity] = [speed.x, speed.y, speed.z];
  }

  /** Lays the space anew, by the shortest turn from +Z. Returns the yaw that keeps the player looking the same way. */
  align(up: Vec): number {
    if (this.isResuming) return 0;
    const { carried, rotation } = this;
    this.carry(up, carried.rotate(this.scratch.copy(X)));
    const forward = carried.rotate(this.scratch.copy(X));
    carried.between(Z, this.up, X).rotate(forward, -1);
    this.space.turn(rotation.copy(carried));
    for (const each of this.lag) each.reset(0);
    this.isEasing = false;
    return Math.atan2(forward.y, forward.x) / RADIANS;
  }

  /** Leaves the space where it is, and all the way from there to `carried` to be eased out. */
  private takeUpLag(): void {
    const { lag, scratch } = this;
    this.rotation.copy(this.carried).invert().followedBy(this.space.rotation).toTurn(scratch);
    lag[0].shift(scratch.x - lag[0].value);
    lag[1].shift(scratch.y - lag[1].value);
    lag[2].shift(scratch.z - lag[2].value);
  }

  /** Returns the angle that up has turned by, in radians. */
  private carry(up: Vec, axis: Vec): number {
    if (!(up.length() > 0)) return 0;
    const next = this.next.copy(up).normalize();
    this.carried.followedBy(this.turn.between(this.up, next, axis));
    this.up.copy(next);
    return this.turn.toTurn(next).length();
  }
}
