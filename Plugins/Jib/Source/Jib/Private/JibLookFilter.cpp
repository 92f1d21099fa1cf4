#include "JibLookFilter.h"

#include "Camera/PlayerCameraManager.h"
#include "GameFramework/PlayerController.h"
#include "InputAction.h"
#include "JibLibrary.h"

bool UJibLookFilter::ProcessViewRotation(AActor* ViewTarget, float DeltaTime, FRotator& OutViewRotation, FRotator& OutDeltaRot)
{
	if (APlayerController* Player = CameraOwner ? CameraOwner->GetOwningPlayerController() : nullptr)
	{
		// The controller is about to overwrite its rotation with OutViewRotation.
		const FRotator Before = Player->GetControlRotation();
		OnLook.Broadcast();
		OutViewRotation += Player->GetControlRotation() - Before;

		bool bDrops = bDropsAll;
		for (const TObjectPtr<UInputAction>& Action : Actions)
		{
			bDrops = bDrops || !UJibLibrary::GetActionValue(Player, Action.Get()).IsZero();
		}
		if (bDrops)
		{
			OutDeltaRot = FRotator::ZeroRotator;
		}
	}
	return Super::ProcessViewRotation(ViewTarget, DeltaTime, OutViewRotation, OutDeltaRot);
}
