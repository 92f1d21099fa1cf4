// Every call, event and property of the camera, by its category in the editor. `npm run generate` makes the header,
// the typing and the reference from it, and the host reads it as it is. A row's effect is AC_Camera's method of its name.
import { advanced, array, bool, call, choice, event, float, hook, inScript, int, NAME, native, Node } from "./Node";
import { NOTHING, object, oneOf, property, pure, STRING, struct } from "./Node";

const ACTOR = object("AActor");
const VECTOR = struct("Vector");
const ROTATOR = struct("Rotator");
const STRINGS = array(STRING);
const SOCKET = { ...NAME, initial: "None" };
const DEVICE = object("UAC_InputDevice");
const MODE = oneOf("JibCatalog:GetModeNames");
const HANDLE = { ...int(), label: "Handle" };
const BlendTime = float(-1);

const PLAIN = { name: "FJibEvent", pins: {} };
const WITH_REASON = { name: "FJibReasonEvent", pins: { Reason: STRING } };
const STARTED = { name: "FJibStartedEvent", pins: { Name: STRING, Handle: int() } };
const OF_TARGET = { name: "FJibTargetEvent", pins: { Name: STRING, Reason: STRING } };
const ENDED = { name: "FJibEndedEvent", pins: { Name: STRING, Handle: int(), Reason: STRING } };

const EDITABLE = "EditAnywhere, BlueprintReadWrite";
const WHEN_FADING = { ClampMin: 0, EditCondition: "Occluders == EJibOccluders::Fade" };

