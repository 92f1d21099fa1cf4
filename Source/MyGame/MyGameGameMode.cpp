#include "MyGameGameMode.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "Engine/StaticMeshActor.h"
#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "Kismet/KismetSystemLibrary.h"
#include "UObject/ConstructorHelpers.h"
#include "UObject/SoftObjectPath.h"

AMyGameGameMode::AMyGameGameMode()
{
	const ConstructorHelpers::FObjectFinder<UStaticMesh> Finder(TEXT("/Engine/BasicShapes/Cube.Cube"));
	Cube = Finder.Object;
}

void AMyGameGameMode::InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage)
{
	Super::InitGame(MapName, Options, ErrorMessage);
	// A soft path, because Puerts writes this Blueprint only once the editor has run.
	const FSoftClassPath Path(TEXT("/Game/Blueprints/TypeScript/Blueprints/BP_MainCharacter.BP_MainCharacter_C"));
	if (UClass* CharacterClass = Path.TryLoadClass<APawn>())
	{
		DefaultPawnClass = CharacterClass;
		bFoundCharacter = true;
	}
}

void AMyGameGameMode::StartPlay()
{
	BuildCourse();
	Super::StartPlay();
	if (!bFoundCharacter)
	{
		const FString Message = TEXT("Jib: Puerts has not made BP_MainCharacter yet. Stop, and enter Puerts.Gen in the console.\n")
			TEXT("Then close the editor, delete ts_file_versions_info.json and open the project again. See docs/first-run.md.");
		UKismetSystemLibrary::PrintString(this, Message, true, true, FLinearColor::Red, 60.f);
	}
}

void AMyGameGameMode::BuildCourse()
{
	// A floor just under the map's own, and a wall behind the start.
	AddBox(FVector(0, 0, -52), FVector(6000, 6000, 100));
	AddBox(FVector(-800, 0, 200), FVector(40, 1200, 400));
	// A crawl space, 100 cm high, to the left.
	AddBox(FVector(0, -1000, 120), FVector(600, 600, 40));
	for (int32 Index = 0; Index < 5; ++Index)
	{
		// Stairs ahead and, to the right, a row of poles and a row of columns.
		AddBox(FVector(700 + 100 * Index, 0, 20 * (Index + 1)), FVector(100, 400, 40 * (Index + 1)));
		AddBox(FVector(-400 + 200 * Index, 700, 150), FVector(12, 12, 300));
		AddBox(FVector(-600 + 300 * Index, 1400, 200), FVector(80, 80, 400));
	}
	// A landing, and a ramp down from it.
	AddBox(FVector(1350, 0, 100), FVector(400, 400, 200));
	AddBox(FVector(1940, 0, 85), FVector(820, 400, 20), -14.5);
}

void AMyGameGameMode::AddBox(const FVector& Center, const FVector& Size, double Pitch)
{
	if (AStaticMeshActor* Box = GetWorld()->SpawnActor<AStaticMeshActor>(Center, FRotator(Pitch, 0, 0)))
	{
		// A static component refuses a new mesh during play.
		Box->SetMobility(EComponentMobility::Movable);
		Box->GetStaticMeshComponent()->SetStaticMesh(Cube);
		Box->SetActorScale3D(Size / 100);
	}
}
