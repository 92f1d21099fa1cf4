import { Compose } from "../Compose/Compose";
import { CameraEvent, Events } from "../Core/Events";
import { Frame, isFiniteFrame } from "../Core/Frame";
import { Intent } from "../Core/Intent";
import { Controls, Device } from "../Core/Mode";
import { Angles, Space } from "../Core/Space";
import { Subject } from "../Core/Subject";
import { View } from "../Core/View";
import { World } from "../Core/World";
import { Look } from "../Look/Look";
import { Zoom } from "../Look/Zoom";
import { fovAt, REFERENCE_ASPECT } from "../Math/Lens";
import { RigidTransform } from "../Math/RigidTransform";
import { toTriple, Triple, Vec } from "../Math/Vec";
import { styleMode } from "../Modes/Style";
import { resolveSettings } from "../Settings/ResolveSettings";
import { Catalog } from "../Stack/Catalog";
import { Context } from "../Stack/Context";
import { Mixer } from "../Stack/Mixer";
import { ModeStack } from "../Stack/ModeStack";
import { Tracer } from "../Stack/Tracer";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Boundary } from "./Boundary";
import { Briefing } from "./Briefing";
import { BUILT_IN_MODES } from "./BuiltIn";
import { ArgumentsOf, CommandName, COMMANDS, ResultOf } from "./Commands";
import { Effects } from "./Effects";
import { Gravity } from "./Gravity";
import { LockOnControl } from "./LockOnControl";
import { Pivot } from "./Pivot";
import { Rules } from "./Rules";
import { loadState, saveState } from "./saveState";
import { Steering } from "./Steering";
import { Targets } from "./Targets";
import { ViewMaker } from "./ViewMaker";

/** A longer frame is a stall, and counts as this many seconds. */
const LONGEST_FRAME = 1;

const BAD_LOOK = "Look input that is not a usable number, or has a negative time, was ignored.";

/**
 * The camera: it owns the order of the stages, their state, and every cut. It never throws. Places and directions
 * go in and come out in world space; look angles are those of `space`.
 */
export class Rig {
  readonly controls = new Controls();
  readonly targets = new Targets();
  readonly space = new Space();
  readonly modes: ModeStack;
  readonly rules: Rules;
  readonly lockOn: LockOnControl;
  readonly effects: Effects;
  readonly view: Readonly<View>;
  /** @internal */
  readonly look: Look;
  /** @internal */
  readonly zoom = new Zoom();
  /** @internal */
  readonly context: Context;
  /** @internal Hears each command once it is done. */
  onCommand: ((name: CommandName, result: unknown, a: unknown, b: unknown, c: unknown, d: unknown) => void) | undefined;
  private readonly queue: Events;
  private readonly boundary: Boundary;
  private readonly gravity = new Gravity(this.space);
  private readonly pivot = new Pivot();
  /** @internal */
  readonly compose = new Compose(this.pivot.offsets);
  /** @internal */
  readonly viewMaker: ViewMaker;
  private readonly briefing: Briefing;
  private readonly mixer: Mixer;
  private readonly steering: Steering;
  private readonly warned = new Set<string>();
  private readonly scratch = new Vec();
  private cutPending = true;
  /** The pending cut is to another look or another subject, so modes keep nothing through it. */
  private startsOver = true;
  private lookAdvanced = false;
  private readonly prime = (): void => this.mixer.prime();

