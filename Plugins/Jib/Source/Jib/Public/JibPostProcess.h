#pragma once

#include "CoreMinimal.h"
#include "JibStyle.h"
#include "UObject/Object.h"
#include "JibPostProcess.generated.h"

class APlayerCameraManager;

/** Post-process settings that go over a camera's own, each with a weight. The game's settings are never written. */
UCLASS()
class JIB_API UJibPostProcess : public UObject
{
	GENERATED_BODY()

public:
	/** Keeps a copy. One that script kept would not hold on to its materials and textures. */
	UFUNCTION()
	void Define(int32 Slot, const FJibStyle& Style);

	/** Places apply from the highest down, so place 0 has the last word. A weight of 0 empties one. */
	UFUNCTION()
	void Show(int32 Place, int32 Slot, double Weight);

	/** Share is the camera's part of the player's view. */
	void AddTo(APlayerCameraManager& Manager, float Share);

private:
	UPROPERTY(Transient)
	TArray<FJibStyle> Styles;

	TArray<TPair<int32, float>> Places;
};
