#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "Engine/TimerHandle.h"
#include "JibDetails.h"
#include "JibCameraBase.generated.h"

class AHUD;
class FDebugDisplayInfo;
class UCanvas;

// Made from the table of nodes, tools/nodes/table.ts, by `npm run generate`. Do not edit.

class AActor;
class UCameraComponent;
class UInputAction;
class UObject;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FJibEvent);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FJibReasonEvent, const FString&, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(FJibEndedEvent, const FString&, Name, int32, Handle, const FString&, Reason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FJibStartedEvent, const FString&, Name, int32, Handle);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FJibTargetEvent, const FString&, Name, const FString&, Reason);

// End of what is made.

UENUM(BlueprintType)
enum class EJibOccluders : uint8
{
	Off = 0,
	Report = 1,
	Fade = 2,
};

/** What AC_Camera cannot declare in TypeScript: structs, defaults and a tick group. Add AC_Camera, not this. */
UCLASS(Abstract, Blueprintable, ClassGroup = Camera, meta = (BlueprintSpawnableComponent))
class JIB_API UJibCameraBase : public UActorComponent
{
	GENERATED_BODY()

public:
	UJibCameraBase();

	// Made from the table of nodes too. AC_Camera's script implements the events.

	/** A preset supplies every field that is not ticked, and the player's preferences come last. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera")
	FS_CameraSettings CameraSettings;

	/** The look angles and the latest input, during play. */
	UPROPERTY(Transient, VisibleInstanceOnly, BlueprintReadOnly, Category = "Camera")
	FS_CameraState CameraState;

