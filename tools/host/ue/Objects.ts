import { Axes } from "../../../Content/Camera/Math/Axes";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { hasTag } from "../../level/Box";
import type { Engine } from "../Engine";
import { callScript, checkRef, expose, fill, Ref, withProperties } from "./bridge";
import { MulticastDelegate, Rotator, TArray, Transform, Vector } from "./Structs";

export type Type<T = UObject> = new (outer?: UObject, name?: string) => T;

/** What script knows as a UClass. */
export class UClass<T = UObject> {
  constructor(readonly type: Type<T>) {}
}

export class UObject {
  readonly values: Record<string, unknown> = {};
  destroyed = false;
  engine!: Engine;

  constructor(
    readonly outer?: UObject,
    public objectName = new.target.name,
  ) {
    if (outer) this.engine = outer.engine;
  }

  /** For a script class too, this is the native base. */
  static StaticClass(this: Type): UClass {
    return new UClass(nativeBase(this));
  }

  GetName(): string {
    return this.objectName;
  }

  /** Calls a Blueprint event, if the script class implements it in a form that Puerts reflects. */
  fire(event: string, ...args: unknown[]): unknown {
    const self = this as unknown as Record<string, (...args: unknown[]) => unknown> & {
      reflectedMethods?: Set<string>;
    };
    return self.reflectedMethods?.has(event) ? callScript(() => self[event](...args)) : undefined;
  }
}
expose(UObject);

export function nativeBase<T>(type: Type<T>): Type<T> {
  return "reflectedMethods" in type.prototype ? nativeBase(Object.getPrototypeOf(type)) : type;
}

/** Puerts runs no JavaScript constructor: the object is the native one, with the class's prototype. */
export function construct<T>(type: Type<T>, outer: UObject): T {
  return Reflect.construct(nativeBase(type), [outer], type);
}

export class ActorComponent extends withProperties(UObject, { OnComponentDeactivated: () => new MulticastDelegate() }) {
  isActive = true;
  tickEnabled = true;
  ticksWhenPaused = false;
  tags: readonly string[] = [];
  /** The actors that must tick before this does. */
  readonly ticksAfter = new Set<Actor>();
  /** What it has still to do in TG_PostPhysics. Unreal leaves the order open, so here it comes last unless it is waited for. */
  lateWork?: () => void;
  /** The components whose late work it waits for. */
  readonly prerequisites = new Set<ActorComponent>();

  GetOwner(): Actor {
    return this.outer as Actor;
  }

  IsActive(): boolean {
    return this.isActive;
  }

  Activate(): void {
    this.isActive = this.tickEnabled = true;
  }

  Deactivate(): void {
    if (!this.isActive) return;
    this.isActive = this.tickEnabled = false;
    this.OnComponentDeactivated.Broadcast(this);
  }

  K2_DestroyComponent(): void {
    const { components } = this.GetOwner();
    this.fire("ReceiveEndPlay", 0);
    components.splice(components.indexOf(this), 1);
    this.destroyed = true;
  }

  ComponentHasTag(tag: string): boolean {
    return hasTag(this, tag);
  }

  IsComponentTickEnabled(): boolean {
    return this.tickEnabled;
  }

  SetComponentTickEnabled(enabled: boolean): void {
    this.tickEnabled = enabled;
  }

  AddTickPrerequisiteActor(actor: Actor): void {
    this.ticksAfter.add(actor);
  }

  finishLateWork(): void {
    const { lateWork } = this;
    this.lateWork = undefined;
    lateWork?.();
  }

  /** TG_PostPhysics. */
  tickLate(dt: number): void {
    for (const other of this.prerequisites) other.finishLateWork();
    this.fire("ReceiveTick", Math.fround(dt));
  }
}
expose(ActorComponent);