  /** `report` hears each distinct warning once. `look` is internal: a replay brings its own. */
  constructor(
    world: World,
    private readonly report: (message: string) => void = () => {},
    look?: Look,
  ) {
    const { warn } = this;
    const settings = resolveSettings();
    const { subject } = this.pivot;
    const catalog = new Catalog(styleMode, warn);
    catalog.register(BUILT_IN_MODES);
    this.queue = new Events(warn);
    this.boundary = new Boundary(world, this.space);
    this.context = new Context(settings, subject, this.space, new Tracer(this.boundary), this.queue);
    this.look = look ?? new Look(settings);
    this.modes = new ModeStack(catalog, this.context, this.queue, warn);
    this.rules = new Rules(this.modes, catalog, this.context, this.look, this.controls, warn);
    this.lockOn = new LockOnControl(this.modes, this.context);
    this.briefing = new Briefing(this.context, this.controls, this.targets, this.look, this.zoom);
    this.mixer = new Mixer(this.modes, this.context, this.queue);
    this.steering = new Steering(this.look, this.mixer, this.modes, this.context);
    this.viewMaker = new ViewMaker(this.boundary, this.context, this.mixer, this.look, this.zoom, this.pivot.handover);
    this.view = this.viewMaker.output;
    this.effects = this.viewMaker.effects;
    this.configure(settings);
  }

  get settings(): Readonly<S_CameraSettings> {
    return this.context.settings;
  }

  /** The yaw that the character's movement is relative to. */
  get moveYaw(): number {
    return this.steering.heading.yaw;
  }

  /** A mode takes the movement input, as `controls.fly`, and the character should stand still. */
  get capturesMovement(): boolean {
    return this.mixer.capturesMovement;
  }

  /** A mode runs on real time. Go on calling `update` in a pause, with a `gameDelta` of 0. */
  get runsInPause(): boolean {
    return this.mixer.realTime;
  }

  /** The name of a mode or layer in view that is first person, flies free or `looksAway`. Empty if there is none. */
  get lookingAway(): string {
    return this.mixer.lookingAway?.name ?? "";
  }

  /** A rule, a style or a mode goes by a name that may be a gameplay tag. Until then, a host need not read them. */
  get needsTags(): boolean {
    this.modes.beginFrame();
    return this.context.signals.needsTags;
  }

  /** @internal Each layer and mode in view with its weight, from the one that has the last word. */
  eachInView(visit: (name: string, weight: number) => void): void {
    this.mixer.each(visit);
  }

  /** What happened in the last update, and in the calls before it. */
  get events(): readonly CameraEvent[] {
    return this.queue.delivered;
  }

  /** @internal What the arm was last asked for, in `space`. */
  get intent(): Readonly<Intent> {
    return this.mixer.intent;
  }

  /** @internal In `space`. */
  get subject(): Subject {
    return this.pivot.subject;
  }

  /** @internal The look smoothing that the mode in effect asks for. */
  get smoothingSpeed(): number {
    return this.modes.shown ? this.mixer.intent.smoothingSpeed : this.settings.SmoothingSpeed;
  }

  /** Does one of `COMMANDS`. */
  send<Name extends CommandName>(name: Name, ...args: ArgumentsOf<Name>): ResultOf<Name>;
  // The arguments are spelt out, because a rest parameter would make an array in every call.
  send(name: CommandName, a?: unknown, b?: unknown, c?: unknown, d?: unknown): unknown {
    const result = (COMMANDS[name] as (rig: Rig, ...args: unknown[]) => unknown)(this, a, b, c, d);
    this.onCommand?.(name, result, a, b, c, d);
    return result;
  }

  /** Takes the result of `resolveSettings`. */
  configure(settings: S_CameraSettings): void {
    const { intent } = this.mixer;
    if (intent.smoothingSpeed === this.settings.SmoothingSpeed) intent.smoothingSpeed = settings.SmoothingSpeed;
    this.context.settings = this.viewMaker.request.settings = settings;
    this.look.configure(settings);
    this.modes.configure();
  }

  /** Calls `listener` with each event, once the update is over. Returns a function that stops it. */
  listen(listener: (event: CameraEvent) => void): () => void {
    return this.queue.listen(listener);
  }

  /** Moves the look targets: `x` is yaw, and a positive `y` looks down. Samples add up. */
  addLookInput(x: number, y: number, dt: number, device: Device): void {
    if (!this.look.addInput(x, y, Math.min(dt, LONGEST_FRAME), device)) this.warn(BAD_LOOK);
  }

