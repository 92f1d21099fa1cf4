import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { CHARACTER } from "./CharacterSize";
import { Level, LevelContact } from "./Level";
import { tilt, toLocal, toWorld } from "./physics/turns";
import { Surroundings } from "./Surroundings";

/** The gap kept to walls, and how far above the floor the moving capsule floats, in cm. */
const SKIN = 0.3;
const HOVER = 1;

/** In cm. */
const NEGLIGIBLE = 0.01;

/** The rate at which water takes a dive's speed, for each second. */
const WATER_DRAG = 4;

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

/**
 * A capsule that walks, climbs steps and slopes, rides boxes, jumps, crouches, swims and flies. What is public is in the
 * world's axes, and the rest in those of its surroundings. As in Unreal, scale changes its size and not its speeds or step.
 */
export class Walker {
  scale = 1;
  crouched = false;
  flying = false;
  /** A point on the surface of water. */
  water?: Vec;
  /** A point that gravity pulls toward. */
  planet?: Vec;
  /** The yaw by which the floor turned in the last update. */
  floorTurn = 0;
  private floor: Floor | undefined;
  private fallSpeed = 0;
  /** The speed that a moving floor left it with. */
  private readonly carried = new Vec();
  private readonly location = new Vec();
  private readonly around: Surroundings;

  /** `centre` is the capsule's, and is moved in place. */
  constructor(
    level: Level,
    private readonly centre: Vec,
  ) {
    this.around = new Surroundings(level);
  }

  get radius(): number {
    return CHARACTER.radius * this.scale;
  }

  get halfHeight(): number {
    return (this.crouched ? CHARACTER.crouchedHalfHeight : CHARACTER.halfHeight) * this.scale;
  }

  get up(): Vec {
    return this.around.axes.up;
  }

  get ground(): { solid: number; normal: Vec } | undefined {
    return this.floor && { solid: this.floor.solid, normal: toWorld(this.around.axes, this.floor.normal) };
  }

  get swimming(): boolean {
    return !this.flying && this.depth() >= 0;
  }

  /** The speed, in the world, at which its floor last carried it. */
  get floorVelocity(): Vec {
    return toWorld(this.around.axes, this.carried);
  }

  /** Changes gravity. It turns about its centre, keeps its speed, and leaves a floor that has become too steep. */
  setUp(up: Vec): void {
    const { floor, carried, location } = this;
    const { axes } = this.around;
    const velocity = toWorld(axes, new Vec(carried.x, carried.y, -this.fallSpeed));
    const normal = this.ground?.normal;
    tilt(axes, up);
    this.fallSpeed = -toLocal(axes, velocity, carried).z;
    const before = location.z;
    toLocal(axes, this.centre, location);
    if (!floor || !normal) return;
    floor.height += location.z - before;
    if (toLocal(axes, normal, floor.normal).z < CHARACTER.walkableZ) this.floor = undefined;
  }

  /** Puts the feet somewhere. It gets out of any solid, and stands if there is floor just beneath. */
  place(feet: Vec, time: number): void {
    this.around.time = time;
    this.fallSpeed = 0;
    this.carried.set(0, 0, 0);
    this.floor = undefined;
    this.standOnPlanet(feet);
    toLocal(this.around.axes, feet, this.location).z += this.halfHeight;
    this.slide(new Vec());
    this.standOn(this.findFloor(3));
    toWorld(this.around.axes, this.location, this.centre);
  }

  /** As `place`, but it keeps its speed, turned about its up by `degrees`. */
  pass(feet: Vec, degrees: number, time: number): void {
    const { fallSpeed, floor } = this;
    const carried = new Axes().set(degrees, 0).offset(new Vec(), this.carried);
    this.place(feet, time);
    if (floor) return;
    this.floor = undefined;
    this.fallSpeed = fallSpeed;
    this.carried.copy(carried);
  }

  /** `time` is the game time at the end of the frame. */
  update(input: Vec, jump: boolean, crouch: boolean, dt: number, time: number): void {
    const { around, location } = this;
    const wish = toLocal(around.axes, input);
    // The game may have moved the actor.
    toLocal(around.axes, this.centre, location);
    this.setCrouched(crouch && !this.flying && !this.swimming);
    if (jump && this.floor && !this.crouched) {
      this.floor = undefined;
      this.fallSpeed = -CHARACTER.jumpSpeed - this.carried.z;
    }
    const velocity = new Vec(wish.x, wish.y)
      .limit(1)
      .scale(this.crouched && this.floor ? CHARACTER.crouchedSpeed : CHARACTER.walkSpeed);
    const steps = Math.ceil(dt / LONGEST_STEP - 1e-6);
    this.floorTurn = 0;
    for (let step = steps - 1; step >= 0; step--) {
      around.time = time - (step * dt) / steps;
      if (this.flying || this.swimming) this.float(wish, dt / steps);
      else if (this.floor) this.walk(this.floor, velocity, dt / steps);
      else this.fall(velocity, dt / steps);
      this.standOnPlanet(toWorld(around.axes, location, this.centre));
    }
  }

