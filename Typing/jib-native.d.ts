// Plugins/Jib and Source/MyGame as Puerts shows them to script. A test holds this file to the headers.
import {
  $MulticastDelegate,
  Actor,
  ActorComponent,
  AnimNotifyState,
  BlueprintFunctionLibrary,
  CameraComponent,
  CameraModifier,
  Character,
  ETraceTypeQuery,
  InputAction,
  InputMappingContext,
  MeshComponent,
  PlayerController,
  PrimitiveComponent,
  TArray,
  Vector,
} from "./engine";
import { JibPostProcess } from "./jib-details";
import { $Ref } from "./puerts-subset";

export enum EJibOccluders {
  Off,
  Report,
  Fade,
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
    LensAspect: $Ref<number>,
    bHasBars: $Ref<boolean>,
    KeptAxis: $Ref<number>,
    NearPlane: $Ref<number>,
    Pitch: $Ref<number>,
    Yaw: $Ref<number>,
    Roll: $Ref<number>,
    OriginX: $Ref<number>,
    OriginY: $Ref<number>,
    OriginZ: $Ref<number>,
    WorldTime: $Ref<number>,
    ViewX: $Ref<number>,
    ViewY: $Ref<number>,
    ViewZ: $Ref<number>,
    ViewPitch: $Ref<number>,
    ViewYaw: $Ref<number>,
    ViewRoll: $Ref<number>,
    ViewFov: $Ref<number>,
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
  PostProcess: JibPostProcess;
  bViewed: boolean;
  OnViewTargetChanged: $MulticastDelegate<() => void>;
  OnModified: $MulticastDelegate<(X: number, Y: number, Z: number, FieldOfView: number) => void>;
  OnBlended: $MulticastDelegate<(X: number, Y: number, Z: number) => void>;
  CorrectView(X: number, Y: number, Z: number, FieldOfView: number): void;
}

export class JibTags extends BlueprintFunctionLibrary {
  static HashTags(Actor: Actor): number;
  static ReadTags(Actor: Actor): TArray<string>;
}

export class JibCameraLayerNotify extends AnimNotifyState {
  Layer: string;
  Order: number;
  bOverride_BlendTime: boolean;
  BlendTime: number;
}

export class MyGameCharacter extends Character {}
