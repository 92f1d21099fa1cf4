#include "JibViewFilter.h"

#include "Camera/CameraComponent.h"
#include "Camera/CameraTypes.h"
#include "Camera/PlayerCameraManager.h"
#include "JibPostProcess.h"

UJibViewFilter::UJibViewFilter()
{
	// The highest runs last. A modifier's place is fixed when it is added, so script could not set this.
	Priority = 255;
}

void UJibViewFilter::CorrectView(double X, double Y, double Z, double FieldOfView)
{
	CorrectedLocation = FVector(X, Y, Z);
	CorrectedFieldOfView = static_cast<float>(FieldOfView);
}

bool UJibViewFilter::ModifyCamera(float DeltaTime, FMinimalViewInfo& InOutPOV)
{
	const UCameraComponent* Placed = Camera.Get();
	if (CameraOwner && Placed)
	{
		// In a blend the modifiers run once for each target, and only the view's address tells for which.
		const FTViewTarget& Current = CameraOwner->ViewTarget;
		const FTViewTarget& Pending = CameraOwner->PendingViewTarget;
		const AActor* Owner = Placed->GetOwner();
		const bool bIsPending = &InOutPOV == &Pending.POV;
		const bool bIsOurs = (bIsPending ? Pending : Current).Target == Owner;

		if (bViewed != (CameraOwner->GetViewTarget() == Owner))
		{
			const FVector Location = Placed->GetComponentLocation();
			const FRotator Rotation = Placed->GetComponentRotation();
			const float FieldOfView = Placed->FieldOfView;
			OnViewTargetChanged.Broadcast();
			if (bIsOurs)
			{
				InOutPOV.Location += Placed->GetComponentLocation() - Location;
				InOutPOV.Rotation += Placed->GetComponentRotation() - Rotation;
				InOutPOV.FOV += Placed->FieldOfView - FieldOfView;
			}
		}

		if (bIsOurs && (!InOutPOV.Location.Equals(Placed->GetComponentLocation()) || InOutPOV.FOV > Placed->FieldOfView))
		{
			CorrectedLocation = InOutPOV.Location;
			CorrectedFieldOfView = InOutPOV.FOV;
			OnModified.Broadcast(InOutPOV.Location.X, InOutPOV.Location.Y, InOutPOV.Location.Z, InOutPOV.FOV);
			InOutPOV.Location = CorrectedLocation;
			InOutPOV.FOV = CorrectedFieldOfView;
		}

		// The manager empties its post-process blends before each run of the modifiers, so only the last run counts.
		float Share = bIsOurs && !Pending.Target ? 1 : 0;

		// The pending target's view is taken last, when the blend's clock has already moved on.
		if (bIsPending && (bIsOurs || Current.Target == Owner))
		{
			const FViewTargetTransitionParams& Blend = CameraOwner->BlendParams;
			const float ToGo = CameraOwner->BlendTimeToGo;
			const float Alpha = ToGo > 0 && Blend.BlendTime > 0 ? Blend.GetBlendAlpha(1 - ToGo / Blend.BlendTime) : 1;
			const FVector Eye = FMath::Lerp(Current.POV.Location, InOutPOV.Location, Alpha);
			OnBlended.Broadcast(Eye.X, Eye.Y, Eye.Z);
			Share = bIsOurs ? Alpha : 1 - Alpha;
		}

		if (PostProcess)
		{
			PostProcess->AddTo(*CameraOwner, Share);
		}
	}
	return Super::ModifyCamera(DeltaTime, InOutPOV);
}
