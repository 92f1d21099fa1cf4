import { toTriple, Triple, Vec } from "../../Content/Camera/Math/Vec";
import type { Rig } from "../../Content/Camera/Rig/Rig";
import { type Preferences, savePreferences } from "../../Content/Camera/Settings/Preferences";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { Engine } from "../host/Engine";
import { JibCameraBase } from "../host/ue/Jib";
import { Actor } from "../host/ue/Objects";
import { Vector } from "../host/ue/Structs";
import { Extras } from "./Extras";
import { mergeSettings } from "./mergeSettings";
import { Input, TimelineEvent } from "./Scenario";

/** The nodes of the compiled AC_Camera that do more than send a command: they deal with actors, keys or text. */
// prettier-ignore
type Node = "LoadSettings" | "LoadPreferences" | "PushModeWith" | "PushLayerWith" | "ReleaseHandle" | "SetSubject"
  | "GetSubject" | "SetTarget" | "SetNamedTarget" | "LockOn" | "SwitchTarget" | "ReleaseLockOn" | "CutCamera"
  | "AddLookDegrees" | "SetFlyLens" | "SetWaterSurface" | "ClearWaterSurface" | "CarryCamera"
  | "SaveCameraState" | "LoadCameraState";

export interface Camera extends JibCameraBase, Record<Node, (...args: unknown[]) => unknown> {
  driver(): { rig: Rig; actors: { socket: string }; settings: { preferences: Preferences } };
}

/** What an event has pushed, with the fields that would push it again. */
interface Push {
  event: Input;
  handle: number;
}

/** A shake with a source is felt in full within the first distance, and not at all past the second. In cm. */
const SHAKE_RADII = [300, 3000] as const;

/** Stands for a game's code: it makes the calls to the camera that a timeline asks for. */
export class Director {
  target?: Actor;
  private settings: SettingsPatch = {};
  private readonly rig: Rig;
  private modePush?: Push;
  private readonly layerPushes: Push[] = [];
  private targets: readonly string[] = [];
  /** By name in lower case: the camera's state, and the timeline's handles, as a save game would keep both. */
  private readonly saves = new Map<string, { state: unknown; mode?: Push; layers: Push[] }>();
  /** The notifies that run, each with its number. */
  private readonly notifies = new Map<TimelineEvent, number>();
  private lastNotify = 0;

  constructor(
    private readonly engine: Engine,
    private readonly camera: Camera,
    private readonly extras: Extras,
  ) {
    this.rig = camera.driver().rig;
  }

  /** The timeline's mode and layers, less those that have ended. */
  get mode(): Input | undefined {
    return this.running(this.modePush)[0];
  }

  get layers(): Input[] {
    return this.running(...this.layerPushes);
  }

  /** The events that bring a new camera to this one's state. */
  standing(): Input[] {
    const { camera, extras } = this;
    const { rig, actors, settings } = camera.driver();
    const state: Input = {
      preferences: settings.preferences,
      parameters: Object.fromEntries(rig.context.signals.parameters),
      aim: rig.controls.aiming,
      swapShoulder: rig.controls.side < 0,
      roll: rig.effects.roll.target,
      subject: extras.nameOf(camera.GetSubject()) ?? null,
      socket: actors.socket === "None" ? undefined : actors.socket,
      target: this.target && toTriple(this.target.location),
      targetVelocity: this.target && toTriple(this.target.drift),
      targets: this.targets.filter((name) => extras.get(name)),
      lockOn: rig.lockOn.active ? extras.nameOf(camera.values.LockOnTarget) : undefined,
    };
    return [state, ...this.running(this.modePush, ...this.layerPushes)];
  }

  act(event: TimelineEvent): void {
    const { camera, rig } = this;
    if (event.teleport || event.cut) camera.CutCamera();
    if (event.loadSettings) this.load({}, event.loadSettings);
    if (event.settings) this.load(this.settings, event.settings);
    if (event.preferences) camera.LoadPreferences(savePreferences(event.preferences));
    for (const [name, value] of Object.entries(event.parameters ?? {})) rig.send("parameter", name, value);
    if (event.water) camera.SetWaterSurface(Vector.of(this.seen(event.water)));
    if (event.water === null) camera.ClearWaterSurface();
    this.chooseActors(event);
    this.changeModes(event);
    if (event.aim !== undefined) rig.send("aim", event.aim);
    if (event.swapShoulder) rig.send("swapShoulder");
    if (event.recenter) rig.send("recenter");
    this.addEffects(event);
    if (event.saveState) this.saveState(event.saveState.toLowerCase());
    if (event.loadState) this.loadState(event.loadState.toLowerCase());
  }

