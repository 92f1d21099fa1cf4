#include "JibBridge.h"

#include "Camera/CameraComponent.h"
#include "Camera/PlayerCameraManager.h"
#include "CollisionQueryParams.h"
#include "Components/CapsuleComponent.h"
#include "Components/MeshComponent.h"
#include "CoreGlobals.h"
#include "Engine/HitResult.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/NavMovementInterface.h"
#include "GameFramework/PlayerController.h"
#include "JibLibrary.h"
#include "Misc/App.h"

namespace JibReading
{
	static void Split(const FVector& Vector, double& X, double& Y, double& Z)
	{
		X = Vector.X;
		Y = Vector.Y;
		Z = Vector.Z;
	}

	static void Split(const FRotator& Rotator, double& Pitch, double& Yaw, double& Roll)
	{
		Pitch = Rotator.Pitch;
		Yaw = Rotator.Yaw;
		Roll = Rotator.Roll;
	}

	static APlayerController* FindPlayer(const AActor* Owner)
	{
		APlayerController* Viewer = nullptr;
		for (FConstPlayerControllerIterator It = Owner->GetWorld()->GetPlayerControllerIterator(); It; ++It)
		{
			APlayerController* Player = It->Get();
			if (!Player || !Player->IsLocalPlayerController())
			{
				continue;
			}
			if (Player->GetPawn() == Owner)
			{
				return Player;
			}
			const APlayerCameraManager* Manager = Player->PlayerCameraManager.Get();
			if (!Viewer && Manager && (Manager->ViewTarget.Target == Owner || Manager->PendingViewTarget.Target == Owner))
			{
				Viewer = Player;
			}
		}
		return Viewer;
	}

	/** Along the actor's own axes and scaled: its root's bounds, or else those of all that collides. */
	static FBox BodyOf(const AActor* Actor)
	{
		const UPrimitiveComponent* Root = Cast<UPrimitiveComponent>(Actor->GetRootComponent());
		const FBox Box = Root ? Root->CalcLocalBounds().GetBox() : Actor->CalculateComponentsBoundingBoxInLocalSpace();
		const FVector Scale = Actor->GetActorScale3D();
		return Box.IsValid ? FBox::BuildAABB(Box.GetCenter() * Scale, Box.GetExtent() * Scale.GetAbs()) : FBox(ForceInit);
	}

	static EMovementMode MovementOf(const INavMovementInterface* Mover)
	{
		return !Mover ? MOVE_None
			: Mover->IsMovingOnGround() ? MOVE_Walking
			: Mover->IsFalling() ? MOVE_Falling
			: Mover->IsSwimming() ? MOVE_Swimming
			: Mover->IsFlying() ? MOVE_Flying
			: MOVE_None;
	}

	/** The socket or bone of that name, on whichever component has it. */
	static bool FindSocket(const AActor* Actor, FName Socket, FVector& Place)
	{
		if (Socket.IsNone())
		{
			return false;
		}
		for (const UActorComponent* Component : Actor->GetComponents())
		{
			const USceneComponent* Part = Cast<USceneComponent>(Component);
			if (Part && Part->DoesSocketExist(Socket))
			{
				Place = Part->GetSocketLocation(Socket);
				return true;
			}
		}
		return false;
	}
}

APlayerController* UJibBridge::ReadPlayer(UActorComponent* Camera, bool& bPossesses, bool& bViews, bool& bTakesLook,
	bool& bPaused, double& RealDelta, double& Aspect, double& NearPlane, double& Pitch, double& Yaw, double& Roll,
	double& OriginX, double& OriginY, double& OriginZ)
{
	const AActor* Owner = Camera && Camera->IsActive() ? Camera->GetOwner() : nullptr;
	const UWorld* World = Owner ? Owner->GetWorld() : nullptr;
	APlayerController* Player = World ? JibReading::FindPlayer(Owner) : nullptr;
	if (!Player)
	{
		return nullptr;
	}
	const APawn* Pawn = Player->GetPawn();
	bPossesses = Pawn == Owner;
	bViews = Player->GetViewTarget() == Owner;
	// DisableInput only silences a pawn's bindings: actions and fingers keep their values.
	bTakesLook = !Player->IsLookInputIgnored() && (!Pawn || Pawn->InputEnabled());
	bPaused = World->IsPaused();
	RealDelta = FApp::GetDeltaTime();
	Aspect = UJibLibrary::GetViewAspect(Player);
	NearPlane = GNearClippingPlane;
	JibReading::Split(Player->GetControlRotation(), Pitch, Yaw, Roll);
	JibReading::Split(FVector(World->OriginLocation), OriginX, OriginY, OriginZ);
	return Player;
}

