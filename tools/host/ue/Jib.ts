import { Vec } from "../../../Content/Camera/Math/Vec";
import { S_CameraState as LookState } from "../../../Content/Camera/Structs/S_CameraState";
import { NamedNode, NATIVE_NODES } from "../../nodes/table";
import { expose, withProperties } from "./bridge";
import { type CameraComponent, PrimitiveComponent } from "./Components";
import { PlayerController } from "./Controllers";
import { InputAction, InputMappingContext } from "./Input";
import type { MoveWatch } from "./MoveWatch";
import { type Actor, ActorComponent } from "./Objects";
import { MulticastDelegate, Struct, TArray, Vector } from "./Structs";
import { LISTS, S_CameraSettings, Watch } from "./Settings";

export enum EJibOccluders {
  Off,
  Report,
  Fade,
}

export class S_CameraState extends withProperties(Struct, { ...new LookState(), LastInputDelta: () => new Vector() }) {}

/** Plugins/Jib's UJibCameraBase. */
export class JibCameraBase extends withProperties(
  ActorComponent,
  Object.fromEntries(NATIVE_NODES.flatMap(initialOf)) as object,
) {
  declare CameraState: S_CameraState;
  declare CameraSettings: Struct;
  declare ModeModules: TArray<string>;
  declare PassedActors: TArray<Actor>;
  declare ViewCamera: CameraComponent | undefined;
  moveWatch?: MoveWatch;
  override ticksWhenPaused = true;
  private rowEdits = 0;
  private readonly watch = new Watch();

  /** Bridge crossings that cameras made in the latest frame, sweeps included. */
  get crossings(): number {
    return this.engine.crossings;
  }

  override tickLate(dt: number): void {
    this.engine.countCrossings(() => super.tickLate(dt));
    this.moveWatch?.update();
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
    const lists = LISTS.map((name) => (settings as Struct & Record<string, unknown>)[name]);
    const watched = [this.rowEdits, BindLookInput, LookAction, Occluders, ...lists];
    return this.watch.revisionOf(watched);
  }
}
expose(JibCameraBase);

/** A property or a dispatcher with its default, as `withProperties` takes it. */
function initialOf({ kind, name, value }: NamedNode): [string, unknown][] {
  if (kind === "event") return [[name, () => new MulticastDelegate()]];
  if (kind !== "property") return [];
  const { script, initial } = value!;
  const made = { S_CameraSettings, S_CameraState, TArray }[script.replace(/<.*/, "")];
  if (made) return [[name, () => new made()]];
  return [[name, script === "EJibOccluders" ? EJibOccluders[initial as "Off"] : initial]];
}

/** Plugins/Jib's UJibLibrary. */
export class JibLibrary {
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
