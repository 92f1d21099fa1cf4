import { Vec } from "../../../Content/Camera/Math/Vec";
import { actorBody, type Body, movableBodies, newPlace, type Place } from "./bodies";
import { Character } from "./Character";
import type { JibCameraBase } from "./Jib";
import type { Actor } from "./Objects";

/** Those of JibMoveWatch.cpp. */
export const WATCHING = { Reach: 3000, LookInterval: 0.25, LookDistance: 500, MostWatched: 512, MostMoves: 65536 };

export interface Watched {
  body: Body;
  place: Place;
  lastNear: number;
  id: number;
  since: number;
  until: number;
  passed: boolean;
}

export interface Move {
  id: number;
  before: number;
  after: number;
  place: Place;
}

const here = newPlace();

/** Plugins/Jib's FJibMoveWatch. */
export class MoveWatch {
  watched: Watched[] = [];
  lostAt = -1;
  private readonly waiting: Set<Body>;
  private readonly known = new WeakSet<Actor>();
  private readonly ring: Move[] = [];
  private nextMove = 0;
  private nextId = 0;
  private before = 0;
  private now: number;
  private lookedAt = -1;
  private readonly lookedFrom = new Vec();
  /** The bodies that are not there. The engine tells of each as it comes. */
  private absent: Body[] = [];

  constructor(
    private readonly camera: JibCameraBase,
    private readonly seconds: number,
  ) {
    this.waiting = new Set(movableBodies(camera.engine));
    this.now = camera.engine.gameTime;
    this.update();
  }

  /** Oldest first. */
  get moves(): Move[] {
    return [...this.ring.slice(this.nextMove), ...this.ring.slice(0, this.nextMove)];
  }

  update(): void {
    const { camera, known, lookedFrom } = this;
    this.before = this.now;
    this.now = camera.engine.gameTime;
    let lookNow = this.lookedAt < 0;
    for (const body of this.absent) lookNow ||= body.locate(here);
    for (const actor of camera.engine.actors) {
      const body = known.has(actor) ? undefined : (known.add(actor), actorBody(actor));
      if (body) lookNow = !!this.waiting.add(body);
    }
    for (const item of this.watched) if (item.until < 0 && !this.follow(item)) lookNow = true;
    const eye = (camera.ViewCamera?.isAbsolute ? camera.ViewCamera : camera.GetOwner()).location;
    const isDue = this.now - this.lookedAt >= WATCHING.LookInterval;
    if (lookNow || isDue || eye.distanceTo(lookedFrom) >= WATCHING.LookDistance) this.look(eye);
  }

  /** False if it goes. */
  private follow(item: Watched): boolean {
    const { ring, before, now } = this;
    if (!item.body.locate(here) || item.passed !== this.isPassed(item.body)) {
      item.until = (before + now) / 2;
      this.waiting.add(item.body);
      return false;
    }
    if (here.every((value, i) => value === item.place[i])) return true;
    if (ring.length < WATCHING.MostMoves) ring.push({ id: 0, before, after: now, place: newPlace() });
    else this.lostAt = Math.max(this.lostAt, ring[this.nextMove].after);
    const move = ring[this.nextMove];
    [move.id, move.before, move.after] = [item.id, before, now];
    for (let i = 0; i < here.length; i++) [move.place[i], item.place[i]] = [item.place[i], here[i]];
    this.nextMove = (this.nextMove + 1) % WATCHING.MostMoves;
    return true;
  }

  private look(eye: Vec): void {
    const { now, waiting } = this;
    const isInPlay = (body: Body, place: Place) =>
      isNear(body, place, eye) || isNear(body, place, this.camera.GetOwner().location);
    this.watched = this.watched.filter((item) => {
      if (item.until < 0 && isInPlay(item.body, item.place)) item.lastNear = now;
      const stays = now - item.lastNear <= this.seconds;
      if (!stays && item.until < 0) waiting.add(item.body);
      return stays;
    });
    this.absent = [];
    for (const body of waiting) {
      if (body.actor.destroyed) waiting.delete(body);
      else if (!body.locate(here)) this.absent.push(body);
      else if (isInPlay(body, here) && !this.isSkipped(body.actor)) {
        if (this.watched.length === WATCHING.MostWatched) {
          this.lostAt = now;
          break;
        }
        waiting.delete(body);
        const since = this.lookedAt >= 0 && isNear(body, here, this.lookedFrom) ? (this.before + now) / 2 : -1;
        this.watched.push({
          body,
          place: [...here],
          lastNear: now,
          id: this.nextId++,
          since,
          until: -1,
          passed: this.isPassed(body),
        });
      }
    }
    this.lookedAt = now;
    this.lookedFrom.copy(eye);
  }

  private isPassed({ actor }: Body): boolean {
    return this.camera.PassedActors.items.includes(actor);
  }

  private isSkipped(actor: Actor | undefined): boolean {
    if (!actor) return false;
    const ignoresPawns = (this.camera.CameraSettings as { IgnorePawns?: boolean }).IgnorePawns;
    if (actor === this.camera.GetOwner() || (ignoresPawns && actor instanceof Character)) return true;
    return this.isSkipped(actor.attachParent);
  }
}

function isNear({ radius }: Body, [x, y, z]: Place, eye: Vec): boolean {
  return Math.hypot(x - eye.x, y - eye.y, z - eye.z) - radius <= WATCHING.Reach;
}
