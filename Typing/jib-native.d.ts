// Plugins/Jib and Source/MyGame as Puerts shows them to script. A test holds this file to the headers.
import { S_CameraSettings, S_CameraState } from "./jib-settings";
import {
  ActorComponent,
  BlueprintFunctionLibrary,
  CameraModifier,
  Character,
  InputAction,
  InputMappingContext,
  Object,
  PlayerController,
  TArray,
  Vector,
} from "./engine";

export class JibCameraBase extends ActorComponent {
  CameraSettings: S_CameraSettings;
  CameraState: S_CameraState;
  BindLookInput: boolean;
  LookAction: InputAction;
  ModeModules: TArray<string>;
  ScriptAnswered: boolean;
  GetSettingsRevision(): number;
  SetCameraState(Pitch: number, Yaw: number, TargetPitch: number, TargetYaw: number, X: number, Y: number): void;
  GetDebugText(): string;
}

export class JibLibrary extends BlueprintFunctionLibrary {
  static GetClassDefaults(Instance: Object): Object;
  static GetRealDeltaSeconds(WorldContextObject: Object): number;
  static GetNearPlane(): number;
  static GetViewAspect(Player: PlayerController): number;
  static GetActionValue(Player: PlayerController, Action: InputAction): Vector;
  static MapKey(Context: InputMappingContext, Action: InputAction, Key: string, Axis: number, Scale: Vector): void;
}

export class JibLookFilter extends CameraModifier {
  Action: InputAction;
}

export class MyGameCharacter extends Character {}
