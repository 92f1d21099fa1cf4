// The part of Unreal 5.6's reflected surface that Jib uses, with the signatures that Puerts generates.
import { $Nullable, $Ref } from "./puerts-subset";

export interface TArray<T> extends Iterable<T> {
  Num(): number;
  Get(Index: number): T;
  Set(Index: number, Value: T): void;
  Add(Value: T): void;
  RemoveAt(Index: number): void;
  Empty(): void;
}

export interface $MulticastDelegate<T> {
  Add(fn: T): void;
  Remove(fn: T): void;
  Broadcast: T;
}

export function NewArray<T>(Type: new (...args: never[]) => T): TArray<T>;

type Specifier = string | string[];

export namespace uproperty {
  let Category: Specifier;
  let EditAnywhere: Specifier;
  let GetOptions: Specifier;
  let ToolTip: Specifier;
  function umeta(...InValues: Specifier[]): PropertyDecorator;
  function uproperty(...InValues: Specifier[]): PropertyDecorator;
}

export namespace ufunction {
  let BlueprintImplementableEvent: Specifier;
  let BlueprintPure: Specifier;
  let Category: Specifier;
  let ToolTip: Specifier;
  function ufunction(...InValues: Specifier[]): MethodDecorator;
  function umeta(...InValues: Specifier[]): MethodDecorator;
}

export enum ECameraProjectionMode {
  Orthographic = 1,
}

export enum ECollisionChannel {
  ECC_Pawn = 2,
  ECC_Vehicle = 6,
}