	/** Reads look input by itself. Turn it off to call ProcessLookInput by hand. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera")
	bool BindLookInput = true;

	/** The project's own look action. If empty, Jib maps the mouse and the right stick itself and hides them from contexts of lower priority. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera")
	TObjectPtr<UInputAction> LookAction;

	/** Script modules with your modes, without the ending: a path from the folder that holds Jib's Camera folder, or from your TypeScript root. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Camera")
	TArray<FString> ModeModules;

	/** While "showdebug camera" is on, also draws the arm and its probes in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Camera")
	bool DrawArm = false;

	/** The camera component that Jib places, while it serves a player. Put post-process settings on it. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Camera")
	TObjectPtr<UCameraComponent> ViewCamera;

	/** Pushes a mode or a style. The highest priority is in effect, and among equals the latest. Returns 0 for an unknown name. A Blend Time below 0 takes the setting, and 0 cuts. With Restore View, the player looks as before once it ends. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes", meta = (ReturnDisplayName = "Handle", AdvancedDisplay = "RestoreView"))
	int32 PushCameraMode(UPARAM(meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames")) const FString& Name, int32 Priority = 0, double BlendTime = -1, bool RestoreView = false);

	/** As Push Camera Mode, for a mode that should see only these of the named targets, such as Group. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes", meta = (ReturnDisplayName = "Handle"))
	int32 PushCameraModeWithTargets(UPARAM(meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames")) const FString& Name, const TArray<FString>& Targets, int32 Priority = 0, double BlendTime = -1);

	/** Rides the actor's spline, or stands at an actor that has none, and moves with it. With Duration 0 it follows the subject's progress. A Blend Time below 0 takes the setting, and 0 cuts. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes", meta = (ReturnDisplayName = "Handle"))
	int32 PushCameraRail(AActor* Rail, double Duration = 0, int32 Priority = 0, double BlendTime = -1);

	/** Runs a mode or a style on top of the mode in effect. Layers run from the lowest order up. Returns 0 for an unknown name. A Blend Time below 0 takes the setting. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes", meta = (ReturnDisplayName = "Handle"))
	int32 PushLayer(UPARAM(meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames")) const FString& Name, int32 Order = 0, double BlendTime = -1);

	/** As Push Layer, for a layer that should see only these of the named targets, such as Hint or AimAssist. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes", meta = (ReturnDisplayName = "Handle"))
	int32 PushLayerWithTargets(UPARAM(meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames")) const FString& Name, const TArray<FString>& Targets, int32 Order = 0, double BlendTime = -1);

	/** Ends a mode or a layer. Releasing a handle twice is harmless. With a Blend Time below 0 it leaves as it came. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes")
	void ReleaseHandle(int32 Handle, double BlendTime = -1);

	/** Whether that mode or layer has neither been released nor finished. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Modes")
	bool IsHandleActive(int32 Handle) const;

	/** The name of the mode in effect. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Modes")
	FString GetCurrentMode() const;

	/** Sets a number that rules, styles and modes can go by. Until it is set, its name is taken for a gameplay tag. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes")
	void SetParameter(const FString& Name, double Value);

	/** Rolls (above 0 to the right) and zooms (above 0 in) a flying camera until it is set to 0 again, from keys of your own. Each runs from -1 to 1. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes")
	void SetFlyLens(double Roll, double Zoom);

	/** Tells modes and styles whether the player is aiming. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes")
	void SetAiming(bool Aiming);

	/** Moves a shoulder camera to the other side. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Modes")
	void SwapShoulder();

	/** A mode has been pushed. It may be below one of a higher priority. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Modes")
	FJibStartedEvent OnModeStarted;

	/** A mode has been released, or has finished by itself. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Modes")
	FJibEndedEvent OnModeEnded;

	/** Another mode is now in effect. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Modes")
	FJibStartedEvent OnModeChanged;

	/** A layer has been pushed. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Modes")
	FJibStartedEvent OnLayerStarted;

	/** A layer has been released, or has finished by itself. It may still be fading out. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Modes")
	FJibEndedEvent OnLayerEnded;

	/** Has the camera follow that actor, or its socket or bone, and pass through it. No actor means the owner, and so does one that has been destroyed. A Blend Time below 0 takes the setting, and 0 cuts. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Subject")
	void SetSubject(AActor* Actor, FName Socket = NAME_None, double BlendTime = -1);

	/** The actor that the camera follows. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Subject")
	AActor* GetSubject() const;

	/** How far the camera is outside the subject's capsule, in cm. Below 0 it is inside. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Subject")
	double GetSubjectDistance() const;

	/** Gives modes an actor under a name, with its place, velocity, facing and size. No actor removes the name, as destroying the actor does. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Subject")
	void SetNamedTarget(const FString& Name, AActor* Actor);

	/** The actors whose meshes hide the subject. Empty while the property Occluders is Off. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Subject")
	TArray<AActor*> GetOccluders() const;

	/** A group has let go of a named target that no longer fits in the picture. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Subject")
	FJibTargetEvent OnTargetLost;

	/** Whether a lock-on is under way. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Lock-On")
	bool HasLockOn() const;

	/** Sets the actor that modes see as the target, and pushes no mode. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Lock-On")
	void SetTarget(AActor* Target);

	/** Locks on to an actor or, given none, to the one tagged CameraTarget that is most in front, taking one in sight first. Returns false if there is none, or a mode of a higher priority is in effect. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Lock-On")
	bool LockOn(AActor* Target);

	/** Moves to the next actor tagged CameraTarget on the right (Direction above 0) or on the left. Returns false if there is none. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Lock-On")
	bool SwitchTarget(double Direction);

	/** Ends the lock-on. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Lock-On")
	void ReleaseLockOn();

	/** The lock-on has let go by itself. Release Lock On does not raise this. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Lock-On")
	FJibReasonEvent OnLockOnLost;

	/** The actor that Set Target, Lock On or Switch Target chose last. */
	UPROPERTY(Transient, BlueprintReadWrite, Category = "Camera|Lock-On")
	TObjectPtr<AActor> LockOnTarget;

