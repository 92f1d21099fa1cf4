import { Vec } from "../../../Content/Camera/Math/Vec";
import { bridge, expose } from "./bridge";
import { PlayerController } from "./Controllers";
import { InputAction, InputMappingContext } from "./Input";
import { ActorComponent, nativeBase, Type, UObject } from "./Objects";
import { S_CameraSettings } from "./Settings";
import { Struct, TArray, Vector } from "./Structs";

const NEAR_PLANE = 10;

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
  declare ModeModules: TArray<string>;
  /** Bridge crossings in the latest tick. */
  crossings = 0;
  revision = 1;
  private binding: readonly unknown[] = [true, undefined];

  override tickLate(dt: number): void {
    const before = bridge.crossings;
    super.tickLate(dt);
    this.crossings = bridge.crossings - before;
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
    const { BindLookInput = true, LookAction } = this.values;
    if (BindLookInput === this.binding[0] && LookAction === this.binding[1]) return this.revision;
    this.binding = [BindLookInput, LookAction];
    return ++this.revision;
  }
}
expose(JibCameraBase, {
  CameraSettings(this: JibCameraBase) {
    return Object.assign(new S_CameraSettings(), { onChange: () => this.revision++ });
  },
  CameraState: () => new S_CameraState(),
  BindLookInput: true,
  LookAction: undefined,
  ModeModules: () => new TArray(),
  ScriptAnswered: false,
});

/** Plugins/Jib's UJibLibrary. */
export class JibLibrary {
  static GetClassDefaults(object: UObject): UObject {
    return new (nativeBase(object.constructor as Type))(object);
  }

  static GetRealDeltaSeconds(context: UObject): number {
    return context.engine.realDelta;
  }

  static GetNearPlane(): number {
    return NEAR_PLANE;
  }

  static GetViewAspect(player: PlayerController): number {
    return player.aspect;
  }

  static GetActionValue(player: PlayerController, action: InputAction): Vector {
    return Vector.of(player.input.valueOfAction(action));
  }

  static MapKey(context: InputMappingContext, action: InputAction, key: string, axis: number, scale: Vector): void {
    context.mappings.push({ action, key, axis, scale: new Vec().copy(scale.vec) });
  }
}
expose(JibLibrary);
