#include "MyGameCharacter.h"

#include "Components/CapsuleComponent.h"
#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "UObject/ConstructorHelpers.h"

AMyGameCharacter::AMyGameCharacter()
{
	PrimaryActorTick.bCanEverTick = true;
	bUseControllerRotationYaw = false;
	GetCapsuleComponent()->InitCapsuleSize(42.f, 96.f);
	BaseEyeHeight = 64.f;
	CrouchedEyeHeight = 32.f;

	UCharacterMovementComponent* Movement = GetCharacterMovement();
	Movement->SetCrouchedHalfHeight(42.f);
	Movement->MaxWalkSpeed = 600.f;
	Movement->MaxWalkSpeedCrouched = 300.f;
	Movement->MaxStepHeight = 45.f;
	Movement->JumpZVelocity = 700.f;
	Movement->AirControl = 0.35f;
	Movement->NavAgentProps.bCanCrouch = true;
	Movement->bCanWalkOffLedgesWhenCrouching = true;
	Movement->bOrientRotationToMovement = true;
	// Script reads input in Tick, and makes movement wait for it. The default order would close a cycle at BeginPlay.
	Movement->bTickBeforeOwner = false;

	Trunk = AddShape(TEXT("Trunk"), TEXT("/Engine/BasicShapes/Cylinder.Cylinder"));
	Visor = AddShape(TEXT("Visor"), TEXT("/Engine/BasicShapes/Cube.Cube"));
	FitShapesToCapsule();
}

void AMyGameCharacter::OnStartCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust)
{
	Super::OnStartCrouch(HalfHeightAdjust, ScaledHalfHeightAdjust);
	FitShapesToCapsule();
}

void AMyGameCharacter::OnEndCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust)
{
	Super::OnEndCrouch(HalfHeightAdjust, ScaledHalfHeightAdjust);
	FitShapesToCapsule();
}

UStaticMeshComponent* AMyGameCharacter::AddShape(FName ShapeName, const TCHAR* MeshPath)
{
	const ConstructorHelpers::FObjectFinder<UStaticMesh> Finder(MeshPath);
	UStaticMeshComponent* Shape = CreateDefaultSubobject<UStaticMeshComponent>(ShapeName);
	Shape->SetupAttachment(GetCapsuleComponent());
	Shape->SetStaticMesh(Finder.Object);
	Shape->SetCollisionProfileName(TEXT("NoCollision"));
	return Shape;
}

void AMyGameCharacter::FitShapesToCapsule()
{
	// The engine's shapes are 100 cm across.
	const double HalfHeight = GetCapsuleComponent()->GetUnscaledCapsuleHalfHeight();
	Trunk->SetRelativeScale3D(FVector(0.6, 0.6, HalfHeight / 50));
	Visor->SetRelativeScale3D(FVector(0.3, 0.44, 0.14));
	Visor->SetRelativeLocation(FVector(27, 0, HalfHeight - 25));
}
