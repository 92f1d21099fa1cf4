#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "JibTags.generated.h"

class AActor;

/** The gameplay tags of an actor, its components, and a pawn's player state and its components: an ability system may be on either. */
UCLASS()
class JIB_API UJibTags : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Changes with the tags, and is 0 for none. The engine has no event for that. */
	UFUNCTION()
	static int32 HashTags(AActor* Actor);

	/** Without their parents. */
	UFUNCTION()
	static TArray<FString> ReadTags(AActor* Actor);
};
