#include "Engine/World.h"
#include "HAL/IConsoleManager.h"
#include "JibCameraBase.h"
#include "Kismet/KismetSystemLibrary.h"
#include "UObject/UObjectIterator.h"

namespace JibConsole
{
	/** Script does the work and logs it. A camera that no local player uses gives no answer. */
	static void Run(const TArray<FString>& Arguments, UWorld* World, const TCHAR* Command, bool bForEachPlayer)
	{
		bool bAnswered = false;
		for (TObjectIterator<UJibCameraBase> It; It && (bForEachPlayer || !bAnswered); ++It)
		{
			if (!It->HasBegunPlay() || It->GetWorld() != World)
			{
				continue;
			}
			const FString Answer = It->RunCommand(Command, FString::Join(Arguments, TEXT(" ")));
			if (!Answer.IsEmpty())
			{
				bAnswered = true;
				UKismetSystemLibrary::PrintString(World, Answer, true, false, FLinearColor::White, 10.f);
			}
		}
		if (!bAnswered)
		{
			UE_LOG(LogConsoleResponse, Warning, TEXT("Jib.%s needs a running game, in which a local player uses an AC_Camera."), Command);
		}
	}

	static FAutoConsoleCommandWithWorldAndArgs Save(TEXT("Jib.Save"),
		TEXT("Jib.Save [name]: writes what the camera has recorded to Saved/Jib, for jib play and jib run."),
		FConsoleCommandWithWorldAndArgsDelegate::CreateLambda([](const TArray<FString>& Arguments, UWorld* World) { Run(Arguments, World, TEXT("Save"), true); }));

	static FAutoConsoleCommandWithWorldAndArgs ExportLevel(TEXT("Jib.ExportLevel"),
		TEXT("Jib.ExportLevel [metres]: writes the loaded level's collision, or that within so many metres of the player, to Saved/Jib, for jib check."),
		FConsoleCommandWithWorldAndArgsDelegate::CreateLambda([](const TArray<FString>& Arguments, UWorld* World) { Run(Arguments, World, TEXT("ExportLevel"), false); }));
}
