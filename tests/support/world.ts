import { Vec } from "../../Content/Camera/Math/Vec";
import { Engine } from "../../tools/host/Engine";
import { Level } from "../../tools/host/Level";
import { CameraComponent, SpringArmComponent } from "../../tools/host/ue/Components";
import { PlayerController } from "../../tools/host/ue/Controllers";
import { InputAction, InputMappingContext } from "../../tools/host/ue/Input";
import { Character } from "../../tools/host/ue/Character";
import { FLOOR, scripts } from "./play";

/* eslint-disable @typescript-eslint/no-explicit-any -- script classes exist only at run time */

export const STICK = { Gamepad_Right2D: [1, 0] };

export const near = (...values) => Object.fromEntries(values.map((value, i) => ["xyz"[i], expect.closeTo(value, 1)]));

/** An engine with one local player, and ways to put things in it. */
export async function createWorld(boxes = [], modules = {}, base = scripts) {
  const engine = new Engine(new Level([FLOOR, ...boxes]), {
    ...base,
    modules: { ...base.modules, ...modules },
  });
  const player = engine.spawn(PlayerController);
  const blueprint = (name): any => engine.vm.blueprint(name);

  /** Any actor with AC_Camera added to it, as a designer would. */
  function spawn(type: any = Character, prepare: (actor: any, camera: any) => void = () => {}) {
    let camera: any;
    const actor: any = engine.spawn(type, (made: any) => {
      made.teleport?.(new Vec());
      camera = made.Camera ?? made.addComponent(blueprint("AC_Camera"));
      prepare(made, camera);
    });
    return { actor, camera };
  }

  function possessed(type?, prepare?) {
    const spawned = spawn(type, prepare);
    player.possess(spawned.actor);
    run(1 / 60);
    return spawned;
  }

  /** Runs frames at 60 fps with these keys held by `who`. */
  function run(seconds, keys = {}, who = player) {
    for (const [key, value] of Object.entries<number[]>(keys)) who.input.keys.set(key, new Vec(...value));
    for (let frame = 0; frame < Math.round(seconds * 60); frame++) engine.tick(1 / 60);
    who.input.keys.clear();
  }

  /** The Third Person template's parts: a spring arm, a camera on it, and its own look binding. */
  function addTemplateParts(actor) {
    const arm = actor.addComponent(SpringArmComponent);
    const lens = Object.assign(actor.addComponent(CameraComponent), { attachParent: arm });
    const action = Object.assign(new InputAction(actor), { ValueType: 2 });
    const context = new InputMappingContext(actor);
    context.mappings.push({ action, key: "Mouse2D", axis: 0, scale: new Vec(1, -1, 1) });
    context.mappings.push({ action, key: "Gamepad_Right2D", axis: 0, scale: new Vec(1, 1, 1) });
    player.input.AddMappingContext(context, 0);
    player.handlers.push(() => {
      const value = player.triggeredValue(action);
      player.rotationInput.add(new Vec(-2.5 * value.y, 2.5 * value.x));
    });
    return { arm, lens, action };
  }

  return { engine, player, view: player.PlayerCameraManager.view, blueprint, spawn, possessed, run, addTemplateParts };
}
