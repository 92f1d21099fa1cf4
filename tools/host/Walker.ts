import { Vec } from "../../Content/Camera/Math/Vec";
import { CHARACTER } from "./CharacterSize";
import { Level, LevelContact } from "./Level";
import { Cast } from "./physics/Cast";

/** The gap kept to walls, and how far above the floor the moving capsule floats, in cm. */
const SKIN = 0.3;
const HOVER = 1;

/** In cm. A ray of no width could slip between two triangles. */
const RAY_RADIUS = 0.001;

/** A ceiling whose normal leans less than this is flat. */
const FLAT_CEILING = 0.05;

const LONGEST_STEP = 1 / 20;
const TERMINAL_SPEED = 4000;

interface Floor {
  solid: number;
  /** The face's own normal, which at an edge is not the contact's. */
  normal: Vec;
  height: number;
  /** How far the capsule must come down to rest on it. */
  drop: number;
}

/** A capsule that walks, climbs steps and slopes, rides boxes, jumps and crouches. */
export class Walker {
  halfHeight: number = CHARACTER.halfHeight;
  floor: Floor | undefined;
  private fallSpeed = 0;
  /** The speed that a moving floor left it with. */
  private readonly carried = new Vec();
  private time = 0;

  /** `location` is the capsule's centre, and is moved in place. */
  constructor(
    private readonly level: Level,
    private readonly location: Vec,
  ) {}

  get crouched(): boolean {
    return this.halfHeight < CHARACTER.halfHeight;
  }

  /** After a spawn or a teleport: gets out of any solid, and stands if there is floor just beneath. */
  settle(time: number): void {
    this.time = time;
    this.fallSpeed = 0;
    this.carried.set(0, 0, 0);
    this.floor = undefined;
    this.slide(new Vec());
    this.standOn(this.findFloor(3));
  }

  /** `time` is the game time at the end of the frame. */
  update(input: Vec, jump: boolean, crouch: boolean, dt: number, time: number): void {
    this.setCrouched(crouch);
    if (jump && this.floor && !this.crouched) {
      this.floor = undefined;
      this.fallSpeed = -CHARACTER.jumpSpeed - this.carried.z;
    }
    const velocity = new Vec(input.x, input.y)
      .limit(1)
      .scale(this.crouched && this.floor ? CHARACTER.crouchedSpeed : CHARACTER.walkSpeed);
    const steps = Math.ceil(dt / LONGEST_STEP - 1e-6);
    for (let step = steps - 1; step >= 0; step--) {
      this.time = time - (step * dt) / steps;
      if (this.floor) this.walk(this.floor, velocity, dt / steps);
      else this.fall(velocity, dt / steps);
    }
  }

  private setCrouched(crouched: boolean): void {
    if (crouched === this.crouched) return;
    const halfHeight = crouched ? CHARACTER.crouchedHalfHeight : CHARACTER.halfHeight;
    // On the ground the feet stay put. In the air the centre does.
    const centre = new Vec(0, 0, this.floor ? halfHeight - this.halfHeight : 0).add(this.location);
    if (
      !crouched &&
      this.level.castBody(new Cast(centre, new Vec(), CHARACTER.radius - HOVER, halfHeight - HOVER), this.time)
    )
      return;
    this.location.copy(centre);
    this.halfHeight = halfHeight;
  }

  private walk(floor: Floor, velocity: Vec, dt: number): void {
    this.carried.copy(this.level.solids[floor.solid]?.velocity ?? new Vec());
    const ride = new Vec().addScaled(this.carried, dt);
    if (ride.length() > 0) this.slide(ride, floor.solid);
    floor.height += ride.z;
    const delta = new Vec().addScaled(velocity, dt);
    delta.z = -delta.dot(floor.normal) / floor.normal.z;
    this.slide(delta);
    // The short look nearly always finds the floor, and costs less.
    this.standOn(this.findFloor(HOVER) ?? this.findFloor(CHARACTER.stepHeight + 2));
    this.fallSpeed = -this.carried.z;
  }

  private fall(velocity: Vec, dt: number): void {
    const before = this.location.z;
    const speed = Math.min(TERMINAL_SPEED, this.fallSpeed + CHARACTER.gravity * dt);
    const delta = new Vec().copy(velocity).add(this.carried).scale(dt);
    delta.z = (-(this.fallSpeed + speed) / 2) * dt;
    const drop = delta.z;
    this.fallSpeed = speed;
    const hit = this.slide(delta);
    if (!hit) return;
    if (hit.normal.z < -0.5) this.fallSpeed = Math.max(0, speed);
    const floor = drop < 0 || hit.depth !== undefined ? this.findFloor(HOVER) : undefined;
    // Wedged between two steep faces, it stands, or it would hang there for good.
    const wedged =
      drop < -HOVER && hit.normal.z > 0 && this.location.z > before - 0.01 && this.cast(new Vec(0, 0, -HOVER));
    this.standOn(
      floor ?? (wedged ? { solid: hit.solid, normal: new Vec(0, 0, 1), height: hit.point.z, drop: 0 } : undefined),
    );
  }

  private standOn(floor: Floor | undefined): void {
    this.floor = floor;
    if (floor) this.location.z -= floor.drop;
  }

