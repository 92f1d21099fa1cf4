#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"
#include "JibCatalog.generated.h"

class AActor;

/** A number that a team's mode declares. */
USTRUCT()
struct JIB_API FJibDeclaredSetting
{
	GENERATED_BODY()

	UPROPERTY()
	FString Name;

	UPROPERTY()
	FString About;

	UPROPERTY()
	double Initial = 0;

	UPROPERTY()
	double Min = 0;

	UPROPERTY()
	double Max = 0;
};

/** What one class of actor's ModeModules export. */
USTRUCT()
struct JIB_API FJibDeclared
{
	GENERATED_BODY()

	UPROPERTY()
	FString OwnerClass;

	UPROPERTY()
	TArray<FString> Modes;

	UPROPERTY()
	TArray<FJibDeclaredSetting> Settings;
};

/** Fills the drop-downs of the Details panel. Script runs only in play, so what it declared last is kept with the user's editor settings. */
UCLASS(Config = EditorPerProjectUserSettings)
class JIB_API UJibCatalog : public UObject
{
	GENERATED_BODY()

public:
	/** Replaces what is known for the owner's class. It does nothing outside the editor. */
	UFUNCTION()
	static void Remember(AActor* Owner, FJibDeclared Declared);

	/** The built-in modes, the remembered ones, and the styles of every loaded camera and asset. */
	UFUNCTION()
	static TArray<FString> GetModeNames();

	UFUNCTION()
	static TArray<FString> GetSettingNames();

	static const FJibDeclaredSetting* FindSetting(const FString& Name);

private:
	UPROPERTY(Config)
	TArray<FJibDeclared> Known;
};