UPrimitiveComponent* UJibBridge::ReadSubject(AActor* Subject, FName Socket, double& X, double& Y, double& Z,
	double& Radius, double& HalfHeight, double& StandingHalfHeight, double& EyeHeight, double& CrouchedEyeHeight,
	double& Scale, bool& bCrouched, bool& bHasSocket, double& SocketX, double& SocketY, double& SocketZ,
	double& UpX, double& UpY, double& UpZ, double& ForwardX, double& ForwardY, double& ForwardZ,
	double& MoveX, double& MoveY, double& MoveZ, int32& Movement, double& NormalX, double& NormalY, double& NormalZ,
	double& GroundX, double& GroundY, double& GroundZ, double& GroundPitch, double& GroundYaw, double& GroundRoll)
{
	if (!Subject)
	{
		return nullptr;
	}
	const APawn* Pawn = Cast<APawn>(Subject);
	const ACharacter* Character = Cast<ACharacter>(Subject);
	const INavMovementInterface* Mover = Subject->FindComponentByInterface<INavMovementInterface>();
	const FVector Up = Pawn ? -Pawn->GetGravityDirection() : FVector::UpVector;
	FVector Centre = Subject->GetActorLocation();
	FVector SocketPlace = FVector::ZeroVector;
	FVector Normal = Up;
	UPrimitiveComponent* Ground = nullptr;
	bHasSocket = JibReading::FindSocket(Subject, Socket, SocketPlace);
	bCrouched = Mover && Mover->IsCrouching();
	Movement = JibReading::MovementOf(Mover);
	if (Character && Character->GetCapsuleComponent() && Character->GetCharacterMovement())
	{
		// Crouching changes the instance's heights, and not its class's.
		const ACharacter* Defaults = GetDefault<ACharacter>(Character->GetClass());
		const UCapsuleComponent* Capsule = Character->GetCapsuleComponent();
		Scale = FMath::Abs(Capsule->GetComponentScale().Z);
		Radius = Capsule->GetScaledCapsuleRadius();
		HalfHeight = Capsule->GetScaledCapsuleHalfHeight();
		StandingHalfHeight = Defaults->GetCapsuleComponent()->GetUnscaledCapsuleHalfHeight() * Scale;
		EyeHeight = Defaults->BaseEyeHeight * Scale;
		CrouchedEyeHeight = Defaults->CrouchedEyeHeight * Scale;
		const FFindFloorResult& Floor = Character->GetCharacterMovement()->CurrentFloor;
		if (Movement == MOVE_Walking && Floor.bBlockingHit)
		{
			Ground = Floor.HitResult.GetComponent();
			Normal = Floor.HitResult.ImpactNormal;
		}
	}
	else
	{
		// The capsule that fits inside the body, on the axis through the actor's location.
		const FBox Body = JibReading::BodyOf(Subject);
		const double Rise = Subject->GetActorQuat().RotateVector(Body.GetCenter()).Dot(Up);
		const FVector Eyes = Pawn ? Pawn->GetPawnViewLocation() - Centre : FVector::ZeroVector;
		if (!bHasSocket && Eyes.Size2D() > UE_KINDA_SMALL_NUMBER)
		{
			bHasSocket = true;
			SocketPlace = Centre + Eyes;
		}
		Centre += Up * Rise;
		Scale = FMath::Abs(Subject->GetActorScale3D().Z);
		Radius = Body.GetExtent().GetMin();
		HalfHeight = StandingHalfHeight = Body.GetExtent().Z;
		EyeHeight = CrouchedEyeHeight = Eyes.Z * Scale - Rise;
	}
	JibReading::Split(Centre, X, Y, Z);
	JibReading::Split(SocketPlace, SocketX, SocketY, SocketZ);
	JibReading::Split(Up, UpX, UpY, UpZ);
	JibReading::Split(Subject->GetActorForwardVector(), ForwardX, ForwardY, ForwardZ);
	JibReading::Split(Pawn ? Pawn->GetLastMovementInputVector() : FVector::ZeroVector, MoveX, MoveY, MoveZ);
	JibReading::Split(Normal, NormalX, NormalY, NormalZ);
	JibReading::Split(Ground ? Ground->GetComponentLocation() : FVector::ZeroVector, GroundX, GroundY, GroundZ);
	const bool bTurnsWithGround = Ground && !Character->GetCharacterMovement()->bIgnoreBaseRotation;
	JibReading::Split(bTurnsWithGround ? Ground->GetComponentRotation() : FRotator::ZeroRotator, GroundPitch, GroundYaw, GroundRoll);
	return Ground;
}

