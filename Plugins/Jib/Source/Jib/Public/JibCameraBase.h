#pragma once

#include "CoreMinimal.h"
#include "Components/ActorComponent.h"
#include "Engine/TimerHandle.h"
#include "JibSettings.h"
#include "JibCameraBase.generated.h"

class AHUD;
class FDebugDisplayInfo;
class UCanvas;
class UInputAction;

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

	/** Modules that export your own modes, by their paths under Content/JavaScript, such as Game/CameraModes. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Camera")
	TArray<FString> ModeModules;

	/** Set by script in ReceiveBeginPlay. */
	UPROPERTY(Transient)
	bool ScriptAnswered = false;

	/** Starts at 1 and grows when CameraSettings, BindLookInput or LookAction has changed since the last call. */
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
	FTimerHandle AnswerTimer;
};
