// Plugins/Jib and Source/MyGame as Puerts shows them to script. A test holds this file to the headers.
import { S_CameraSettings, S_CameraState } from "./jib-settings";
import {
  $MulticastDelegate,
  Actor,
  ActorComponent,
  BlueprintFunctionLibrary,
  CameraComponent,
  CameraModifier,
  Character,
  ETraceTypeQuery,
  InputAction,
  InputMappingContext,
  MeshComponent,
  Object,
  PlayerController,
  PrimitiveComponent,
  Rotator,
  TArray,
  Vector,
} from "./engine";
import { $Ref } from "./puerts-subset";

export enum EJibOccluders {
  Off,
  Report,
  Fade,
}

export class JibCameraBase extends ActorComponent {
  CameraSettings: S_CameraSettings;
  CameraState: S_CameraState;
  BindLookInput: boolean;
  LookAction: InputAction;
  ModeModules: TArray<string>;
  Occluders: EJibOccluders;
  OccluderOpacity: number;
  OccluderFadeTime: number;
  DrawArm: boolean;
  ViewCamera: CameraComponent;
  LockOnTarget: Actor;
  OnModeStarted: $MulticastDelegate<(Name: string, Handle: number) => void>;
  OnModeEnded: $MulticastDelegate<(Name: string, Handle: number, Reason: string) => void>;
  OnModeChanged: $MulticastDelegate<(Name: string, Handle: number) => void>;
  OnLayerStarted: $MulticastDelegate<(Name: string, Handle: number) => void>;
  OnLayerEnded: $MulticastDelegate<(Name: string, Handle: number, Reason: string) => void>;
  OnLockOnLost: $MulticastDelegate<(Reason: string) => void>;
  OnTargetLost: $MulticastDelegate<(Name: string, Reason: string) => void>;
  OnCut: $MulticastDelegate<(Reason: string) => void>;
  OnWaterEntered: $MulticastDelegate<() => void>;
  OnWaterLeft: $MulticastDelegate<() => void>;
  KeptObjects: TArray<Object>;
  PassedActors: TArray<Actor>;
  ScriptAnswered: boolean;
  PushCameraMode(Name: string, Priority?: number, BlendTime?: number, RestoreView?: boolean): number;
  PushCameraModeWithTargets(Name: string, Targets: TArray<string>, Priority?: number, BlendTime?: number): number;
  PushCameraRail(Rail: Actor, Duration?: number, Priority?: number, BlendTime?: number): number;
  PushLayer(Name: string, Order?: number, BlendTime?: number): number;
  PushLayerWithTargets(Name: string, Targets: TArray<string>, Order?: number, BlendTime?: number): number;
  ReleaseHandle(Handle: number, BlendTime?: number): void;
  IsHandleActive(Handle: number): boolean;
  GetCurrentMode(): string;
  SetParameter(Name: string, Value: number): void;
  SetFlyLens(Roll: number, Zoom: number): void;
  SetSubject(Actor: Actor, Socket?: string, BlendTime?: number): void;
  GetSubject(): Actor;
  GetSubjectDistance(): number;
  SetNamedTarget(Name: string, Actor: Actor): void;
  GetOccluders(): TArray<Actor>;
  AddLookDegrees(Yaw: number, Pitch: number): void;
  GetLookRotation(): Rotator;
  IsLooking(): boolean;
  GetMovementAxes(Forward: $Ref<Vector>, Right: $Ref<Vector>): void;
  GetAimRay(Origin: $Ref<Vector>, Direction: $Ref<Vector>): void;
  IsAimRayPlausible(Origin: Vector, Direction: Vector, MaxDistance?: number, MaxAngle?: number): boolean;
  GetLookAtLocation(): Vector;
  GetAimOffset(): Rotator;
  HasLockOn(): boolean;
  AddImpulse(Push: Vector, Pitch?: number, Yaw?: number, InWorld?: boolean): void;
  SetWaterSurface(Point: Vector): void;
  ClearWaterSurface(): void;
  IsUnderwater(): boolean;
  SetPreferenceNumber(Name: string, Value: number): boolean;
  SetPreferenceFlag(Name: string, Value: boolean): boolean;
  GetPreferences(): string;
  GetSettingsRevision(): number;
  SetCameraState(Pitch: number, Yaw: number, TargetPitch: number, TargetYaw: number, X: number, Y: number): void;
  GetDebugText(): string;
}

