#pragma once

#include "CoreMinimal.h"
#include "Camera/CameraModifier.h"
#include "JibLookFilter.generated.h"

class UInputAction;

/** Drops the controller's rotation input while Action has a value, so that a project's own handler does not turn the view a second time. */
UCLASS()
class JIB_API UJibLookFilter : public UCameraModifier
{
	GENERATED_BODY()

public:
	UPROPERTY(Transient)
	TObjectPtr<UInputAction> Action;

	virtual bool ProcessViewRotation(AActor* ViewTarget, float DeltaTime, FRotator& OutViewRotation, FRotator& OutDeltaRot) override;
};