export class Actor extends withProperties(UObject, {
  bHidden: false,
  bGenerateOverlapEventsDuringLevelStreaming: false,
}) {
  readonly location = new Vec();
  /** In cm for each second of game time. */
  readonly drift = new Vec();
  yaw = 0;
  pitch = 0;
  roll = 0;
  scale = 1;
  /** Half the size of its body, as scaled. An actor that has one blocks sweeps as a box. */
  readonly extent = new Vec();
  /** From its location to the middle of its body, along its own axes. */
  readonly bodyOffset = new Vec();
  /** Each socket's place, by its name in lower case: in cm from the actor's location along its own axes. */
  readonly sockets: Record<string, Vec> = {};
  tags: readonly string[] = [];
  gameplayTags: readonly string[] = [];
  attachParent?: Actor;
  /** The trace channels that pass through it. */
  passes: readonly number[] = [];
  readonly components: ActorComponent[] = [];
  readonly overlapping = new Set<Actor>();
  hasBegunPlay = false;
  /** False on a client, for an actor that the server replicates. */
  hasAuthority = true;

  addComponent<T extends ActorComponent>(type: Type<T>): T {
    const component = construct(type, this);
    this.components.push(component);
    if (this.hasBegunPlay) component.fire("ReceiveBeginPlay");
    return component;
  }

  /** TG_PrePhysics. */
  tick(dt: number): void {
    this.location.addScaled(this.drift, dt);
    this.fire("ReceiveTick", Math.fround(dt));
  }

  /** A socket's place in the world. */
  socket(name: string): Vec | undefined {
    const key = name.toLowerCase();
    if (!Object.hasOwn(this.sockets, key)) return undefined;
    return new Axes().set(this.yaw, this.pitch, this.roll).offset(new Vec().copy(this.location), this.sockets[key]);
  }

  isAttachedTo(other: Actor): boolean {
    return this.attachParent === other || !!this.attachParent?.isAttachedTo(other);
  }

  HasAuthority(): boolean {
    return this.hasAuthority;
  }

  GetActorEyesViewPoint(location: Ref<Vector>, rotation: Ref<Rotator>): void {
    fill([location, rotation], [Vector.of(this.engine.shifted(this.eyes())), this.K2_GetActorRotation()]);
  }

  eyes(): Vec {
    return new Vec().copy(this.location);
  }

  GetTransform(): Transform {
    return new Transform(undefined, Vector.of(this.location));
  }

  K2_DestroyActor(): void {
    this.engine.destroy(this);
  }

  GetVelocity(): Vector {
    return Vector.of(this.drift);
  }

  /** The host's is always recursive. */
  GetAttachedActors(out: Ref<TArray<Actor>>): void {
    checkRef(out)[0].items = this.engine.allActors.filter((actor) => actor.isAttachedTo(this));
  }

  K2_GetActorLocation(): Vector {
    return Vector.of(this.engine.shifted(this.location));
  }

  K2_GetActorRotation(): Rotator {
    return Rotator.of(this.pitch, this.yaw, this.roll);
  }

  ActorHasTag(tag: string): boolean {
    return hasTag(this, tag);
  }

  GetAttachParentActor(): Actor | undefined {
    return this.attachParent;
  }

  K2_GetComponentsByClass({ type }: UClass): TArray<ActorComponent> {
    return new TArray(this.components.filter((component) => component instanceof type && !component.destroyed));
  }

  GetComponentByClass(type: UClass): ActorComponent | undefined {
    return this.K2_GetComponentsByClass(type).items[0];
  }

  AddComponentByClass({ type }: UClass<ActorComponent>): ActorComponent {
    return this.addComponent(type);
  }

  GetOverlappingActors(out: Ref<TArray<Actor>>): void {
    checkRef(out)[0].items = [...this.overlapping];
  }

  /** The host ticks every controller before any pawn, so this has nothing to order. */
  AddTickPrerequisiteActor(): void {}
}
expose(Actor);

export class PlayerStart extends Actor {}

export class TriggerBox extends withProperties(Actor, {
  CollisionComponent(this: UObject): UObject {
    return new BoxComponent(this);
  },
}) {
  readonly halfSize = new Vec(40, 40, 40);
}

class BoxComponent extends ActorComponent {
  GetScaledBoxExtent(): Vector {
    return Vector.of((this.outer as TriggerBox).halfSize);
  }
}
expose(BoxComponent);

export class FunctionalTest extends Actor {
  readonly failures: string[] = [];
  assertions = 0;
  result?: number;

  AssertTrue(condition: boolean, message: string): boolean {
    this.assertions++;
    if (!condition) this.failures.push(message);
    return condition;
  }

  AssertEqual_Double(actual: number, expected: number, what: string, tolerance = 1e-4): boolean {
    return this.AssertTrue(Math.abs(actual - expected) <= tolerance, `${what}: ${actual}, not ${expected}`);
  }

  FinishTest(result: number): void {
    this.result = result;
  }
}
expose(FunctionalTest);