export class JibBridge extends BlueprintFunctionLibrary {
  static ReadPlayer(
    Camera: ActorComponent,
    bPossesses: $Ref<boolean>,
    bHasPawn: $Ref<boolean>,
    bViews: $Ref<boolean>,
    bBlends: $Ref<boolean>,
    bTakesLook: $Ref<boolean>,
    bPaused: $Ref<boolean>,
    RealDelta: $Ref<number>,
    Aspect: $Ref<number>,
    NearPlane: $Ref<number>,
    Pitch: $Ref<number>,
    Yaw: $Ref<number>,
    Roll: $Ref<number>,
    OriginX: $Ref<number>,
    OriginY: $Ref<number>,
    OriginZ: $Ref<number>,
  ): PlayerController;
  static ReadSubject(
    Camera: ActorComponent,
    Subject: Actor,
    Socket: string,
    X: $Ref<number>,
    Y: $Ref<number>,
    Z: $Ref<number>,
    Scale: $Ref<number>,
    ExtentX: $Ref<number>,
    ExtentY: $Ref<number>,
    ExtentZ: $Ref<number>,
    BodyX: $Ref<number>,
    BodyY: $Ref<number>,
    BodyZ: $Ref<number>,
    EyesX: $Ref<number>,
    EyesY: $Ref<number>,
    EyesZ: $Ref<number>,
    bHasCapsule: $Ref<boolean>,
    DefaultHalfHeight: $Ref<number>,
    DefaultEyeHeight: $Ref<number>,
    DefaultCrouchedEyeHeight: $Ref<number>,
    bCrouched: $Ref<boolean>,
    bHasSocket: $Ref<boolean>,
    SocketX: $Ref<number>,
    SocketY: $Ref<number>,
    SocketZ: $Ref<number>,
    UpX: $Ref<number>,
    UpY: $Ref<number>,
    UpZ: $Ref<number>,
    ForwardX: $Ref<number>,
    ForwardY: $Ref<number>,
    ForwardZ: $Ref<number>,
    MoveX: $Ref<number>,
    MoveY: $Ref<number>,
    MoveZ: $Ref<number>,
    bAttached: $Ref<boolean>,
    VelocityX: $Ref<number>,
    VelocityY: $Ref<number>,
    VelocityZ: $Ref<number>,
    Movement: $Ref<number>,
    NormalX: $Ref<number>,
    NormalY: $Ref<number>,
    NormalZ: $Ref<number>,
    GroundX: $Ref<number>,
    GroundY: $Ref<number>,
    GroundZ: $Ref<number>,
    GroundPitch: $Ref<number>,
    GroundYaw: $Ref<number>,
    GroundRoll: $Ref<number>,
  ): PrimitiveComponent;
  static ReadTarget(
    Target: Actor,
    X: $Ref<number>,
    Y: $Ref<number>,
    Z: $Ref<number>,
    Pitch: $Ref<number>,
    Yaw: $Ref<number>,
    Roll: $Ref<number>,
    VelocityX: $Ref<number>,
    VelocityY: $Ref<number>,
    VelocityZ: $Ref<number>,
    Radius: $Ref<number>,
    HalfHeight: $Ref<number>,
  ): boolean;
  static Sweep(
    Owner: Actor,
    Ignored: TArray<Actor>,
    Channel: ETraceTypeQuery,
    FromX: number,
    FromY: number,
    FromZ: number,
    ToX: number,
    ToY: number,
    ToZ: number,
    Radius: number,
    bHit: $Ref<boolean>,
    Time: $Ref<number>,
    bStartedInside: $Ref<boolean>,
    Depth: $Ref<number>,
    NormalX: $Ref<number>,
    NormalY: $Ref<number>,
    NormalZ: $Ref<number>,
  ): Actor;
  static FindMeshesAlong(
    Owner: Actor,
    FromX: number,
    FromY: number,
    FromZ: number,
    ToX: number,
    ToY: number,
    ToZ: number,
  ): TArray<MeshComponent>;
  static WriteView(
    Camera: CameraComponent,
    Player: PlayerController,
    X: number,
    Y: number,
    Z: number,
    Pitch: number,
    Yaw: number,
    Roll: number,
    FieldOfView: number,
    bCut: boolean,
  ): void;
  static WriteControlRotation(Player: PlayerController, Pitch: number, Yaw: number, Roll: number): void;
}

export class JibLibrary extends BlueprintFunctionLibrary {
  static GetClassDefaults(Instance: Object): Object;
  static GetRealDeltaSeconds(WorldContextObject: Object): number;
  static GetNearPlane(): number;
  static GetViewAspect(Player: PlayerController): number;
  static GetActionValue(Player: PlayerController, Action: InputAction): Vector;
  static MapKey(Context: InputMappingContext, Action: InputAction, Key: string, Axis: number, Scale: Vector): void;
  static HideFromPlayer(Player: PlayerController, Mesh: PrimitiveComponent, bHidden: boolean): void;
  static SetCameraMovesInPause(Player: PlayerController, bMoves: boolean): boolean;
  static GetNumberPreferenceNames(): TArray<string>;
  static GetFlagPreferenceNames(): TArray<string>;
  static GetDeviceNames(): TArray<string>;
}

export class JibLookFilter extends CameraModifier {
  Actions: TArray<InputAction>;
  bDropsAll: boolean;
  OnLook: $MulticastDelegate<() => void>;
}

export class JibViewFilter extends CameraModifier {
  Camera: CameraComponent;
  bViewed: boolean;
  OnViewTargetChanged: $MulticastDelegate<() => void>;
  OnModified: $MulticastDelegate<(X: number, Y: number, Z: number, FieldOfView: number) => void>;
  OnBlended: $MulticastDelegate<(X: number, Y: number, Z: number) => void>;
  CorrectView(X: number, Y: number, Z: number, FieldOfView: number): void;
}

export class MyGameCharacter extends Character {}
