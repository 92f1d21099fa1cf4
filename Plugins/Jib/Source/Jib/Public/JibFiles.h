#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "JibFiles.generated.h"

/** Script has no files of its own in a game. */
UCLASS()
class JIB_API UJibFiles : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** Writes Saved/Jib/Name in UTF-8, whole or not at all. Path is its full path, whether or not that went well. */
	UFUNCTION()
	static bool Save(const FString& Name, const FString& Text, FString& Path);
};
