#pragma once

#include "CoreMinimal.h"
#include "Camera/CameraModifier.h"
#include "JibViewFilter.generated.h"

class UCameraComponent;
class UJibPostProcess;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FJibViewTargetEvent);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(FJibModifiedEvent, double, X, double, Y, double, Z, double, FieldOfView);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(FJibBlendedEvent, double, X, double, Y, double, Z);

/** The camera's place after all other camera modifiers. It calls script only when the view is not as script left it. */
UCLASS(NotBlueprintable, HideDropdown)
class JIB_API UJibViewFilter : public UCameraModifier
{
	GENERATED_BODY()

public:
	UJibViewFilter();

	/** The camera component that script places. */
	UPROPERTY(Transient)
	TObjectPtr<UCameraComponent> Camera;

	/** What goes over that camera's post-process settings, if anything does. */
	UPROPERTY(Transient)
	TObjectPtr<UJibPostProcess> PostProcess;

	/** Whether its owner was the view target when script last placed it. */
	UPROPERTY(Transient)
	bool bViewed = false;

	/** That has changed since. Script may place the camera again, and the view follows it. */
	UPROPERTY(Transient)
	FJibViewTargetEvent OnViewTargetChanged;

	/** The camera's view has been moved or widened. Script answers with CorrectView. */
	UPROPERTY(Transient)
	FJibModifiedEvent OnModified;

	/** Where the player's view will be in this frame of a blend to or from the camera's owner. */
	UPROPERTY(Transient)
	FJibBlendedEvent OnBlended;

	UFUNCTION()
	void CorrectView(double X, double Y, double Z, double FieldOfView);

	virtual bool ModifyCamera(float DeltaTime, FMinimalViewInfo& InOutPOV) override;

private:
	FVector CorrectedLocation = FVector::ZeroVector;
	float CorrectedFieldOfView = 0;
};
