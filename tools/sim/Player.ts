import { Vec } from "../../Content/Camera/Math/Vec";
import type { Rig } from "../../Content/Camera/Rig/Rig";
import type { ModeOptions } from "../../Content/Camera/Core/Mode";
import { Engine } from "../host/Engine";
import { EHardwareDevicePrimaryType, PlayerController } from "../host/ue/Controllers";
import { JibCameraBase } from "../host/ue/Jib";
import { Actor } from "../host/ue/Objects";
import { Character } from "../host/ue/Character";
import { Vector } from "../host/ue/Structs";
import { Scenario, TimelineEvent } from "./Scenario";
import { Held } from "./Timeline";

/** The part of the compiled AC_Camera that a scenario calls. */
interface Camera extends JibCameraBase {
  driver(): { rig: Rig };
  LoadSettings(json: string): boolean;
  LoadPreferences(saved: string): boolean;
  PushModeWith(name: string, options: ModeOptions): number;
  ReleaseMode(handle: number): void;
  SetTarget(target: Actor): void;
  SetAiming(aiming: boolean): void;
  SwapShoulder(): void;
  Recenter(): void;
  CutCamera(): void;
  AddShake(trauma: number): void;
  AddShakeAt(trauma: number, source: Vector, inner: number, outer: number): void;
  SetRoll(degrees: number): void;
  KickFieldOfView(degrees: number): void;
}

/** A shake with a source is felt in full within the first distance, and not at all past the second. In cm. */
const SHAKE_RADII = [300, 3000] as const;

const PRESSED = new Vec(1);

/** A local player with BP_MainCharacter: it presses the keys, and makes game code's calls, that a timeline asks for. */
export class Player {
  readonly controller: PlayerController;
  readonly character: Character & { Camera: Camera };
  readonly camera: Camera;
  target?: Actor;
  private settings: object = {};
  private modeHandle = 0;
  private crouching = false;
  private jumping = false;

  constructor(
    private readonly engine: Engine,
    scenario: Scenario,
    modeModules: readonly string[],
  ) {
    this.controller = engine.spawn(PlayerController);
    this.controller.aspect = scenario.aspect ?? this.controller.aspect;
    // A finger rests on the screen, so that the first frame of a drag has a place to measure from.
    this.controller.finger = new Vec();
    this.character = engine.spawn(engine.vm.blueprint<Player["character"]>("BP_MainCharacter"), (character) => {
      character.yaw = scenario.character?.yaw ?? 0;
      character.teleport(new Vec(...(scenario.character?.location ?? [0, 0, 0])));
      character.Camera.ModeModules.items = [...modeModules];
    });
    this.camera = this.character.Camera;
    this.act({ at: 0, settings: scenario.settings });
    this.controller.possess(this.character);
    this.controller.takeView();
  }

  act(event: TimelineEvent): void {
    const { camera, engine } = this;
    this.crouching = event.crouch ?? this.crouching;
    this.jumping ||= event.jump ?? false;
    engine.timeScale = event.timeScale ?? engine.timeScale;
    this.controller.aspect = event.aspect ?? this.controller.aspect;
    if (event.teleport) this.character.teleport(new Vec(...event.teleport));
    if (event.teleport || event.cut) camera.CutCamera();
    if (event.settings) camera.LoadSettings(JSON.stringify((this.settings = merge(this.settings, event.settings))));
    if (event.preferences) camera.LoadPreferences(JSON.stringify({ version: 1, ...event.preferences }));
    if (event.target !== undefined) this.replaceTarget(event.target && new Vec(...event.target));
    if (event.targetVelocity) this.target?.drift.set(...event.targetVelocity);
    if (event.mode !== undefined) this.replaceMode(event.mode, event);
    if (event.aim !== undefined) camera.SetAiming(event.aim);
    if (event.swapShoulder) camera.SwapShoulder();
    if (event.recenter) camera.Recenter();
    if (event.shake && event.shakeFrom)
      camera.AddShakeAt(event.shake, Vector.of(new Vec(...event.shakeFrom)), ...SHAKE_RADII);
    else if (event.shake) camera.AddShake(event.shake);
    if (event.roll !== undefined) camera.SetRoll(event.roll);
    if (event.fovKick) camera.KickFieldOfView(event.fovKick);
  }

  /** Sets the keys for the next frame. */
  hold({ move, stick, mouse, touch, zoom }: Held): void {
    const { controller } = this;
    const { keys } = controller.input;
    keys.clear();
    keys.set("Gamepad_Left2D", new Vec(move.x, move.y));
    if (move.z !== 0)
      keys.set(move.z > 0 ? "Gamepad_RightTriggerAxis" : "Gamepad_LeftTriggerAxis", new Vec(Math.abs(move.z)));
    if (stick.length() > 0) keys.set("Gamepad_Right2D", stick);
    // A scenario's +y looks down. A mouse's +Y is forward, which looks up.
    if (mouse.length() > 0) keys.set("Mouse2D", new Vec(mouse.x, -mouse.y));
    if (zoom !== 0) keys.set("MouseWheelAxis", new Vec(zoom));
    if (this.crouching) keys.set("LeftControl", PRESSED);
    if (this.jumping) keys.set("SpaceBar", PRESSED);
    this.jumping = false;
    controller.finger?.add(touch);
    const { Gamepad, KeyboardAndMouse, Touch } = EHardwareDevicePrimaryType;
    controller.lastDevice =
      touch.length() > 0
        ? Touch
        : mouse.length() > 0
          ? KeyboardAndMouse
          : stick.length() > 0
            ? Gamepad
            : controller.lastDevice;
  }

  private replaceMode(name: string, { blend, points, duration }: TimelineEvent): void {
    const previous = this.modeHandle;
    this.modeHandle = this.camera.PushModeWith(name, { blendTime: blend, points, duration });
    this.camera.ReleaseMode(previous);
  }

  private replaceTarget(place: Vec | null): void {
    const previous = this.target;
    this.target = place ? this.engine.spawn(Actor, (actor) => actor.location.copy(place)) : undefined;
    if (this.target) this.camera.SetTarget(this.target);
    if (previous) this.engine.destroy(previous);
  }
}

function merge(base: object, patch: object): object {
  const merged: Record<string, unknown> = { ...base };
  for (const [name, value] of Object.entries(patch)) {
    merged[name] = typeof value === "object" && !Array.isArray(value) ? merge(merged[name] ?? {}, value) : value;
  }
  return merged;
}
