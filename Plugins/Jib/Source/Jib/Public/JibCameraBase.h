#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "Engine/TimerHandle.h"
#include "JibSettings.h"
#include "JibCameraBase.generated.h"

class AActor;
class AHUD;
class FDebugDisplayInfo;
class UCameraComponent;
class UCanvas;
class UInputAction;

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

	/** A preset supplies every field that is still at its default. An edited field wins, and the player's preferences come last. */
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

	/** Looks for meshes between the camera and the subject, at two line traces a frame. Report lists their actors in Get Occluders. Fade also lowers the scalar parameter CameraFade of their materials. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera|Occluders")
	EJibOccluders Occluders = EJibOccluders::Off;

	/** What CameraFade goes down to on an occluder. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera|Occluders", meta = (ClampMin = "0", ClampMax = "1", EditCondition = "Occluders == EJibOccluders::Fade"))
	double OccluderOpacity = 0.25;

	/** The seconds that an occluder takes to fade, and to come back. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera|Occluders", meta = (ClampMin = "0", Units = "s", EditCondition = "Occluders == EJibOccluders::Fade"))
	double OccluderFadeTime = 0.2;

	/** While "showdebug camera" is on, also draws the arm and its probes in the world. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, AdvancedDisplay, Category = "Camera")
	bool DrawArm = false;

	/** The camera component that Jib places, while it serves a player. Put post-process settings on it. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = "Camera")
	TObjectPtr<UCameraComponent> ViewCamera;

	/** The actor that Set Target, Lock On or Switch Target chose last. */
	UPROPERTY(Transient, BlueprintReadWrite, Category = "Camera|Lock-On")
	TObjectPtr<AActor> LockOnTarget;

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

	/** The lines to draw under "showdebug camera". */
	UFUNCTION(BlueprintImplementableEvent, Category = "Camera")
	FString GetDebugText();

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	void ReportSilentScript();
	void DrawDebugPage(AHUD* Hud, UCanvas* Canvas, const FDebugDisplayInfo& Info, float& LineHeight, float& Y);

	int32 Revision = 0;
	FS_CameraSettings KeptSettings;
	bool bKeptBindLookInput = true;
	TWeakObjectPtr<UInputAction> KeptLookAction;
	EJibOccluders KeptOccluders = EJibOccluders::Off;
	FTimerHandle AnswerTimer;
};
