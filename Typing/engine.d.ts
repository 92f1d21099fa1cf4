// The part of Unreal 5.6's reflected surface that Jib uses, with the signatures that Puerts generates.
import { $Nullable, $Ref } from "./puerts-subset";

export interface TArray<T> extends Iterable<T> {
  Num(): number;
  Get(Index: number): T;
  Add(Value: T): void;
  RemoveAt(Index: number): void;
  Empty(): void;
}

export interface $MulticastDelegate<T> {
  Add(fn: T): void;
  Remove(fn: T): void;
}

export function NewArray<T>(Type: new (...args: never[]) => T): TArray<T>;

export namespace uproperty {
  const EditAnywhere: number;
  function uproperty(...flags: number[]): PropertyDecorator;
}

export enum EAspectRatioAxisConstraint {
  AspectRatio_MaintainYFOV = 0,
}

export enum EDrawDebugTrace {
  None = 0,
}

export enum EEndPlayReason {
  Destroyed = 0,
}

export enum EFunctionalTestResult {
  Failed = 4,
  Succeeded = 5,
}

export enum EHardwareDevicePrimaryType {
  Gamepad = 2,
  Touch = 3,
}

export enum EInputActionValueType {
  Boolean = 0,
  Axis1D = 1,
  Axis2D = 2,
  Axis3D = 3,
}

export enum ESplineCoordinateSpace {
  World = 1,
}

export enum ETouchIndex {
  Touch1 = 0,
  Touch2 = 1,
}

export enum ETraceTypeQuery {
  Visibility = 0,
  Camera = 1,
}

export class Object {
  constructor(Outer?: Object, Name?: string, ObjectFlags?: number);
  static StaticClass(): Class;
  GetName(): string;
}

export class Class extends Object {
  static Find(OrigInName: string, Outer?: Object): Class;
}

export class Actor extends Object {
  AddTickPrerequisiteActor(PrerequisiteActor: $Nullable<Actor>): void;
  ActorHasTag(Tag: string): boolean;
  AddComponentByClass(
    Class: $Nullable<Class>,
    bManualAttachment: boolean,
    RelativeTransform: Transform,
    bDeferredFinish: boolean,
  ): ActorComponent;
  GetActorEyesViewPoint(OutLocation: $Ref<Vector>, OutRotation: $Ref<Rotator>): void;
  GetAttachParentActor(): Actor;
  GetComponentByClass(ComponentClass: $Nullable<Class>): ActorComponent;
  GetOverlappingActors(OverlappingActors: $Ref<TArray<Actor>>, ClassFilter?: Class): void;
  K2_GetActorLocation(): Vector;
  K2_GetActorRotation(): Rotator;
  K2_GetComponentsByClass(ComponentClass: $Nullable<Class>): TArray<ActorComponent>;
  ReceiveActorBeginOverlap(OtherActor: $Nullable<Actor>): void;
  ReceiveActorEndOverlap(OtherActor: $Nullable<Actor>): void;
  ReceiveBeginPlay(): void;
  ReceiveEndPlay(EndPlayReason: EEndPlayReason): void;
  ReceiveTick(DeltaSeconds: number): void;
}

export class Pawn extends Actor {
  ReceiveRestarted(): void;
  ReceiveUnpossessed(OldController: $Nullable<Controller>): void;
  BaseEyeHeight: number;
  ReceiveRestartedDelegate: $MulticastDelegate<(Pawn: $Nullable<Pawn>) => void>;
  AddMovementInput(WorldDirection: Vector, ScaleValue?: number, bForce?: boolean): void;
  GetControlRotation(): Rotator;
  GetController(): Controller;
  GetLastMovementInputVector(): Vector;
  GetPlatformUserId(): PlatformUserId;
}

export class Character extends Pawn {
  CharacterMovement: CharacterMovementComponent;
  CapsuleComponent: CapsuleComponent;
  CrouchedEyeHeight: number;
  bIsCrouched: boolean;
  Crouch(bClientSimulation?: boolean): void;
  UnCrouch(bClientSimulation?: boolean): void;
  Jump(): void;
  StopJumping(): void;
}

