#pragma once

#include "CoreMinimal.h"
#include "GameFramework/GameModeBase.h"
#include "MyGameGameMode.generated.h"

class UStaticMesh;

/** Plays BP_MainCharacter on a course of cubes, so that the sample needs no saved map. */
UCLASS()
class MYGAME_API AMyGameGameMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AMyGameGameMode();

	virtual void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage) override;
	virtual void StartPlay() override;

private:
	void BuildCourse();
	void AddBox(const FVector& Center, const FVector& Size, double Pitch = 0);

	UPROPERTY()
	TObjectPtr<UStaticMesh> Cube;

	bool bFoundCharacter = false;
};
