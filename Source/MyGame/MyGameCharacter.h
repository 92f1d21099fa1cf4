#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "MyGameCharacter.generated.h"

class UStaticMeshComponent;

/** The class defaults of BP_MainCharacter, which TypeScript cannot set. The camera's pivot and uncrouching read them. */
UCLASS(Blueprintable)
class MYGAME_API AMyGameCharacter : public ACharacter
{
	GENERATED_BODY()

public:
	AMyGameCharacter();

	virtual void OnStartCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust) override;
	virtual void OnEndCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust) override;

private:
	UStaticMeshComponent* AddShape(FName ShapeName, const TCHAR* MeshPath);
	void FitShapesToCapsule();

	UPROPERTY(VisibleAnywhere, Category = "Body")
	TObjectPtr<UStaticMeshComponent> Trunk;

	UPROPERTY(VisibleAnywhere, Category = "Body")
	TObjectPtr<UStaticMeshComponent> Visor;
};
