import * as UE from "ue";
import { $ref } from "puerts";
import { Vec } from "../Math/Vec";
import { Hit, World } from "../Core/World";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { readVector, writeVector } from "./Bridge";

const IGNORE_TAG = "CameraIgnore";

/** One sweep finds its way through this many actors that it has not met before. The next goes on from there. */
const MOST_NEW_ACTORS = 16;

/** Seconds between checks that one ignored actor should still be ignored. */
const REVIEW_INTERVAL = 0.05;

/** The rig's port to the engine's sphere trace. */
export class EngineWorld implements World {
  /** The name of the last actor that blocked a sweep. */
  private blocker = "";
  private settings: Readonly<S_CameraSettings> | undefined;
  private readonly start = new UE.Vector();
  private readonly end = new UE.Vector();
  private readonly result = new UE.HitResult();
  private readonly resultRef = $ref(this.result);
  /** Kept only to be compared: it may have been destroyed. */
  private lastSolid: UE.Actor | undefined;
  private sinceReview = 0;
  private reviewed = 0;

  constructor(
    private readonly ignored: UE.TArray<UE.Actor>,
    private readonly owner: UE.Actor,
  ) {}

  /** Tags and attachments change, so the ignored actors are checked again, one at a time. */
  beginFrame(dt: number, settings: Readonly<S_CameraSettings>): void {
    if (settings.IgnorePawns !== this.settings?.IgnorePawns) {
      this.ignored.Empty();
      this.lastSolid = undefined;
    }
    this.settings = settings;
    this.sinceReview += dt;
    if (this.sinceReview < REVIEW_INTERVAL) return;
    this.sinceReview = 0;
    this.lastSolid = undefined;
    const { ignored } = this;
    const count = ignored.Num();
    if (count === 0) return;
    this.reviewed = (this.reviewed + 1) % count;
    const actor = ignored.Get(this.reviewed);
    if (!actor || !this.ignores(actor)) ignored.RemoveAt(this.reviewed);
  }

  sweep(from: Vec, to: Vec, radius: number, hit: Hit): boolean {
    const { result, start, end, owner, ignored } = this;
    const channel = this.settings?.TraceChannel ?? UE.ETraceTypeQuery.Camera;
    writeVector(from, start);
    writeVector(to, end);
    for (let passed = 0; ; passed++) {
      if (
        !UE.KismetSystemLibrary.SphereTraceSingle(
          owner,
          start,
          end,
          radius,
          channel,
          false,
          ignored,
          UE.EDrawDebugTrace.None,
          this.resultRef,
          true,
        )
      )
        return false;
      const actor = result.GetActor();
      if (!actor || actor === this.lastSolid || passed === MOST_NEW_ACTORS) break;
      if (!this.ignores(actor)) {
        this.lastSolid = actor;
        this.blocker = actor.GetName();
        break;
      }
      ignored.Add(actor);
    }
    hit.blocker = this.blocker;
    hit.time = result.Time;
    hit.startedInside = result.bStartPenetrating;
    hit.depth = hit.startedInside ? result.PenetrationDepth : 0;
    readVector(result.Normal, hit.normal);
    return true;
  }

  private ignores(actor: UE.Actor): boolean {
    return (
      (!!this.settings?.IgnorePawns && actor instanceof UE.Pawn) ||
      actor.ActorHasTag(IGNORE_TAG) ||
      this.isCarried(actor)
    );
  }

  private isCarried(actor: UE.Actor): boolean {
    const parent = actor.GetAttachParentActor();
    return !!parent && (parent === this.owner || this.isCarried(parent));
  }
}
