#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "JibLibrary.generated.h"

class APlayerController;
class UInputAction;
class UInputMappingContext;
class UPrimitiveComponent;

/** Engine calls that are not reflected, so that script cannot make them itself. */
UCLASS()
class JIB_API UJibLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** The action's value in this frame. Zero unless its triggers have fired, and while the pawn's input is disabled. */
	UFUNCTION()
	static FVector GetActionValue(APlayerController* Player, UInputAction* Action);

	/** Maps a key. Axis 1 or 2 moves a one-axis key's value onto Y or Z; then it is multiplied by Scale. Set the action's ValueType first. */
	UFUNCTION()
	static void MapKey(UInputMappingContext* Context, UInputAction* Action, FName Key, int32 Axis, FVector Scale);

	/** Takes a mesh out of one player's picture, or puts it back. Unlike owner-no-see, it does not ask who owns the mesh. */
	UFUNCTION()
	static void HideFromPlayer(APlayerController* Player, UPrimitiveComponent* Mesh, bool bHidden);

	/** Tells the renderer whether the view moves in a pause, for motion blur and temporal effects. Returns what it was told before. */
	UFUNCTION()
	static bool SetCameraMovesInPause(APlayerController* Player, bool bMoves);

	// The editor's drop-downs. Script does not run there.

	UFUNCTION()
	static TArray<FString> GetNumberPreferenceNames();

	UFUNCTION()
	static TArray<FString> GetFlagPreferenceNames();

	UFUNCTION()
	static TArray<FString> GetDeviceNames();
};