bool UJibBridge::ReadTarget(AActor* Target, double& X, double& Y, double& Z, double& Pitch, double& Yaw, double& Roll,
	double& VelocityX, double& VelocityY, double& VelocityZ, double& Radius, double& HalfHeight)
{
	if (!Target)
	{
		return false;
	}
	const FVector Extent = JibReading::BodyOf(Target).GetExtent();
	Radius = FMath::Max(Extent.X, Extent.Y);
	HalfHeight = Extent.Z;
	JibReading::Split(Target->GetActorLocation(), X, Y, Z);
	JibReading::Split(Target->GetActorRotation(), Pitch, Yaw, Roll);
	JibReading::Split(Target->GetVelocity(), VelocityX, VelocityY, VelocityZ);
	return true;
}

AActor* UJibBridge::Sweep(AActor* Owner, const TArray<AActor*>& Ignored, ETraceTypeQuery Channel,
	double FromX, double FromY, double FromZ, double ToX, double ToY, double ToZ, double Radius,
	bool& bHit, double& Time, bool& bStartedInside, double& Depth, double& NormalX, double& NormalY, double& NormalZ)
{
	FCollisionQueryParams Params(SCENE_QUERY_STAT(JibSweep), false, Owner);
	Params.AddIgnoredActors(Ignored);
	FHitResult Hit;
	const UWorld* World = Owner ? Owner->GetWorld() : nullptr;
	bHit = World && World->SweepSingleByChannel(Hit, FVector(FromX, FromY, FromZ), FVector(ToX, ToY, ToZ), FQuat::Identity,
		UEngineTypes::ConvertToCollisionChannel(Channel), FCollisionShape::MakeSphere(static_cast<float>(Radius)), Params);
	Time = Hit.Time;
	bStartedInside = Hit.bStartPenetrating;
	Depth = Hit.PenetrationDepth;
	JibReading::Split(Hit.Normal, NormalX, NormalY, NormalZ);
	return Hit.GetActor();
}

TArray<UMeshComponent*> UJibBridge::FindMeshesAlong(AActor* Owner, double FromX, double FromY, double FromZ,
	double ToX, double ToY, double ToZ)
{
	TArray<FHitResult> Hits;
	if (const UWorld* World = Owner ? Owner->GetWorld() : nullptr)
	{
		World->LineTraceMultiByObjectType(Hits, FVector(FromX, FromY, FromZ), FVector(ToX, ToY, ToZ),
			FCollisionObjectQueryParams(FCollisionObjectQueryParams::AllObjects), FCollisionQueryParams(SCENE_QUERY_STAT(JibOccluders), false));
	}
	TArray<UMeshComponent*> Meshes;
	for (const FHitResult& Hit : Hits)
	{
		UMeshComponent* Mesh = Cast<UMeshComponent>(Hit.GetComponent());
		if (Mesh && Mesh->IsVisible() && Mesh->GetOwner() && !Mesh->GetOwner()->IsHidden())
		{
			Meshes.AddUnique(Mesh);
		}
	}
	return Meshes;
}

void UJibBridge::WriteView(UCameraComponent* Camera, APlayerController* Player, double X, double Y, double Z,
	double Pitch, double Yaw, double Roll, double FieldOfView, bool bCut)
{
	if (!Camera || !Player || !Player->PlayerCameraManager)
	{
		return;
	}
	Camera->SetWorldLocationAndRotation(FVector(X, Y, Z), FRotator(Pitch, Yaw, Roll));
	Camera->SetFieldOfView(static_cast<float>(FieldOfView));
	if (bCut)
	{
		Player->PlayerCameraManager->SetGameCameraCutThisFrame();
	}
	// The controller's own switch for this, bShouldPerformFullTickWhenPaused, would let all of the game's actions fire.
	if (Player->GetWorld()->IsPaused())
	{
		Player->UpdateCameraManager(0.f);
	}
}

void UJibBridge::WriteControlRotation(APlayerController* Player, double Pitch, double Yaw, double Roll)
{
	if (Player)
	{
		Player->SetControlRotation(FRotator(Pitch, Yaw, Roll));
	}
}
