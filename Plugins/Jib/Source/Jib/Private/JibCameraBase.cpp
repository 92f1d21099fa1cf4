#include "JibCameraBase.h"

#include "Camera/CameraComponent.h"
#include "Engine/Canvas.h"
#include "Engine/World.h"
#include "GameFramework/HUD.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "InputAction.h"
#include "JibMoveWatch.h"
#include "Kismet/KismetSystemLibrary.h"
#include "TimerManager.h"

UJibCameraBase::UJibCameraBase()
{
	// After the character has moved, and before the camera manager takes its view. UJibBridge::ReadSubject orders it within the group.
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.TickGroup = TG_PostPhysics;
	// For a photo mode. Script does nothing in a pause unless the mode in effect asks.
	PrimaryComponentTick.bTickEvenWhenPaused = true;
	bAutoActivate = true;
}

int32 UJibCameraBase::GetSettingsRevision()
{
	// Comparing here catches every writer: the Details panel, Blueprint, Sequencer and script.
	const bool bSame = !SettingsWatch.HasChanged(CameraSettings)
		&& BindLookInput == bKeptBindLookInput
		&& LookAction.Get() == KeptLookAction.Get()
		&& Occluders == KeptOccluders;
	if (Revision == 0 || !bSame)
	{
		bKeptBindLookInput = BindLookInput;
		KeptLookAction = LookAction.Get();
		KeptOccluders = Occluders;
		++Revision;
	}
	return Revision;
}

#if WITH_EDITOR
void UJibCameraBase::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	JibDetails::AfterEdit(CameraSettings, Event);
	Super::PostEditChangeProperty(Event);
}
#endif

void UJibCameraBase::SetCameraState(double Pitch, double Yaw, double TargetPitch, double TargetYaw, double X, double Y)
{
	const FVector Input(X, Y, 0);
	CameraState = FS_CameraState{Pitch, Yaw, TargetPitch, TargetYaw, Input, Input.Size()};
}

void UJibCameraBase::BeginPlay()
{
	Super::BeginPlay();
	if (GetNetMode() != NM_DedicatedServer)
	{
		AHUD::OnShowDebugInfo.AddUObject(this, &UJibCameraBase::DrawDebugPage);
		GetWorld()->GetTimerManager().SetTimer(AnswerTimer, this, &UJibCameraBase::ReportSilentScript, 1.f, false);
	}
}

void UJibCameraBase::TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	if (MoveWatch)
	{
		MoveWatch->Update(*this);
	}
}

void UJibCameraBase::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	AHUD::OnShowDebugInfo.RemoveAll(this);
	if (UWorld* World = GetWorld())
	{
		World->GetTimerManager().ClearTimer(AnswerTimer);
	}
	Super::EndPlay(EndPlayReason);
	// Only now: the game may save a recording as play ends.
	MoveWatch.Reset();
}

void UJibCameraBase::ReportSilentScript()
{
	if (!ScriptAnswered)
	{
		const FString Message = TEXT("Jib: AC_Camera's script is not running. Look for a Puerts error in the Output Log.\n")
			TEXT("To find the cause, run \"jib doctor\" on the project's folder.");
		UKismetSystemLibrary::PrintString(this, Message, true, true, FLinearColor::Red, 60.f, FName(TEXT("JibScript")));
	}
}

void UJibCameraBase::DrawDebugPage(AHUD* Hud, UCanvas* Canvas, const FDebugDisplayInfo& Info, float& LineHeight, float& Y)
{
	// The engine calls this for every HUD of every world, whatever the category.
	const APlayerController* Player = Hud->GetOwningPlayerController();
	const bool bOurs = Player && (Player->GetPawn() == GetOwner() || Player->GetViewTarget() == GetOwner());
	if (!bOurs || !Hud->ShouldDisplayDebug(FName(TEXT("Camera"))))
	{
		return;
	}
	TArray<FString> Lines;
	GetDebugText().ParseIntoArrayLines(Lines);
	Canvas->DisplayDebugManager.SetDrawColor(FColor::Cyan);
	for (const FString& Line : Lines)
	{
		Canvas->DisplayDebugManager.DrawString(Line);
	}
}
