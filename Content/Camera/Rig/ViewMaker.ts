import { Arm } from "../Arm/Arm";
import { setLens } from "../Compose/Optics";
import { ArmRequest, SWEEPS_PER_FRAME } from "../Core/ArmRequest";
import { Frame } from "../Core/Frame";
import { copyEngineNumbers } from "../Core/Numbers";
import { Angles } from "../Core/Space";
import { copyView, View } from "../Core/View";
import { Look } from "../Look/Look";
import { Zoom } from "../Look/Zoom";
import { Axes } from "../Math/Axes";
import { Vec } from "../Math/Vec";
import { Context } from "../Stack/Context";
import { Mixer } from "../Stack/Mixer";
import { Boundary } from "./Boundary";
import { Effects } from "./Effects";
import { Handover } from "./Handover";
import { Water, WATER_SWEEPS } from "./Water";

/** The end of a frame: makes the view that the player sees of the intent that the modes and Compose have left. */
export class ViewMaker {
  /** In the world. The context has the same view in the core's space, as it was before water moved it. */
  readonly output = new View();
  readonly effects = new Effects(this.output);
  readonly request: ArmRequest;
  readonly arm: Arm;
  private readonly water: Water;
  private readonly axes = new Axes();

  constructor(
    private readonly boundary: Boundary,
    private readonly context: Context,
    private readonly mixer: Mixer,
    private readonly look: Look,
    private readonly zoom: Zoom,
    private readonly handover: Handover,
  ) {
    this.request = new ArmRequest(mixer.intent, context.subject, context.settings);
    this.arm = new Arm(boundary, context.subject);
    this.water = new Water(boundary, context.events);
  }

  /** The arm, then what turns the view, then water. `reason` is that of a cut that was asked for. */
  update(frame: Frame, reason: string): void {
    const { context, request, look, mixer, handover, output } = this;
    const { view, subject } = context;
    const { intent } = mixer;
    request.dt = mixer.realTime ? context.real.dt : context.game.dt;
    request.aspect = context.aspect;
    request.nearPlane = frame.nearPlane;
    request.sweeps = SWEEPS_PER_FRAME - context.tracer.spent - (frame.hasWater ? WATER_SWEEPS : 0);
    request.cut = view.cutAsked = reason !== "";
    request.blending = mixer.inProgress || handover.inProgress;
    request.attachment = handover.attachment;
    request.zoom = this.zoom.scale;
    request.yawLead = look.yaw.target - look.yaw.current;
    request.pitchLead = look.pitch.target - look.pitch.current;
    request.looking = look.idleTime === 0;
    view.fov = intent.fov;
    copyEngineNumbers(view, intent);
    this.arm.update(request, view);
    request.carried = false;
    setLens(view, intent, context);
    this.effects.afterArm(view, intent, context);
    view.hidesSubject = intent.firstPerson > 0 && intent.armLength <= 2 * subject.radius;
    if (view.cut) context.events.add("Cut", undefined, reason || view.cause);

    copyView(output, view);
    this.water.update(output, frame, context.aspect, context.settings.DoCollisionTest);
    view.underwater = output.underwater;
    this.boundary.viewOut(output);
  }

  /** Takes the shake back out of the view. */
  aimRay(origin: Vec, direction: Vec): void {
    const { view, space } = this.context;
    const { shake } = this.effects;
    const { intent } = this.mixer;
    this.axes.set(intent.yaw, intent.pitch).offset(origin.set(0, 0, 0), shake.offset);
    space.directionToWorld(origin).scale(-1).add(this.output.position);
    space.directionToWorld(direction.copy(this.axes.set(view.yaw - shake.yaw, view.pitch - shake.pitch).front));
  }

  /** The view's angles in the world, as they would be if nothing had corrected the camera. */
  wantedAngles(): Angles {
    const { intent } = this.mixer;
    const view = Object.assign(new View(), { yaw: intent.yaw, pitch: intent.pitch });
    this.effects.afterArm(view, intent, this.context);
    const { yaw, pitch, roll } = this.context.space.toWorldAngles(view);
    return { yaw, pitch, roll };
  }
}