export class Controller extends Actor {
  GetControlRotation(): Rotator;
  GetViewTarget(): Actor;
  IsLocalPlayerController(): boolean;
  IsLookInputIgnored(): boolean;
  SetControlRotation(NewRotation: Rotator): void;
}

export class PlayerController extends Controller {
  PlayerCameraManager: PlayerCameraManager;
  GetInputTouchState(
    FingerIndex: ETouchIndex,
    LocationX: $Ref<number>,
    LocationY: $Ref<number>,
    bIsCurrentlyPressed: $Ref<boolean>,
  ): void;
}

export class PlayerCameraManager extends Actor {
  ViewPitchMin: number;
  ViewPitchMax: number;
  AddNewCameraModifier(ModifierClass: $Nullable<Class>): CameraModifier;
  RemoveCameraModifier(ModifierToRemove: $Nullable<CameraModifier>): boolean;
  SetGameCameraCutThisFrame(): void;
}

export class CameraModifier extends Object {}

export class TriggerBase extends Actor {}

export class TriggerBox extends TriggerBase {}

export class FunctionalTest extends Actor {
  AssertEqual_Double(
    Actual: number,
    Expected: number,
    What: string,
    Tolerance?: number,
    ContextObject?: Object,
  ): boolean;
  AssertTrue(Condition: boolean, Message: string, ContextObject?: Object): boolean;
  FinishTest(TestResult: EFunctionalTestResult, Message: string): void;
  ReceiveStartTest(): void;
}

export class ActorComponent extends Object {
  AddTickPrerequisiteActor(PrerequisiteActor: $Nullable<Actor>): void;
  Activate(bReset?: boolean): void;
  Deactivate(): void;
  GetOwner(): Actor;
  IsActive(): boolean;
  ReceiveBeginPlay(): void;
  ReceiveEndPlay(EndPlayReason: EEndPlayReason): void;
  ReceiveTick(DeltaSeconds: number): void;
  SetComponentTickEnabled(bEnabled: boolean): void;
}

export class SceneComponent extends ActorComponent {
  GetAttachParent(): SceneComponent;
  K2_GetComponentLocation(): Vector;
  K2_SetWorldLocationAndRotation(
    NewLocation: Vector,
    NewRotation: Rotator,
    bSweep: boolean,
    SweepHitResult: $Ref<HitResult>,
    bTeleport: boolean,
  ): void;
  SetAbsolute(bNewAbsoluteLocation?: boolean, bNewAbsoluteRotation?: boolean, bNewAbsoluteScale?: boolean): void;
}

export class CameraComponent extends SceneComponent {
  AspectRatio: number;
  AspectRatioAxisConstraint: EAspectRatioAxisConstraint;
  bConstrainAspectRatio: boolean;
  bOverrideAspectRatioAxisConstraint: boolean;
  bUsePawnControlRotation: boolean;
  SetFieldOfView(InFieldOfView: number): void;
}

export class SpringArmComponent extends SceneComponent {
  bDoCollisionTest: boolean;
}

export class PrimitiveComponent extends SceneComponent {
  bOwnerNoSee: boolean;
  SetOwnerNoSee(bNewOwnerNoSee: boolean): void;
}

export class MeshComponent extends PrimitiveComponent {
  SetScalarParameterValueOnMaterials(ParameterName: string, ParameterValue: number): void;
}

export class ShapeComponent extends PrimitiveComponent {}

export class CapsuleComponent extends ShapeComponent {
  GetScaledCapsuleHalfHeight(): number;
  GetScaledCapsuleRadius(): number;
  GetShapeScale(): number;
  GetUnscaledCapsuleHalfHeight(): number;
}

export class SplineComponent extends PrimitiveComponent {
  GetLocationAtDistanceAlongSpline(Distance: number, CoordinateSpace: ESplineCoordinateSpace): Vector;
  GetSplineLength(): number;
  GetNumberOfSplinePoints(): number;
}

