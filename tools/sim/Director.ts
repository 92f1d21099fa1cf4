import type { ModeOptions } from "../../Content/Camera/Core/Mode";
import { Triple, Vec } from "../../Content/Camera/Math/Vec";
import type { Rig } from "../../Content/Camera/Rig/Rig";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { Engine } from "../host/Engine";
import { JibCameraBase } from "../host/ue/Jib";
import { Actor } from "../host/ue/Objects";
import { Vector } from "../host/ue/Structs";
import { Extras } from "./Extras";
import { mergeSettings } from "./mergeSettings";
import { Scenario, TimelineEvent } from "./Scenario";
import { toTriple } from "./StockArm";

/** The part of the compiled AC_Camera that a scenario calls. */
export interface Camera extends JibCameraBase {
  driver(): { rig: Rig };
  LoadSettings(json: string): boolean;
  LoadPreferences(saved: string): boolean;
  PushModeWith(name: string, options: ModeOptions, carrier?: Actor): number;
  PushLayerWith(name: string, options: ModeOptions, carrier?: Actor): number;
  ReleaseHandle(handle: number, blendTime?: number): void;
  SetParameter(name: string, value: number): void;
  SetSubject(subject: Actor | undefined, socket: string, blendTime: number): void;
  SetTarget(target: Actor): void;
  SetNamedTarget(name: string, target: Actor | undefined): void;
  LockOn(target: Actor | undefined): boolean;
  SwitchTarget(direction: number): boolean;
  ReleaseLockOn(): void;
  SetAiming(aiming: boolean): void;
  SwapShoulder(): void;
  Recenter(): void;
  CutCamera(): void;
  AddLookDegrees(yaw: number, pitch: number): void;
  SetFlyLens(roll: number, zoom: number): void;
  SetWaterSurface(point: Vector): void;
  ClearWaterSurface(): void;
  AddShake(trauma: number): void;
  AddShakeAt(trauma: number, source: Vector, inner: number, outer: number): void;
  AddImpulse(push: Vector, pitch: number, yaw: number, inWorld: boolean): void;
  SetRoll(degrees: number): void;
  KickFieldOfView(degrees: number): void;
}

/** A shake with a source is felt in full within the first distance, and not at all past the second. In cm. */
const SHAKE_RADII = [300, 3000] as const;

/** A blend time that takes the setting's. */
const DEFAULT_BLEND = -1;

/** Stands for a game's code: it makes the calls to the camera that a timeline asks for. */
export class Director {
  target?: Actor;
  private settings: SettingsPatch = {};
  private modeHandle = 0;
  private readonly layers: { name: string; handle: number }[] = [];
  private targets: readonly string[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly camera: Camera,
    private readonly extras: Extras,
    private readonly version: Scenario["version"],
  ) {}

  act(event: TimelineEvent): void {
    const { camera } = this;
    if (event.teleport || event.cut) camera.CutCamera();
    if (event.loadSettings) this.load({}, event.loadSettings);
    if (event.settings) this.load(this.settings, event.settings);
    if (event.preferences) camera.LoadPreferences(JSON.stringify({ version: 1, ...event.preferences }));
    for (const [name, value] of Object.entries(event.parameters ?? {})) camera.SetParameter(name, value);
    if (event.water) camera.SetWaterSurface(Vector.of(this.seen(event.water)));
    if (event.water === null) camera.ClearWaterSurface();
    this.chooseActors(event);
    this.changeModes(event);
    if (event.aim !== undefined) camera.SetAiming(event.aim);
    if (event.swapShoulder) camera.SwapShoulder();
    if (event.recenter) camera.Recenter();
    this.addEffects(event);
  }

  /** A scenario's places are the level's, wherever the world's origin has been shifted to. */
  private seen(place: Triple): Vec {
    return this.engine.shifted(new Vec(...place));
  }

  private load(base: SettingsPatch, patch: SettingsPatch): void {
    this.settings = mergeSettings(base, { version: this.version, ...patch });
    this.camera.LoadSettings(JSON.stringify(this.settings));
  }

  private chooseActors({ subject, socket = "", blend, target, targetVelocity, targets }: TimelineEvent): void {
    const { camera, extras } = this;
    if (subject !== undefined)
      camera.SetSubject(extras.get(subject) ?? camera.GetOwner(), socket.toLowerCase(), blend ?? DEFAULT_BLEND);
    if (target !== undefined) this.replaceTarget(target && new Vec(...target));
    if (targetVelocity) this.target?.drift.set(...targetVelocity);
    if (!targets) return;
    for (const name of this.targets) if (!targets.includes(name)) camera.SetNamedTarget(name, undefined);
    for (const name of (this.targets = targets)) camera.SetNamedTarget(name, extras.get(name));
  }

  private replaceTarget(place: Vec | null): void {
    const previous = this.target;
    this.target = place ? this.engine.spawn(Actor, (actor) => actor.location.copy(place)) : undefined;
    if (this.target) this.camera.SetTarget(this.target);
    if (previous) this.engine.destroy(previous);
  }

  private changeModes(event: TimelineEvent): void {
    const { camera, layers } = this;
    const { mode, layer, release, lockOn, switchTarget, blend, duration, priority, order, restoreView } = event;
    const carrier = this.extras.get(event.carrier);
    const points = carrier ? event.points : event.points?.map((point) => toTriple(this.seen(point)));
    const options = { blendTime: blend, points, duration, priority, order, restoreView };
    if (mode !== undefined) {
      const previous = this.modeHandle;
      this.modeHandle = mode === null ? 0 : camera.PushModeWith(mode, options, carrier);
      camera.ReleaseHandle(previous, mode === null ? blend : undefined);
    }
    const latest = release ? layers.map(({ name }) => name).lastIndexOf(release.toLowerCase()) : -1;
    if (latest >= 0) camera.ReleaseHandle(layers.splice(latest, 1)[0].handle, blend);
    if (layer) layers.push({ name: layer.toLowerCase(), handle: camera.PushLayerWith(layer, options, carrier) });
    if (lockOn) camera.LockOn(lockOn === true ? undefined : this.extras.get(lockOn));
    if (lockOn === false) camera.ReleaseLockOn();
    if (switchTarget) camera.SwitchTarget(switchTarget);
  }

  private addEffects({ shake, shakeFrom, roll, fovKick, impulse }: TimelineEvent): void {
    const { camera } = this;
    if (shake && shakeFrom) camera.AddShakeAt(shake, Vector.of(this.seen(shakeFrom)), ...SHAKE_RADII);
    else if (shake) camera.AddShake(shake);
    if (roll !== undefined) camera.SetRoll(roll);
    if (fovKick) camera.KickFieldOfView(fovKick);
    if (!impulse) return;
    const { push = [0, 0, 0], pitch = 0, yaw = 0, inWorld = false } = impulse;
    camera.AddImpulse(Vector.of(new Vec(...push)), pitch, yaw, inWorld);
  }
}