  /** Turns the look by exactly so much, as a gyro does. A positive pitch looks up. */
  addLookDegrees(yaw: number, pitch: number): void {
    if (!this.look.addDegrees(yaw, pitch)) this.warn(BAD_LOOK);
  }

  /** Positive notches move the camera in. */
  addZoom(notches: number): void {
    this.zoom.add(notches, this.settings.Zoom);
  }

  /** Sets a number that styles and modes can go by. */
  setParameter(name: string, value: number): void {
    if (Number.isFinite(value)) this.context.signals.parameters.set(String(name).toLowerCase(), value);
    else this.warn(`The parameter "${name}" was given a value that is not a finite number, and keeps its last.`);
  }

  /** Swings the view behind the subject. */
  recenter(): void {
    this.look.recenter(this.subject.facing);
  }

  /** Smooths the look now, in place of the next update's own step. */
  advanceLook(dt: number): void {
    this.steering.begin();
    this.look.update(usableTime(dt), this.smoothingSpeed);
    this.lookAdvanced = true;
  }

  /** The next frame describes another subject, and the camera travels to it. 0 cuts; below 0 takes the setting. */
  changeSubject(blendTime = -1): void {
    const seconds = blendTime >= 0 ? blendTime : this.settings.BlendTime;
    this.pivot.changeSubject(seconds);
    if (seconds === 0) this.cutPending = this.startsOver = true;
  }

  /** Everything in the world has moved by `offset`. The camera moves with it, and does not cut. */
  shiftOrigin(offset: Vec): void {
    if (!offset.isFinite()) return;
    this.space.move(RigidTransform.of(toTriple(offset)));
    this.viewMaker.output.position.add(offset);
  }

  /** @internal The subject has been moved so, as through a portal. The camera goes on as it was, in the new place. */
  carry(by: RigidTransform): void {
    const { space } = this;
    const { output } = this.viewMaker;
    if (!by.location.isFinite())
      return this.warn("CarryCamera was given a transform that is not finite, and was ignored.");
    space.toLocalAngles(output);
    space.move(by);
    space.toWorldAngles(output);
    by.toLevel(output.position);
    by.turn.rotate(output.correction);
    this.gravity.turnWith(by.turn);
    this.viewMaker.request.carried = true;
  }

  /** @internal `look` is in the world, whose origin lies at `origin` in the level. */
  saveState(look: Angles, origin: Triple): string {
    return saveState(this, look, origin);
  }

  /** @internal Throws, with the cause, unless `text` is a saved state. Returns its look. */
  loadState(text: string, origin: Triple, up: Triple): Angles | undefined {
    return loadState(this, text, origin, up);
  }

  /** The next update places the camera afresh, with all smoothing forgotten. */
  cut(): void {
    this.cutPending = true;
  }

  /** Starts over, looking along these angles. */
  reset(yaw: number, pitch: number): void {
    if (Number.isFinite(yaw + pitch)) this.look.reset(yaw, pitch);
    this.steering.heading.reset(this.look.yaw.current);
    this.mixer.unwind();
    this.modes.restoring = undefined;
    this.cutPending = this.startsOver = true;
  }

  /** Starts over, looking along a rotation in the world, for a subject with this up. */
  resetInWorld(rotation: Readonly<Angles>, up: Vec): void {
    if (up.isFinite()) this.realign(up);
    const { yaw, pitch } = this.space.toLocalAngles({ ...rotation });
    this.reset(yaw, pitch);
  }

  /** Fills the ray through the middle of the picture, as it is without shake or impulses. */
  aimRay(origin: Vec, direction: Vec): void {
    this.viewMaker.aimRay(origin, direction);
  }

