import { Vec } from "../../../Content/Camera/Math/Vec";
import { NEAR_PLANE } from "../nearPlane";
import { expose } from "./bridge";
import { PrimitiveComponent } from "./Components";
import { PlayerController } from "./Controllers";
import { InputAction, InputMappingContext } from "./Input";
import { ActorComponent, nativeBase, Type, UObject } from "./Objects";
import { MulticastDelegate, Struct, TArray, Vector } from "./Structs";
import { S_CameraSettings, Watch } from "./Settings";

export enum EJibOccluders {
  Off,
  Report,
  Fade,
}

// prettier-ignore
const DISPATCHERS = ["ModeStarted", "ModeEnded", "ModeChanged", "LayerStarted", "LayerEnded", "LockOnLost", "Cut",
  "WaterEntered", "WaterLeft", "TargetLost"];

export class S_CameraState extends Struct {
  declare LastInputDelta: Vector;
}
expose(S_CameraState, {
  CurrentPitch: 0,
  CurrentYaw: 0,
  TargetPitch: 0,
  TargetYaw: 0,
  LastInputDelta: () => new Vector(),
  InputMagnitude: 0,
});

/** Plugins/Jib's UJibCameraBase. */
export class JibCameraBase extends ActorComponent {
  declare CameraState: S_CameraState;
  declare CameraSettings: Struct;
  declare ModeModules: TArray<string>;
  override ticksWhenPaused = true;
  private rowEdits = 0;
  private readonly watch = new Watch();

  /** Bridge crossings that cameras made in the latest frame, sweeps included. */
  get crossings(): number {
    return this.engine.crossings;
  }

  override tickLate(dt: number): void {
    this.engine.countCrossings(() => super.tickLate(dt));
  }

  SetCameraState(pitch: number, yaw: number, targetPitch: number, targetYaw: number, x: number, y: number): void {
    const { values, LastInputDelta } = this.CameraState;
    values.CurrentPitch = pitch;
    values.CurrentYaw = yaw;
    values.TargetPitch = targetPitch;
    values.TargetYaw = targetYaw;
    values.InputMagnitude = LastInputDelta.vec.set(x, y, 0).length();
  }

  GetSettingsRevision(): number {
    const { BindLookInput = true, LookAction, Occluders = 0 } = this.values;
    const settings = this.CameraSettings;
    settings.onChange ??= () => this.rowEdits++;
    const { Styles, StyleAssets, Layers, ModeSettings } = settings as Struct & Record<string, unknown>;
    const watched = [this.rowEdits, BindLookInput, LookAction, Occluders, Styles, StyleAssets, Layers, ModeSettings];
    return this.watch.revisionOf(watched);
  }
}
expose(JibCameraBase, {
  CameraSettings: () => new S_CameraSettings(),
  CameraState: () => new S_CameraState(),
  BindLookInput: true,
  LookAction: undefined,
  ModeModules: () => new TArray(),
  Occluders: EJibOccluders.Off,
  OccluderOpacity: 0.25,
  OccluderFadeTime: 0.2,
  DrawArm: false,
  ViewCamera: undefined,
  LockOnTarget: undefined,
  KeptObjects: () => new TArray(),
  PassedActors: () => new TArray(),
  ScriptAnswered: false,
  ...Object.fromEntries(DISPATCHERS.map((name) => [`On${name}`, () => new MulticastDelegate()])),
});

/** Plugins/Jib's UJibLibrary. */
export class JibLibrary {
  static GetClassDefaults(object: UObject | undefined): UObject | undefined {
    return object && new (nativeBase(object.constructor as Type))(object);
  }

  static GetRealDeltaSeconds({ engine }: UObject): number {
    return engine.realDelta;
  }

  static GetNearPlane(): number {
    return NEAR_PLANE;
  }

  static GetViewAspect(player: PlayerController | undefined): number {
    return player?.aspect ?? 0;
  }

  static GetActionValue(player: PlayerController, action: InputAction): Vector {
    return Vector.of(player.triggeredValue(action));
  }

  static MapKey(context: InputMappingContext, action: InputAction, key: string, axis: number, scale: Vector): void {
    context.mappings.push({ action, key, axis, scale: new Vec().copy(scale.vec) });
  }

  static HideFromPlayer(player: PlayerController | undefined, mesh: PrimitiveComponent, hidden: boolean): void {
    if (hidden) player?.hiddenMeshes.push(mesh);
    else if (player?.hiddenMeshes.includes(mesh)) player.hiddenMeshes.splice(player.hiddenMeshes.indexOf(mesh), 1);
  }

  static SetCameraMovesInPause({ engine }: PlayerController, moves: boolean): boolean {
    const moved = engine.cameraMovesInPause;
    engine.cameraMovesInPause = moves;
    return moved;
  }
}
expose(JibLibrary);
