import * as UE from "ue";
import { Collision, countTriangles } from "../../Level/Collision";
import { crop, shareShapes, spaceOut } from "../../Level/crop";
import { LEVEL_FILE } from "../../Level/LevelFile";
import type { Triple, Vec } from "../../Math/Vec";
import { log, logWarning, makeVector, toArray } from "../Bridge";
import type { EngineWorld } from "./EngineWorld";
import { readGathered, Role } from "./Gathered";

/** Centimetres around a recording's path. The first that fits is taken; the last still holds any usual arm. */
const REACHES = [10_000, 5000, 2500, 1200, 600];

/** A number takes about five bytes of a file. */
const MOST_NUMBERS = LEVEL_FILE.mostBytes / 5;

const MOST_NAMES_LOGGED = 10;

/** Reads what blocks the camera and its pawn, for a file. Places are the level's, whatever the world's origin. */
export class CollisionReader {
  constructor(
    private readonly component: UE.JibCameraBase,
    private readonly world: EngineWorld,
  ) {}

  /** Has the engine keep the last `seconds` of the moves of what is near. A frame needs no call for that. 0 stops. */
  watch(seconds: number): void {
    UE.JibCollision.Watch(this.component, seconds);
  }

  /** All that is loaded, or what is within `reach` of a place, as it stands. Nothing if no file could hold it. */
  asItStands(around?: { place: Vec; reach: number }): Collision | undefined {
    const found = this.gather(around ? [around.place] : [], around?.reach ?? 0);
    found?.warnings.forEach(logWarning);
    return found?.collision;
  }

  /** What is near a path, with whatever has moved since the world's time `since`, in about `mostBytes` of JSON. */
  near(path: readonly Triple[], since: number, mostBytes = 5_000_000): Collision {
    for (const reach of REACHES) {
      const gap = reach / 4;
      const found = this.gather(spaceOut(path, gap), reach + gap, since);
      const isLast = reach === REACHES[REACHES.length - 1];
      if (!found || (!isLast && JSON.stringify(found.collision).length > mostBytes)) continue;
      if (reach !== REACHES[0]) log(`To stay small, the recording has only the collision within ${reach / 100} m.`);
      found.warnings.forEach(logWarning);
      return found.collision;
    }
    logWarning("The recording has no collision: even the nearest is too large for a file.");
    return { shapes: [], solids: [] };
  }

  private gather(
    places: Vec[],
    reach: number,
    since?: number,
  ): { collision: Collision; warnings: string[] } | undefined {
    const near = UE.NewArray(UE.Vector);
    for (const place of places) near.Add(makeVector(place));
    const gathered = UE.JibCollision.Gather(this.component, near, reach, since !== undefined, MOST_NUMBERS);
    if (gathered.bTooLarge) return undefined;
    const all = readGathered(gathered, since ?? 0, (body, watched) => this.roleOf(body, watched));
    const collision = shareShapes(places.length > 0 ? crop(all, places, reach) : all);
    if (countTriangles(collision) > LEVEL_FILE.mostTriangles) return undefined;
    const warnings: string[] = [];
    const unread = toArray(gathered.Unread);
    if (unread.length > 0) {
      const names = unread.slice(0, MOST_NAMES_LOGGED).join(", ");
      warnings.push(`Shapes of a kind that Jib cannot read, such as level sets, are left out of: ${names}.`);
    }
    if (gathered.LostAt >= (since ?? 0))
      warnings.push("Too much was moving: the recording has some of it standing still.");
    return { collision, warnings };
  }

  /**
   * Whether the camera ignores an actor changes, as when the player gets into a car. For a body that was watched, what
   * sweeps did then counts before what they would do now.
   */
  private roleOf({ Actor, Name, Id, bPassed }: UE.JibBody, watched: readonly UE.JibBody[]): Role {
    const { world } = this;
    if (Id >= 0 && !bPassed && world.blockers.has(Actor ? Actor.GetName() : Name)) return "solid";
    if (!Actor) return watched.some((other) => other.bPassed && other.Name === Name) ? "passed" : "solid";
    return world.isInhabitant(Actor) ? "absent" : bPassed || world.ignores(Actor) ? "passed" : "solid";
  }
}