export class MovementComponent extends ActorComponent {}

export class NavMovementComponent extends MovementComponent {
  IsMovingOnGround(): boolean;
}

export class PawnMovementComponent extends NavMovementComponent {}

export class CharacterMovementComponent extends PawnMovementComponent {
  CurrentFloor: FindFloorResult;
  GetMovementBase(): PrimitiveComponent;
}

export class BlueprintFunctionLibrary extends Object {}

export class GameplayStatics extends BlueprintFunctionLibrary {
  static GetAllActorsWithTag(WorldContextObject: $Nullable<Object>, Tag: string, OutActors: $Ref<TArray<Actor>>): void;
  static GetNumLocalPlayerControllers(WorldContextObject: $Nullable<Object>): number;
  static GetPlayerController(WorldContextObject: $Nullable<Object>, PlayerIndex: number): PlayerController;
}

export class KismetSystemLibrary extends BlueprintFunctionLibrary {
  static GetFrameCount(): bigint;
  static SphereTraceSingle(
    WorldContextObject: $Nullable<Object>,
    Start: Vector,
    End: Vector,
    Radius: number,
    TraceChannel: ETraceTypeQuery,
    bTraceComplex: boolean,
    ActorsToIgnore: TArray<Actor>,
    DrawDebugType: EDrawDebugTrace,
    OutHit: $Ref<HitResult>,
    bIgnoreSelf: boolean,
    TraceColor?: LinearColor,
    TraceHitColor?: LinearColor,
    DrawTime?: number,
  ): boolean;
}

export class SubsystemBlueprintLibrary extends BlueprintFunctionLibrary {
  static GetEngineSubsystem(Class: $Nullable<Class>): EngineSubsystem;
  static GetLocalPlayerSubSystemFromPlayerController(
    PlayerController: $Nullable<PlayerController>,
    Class: $Nullable<Class>,
  ): LocalPlayerSubsystem;
}

export class Subsystem extends Object {}

export class DynamicSubsystem extends Subsystem {}

export class EngineSubsystem extends DynamicSubsystem {}

export class LocalPlayerSubsystem extends Subsystem {}

export class InputDeviceSubsystem extends EngineSubsystem {
  GetMostRecentlyUsedHardwareDevice(InUserId: PlatformUserId): HardwareDeviceIdentifier;
}

export class EnhancedInputLocalPlayerSubsystem extends LocalPlayerSubsystem {
  AddMappingContext(
    MappingContext: $Nullable<InputMappingContext>,
    Priority: number,
    Options?: ModifyContextOptions,
  ): void;
  RemoveMappingContext(MappingContext: $Nullable<InputMappingContext>, Options?: ModifyContextOptions): void;
}

export class DataAsset extends Object {}

export class InputAction extends DataAsset {
  bConsumeInput: boolean;
  ValueType: EInputActionValueType;
  Modifiers: TArray<InputModifier>;
}

export class InputMappingContext extends DataAsset {}

export class InputModifier extends Object {}

export class InputModifierDeadZone extends InputModifier {}

export class Vector {
  constructor();
  constructor(InX: number, InY: number, InZ: number);
  X: number;
  Y: number;
  Z: number;
}

export class Vector_NetQuantizeNormal extends Vector {}

export class Rotator {
  Pitch: number;
  Yaw: number;
  Roll: number;
}

export class Transform {}

export class LinearColor {}

export class ModifyContextOptions {}

export class PlatformUserId {}

export class HardwareDeviceIdentifier {
  PrimaryDeviceType: EHardwareDevicePrimaryType;
}

export class HitResult {
  Time: number;
  Normal: Vector_NetQuantizeNormal;
  ImpactNormal: Vector_NetQuantizeNormal;
  PenetrationDepth: number;
  bStartPenetrating: boolean;
  GetActor(): Actor;
}

export class FindFloorResult {
  HitResult: HitResult;
}