  /** Moves along whatever is in the way, and returns the last contact. */
  private slide(delta: Vec, except?: number): LevelContact | undefined {
    let last: LevelContact | undefined;
    let wall: Vec | undefined;
    for (let tries = 0; tries < 6; tries++) {
      const hit = this.cast(delta, except);
      if (!hit) {
        this.location.add(delta);
        break;
      }
      last = hit;
      if (hit.depth !== undefined) {
        this.backOff(hit.normal, hit.depth + SKIN);
        continue;
      }
      this.location.addScaled(delta, hit.time);
      this.backOff(hit.normal, SKIN);
      delta.scale(1 - hit.time);
      const { normal } = hit;
      if (normal.z >= CHARACTER.walkableZ) {
        delta.z = -(delta.x * normal.x + delta.y * normal.y) / normal.z;
      } else {
        if (this.floor && this.stepUp(delta, this.floor, hit)) break;
        // What is too steep to stand on is a wall, and lifts nobody.
        const face = this.floor ? new Vec(normal.x, normal.y).normalize() : normal;
        const rise = Math.max(0, delta.z);
        delta.addScaled(face, -Math.min(0, delta.dot(face)));
        if (wall && delta.dot(wall) < 0) delta.copy(wall.scale(wall.cross(face).normalize().dot(delta)));
        if (!this.floor && delta.z > rise) delta.set(0, 0, rise);
        wall = new Vec().copy(face);
      }
      if (delta.length() < 0.01) break;
    }
    return last;
  }

  /** From under a sloping ceiling the way is back and not down, or the capsule would be wedged into the floor. */
  private backOff(normal: Vec, distance: number): void {
    const level = normal.length2D();
    if (this.floor && normal.z < 0 && level > FLAT_CEILING)
      this.location.addScaled(new Vec(normal.x, normal.y), distance / level ** 2);
    else this.location.addScaled(normal, distance);
  }

  /** Up, forward and down. It counts only if that ends on a floor no higher than a step. */
  private stepUp(delta: Vec, floor: Floor, { normal: wall, point }: LevelContact): boolean {
    // Most of what is in the way is a tall wall, which the contact or one ray rules out.
    const overStep = new Vec(this.location.x, this.location.y, floor.height + CHARACTER.stepHeight + 2);
    if (point.z > overStep.z) return false;
    const toWall = new Vec(wall.x, wall.y).normalize().scale(-CHARACTER.radius - 1);
    if (this.ray(overStep, toWall)) return false;
    const start = new Vec().copy(this.location);
    const rise = this.advance(new Vec(0, 0, CHARACTER.stepHeight + HOVER));
    const forward = this.advance(new Vec(delta.x, delta.y));
    const landing = forward > 0.01 ? this.findFloor(rise + 2) : undefined;
    if (!landing || landing.height - floor.height > CHARACTER.stepHeight + 0.5) {
      this.location.copy(start);
      return false;
    }
    this.standOn(landing);
    return true;
  }

  /** Moves as far as is free, and returns that distance. */
  private advance(delta: Vec): number {
    const hit = this.cast(delta);
    const distance = hit ? Math.max(0, hit.time * delta.length() - SKIN) : delta.length();
    this.location.addScaled(delta.normalize(), distance);
    return distance;
  }

  private findFloor(within: number): Floor | undefined {
    // Only the round bottom can meet a floor, and a ball is much quicker to cast than a capsule.
    const ball = new Vec(0, 0, HOVER + CHARACTER.radius - this.halfHeight).add(this.location);
    const hit = this.level.castBody(new Cast(ball, new Vec(0, 0, -within - HOVER), CHARACTER.radius), this.time);
    if (!hit || hit.depth !== undefined || hit.normal.z < 0.02) return undefined;
    let normal = hit.normal;
    if (normal.z < 0.9999) {
      // The contact may be an edge. The face to stand on is then just beyond it.
      const above = new Vec(-normal.x, -normal.y)
        .normalize()
        .scale(0.5)
        .add(hit.point)
        .add(new Vec(0, 0, 3));
      normal = this.ray(above, new Vec(0, 0, -6))?.normal ?? normal;
      if (normal.z < CHARACTER.walkableZ) normal = hit.normal;
    }
    if (normal.z < CHARACTER.walkableZ) return undefined;
    const flatDrop = this.location.z - this.halfHeight - hit.point.z;
    return {
      solid: hit.solid,
      normal,
      height: hit.point.z,
      drop: hit.normal.z > 0.99999 ? flatDrop : hit.time * (within + HOVER) - HOVER,
    };
  }

  /** The capsule that moves floats HOVER above the real one, so that it does not scrape the floor. */
  private cast(delta: Vec, except?: number): LevelContact | undefined {
    const from = new Vec(0, 0, HOVER).add(this.location);
    return this.level.castBody(new Cast(from, delta, CHARACTER.radius, this.halfHeight), this.time, except);
  }

  private ray(from: Vec, delta: Vec): LevelContact | undefined {
    const hit = this.level.castBody(new Cast(from, delta, RAY_RADIUS), this.time);
    return hit?.depth === undefined ? hit : undefined;
  }
}