	/** Turns the view by exactly so many degrees, past sensitivity, curve and smoothing, as a gyro does. A positive pitch looks up. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Look")
	void AddLookDegrees(double Yaw, double Pitch);

	/** Where the player looks, in the world, without tilt or effects. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Look")
	FRotator GetCameraRotation() const;

	/** Whether the player's look input is turning the view. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Look")
	bool IsCameraRotating() const;

	/** The directions for Add Movement Input. They are square to gravity, and keep their meaning while a direction is held across a change of camera. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Look")
	void GetMovementAxes(FVector& Forward, FVector& Right) const;

	/** Look input by hand, in place of the camera's own for this frame. X is yaw, and a positive Y looks down. Pass the frame's time for a stick, and 0.016 for mouse or touch. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Look")
	void ProcessLookInput(FVector InputDelta, double DeltaTime);

	/** Smooths the look now, in place of the camera's own step for this frame. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Look")
	void UpdateCameraRotation(double DeltaTime);

	/** Swings the view behind the subject. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Look")
	void Recenter();

	/** Zooms as the wheel does. Positive notches move the camera in. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Look")
	void AddZoom(double Notches);

	/** The ray through the middle of the picture, free of impulses and of every shake. On a server, for another player and for an AI, it runs from the eyes along the pawn's aim. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Aim")
	void GetAimRay(FVector& Origin, FVector& Direction) const;

	/** For a server: whether this pawn's camera could have given the ray that a client sent. It must start within Max Distance (cm) of the subject's eyes and in sight of it, and point within Max Angle (degrees) of the control rotation. A limit below 0 is taken from the settings. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Aim", meta = (AdvancedDisplay = "MaxDistance,MaxAngle"))
	bool IsAimRayPlausible(FVector Origin, FVector Direction, double MaxDistance = -1, double MaxAngle = -1) const;

	/** Where a head should look: at the lock-on target, or else along the look. Effects do not move it. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Aim")
	FVector GetLookAtLocation() const;

	/** The way from the pivot to that place, with yaw relative to the owner's facing: what an aim offset takes. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Aim")
	FRotator GetAimOffset() const;

	/** Places the camera afresh, with all smoothing forgotten. Call it with a teleport. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|View")
	void CutCamera();

	/** Takes the camera through a portal with no cut: what stood at From now stands at To. Call it after moving the subject. It turns the control rotation too. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|View")
	void CarryCamera(FTransform From, FTransform To);

	/** The look, zoom, shoulder, parameters, and the modes and layers that code pushed, as one piece of text. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|View")
	FString SaveCameraState();

	/** Takes the text that Save Camera State gave, on any pawn, and cuts. A part that cannot be used is logged and left out. Returns false, and logs why, for any other text. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|View")
	bool LoadCameraState(const FString& Saved);

	/** The view has jumped. The reason is Asked, Teleport or Mode, or else what left the arm no other way. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|View")
	FJibReasonEvent OnCut;

	/** Knocks the view, which comes back by itself. Push is in cm: forward, right and up, or along the world's axes. The angles are in degrees. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Effects")
	void AddImpulse(FVector Push, double Pitch = 0, double Yaw = 0, bool InWorld = false);

	/** Shakes the view. Trauma runs from 0 to 1, and adds up. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Effects")
	void AddShake(double Trauma);

	/** A shake that is felt in full within Inner Radius of the subject, and not at all past Outer Radius. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Effects")
	void AddShakeAt(double Trauma, FVector Source, double InnerRadius, double OuterRadius);

	/** Eases the view to this roll, and holds it there. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Effects")
	void SetRoll(double Degrees);

	/** Widens the field of view for a moment. A negative kick narrows it. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Effects")
	void KickFieldOfView(double Degrees);

	/** Keeps the picture wholly above or below a surface that passes through this point, square to gravity. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Water")
	void SetWaterSurface(FVector Point);

	/** There is no water any more. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Water")
	void ClearWaterSurface();

	/** Whether the picture is below the surface. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Water")
	bool IsUnderwater() const;

	/** The picture has gone under the surface. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Water")
	FJibEvent OnWaterEntered;

	/** The picture has come out above the surface. */
	UPROPERTY(BlueprintAssignable, Category = "Camera|Water")
	FJibEvent OnWaterLeft;

	/** Sets one of the player's preferences. Returns false, and logs why, for a value out of range. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Settings")
	bool SetPreferenceNumber(UPARAM(meta = (GetOptions = "/Script/Jib.JibLibrary:GetNumberPreferenceNames")) const FString& Name, double Value);

	/** Turns one of the player's preferences on or off. Returns false, and logs why, for an unknown name. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Settings")
	bool SetPreferenceFlag(UPARAM(meta = (GetOptions = "/Script/Jib.JibLibrary:GetFlagPreferenceNames")) const FString& Name, bool Value);

	/** The player's preferences as one piece of text, for a save game. */
	UFUNCTION(BlueprintPure, BlueprintImplementableEvent, Category = "Camera|Settings")
	FString GetPreferences() const;