export enum EControllerAnalogStick {
  CAS_LeftStick = 0,
  CAS_RightStick = 1,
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

export enum ESpawnActorCollisionHandlingMethod {
  Undefined = 0,
}

export enum ESpawnActorScaleMethod {
  OverrideRootScale = 0,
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

export enum EViewTargetBlendFunction {
  VTBlend_Linear = 0,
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
  bGenerateOverlapEventsDuringLevelStreaming: boolean;
  bHidden: boolean;
  AddTickPrerequisiteActor(PrerequisiteActor: $Nullable<Actor>): void;
  ActorHasTag(Tag: string): boolean;
  AddComponentByClass(
    Class: $Nullable<Class>,
    bManualAttachment: boolean,
    RelativeTransform: Transform,
    bDeferredFinish: boolean,
  ): ActorComponent;
  GetActorEyesViewPoint(OutLocation: $Ref<Vector>, OutRotation: $Ref<Rotator>): void;
  GetAttachedActors(
    OutActors: $Ref<TArray<Actor>>,
    bResetArray?: boolean,
    bRecursivelyIncludeAttachedActors?: boolean,
  ): void;
  GetAttachParentActor(): Actor;
  GetComponentByClass(ComponentClass: $Nullable<Class>): ActorComponent;
  GetOverlappingActors(OverlappingActors: $Ref<TArray<Actor>>, ClassFilter?: Class): void;
  GetTransform(): Transform;
  HasAuthority(): boolean;
  K2_DestroyActor(): void;
  K2_GetActorLocation(): Vector;
  K2_GetActorRotation(): Rotator;
  K2_GetComponentsByClass(ComponentClass: $Nullable<Class>): TArray<ActorComponent>;
  SetActorTickEnabled(bEnabled: boolean): void;
  ReceiveActorBeginOverlap(OtherActor: $Nullable<Actor>): void;
  ReceiveActorEndOverlap(OtherActor: $Nullable<Actor>): void;
  ReceiveBeginPlay(): void;
  ReceiveEndPlay(EndPlayReason: EEndPlayReason): void;
  ReceiveTick(DeltaSeconds: number): void;
}

export class Pawn extends Actor {
  ReceiveRestarted(): void;
  ReceiveControllerChanged(OldController: $Nullable<Controller>, NewController: $Nullable<Controller>): void;
  ReceiveRestartedDelegate: $MulticastDelegate<(Pawn: $Nullable<Pawn>) => void>;
  AddMovementInput(WorldDirection: Vector, ScaleValue?: number, bForce?: boolean): void;
  GetBaseAimRotation(): Rotator;
  GetControlRotation(): Rotator;
  GetController(): Controller;
}

export class Character extends Pawn {
  CharacterMovement: CharacterMovementComponent;
  Crouch(bClientSimulation?: boolean): void;
  UnCrouch(bClientSimulation?: boolean): void;
  Jump(): void;
  StopJumping(): void;
}

export class Controller extends Actor {
  GetControlRotation(): Rotator;
  IsLocalPlayerController(): boolean;
  K2_GetPawn(): Pawn;
  SetControlRotation(NewRotation: Rotator): void;
}

export class PlayerController extends Controller {
  PlayerCameraManager: PlayerCameraManager;
  GetInputAnalogStickState(WhichStick: EControllerAnalogStick, StickX: $Ref<number>, StickY: $Ref<number>): void;
  GetInputMouseDelta(DeltaX: $Ref<number>, DeltaY: $Ref<number>): void;
  SetViewTargetWithBlend(
    NewViewTarget: $Nullable<Actor>,
    BlendTime?: number,
    BlendFunc?: EViewTargetBlendFunction,
    BlendExp?: number,
    bLockOutgoing?: boolean,
  ): void;
  GetPlatformUserId(): PlatformUserId;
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
  GetCameraLocation(): Vector;
  GetCameraRotation(): Rotator;
  RemoveCameraModifier(ModifierToRemove: $Nullable<CameraModifier>): boolean;
}

export class CameraModifier extends Object {
  BlueprintModifyCamera(
    DeltaTime: number,
    ViewLocation: Vector,
    ViewRotation: Rotator,
    FOV: number,
    NewViewLocation: $Ref<Vector>,
    NewViewRotation: $Ref<Rotator>,
    NewFOV: $Ref<number>,
  ): void;
}

export class PlayerStart extends Actor {}

export class TriggerBase extends Actor {
  CollisionComponent: ShapeComponent;
}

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
  OnComponentDeactivated: $MulticastDelegate<(Component: $Nullable<ActorComponent>) => void>;
  AddTickPrerequisiteActor(PrerequisiteActor: $Nullable<Actor>): void;
  Activate(bReset?: boolean): void;
  ComponentHasTag(Tag: string): boolean;
  Deactivate(): void;
  GetOwner(): Actor;
  IsActive(): boolean;
  IsComponentTickEnabled(): boolean;
  ReceiveBeginPlay(): void;
  ReceiveEndPlay(EndPlayReason: EEndPlayReason): void;
  ReceiveTick(DeltaSeconds: number): void;
  SetComponentTickEnabled(bEnabled: boolean): void;
}

export class SceneComponent extends ActorComponent {
  bAbsoluteLocation: boolean;
  bAbsoluteRotation: boolean;
  bAbsoluteScale: boolean;
  GetAttachParent(): SceneComponent;
  GetRelativeTransform(): Transform;
  IsVisible(): boolean;
  K2_SetRelativeTransform(
    NewTransform: Transform,
    bSweep: boolean,
    SweepHitResult: $Ref<HitResult>,
    bTeleport: boolean,
  ): void;
  SetAbsolute(bNewAbsoluteLocation?: boolean, bNewAbsoluteRotation?: boolean, bNewAbsoluteScale?: boolean): void;
}

export class CameraComponent extends SceneComponent {
  FieldOfView: number;
  ProjectionMode: ECameraProjectionMode;
  bUsePawnControlRotation: boolean;
  SetFieldOfView(InFieldOfView: number): void;
}

/** Jib sets its fields by the names in the table of fields. */
export class PostProcessSettings {
  VignetteIntensity: number;
}

export class SpringArmComponent extends SceneComponent {
  bDoCollisionTest: boolean;
}

export class PrimitiveComponent extends SceneComponent {
  bCastHiddenShadow: boolean;
  bOnlyOwnerSee: boolean;
  bOwnerNoSee: boolean;
  GetCollisionObjectType(): ECollisionChannel;
  GetMaterial(ElementIndex: number): MaterialInterface;
  GetNumMaterials(): number;
  SetMaterial(ElementIndex: number, Material: $Nullable<MaterialInterface>): void;
  SetCastHiddenShadow(NewCastHiddenShadow: boolean): void;
  SetOwnerNoSee(bNewOwnerNoSee: boolean): void;
}

export class MaterialInterface extends Object {}

export class MaterialInstance extends MaterialInterface {
  Parent: MaterialInterface;
  ScalarParameterValues: TArray<ScalarParameterValue>;
  TextureParameterValues: TArray<TextureParameterValue>;
  VectorParameterValues: TArray<VectorParameterValue>;
}

export class MaterialInstanceDynamic extends MaterialInstance {}

export class ScalarParameterValue {}

export class TextureParameterValue {}

export class VectorParameterValue {}

export class MeshComponent extends PrimitiveComponent {
  OverrideMaterials: TArray<MaterialInterface>;
  SetScalarParameterValueOnMaterials(ParameterName: string, ParameterValue: number): void;
}

export class ShapeComponent extends PrimitiveComponent {}

export class BoxComponent extends ShapeComponent {
  GetScaledBoxExtent(): Vector;
}

export class SplineComponent extends PrimitiveComponent {
  GetLocationAtDistanceAlongSpline(Distance: number, CoordinateSpace: ESplineCoordinateSpace): Vector;
  GetSplineLength(): number;
  GetNumberOfSplinePoints(): number;
}

export class MovementComponent extends ActorComponent {}

export class NavMovementComponent extends MovementComponent {}

export class PawnMovementComponent extends NavMovementComponent {}

export class CharacterMovementComponent extends PawnMovementComponent {}

export class BlueprintFunctionLibrary extends Object {}

export class GameplayStatics extends BlueprintFunctionLibrary {
  static BeginDeferredActorSpawnFromClass(
    WorldContextObject: $Nullable<Object>,
    ActorClass: $Nullable<Class>,
    SpawnTransform: Transform,
    CollisionHandlingOverride?: ESpawnActorCollisionHandlingMethod,
    Owner?: Actor,
    TransformScaleMethod?: ESpawnActorScaleMethod,
  ): Actor;
  static FinishSpawningActor(
    Actor: $Nullable<Actor>,
    SpawnTransform: Transform,
    TransformScaleMethod?: ESpawnActorScaleMethod,
  ): Actor;
  static GetAllActorsOfClass(
    WorldContextObject: $Nullable<Object>,
    ActorClass: $Nullable<Class>,
    OutActors: $Ref<TArray<Actor>>,
  ): void;
  static GetWorldOriginLocation(WorldContextObject: $Nullable<Object>): IntVector;
  static GetCurrentLevelName(WorldContextObject: $Nullable<Object>, bRemovePrefixString?: boolean): string;
  static GetAllActorsWithTag(WorldContextObject: $Nullable<Object>, Tag: string, OutActors: $Ref<TArray<Actor>>): void;
  static GetPlayerController(WorldContextObject: $Nullable<Object>, PlayerIndex: number): PlayerController;
}

export class KismetSystemLibrary extends BlueprintFunctionLibrary {
  static GetFrameCount(): bigint;
  static GetBuildConfiguration(): string;
  static DrawDebugLine(
    WorldContextObject: $Nullable<Object>,
    LineStart: Vector,
    LineEnd: Vector,
    LineColor: LinearColor,
    Duration?: number,
    Thickness?: number,
  ): void;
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
  HasMappingContext(MappingContext: $Nullable<InputMappingContext>, OutFoundPriority: $Ref<number>): boolean;
  RemoveMappingContext(MappingContext: $Nullable<InputMappingContext>, Options?: ModifyContextOptions): void;
}

export class AnimNotifyState extends Object {}

export class GameplayTag {
  TagName: string;
}

export class RichCurveKey {
  Time: number;
  Value: number;
}

export class RichCurve {
  Keys: TArray<RichCurveKey>;
}

export class CurveFloat extends Object {
  FloatCurve: RichCurve;
}

export class RuntimeFloatCurve {
  EditorCurveData: RichCurve;
  ExternalCurve: CurveFloat;
}

export class KismetMathLibrary extends BlueprintFunctionLibrary {
  static BreakTransform(
    InTransform: Transform,
    Location: $Ref<Vector>,
    Rotation: $Ref<Rotator>,
    Scale: $Ref<Vector>,
  ): void;
  static GetRuntimeFloatCurveValue(Curve: RuntimeFloatCurve, InTime: number, InDefaultValue?: number): number;
}

export class DataAsset extends Object {}

export class InputAction extends DataAsset {
  bConsumeInput: boolean;
  bTriggerWhenPaused: boolean;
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

export class Rotator {
  Pitch: number;
  Yaw: number;
  Roll: number;
}

export class IntVector {
  X: number;
  Y: number;
  Z: number;
}

export class Transform {}

export class LinearColor {
  constructor(InR: number, InG: number, InB: number, InA: number);
}

export class ModifyContextOptions {}

export class PlatformUserId {}

export class HardwareDeviceIdentifier {
  PrimaryDeviceType: EHardwareDevicePrimaryType;
}

export class HitResult {}