// prettier-ignore
const TABLE: Record<string, Record<string, Node>> = {
  Component: {
    CameraSettings: property(struct("S_CameraSettings"), EDITABLE,
      "A preset supplies every field that is not ticked, and the player's preferences come last."),
    CameraState: property(struct("S_CameraState"), "Transient, VisibleInstanceOnly, BlueprintReadOnly",
      "The look angles and the latest input, during play."),
    BindLookInput: property(bool(true), EDITABLE,
      "Reads look input by itself. Turn it off to call ProcessLookInput by hand."),
    LookAction: property(object("UInputAction"), EDITABLE,
      "The project's own look action. If empty, Jib maps the mouse and the right stick itself and hides them from contexts of lower priority."),
    ModeModules: property(STRINGS, "EditAnywhere, BlueprintReadOnly",
      "Script modules with your modes, without the ending: a path from the folder that holds Jib's Camera folder, or from your TypeScript root."),
    DrawArm: property(bool(false), `${EDITABLE}, AdvancedDisplay`,
      'While "showdebug camera" is on, also draws the arm and its probes in the world.'),
    ViewCamera: property(object("UCameraComponent"), "Transient, BlueprintReadOnly",
      "The camera component that Jib places, while it serves a player. Put post-process settings on it."),
    InputDeviceComponent: inScript(property(DEVICE, "",
      "Tells which device the player uses. The camera finds or adds its own.")),
  },
  Modes: {
    PushCameraMode: call({ Name: MODE, Priority: int(0), BlendTime, RestoreView: advanced(bool(false)) }, HANDLE,
      "Pushes a mode or a style. The highest priority is in effect, and among equals the latest. Returns 0 for an unknown name. A Blend Time below 0 takes the setting, and 0 cuts. With Restore View, the player looks as before once it ends."),
    PushCameraModeWithTargets: call({ Name: MODE, Targets: STRINGS, Priority: int(0), BlendTime }, HANDLE,
      "As Push Camera Mode, for a mode that should see only these of the named targets, such as Group."),
    PushCameraRail: call({ Rail: ACTOR, Duration: float(0), Priority: int(0), BlendTime }, HANDLE,
      "Rides the actor's spline, or stands at an actor that has none, and moves with it. With Duration 0 it follows the subject's progress. A Blend Time below 0 takes the setting, and 0 cuts."),
    PushLayer: call({ Name: MODE, Order: int(0), BlendTime }, HANDLE,
      "Runs a mode or a style on top of the mode in effect. Layers run from the lowest order up. Returns 0 for an unknown name. A Blend Time below 0 takes the setting."),
    PushLayerWithTargets: call({ Name: MODE, Targets: STRINGS, Order: int(0), BlendTime }, HANDLE,
      "As Push Layer, for a layer that should see only these of the named targets, such as Hint or AimAssist."),
    ReleaseHandle: call({ Handle: int(), BlendTime }, NOTHING,
      "Ends a mode or a layer. Releasing a handle twice is harmless. With a Blend Time below 0 it leaves as it came."),
    IsHandleActive: pure({ Handle: int() }, bool(),
      "Whether that mode or layer has neither been released nor finished."),
    GetCurrentMode: pure({}, STRING,
      "The name of the mode in effect."),
    SetParameter: call({ Name: STRING, Value: float() }, NOTHING,
      "Sets a number that rules, styles and modes can go by. Until it is set, its name is taken for a gameplay tag."),
    SetFlyLens: call({ Roll: float(), Zoom: float() }, NOTHING,
      "Rolls (above 0 to the right) and zooms (above 0 in) a flying camera until it is set to 0 again, from keys of your own. Each runs from -1 to 1."),
    SetAiming: call({ Aiming: bool() }, NOTHING,
      "Tells modes and styles whether the player is aiming."),
    SwapShoulder: call({}, NOTHING,
      "Moves a shoulder camera to the other side."),
    OnModeStarted: event(STARTED, "A mode has been pushed. It may be below one of a higher priority."),
    OnModeEnded: event(ENDED, "A mode has been released, or has finished by itself."),
    OnModeChanged: event(STARTED, "Another mode is now in effect."),
    OnLayerStarted: event(STARTED, "A layer has been pushed."),
    OnLayerEnded: event(ENDED, "A layer has been released, or has finished by itself. It may still be fading out."),
  },
  Subject: {
    SetSubject: call({ Actor: ACTOR, Socket: SOCKET, BlendTime }, NOTHING,
      "Has the camera follow that actor, or its socket or bone, and pass through it. No actor means the owner, and so does one that has been destroyed. A Blend Time below 0 takes the setting, and 0 cuts."),
    GetSubject: pure({}, ACTOR,
      "The actor that the camera follows."),
    GetSubjectDistance: pure({}, float(),
      "How far the camera is outside the subject's capsule, in cm. Below 0 it is inside."),
    SetNamedTarget: call({ Name: STRING, Actor: ACTOR }, NOTHING,
      "Gives modes an actor under a name, with its place, velocity, facing and size. No actor removes the name, as destroying the actor does."),
    GetOccluders: pure({}, array(ACTOR),
      "The actors whose meshes hide the subject. Empty while the property Occluders is Off."),
    OnTargetLost: event(OF_TARGET, "A group has let go of a named target that no longer fits in the picture."),
  },
  "Lock-On": {
    HasLockOn: pure({}, bool(),
      "Whether a lock-on is under way."),
    SetTarget: call({ Target: ACTOR }, NOTHING,
      "Sets the actor that modes see as the target, and pushes no mode."),
    LockOn: call({ Target: ACTOR }, bool(),
      "Locks on to an actor or, given none, to the one tagged CameraTarget that is most in front, taking one in sight first. Returns false if there is none, or a mode of a higher priority is in effect."),
    SwitchTarget: call({ Direction: float() }, bool(),
      "Moves to the next actor tagged CameraTarget on the right (Direction above 0) or on the left. Returns false if there is none."),
    ReleaseLockOn: call({}, NOTHING,
      "Ends the lock-on."),
    OnLockOnLost: event(WITH_REASON, "The lock-on has let go by itself. Release Lock On does not raise this."),
    LockOnTarget: property(ACTOR, "Transient, BlueprintReadWrite", "The actor that Set Target, Lock On or Switch Target chose last."),
  },
  Look: {
    AddLookDegrees: call({ Yaw: float(), Pitch: float() }, NOTHING,
      "Turns the view by exactly so many degrees, past sensitivity, curve and smoothing, as a gyro does. A positive pitch looks up."),
    GetCameraRotation: pure({}, ROTATOR,
      "Where the player looks, in the world, without tilt or effects."),
    IsCameraRotating: pure({}, bool(),
      "Whether the player's look input is turning the view."),
    GetMovementAxes: pure({}, { Forward: VECTOR, Right: VECTOR },
      "The directions for Add Movement Input. They are square to gravity, and keep their meaning while a direction is held across a change of camera."),
    InitializeCameraSystem: inScript(call({ InputDeviceRef: DEVICE }, NOTHING,
      "Stores the device component and zeroes the look. Optional: the camera finds its own.")),
    ProcessLookInput: call({ InputDelta: VECTOR, DeltaTime: float() }, NOTHING,
      "Look input by hand, in place of the camera's own for this frame. X is yaw, and a positive Y looks down. Pass the frame's time for a stick, and 0.016 for mouse or touch."),
    UpdateCameraRotation: call({ DeltaTime: float() }, NOTHING,
      "Smooths the look now, in place of the camera's own step for this frame."),
    Recenter: call({}, NOTHING,
      "Swings the view behind the subject."),
    AddZoom: call({ Notches: float() }, NOTHING,
      "Zooms as the wheel does. Positive notches move the camera in."),
  },
  Aim: {
    GetAimRay: pure({}, { Origin: VECTOR, Direction: VECTOR },
      "The ray through the middle of the picture, free of impulses and of every shake. On a server, for another player and for an AI, it runs from the eyes along the pawn's aim."),
    IsAimRayPlausible: pure({ Origin: VECTOR, Direction: VECTOR, MaxDistance: advanced(float(-1)), MaxAngle: advanced(float(-1)) }, bool(),
      "For a server: whether this pawn's camera could have given the ray that a client sent. It must start within Max Distance (cm) of the subject's eyes and in sight of it, and point within Max Angle (degrees) of the control rotation. A limit below 0 is taken from the settings."),
    GetLookAtLocation: pure({}, VECTOR,
      "Where a head should look: at the lock-on target, or else along the look. Effects do not move it."),
    GetAimOffset: pure({}, ROTATOR,
      "The way from the pivot to that place, with yaw relative to the owner's facing: what an aim offset takes."),
  },
  View: {
    CutCamera: call({}, NOTHING,
      "Places the camera afresh, with all smoothing forgotten. Call it with a teleport."),
    CarryCamera: call({ From: struct("Transform"), To: struct("Transform") }, NOTHING,
      "Takes the camera through a portal with no cut: what stood at From now stands at To. Call it after moving the subject. It turns the control rotation too."),
    SaveCameraState: call({}, STRING,
      "The look, zoom, shoulder, parameters, and the modes and layers that code pushed, as one piece of text."),
    LoadCameraState: call({ Saved: STRING }, bool(),
      "Takes the text that Save Camera State gave, on any pawn, and cuts. A part that cannot be used is logged and left out. Returns false, and logs why, for any other text."),
    OnCut: event(WITH_REASON, "The view has jumped. The reason is Asked, Teleport or Mode, or else what left the arm no other way."),
  },
  Effects: {
    AddImpulse: call({ Push: VECTOR, Pitch: float(0), Yaw: float(0), InWorld: bool(false) }, NOTHING,
      "Knocks the view, which comes back by itself. Push is in cm: forward, right and up, or along the world's axes. The angles are in degrees."),
    AddShake: call({ Trauma: float() }, NOTHING,
      "Shakes the view. Trauma runs from 0 to 1, and adds up."),
    AddShakeAt: call({ Trauma: float(), Source: VECTOR, InnerRadius: float(), OuterRadius: float() }, NOTHING,
      "A shake that is felt in full within Inner Radius of the subject, and not at all past Outer Radius."),
    SetRoll: call({ Degrees: float() }, NOTHING,
      "Eases the view to this roll, and holds it there."),
    KickFieldOfView: call({ Degrees: float() }, NOTHING,
      "Widens the field of view for a moment. A negative kick narrows it."),
  },
  Water: {
    SetWaterSurface: call({ Point: VECTOR }, NOTHING,
      "Keeps the picture wholly above or below a surface that passes through this point, square to gravity."),
    ClearWaterSurface: call({}, NOTHING,
      "There is no water any more."),
    IsUnderwater: pure({}, bool(),
      "Whether the picture is below the surface."),
    OnWaterEntered: event(PLAIN, "The picture has gone under the surface."),
    OnWaterLeft: event(PLAIN, "The picture has come out above the surface."),
  },
  Settings: {
    SetPreferenceNumber: call({ Name: oneOf("JibLibrary:GetNumberPreferenceNames"), Value: float() }, bool(),
      "Sets one of the player's preferences. Returns false, and logs why, for a value out of range."),
    SetPreferenceFlag: call({ Name: oneOf("JibLibrary:GetFlagPreferenceNames"), Value: bool() }, bool(),
      "Turns one of the player's preferences on or off. Returns false, and logs why, for an unknown name."),
    GetPreferences: pure({}, STRING,
      "The player's preferences as one piece of text, for a save game."),
    LoadSettings: call({ Json: STRING }, bool(),
      "Replaces Camera Settings by the text of a settings file, such as the playground exports. Returns false, and logs why, for a faulty one."),
    LoadPreferences: call({ Saved: STRING }, bool(),
      "Takes the text that Get Preferences gave. Returns false, and logs why, for any other."),
  },
  Occluders: {
    Occluders: property(choice("EJibOccluders", "Off"), EDITABLE,
      "Looks for meshes between the camera and the subject, at two line traces a frame. Report lists their actors in Get Occluders. Fade also lowers the scalar parameter CameraFade of their materials."),
    OccluderOpacity: property(float(0.25), EDITABLE,
      "What CameraFade goes down to on an occluder.", { ...WHEN_FADING, ClampMax: 1 }),
    OccluderFadeTime: property(float(0.2), EDITABLE,
      "The seconds that an occluder takes to fade, and to come back.", { ...WHEN_FADING, Units: "s" }),
  },
  Recorder: {
    SaveRecording: call({ Name: STRING }, { ...STRING, label: "Path" },
      "Writes the last minute of play, with the collision that was near, to a new file under Saved/Jib, as Jib.Save does in the console. Returns its path, or logs why there is none and returns an empty string. Without a Name it takes the level's."),
    SetRecording: call({ On: bool(true) }, NOTHING,
      "Turns the recorder on or off. It starts on in every build but Shipping. Turning it off forgets what it holds."),
  },
  // AC_InputDevice's.
  Device: {
    IsGamepad: inScript(pure({}, bool(), "Whether the player used a gamepad last.")),
    IsTouch: inScript(pure({}, bool(), "Whether the player touched the screen last.")),
    ForcedDevice: inScript(property(STRING, "EditAnywhere", "Overrides detection. Empty detects.")),
  },
  // Between Jib's script and its C++. Graphs and the reference have none of them.
  Internal: {
    KeptObjects: property(array(object("UObject")), "Transient",
      "The objects that script keeps. The engine empties a property when its object is destroyed, where script's own reference would throw."),
    PassedActors: property(array(ACTOR), "Transient", "The actors that sweeps pass through."),
    ScriptAnswered: property(bool(false), "Transient", "Set by script in ReceiveBeginPlay."),
    GetSettingsRevision: native({}, int(),
      "Starts at 1 and grows when CameraSettings, BindLookInput, LookAction or Occluders has changed since the last call."),
    SetCameraState: native({ Pitch: float(), Yaw: float(), TargetPitch: float(), TargetYaw: float(), X: float(), Y: float() }, NOTHING,
      "Fills CameraState in one call, where script would cross the bridge for each field."),
    BeginNotifyLayer: hook({ Notify: int(), Name: STRING, Order: int(), BlendTime }, NOTHING,
      "A Jib Camera Layer notify has begun. Notify tells one from another."),
    EndNotifyLayer: hook({ Notify: int() }, NOTHING, "It has ended."),
    GetDebugText: hook({}, STRING, 'The lines to draw under "showdebug camera".'),
    RunCommand: hook({ Name: STRING, Argument: STRING }, STRING,
      "Does one of Jib's console commands. Returns a line for the screen, or nothing if no local player uses this camera."),
  },
};

export type NamedNode = Node & { name: string; section: string; category: string };

export const NODES: NamedNode[] = Object.entries(TABLE).flatMap(([section, rows]) => {
  const category = ["Component", "Internal"].includes(section) ? "Camera" : `Camera|${section}`;
  return Object.entries(rows).map(([name, row]) => ({ ...row, name, section, category }));
});

/** The members of UJibCameraBase. */
export const NATIVE_NODES = NODES.filter((node) => !node.inScript);
