#pragma once

#include "CoreMinimal.h"
#include "Camera/CameraModifier.h"
#include "JibLookFilter.generated.h"

class UInputAction;

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FJibLookEvent);

/** The camera's place in the controller's own turning, which comes before the pawn faces the view and moves. */
UCLASS(NotBlueprintable, HideDropdown)
class JIB_API UJibLookFilter : public UCameraModifier
{
	GENERATED_BODY()

public:
	/** While one of these has a value the controller's rotation input is dropped, so that a project's own handler does not turn the view a second time. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<UInputAction>> Actions;

	/** Drops that input whatever the actions say. */
	UPROPERTY(Transient)
	bool bDropsAll = false;

	/** Script reads the look input here, and sets the control rotation. */
	UPROPERTY(Transient)
	FJibLookEvent OnLook;

	virtual bool ProcessViewRotation(AActor* ViewTarget, float DeltaTime, FRotator& OutViewRotation, FRotator& OutDeltaRot) override;
};