  /** Does what Plugins/Jib's UJibCameraLayerNotify does, so that just these events' layers run. */
  animate(running: readonly TimelineEvent[]): void {
    const { camera, notifies } = this;
    for (const [event, notify] of notifies) {
      if (running.includes(event)) continue;
      notifies.delete(event);
      camera.fire("EndNotifyLayer", notify);
    }
    for (const event of running) {
      if (notifies.has(event)) continue;
      notifies.set(event, ++this.lastNotify);
      camera.fire("BeginNotifyLayer", this.lastNotify, event.notifyLayer, event.order ?? 0, event.blend);
    }
  }

  private saveState(name: string): void {
    this.saves.set(name, { state: this.camera.SaveCameraState(), mode: this.modePush, layers: [...this.layerPushes] });
  }

  private loadState(name: string): void {
    const save = this.saves.get(name);
    if (!save) return;
    this.camera.LoadCameraState(save.state);
    this.modePush = save.mode;
    this.layerPushes.splice(0, Infinity, ...save.layers);
  }

  /** A scenario's places are the level's, wherever the world's origin has been shifted to. */
  private seen(place: Triple): Vec {
    return this.engine.shifted(new Vec(...place));
  }

  private load(base: SettingsPatch, patch: SettingsPatch): void {
    this.settings = mergeSettings(base, patch);
    this.camera.LoadSettings(JSON.stringify(this.settings));
  }

  private chooseActors({ subject, socket = "", blend, target, targetVelocity, targets }: TimelineEvent): void {
    const { camera, extras } = this;
    if (subject !== undefined) camera.SetSubject(extras.get(subject) ?? camera.GetOwner(), socket.toLowerCase(), blend);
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
    const { camera, layerPushes } = this;
    const { mode, layer, release, lockOn, switchTarget, blend } = event;
    if (mode !== undefined) {
      const previous = this.modePush?.handle ?? 0;
      this.modePush = mode === null ? undefined : this.push({ mode }, event);
      camera.ReleaseHandle(previous, mode === null ? blend : undefined);
    }
    const latest = layerPushes.findLastIndex((each) => each.event.layer?.toLowerCase() === release?.toLowerCase());
    if (latest >= 0) camera.ReleaseHandle(layerPushes.splice(latest, 1)[0].handle, blend);
    if (layer) layerPushes.push(this.push({ layer, order: event.order }, event));
    if (lockOn) camera.LockOn(lockOn === true ? undefined : this.extras.get(lockOn));
    if (lockOn === false) camera.ReleaseLockOn();
    if (switchTarget) camera.SwitchTarget(switchTarget);
  }

  private push(what: Input, input: Input): Push {
    const { blend, points, bounds, carrier, duration, priority, order, restoreView } = input;
    const actor = this.extras.get(carrier);
    const places = actor ? points : points?.map((point) => toTriple(this.seen(point)));
    const box = actor || !bounds ? bounds : { ...bounds, center: toTriple(this.seen(bounds.center)) };
    const options = { blendTime: blend, points: places, bounds: box, duration, priority, order, restoreView };
    const handle = this.camera[what.mode ? "PushModeWith" : "PushLayerWith"](what.mode ?? what.layer, options, actor);
    return { event: { ...what, points, bounds, carrier, duration, priority, restoreView }, handle: handle as number };
  }

  private running(...pushes: (Push | undefined)[]): Input[] {
    return pushes.flatMap((push) => {
      if (!push || !this.rig.modes.has(push.handle)) return [];
      return { ...push.event, carrier: this.extras.get(push.event.carrier)?.objectName };
    });
  }

  private addEffects({ shake, shakeFrom, roll, fovKick, impulse }: TimelineEvent): void {
    const { rig } = this;
    if (shake && shakeFrom) rig.send("shakeAt", shake, toTriple(this.seen(shakeFrom)), ...SHAKE_RADII);
    else if (shake) rig.send("shake", shake);
    if (roll !== undefined) rig.send("roll", roll);
    if (fovKick) rig.send("fovKick", fovKick);
    if (impulse)
      rig.send("impulse", impulse.push ?? [0, 0, 0], impulse.pitch ?? 0, impulse.yaw ?? 0, !!impulse.inWorld);
  }
}