	/** Replaces Camera Settings by the text of a settings file, such as the playground exports. Returns false, and logs why, for a faulty one. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Settings")
	bool LoadSettings(const FString& Json);

	/** Takes the text that Get Preferences gave. Returns false, and logs why, for any other. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Settings")
	bool LoadPreferences(const FString& Saved);

	/** Looks for meshes between the camera and the subject, at two line traces a frame. Report lists their actors in Get Occluders. Fade also lowers the scalar parameter CameraFade of their materials. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera|Occluders")
	EJibOccluders Occluders = EJibOccluders::Off;

	/** What CameraFade goes down to on an occluder. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera|Occluders", meta = (ClampMin = "0", EditCondition = "Occluders == EJibOccluders::Fade", ClampMax = "1"))
	double OccluderOpacity = 0.25;

	/** The seconds that an occluder takes to fade, and to come back. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera|Occluders", meta = (ClampMin = "0", EditCondition = "Occluders == EJibOccluders::Fade", Units = "s"))
	double OccluderFadeTime = 0.2;

	/** Writes the last minute of play, with the collision that was near, to a new file under Saved/Jib, as Jib.Save does in the console. Returns its path, or logs why there is none and returns an empty string. Without a Name it takes the level's. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Recorder", meta = (ReturnDisplayName = "Path"))
	FString SaveRecording(const FString& Name);

	/** Turns the recorder on or off. It starts on in every build but Shipping. Turning it off forgets what it holds. */
	UFUNCTION(BlueprintCallable, BlueprintImplementableEvent, Category = "Camera|Recorder")
	void SetRecording(bool On = true);

	/** The objects that script keeps. The engine empties a property when its object is destroyed, where script's own reference would throw. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<UObject>> KeptObjects;

	/** The actors that sweeps pass through. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<AActor>> PassedActors;

	/** Set by script in ReceiveBeginPlay. */
	UPROPERTY(Transient)
	bool ScriptAnswered = false;

	/** Starts at 1 and grows when CameraSettings, BindLookInput, LookAction or Occluders has changed since the last call. */
	UFUNCTION()
	int32 GetSettingsRevision();

	/** Fills CameraState in one call, where script would cross the bridge for each field. */
	UFUNCTION()
	void SetCameraState(double Pitch, double Yaw, double TargetPitch, double TargetYaw, double X, double Y);

	/** A Jib Camera Layer notify has begun. Notify tells one from another. */
	UFUNCTION(BlueprintImplementableEvent, Category = "Camera")
	void BeginNotifyLayer(int32 Notify, const FString& Name, int32 Order, double BlendTime = -1);

	/** It has ended. */
	UFUNCTION(BlueprintImplementableEvent, Category = "Camera")
	void EndNotifyLayer(int32 Notify);

	/** The lines to draw under "showdebug camera". */
	UFUNCTION(BlueprintImplementableEvent, Category = "Camera")
	FString GetDebugText();

	/** Does one of Jib's console commands. Returns a line for the screen, or nothing if no local player uses this camera. */
	UFUNCTION(BlueprintImplementableEvent, Category = "Camera")
	FString RunCommand(const FString& Name, const FString& Argument);

	// End of what is made.

	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

	/** Set by UJibCollision::Watch. */
	TSharedPtr<class FJibMoveWatch> MoveWatch;

#if WITH_EDITOR
	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;
#endif

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	void ReportSilentScript();
	void DrawDebugPage(AHUD* Hud, UCanvas* Canvas, const FDebugDisplayInfo& Info, float& LineHeight, float& Y);

	int32 Revision = 0;
	FJibSettingsWatch SettingsWatch;
	bool bKeptBindLookInput = true;
	TWeakObjectPtr<UInputAction> KeptLookAction;
	EJibOccluders KeptOccluders = EJibOccluders::Off;
	FTimerHandle AnswerTimer;
};
