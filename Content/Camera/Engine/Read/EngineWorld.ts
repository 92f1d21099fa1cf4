import * as UE from "ue";
import { Vec } from "../../Math/Vec";
import { Hit, World } from "../../Core/World";
import type { S_CameraSettings } from "../../Structs/S_CameraSettings";
import { componentsOf } from "../Bridge";
import { Outs } from "../Outs";

const IGNORE_TAG = "CameraIgnore";

/** One sweep finds its way through this many actors that it has not met before. The next goes on from there. */
const MOST_NEW_ACTORS = 16;

/** Seconds between checks that one ignored actor should still be ignored. */
const REVIEW_INTERVAL = 0.05;

/** So many reviews pass before the solids that have been met are asked again. */
const REVIEWS_OF_SOLIDS = 5;

export interface Probe {
  readonly from: Vec;
  /** Where the sweep stopped. */
  readonly to: Vec;
  readonly blocked: boolean;
}

/** The rig's port to the engine's sphere trace. Actors in its fields are only compared: they may have been destroyed. */
export class EngineWorld implements World {
  /** What the last sweep hit. Safe to use until the frame ends. */
  actorHit: UE.Actor | undefined;
  /** What the subject last stood on. It is scenery, even if it is a vehicle. */
  deck: UE.Actor | undefined;
  /** The sweeps are added to this while it is set. */
  probes: Probe[] | undefined;
  /** The names of the actors that have ever stopped a sweep. */
  readonly blockers = new Set<string>();
  private readonly outs = new Outs("bHit", "Time", "bStartedInside", "Depth", "NormalX", "NormalY", "NormalZ");
  /** The actors known to block, with their names. */
  private readonly solids = new Map<UE.Actor, string>();
  private settings: Readonly<S_CameraSettings> | undefined;
  private subject: UE.Actor | undefined;
  /** What a sweep of this frame last started deep in. */
  private cover: UE.Actor | undefined;
  private sinceReview = 0;
  private reviews = 0;

  constructor(
    private readonly passed: UE.TArray<UE.Actor>,
    private readonly owner: UE.Actor,
  ) {}

  /** Tags and attachments change, so the ignored actors are checked again, one at a time. */
  beginFrame(dt: number, settings: Readonly<S_CameraSettings>, subject: UE.Actor): void {
    if (settings.IgnorePawns !== this.settings?.IgnorePawns || subject !== this.subject) {
      this.passed.Empty();
      this.solids.clear();
    }
    this.settings = settings;
    this.subject = subject;
    this.cover = undefined;
    this.sinceReview += dt;
    if (this.sinceReview < REVIEW_INTERVAL) return;
    this.sinceReview = 0;
    if (++this.reviews % REVIEWS_OF_SOLIDS === 0) this.solids.clear();
    const { passed } = this;
    const count = passed.Num();
    if (count === 0) return;
    const actor = passed.Get(this.reviews % count);
    if (!actor || !this.ignores(actor)) passed.RemoveAt(this.reviews % count);
  }

  sweep(from: Vec, to: Vec, radius: number, hit: Hit, pastCover = false): boolean {
    const { owner, passed, solids } = this;
    const cover = pastCover ? this.cover : undefined;
    const coverAt = cover ? passed.Num() : 0;
    if (cover) passed.Add(cover);
    const { refs, values } = this.outs;
    const channel = this.settings?.TraceChannel ?? UE.ETraceTypeQuery.Camera;
    let actor: UE.Actor | undefined;
    for (let met = 0; ; met++) {
      actor = UE.JibBridge.Sweep(owner, passed, channel, from.x, from.y, from.z, to.x, to.y, to.z, radius, ...refs);
      if (!actor || solids.has(actor) || met === MOST_NEW_ACTORS) break;
      if (!this.ignores(actor)) {
        const name = actor.GetName();
        solids.set(actor, name);
        this.blockers.add(name);
        break;
      }
      passed.Add(actor);
    }
    if (cover) passed.RemoveAt(coverAt);
    this.actorHit = actor || undefined;
    this.probes?.push({
      from: new Vec().copy(from),
      to: new Vec().copy(from).lerp(to, values.bHit ? values.Time : 1),
      blocked: values.bHit,
    });
    if (!values.bHit) return false;
    hit.blocker = (actor && solids.get(actor)) || "";
    hit.time = values.Time;
    hit.startedInside = values.bStartedInside;
    hit.depth = hit.startedInside ? values.Depth : 0;
    if (hit.depth > radius) this.cover = this.actorHit;
    hit.normal.set(values.NormalX, values.NormalY, values.NormalZ);
    return true;
  }

  /** Whether the actor is the owner or the subject, or is attached to either. */
  isOurs(actor: UE.Actor): boolean {
    return isOrIsCarriedBy(actor, (carrier) => carrier === this.owner || carrier === this.subject);
  }

  ignores(actor: UE.Actor): boolean {
    return actor.ActorHasTag(IGNORE_TAG) || this.isInhabitant(actor);
  }

  /** Whether the actor is ours, or is or is attached to a body that sweeps pass through: no part of the level. */
  isInhabitant(actor: UE.Actor): boolean {
    return isOrIsCarriedBy(
      actor,
      (carrier) => carrier === this.owner || carrier === this.subject || this.isBody(carrier),
    );
  }

  /** Whether it is a creature or a vehicle. Being a pawn is not enough: ships and lifts are pawns too. */
  private isBody(actor: UE.Actor): boolean {
    if (!this.settings?.IgnorePawns || !(actor instanceof UE.Pawn)) return false;
    if (actor instanceof UE.Character) return true;
    const { ECC_Pawn, ECC_Vehicle } = UE.ECollisionChannel;
    const isBodyPart = (part: UE.PrimitiveComponent): boolean =>
      [ECC_Pawn, ECC_Vehicle].includes(part.GetCollisionObjectType());
    return (
      actor !== this.deck &&
      (componentsOf(actor, UE.PrimitiveComponent).some(isBodyPart) ||
        isOrIsCarriedBy(this.owner, (mount) => mount === actor))
    );
  }
}

function isOrIsCarriedBy(actor: UE.Actor, test: (carrier: UE.Actor) => boolean): boolean {
  for (let carrier = actor; carrier; carrier = carrier.GetAttachParentActor()) if (test(carrier)) return true;
  return false;
}
