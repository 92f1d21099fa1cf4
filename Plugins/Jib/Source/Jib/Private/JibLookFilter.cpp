#include "JibLookFilter.h"

#include "Camera/PlayerCameraManager.h"
#include "InputAction.h"
#include "JibLibrary.h"

bool UJibLookFilter::ProcessViewRotation(AActor* ViewTarget, float DeltaTime, FRotator& OutViewRotation, FRotator& OutDeltaRot)
{
	if (CameraOwner && !UJibLibrary::GetActionValue(CameraOwner->GetOwningPlayerController(), Action.Get()).IsZero())
	{
		OutDeltaRot = FRotator::ZeroRotator;
	}
	return Super::ProcessViewRotation(ViewTarget, DeltaTime, OutViewRotation, OutDeltaRot);
}
