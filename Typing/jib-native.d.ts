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
  KeptObjects: TArray<Object>;
  PassedActors: TArray<Actor>;
  ScriptAnswered: boolean;
  GetSettingsRevision(): number;
  SetCameraState(Pitch: number, Yaw: number, TargetPitch: number, TargetYaw: number, X: number, Y: number): void;
  GetDebugText(): string;
}

export class JibBridge extends BlueprintFunctionLibrary {
  static ReadPlayer(
    Camera: ActorComponent,
    bPossesses: $Ref<boolean>,
    bViews: $Ref<boolean>,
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
    Subject: Actor,
    Socket: string,
    X: $Ref<number>,
    Y: $Ref<number>,
    Z: $Ref<number>,
    Radius: $Ref<number>,
    HalfHeight: $Ref<number>,
    StandingHalfHeight: $Ref<number>,
    EyeHeight: $Ref<number>,
    CrouchedEyeHeight: $Ref<number>,
    Scale: $Ref<number>,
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
  static GetActionValue(Player: PlayerController, Action: InputAction): Vector;
  static MapKey(Context: InputMappingContext, Action: InputAction, Key: string, Axis: number, Scale: Vector): void;
  static HideFromPlayer(Player: PlayerController, Mesh: PrimitiveComponent, bHidden: boolean): void;
  static SetCameraMovesInPause(Player: PlayerController, bMoves: boolean): boolean;
}

export class JibLookFilter extends CameraModifier {
  Action: InputAction;
  OnLook: $MulticastDelegate<() => void>;
}

export class MyGameCharacter extends Character {}
