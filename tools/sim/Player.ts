import { RigidTransform } from "../../Content/Camera/Math/RigidTransform";
import { RADIANS } from "../../Content/Camera/Math/Scalar";
import { toTriple, Vec } from "../../Content/Camera/Math/Vec";
import { Engine } from "../host/Engine";
import { anglesOf, axesUnder } from "../host/physics/turns";
import { Character } from "../host/ue/Character";
import { EHardwareDevicePrimaryType, PlayerController } from "../host/ue/Controllers";
import { EngineShake } from "../host/ue/Modifiers";
import { Rotator, Transform, Vector } from "../host/ue/Structs";
import { Camera, Director } from "./Director";
import { Extras } from "./Extras";
import { Input, Pair, Scenario, Stance, TimelineEvent } from "./Scenario";
import { Sequencer } from "./Sequencer";
import { Held } from "./Timeline";
import { loadZones } from "./zones";

const PRESSED = new Vec(1);

/** A local player with BP_MainCharacter: it presses the keys, and changes the world, as a timeline asks. */
export class Player {
  readonly controller: PlayerController;
  readonly character: Character & { Camera: Camera };
  readonly camera: Camera;
  readonly extras: Extras;
  readonly director: Director;
  private readonly sequencer: Sequencer;
  private readonly shake: EngineShake;
  crouching: boolean;
  private jumping = false;
  private readonly flyLens = new Vec();

  constructor(
    readonly engine: Engine,
    scenario: Scenario,
    modeModules: readonly string[],
  ) {
    const { location = [0, 0, 0], crouched = false, yaw = 0, look, ...stance } = scenario.character ?? {};
    this.crouching = crouched;
    this.controller = engine.spawn(PlayerController);
    this.controller.aspect = scenario.aspect ?? this.controller.aspect;
    const manager = this.controller.PlayerCameraManager;
    this.shake = manager.addModifier(new EngineShake(manager));
    this.sequencer = new Sequencer(this.controller);
    // A finger rests on the screen, so that the first frame of a drag has a place to measure from.
    this.controller.finger = new Vec();
    this.character = engine.spawn(engine.vm.blueprint<Player["character"]>("BP_MainCharacter"), (character) => {
      character.walker.crouched = crouched;
      takeStance(character, stance);
      character.teleport(new Vec(...location));
      character.face(yaw);
      character.Camera.ModeModules.items = [...modeModules];
    });
    this.camera = this.character.Camera;
    this.extras = new Extras(engine, this.character);
    this.director = new Director(engine, this.camera, this.extras);
    this.act({ at: 0, settings: scenario.settings, actors: scenario.actors });
    this.controller.possess(this.character);
    loadZones(engine, scenario.level.zones ?? engine.level.mesh?.exported?.zones ?? []);
    if (look) this.act({ at: 0, look, cut: true });
    this.controller.takeView();
  }

  /** The events that bring a new run, with this one's character and actors, to this one's state. */
  standing(): Input[] {
    const { crouching: crouch, character, engine } = this;
    const { flying, water } = character.walker;
    const ride = this.extras.nameOf(character.attachParent);
    const { gameplayTags } = character;
    const world = { crouch, flying, ride, gameplayTags, water: water && toTriple(water), timeScale: engine.timeScale };
    return [world, ...this.director.standing()];
  }

  act(event: TimelineEvent): void {
    const { character, engine, extras } = this;
    this.crouching = event.crouch ?? this.crouching;
    this.jumping ||= event.jump ?? false;
    engine.timeScale = event.timeScale ?? engine.timeScale;
    this.controller.aspect = event.aspect ?? this.controller.aspect;
    if (event.shiftOrigin) engine.origin.add(new Vec(...event.shiftOrigin));
    for (const actor of event.actors ?? []) extras.put(actor);
    takeStance(character, event);
    character.walker.flying = event.flying ?? character.walker.flying;
    if (event.water !== undefined) character.walker.water = event.water ? new Vec(...event.water) : undefined;
    if (event.ride !== undefined) character.ride(extras.get(event.ride));
    if (event.teleport) character.teleport(new Vec(...event.teleport));
    if (event.portal) this.passPortal(event.portal);
    character.gameplayTags = event.gameplayTags ?? character.gameplayTags;
    if (event.yaw !== undefined) character.face(event.yaw);
    if (event.look) this.look(event.look);
    if (event.cinematic) this.sequencer.show(event.cinematic, event.blend);
    if (event.cinematic === null) this.sequencer.end(event.blend);
    this.director.act(event);
    if (event.destroy) extras.destroy(event.destroy);
  }

  /** Sets the keys for the next frame. */
  hold({ move, stick, mouse, touch, gyro, zoom, flyLens, engineShake, notifies }: Held): void {
    const { controller, camera, character } = this;
    const { keys } = controller.input;
    this.shake.offset.copy(engineShake);
    this.director.animate(notifies);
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
    if (gyro.length() > 0) camera.AddLookDegrees(gyro.x, gyro.y);
    if (flyLens.distanceTo(this.flyLens) > 0) camera.SetFlyLens(flyLens.x, flyLens.y);
    this.flyLens.copy(flyLens);
    // The sample character has no key for this, so it is added as a game with ladders or water would add it.
    const { flying, swimming, up } = character.walker;
    if ((flying || swimming) && camera.driver().rig.modes.top.name !== "FreeFly")
      character.AddMovementInput(Vector.of(up), move.z);
    controller.finger?.add(touch);
    const { Gamepad, KeyboardAndMouse, Touch } = EHardwareDevicePrimaryType;
    if (touch.length() > 0) controller.lastDevice = Touch;
    else if (mouse.length() > 0) controller.lastDevice = KeyboardAndMouse;
    else if (stick.length() > 0) controller.lastDevice = Gamepad;
  }

  private passPortal({ to, turn = 0 }: NonNullable<TimelineEvent["portal"]>): void {
    const { character } = this;
    const from = new Transform(undefined, character.K2_GetActorLocation());
    character.passPortal(new Vec(...to), turn);
    const turned = new RigidTransform();
    turned.turn.fromTurn(new Vec().copy(character.walker.up).scale(turn * RADIANS));
    this.camera.CarryCamera(from, new Transform(Rotator.of(...turned.rotation), character.K2_GetActorLocation()));
  }

  private look([yaw, pitch]: Pair): void {
    const { x, y, z } = anglesOf(axesUnder(this.character.walker.up, yaw, pitch));
    this.controller.SetControlRotation(Rotator.of(x, y, z));
  }
}

function takeStance(character: Character, { up, planet, scale }: Stance): void {
  if (up || planet) character.walker.planet = planet && new Vec(...planet);
  if (up) character.setUp(new Vec(...up));
  if (scale) character.setScale(scale);
}