  private standOnPlanet(place: Vec): void {
    if (this.planet && place.distanceTo(this.planet) > 0)
      this.setUp(new Vec().copy(place).subtract(this.planet).normalize());
  }

  /** How far its centre is under water. */
  private depth(): number {
    return this.water ? this.water.dot(this.up) - this.location.z : -Infinity;
  }

  private setCrouched(crouched: boolean): void {
    if (crouched === this.crouched) return;
    const { halfHeight } = this;
    this.crouched = crouched;
    // On the ground the feet stay put. In the air the centre does.
    const centre = new Vec(0, 0, this.floor ? this.halfHeight - halfHeight : 0).add(this.location);
    if (!crouched && this.around.cast(centre, new Vec(), this.radius - HOVER, this.halfHeight - HOVER))
      this.crouched = true;
    else this.location.copy(centre);
  }

  private walk(floor: Floor, velocity: Vec, dt: number): void {
    const { shift, yaw } = this.around.ride(floor.solid, this.location, dt);
    this.carried.copy(shift).scale(1 / dt);
    this.floorTurn += yaw;
    if (shift.length() > 0) this.slide(shift, floor.solid);
    floor.height += shift.z;
    const delta = new Vec().addScaled(velocity, dt);
    delta.z = -delta.dot(floor.normal) / floor.normal.z;
    this.slide(delta);
    // The short look nearly always finds the floor, and costs less.
    this.standOn(this.findFloor(HOVER) ?? this.findFloor(CHARACTER.stepHeight + 2));
    this.fallSpeed = -this.carried.z;
  }

  /** Weightless. Water brakes a dive, and a swimmer rises no further than the surface. */
  private float(wish: Vec, dt: number): void {
    this.floor = undefined;
    this.carried.set(0, 0, 0);
    const dive = this.flying ? 0 : Math.max(0, this.fallSpeed);
    this.fallSpeed = dive * Math.exp(-WATER_DRAG * dt);
    const delta = new Vec()
      .copy(wish)
      .limit(1)
      .scale((this.flying ? CHARACTER.flySpeed : CHARACTER.swimSpeed) * dt);
    delta.z -= (dive - this.fallSpeed) / WATER_DRAG;
    if (!this.flying) delta.z = Math.min(delta.z, Math.max(0, this.depth() - SKIN));
    this.slide(delta);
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
      drop < -HOVER && hit.normal.z > 0 && this.location.z > before - NEGLIGIBLE && this.cast(new Vec(0, 0, -HOVER));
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
        if (!this.floor && delta.z > rise + NEGLIGIBLE) delta.set(0, 0, rise);
        wall = new Vec().copy(face);
      }
      if (delta.length() < NEGLIGIBLE) break;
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
    const toWall = new Vec(wall.x, wall.y).normalize().scale(-this.radius - 1);
    if (this.around.ray(overStep, toWall)) return false;
    const start = new Vec().copy(this.location);
    const rise = this.advance(new Vec(0, 0, CHARACTER.stepHeight + HOVER));
    const forward = this.advance(new Vec(delta.x, delta.y));
    const landing = forward > NEGLIGIBLE ? this.findFloor(rise + 2) : undefined;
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
    const ball = new Vec(0, 0, HOVER + this.radius - this.halfHeight).add(this.location);
    const hit = this.around.cast(ball, new Vec(0, 0, -within - HOVER), this.radius);
    if (!hit || hit.depth !== undefined || hit.normal.z < 0.02) return undefined;
    let normal = hit.normal;
    if (normal.z < 0.9999) {
      // The contact may be an edge. The face to stand on is then just beyond it.
      const above = new Vec(-normal.x, -normal.y)
        .normalize()
        .scale(0.5)
        .add(hit.point)
        .add(new Vec(0, 0, 3));
      normal = this.around.ray(above, new Vec(0, 0, -6))?.normal ?? normal;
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
    return this.around.cast(from, delta, this.radius, this.halfHeight, except);
  }
}