  update(given: Frame): void {
    if (!isFiniteFrame(given)) return this.warn("The owner's place or size is not a finite number. The view holds.");
    const { context, look, pivot, mixer, briefing } = this;
    const { settings } = context;
    const dt = usableTime(given.gameDelta);
    const realDt = usableTime(given.realDelta);
    context.tracer.beginFrame();
    context.signals.missed = false;
    this.modes.beginFrame();
    this.steering.begin();
    if (mixer.hasNew && !this.cutPending) {
      briefing.lastFrame();
      mixer.prime();
    }

    if (!this.gravity.isSettledOn(given.up)) this.followGravity(given, dt);
    let frame = this.boundary.frameIn(given);
    // A hand-over relies on the old subject's place being free, and a portal may have moved that into a solid.
    const isStranded = this.viewMaker.request.carried && pivot.handover.inProgress;
    const teleported = isStranded || pivot.isTeleport(frame, dt, settings);
    const reason = this.cutPending ? "Asked" : teleported ? "Teleport" : "";
    let yawShift = teleported || this.startsOver ? undefined : 0;
    const cut = reason !== "";
    this.cutPending = this.startsOver = false;
    if (cut && !this.space.isWorld) {
      const shift = this.realign(given.up);
      if (yawShift === 0) yawShift = shift;
      frame = this.boundary.frameIn(given);
    }

    if (cut) look.settle();
    if (!this.lookAdvanced) look.update(realDt, this.smoothingSpeed);
    this.lookAdvanced = false;
    pivot.update(frame, dt, settings, cut);
    if (this.rules.refresh()) this.followRules(dt, cut);
    else mixer.begin();
    this.zoom.update(dt, settings.Zoom, cut);

    context.game.advance(dt);
    context.real.advance(realDt);
    context.aspect = usableAspect(frame.aspect);
    context.fovAspect = usableAspect(frame.fovAspect);
    briefing.thisFrame(cut);
    mixer.update(cut, yawShift);
    this.steering.update(cut);

    context.dt = dt;
    mixer.intent.fov = fovAt(mixer.intent.fov, context.fovAspect, REFERENCE_ASPECT);
    this.compose.update(mixer.intent, context, cut || mixer.cut);
    this.steering.updateHeading(frame.moveInput, this.compose.pan.yaw);
    this.effects.beforeArm(mixer.intent, context, cut);
    this.viewMaker.update(frame, reason || (mixer.cut ? "Mode" : ""));
    this.modes.endFrame();
    this.queue.deliver();
  }

  /** @internal */
  readonly warn = (message: string): void => {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.report(message);
  };

  /** Takes up each change of mode in the frame, in the order of time: first what code and rules did as it began. */
  private followRules(dt: number, cut: boolean): void {
    const { rules, mixer } = this;
    rules.observe(dt);
    for (let offset = 0; offset < Infinity; offset = rules.nextDue) {
      if (rules.act(offset)) {
        this.steering.begin();
        if (!cut) this.briefing.rewound(dt, this.prime);
      }
      mixer.begin();
    }
  }

  /** What the rig remembers turns with the space, but for the camera's place: only the real one is known to be free. */
  private followGravity({ up, location }: Frame, dt: number): void {
    const { space } = this;
    const { arm } = this.viewMaker;
    const camera = space.pointToWorld(this.scratch.copy(arm.position));
    this.gravity.follow(up, location, this.look.yaw.current, this.settings.GravityTurnTime, dt);
    space.pointToLocal(arm.position.copy(camera));
  }

  /** At a cut nothing need carry on, so the space becomes the world's again wherever up allows. Gives the change of yaw. */
  private realign(up: Vec): number {
    const { space } = this;
    const { arm } = this.viewMaker;
    const { position } = this.context.view;
    space.pointToWorld(arm.position);
    const yawShift = this.gravity.align(up);
    this.look.shiftYaw(yawShift);
    position.copy(space.pointToLocal(arm.position));
    return yawShift;
  }
}

function usableAspect(aspect: number): number {
  return aspect > 0 && aspect < Infinity ? aspect : REFERENCE_ASPECT;
}

function usableTime(dt: number): number {
  return dt > 0 ? Math.min(dt, LONGEST_FRAME) : 0;
}
