#include "JibBridge.h"

#include "Camera/CameraComponent.h"
#include "Camera/PlayerCameraManager.h"
#include "CollisionQueryParams.h"
#include "Components/CapsuleComponent.h"
#include "Components/MeshComponent.h"
#include "CoreGlobals.h"
#include "Engine/HitResult.h"
#include "Engine/LocalPlayer.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/NavMovementInterface.h"
#include "GameFramework/PlayerController.h"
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

	/** The camera that the engine takes the view from, or one like that which script will add. */
	static const UCameraComponent* FindLens(const AActor* Owner)
	{
		for (const UActorComponent* Component : Owner->GetComponents())
		{
			const UCameraComponent* Lens = Cast<UCameraComponent>(Component);
			if (Lens && Lens->IsActive())
			{
				return Lens;
			}
		}
		return GetDefault<UCameraComponent>();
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

	/** Whichever component has the socket or bone of that name. */
	static USceneComponent* FindSocket(const AActor* Actor, FName Socket)
	{
		if (Socket.IsNone())
		{
			return nullptr;
		}
		for (UActorComponent* Component : Actor->GetComponents())
		{
			USceneComponent* Part = Cast<USceneComponent>(Component);
			if (Part && Part->DoesSocketExist(Socket))
			{
				return Part;
			}
		}
		return nullptr;
	}

	/** Adding one twice changes nothing, and the engine passes over one that is disabled or gone. */
	static void TickAfter(UActorComponent* Camera, UActorComponent* Other, FTickFunction& Tick)
	{
		// To wait for a later group would put the camera after the taking of the view.
		if (Tick.TickGroup <= TG_PostPhysics)
		{
			Camera->PrimaryComponentTick.AddPrerequisite(Other, Tick);
		}
	}
}

APlayerController* UJibBridge::ReadPlayer(UActorComponent* Camera, bool& bPossesses, bool& bHasPawn,
	bool& bViews, bool& bBlends, bool& bTakesLook, bool& bPaused, double& RealDelta, double& Aspect,
	double& LensAspect, bool& bHasBars, int32& KeptAxis,
	double& NearPlane, double& Pitch, double& Yaw, double& Roll, double& OriginX, double& OriginY, double& OriginZ,
	double& WorldTime, double& ViewX, double& ViewY, double& ViewZ, double& ViewPitch, double& ViewYaw,
	double& ViewRoll, double& ViewFov)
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
	bHasPawn = Pawn != nullptr;
	bViews = Player->GetViewTarget() == Owner;
	const APlayerCameraManager* Manager = Player->PlayerCameraManager.Get();
	bBlends = Manager && Manager->PendingViewTarget.Target && (bViews || Manager->ViewTarget.Target == Owner);
	// DisableInput only silences a pawn's bindings: actions and fingers keep their values.
	bTakesLook = !Player->IsLookInputIgnored() && (!Pawn || Pawn->InputEnabled());
	bPaused = World->IsPaused();
	RealDelta = FApp::GetDeltaTime();
	int32 Width = 0;
	int32 Height = 0;
	Player->GetViewportSize(Width, Height);
	const ULocalPlayer* Local = Player->GetLocalPlayer() ? Player->GetLocalPlayer() : GetDefault<ULocalPlayer>();
	const FVector2D Share = Local->Size;
	Aspect = Height * Share.Y > 0 ? Width * Share.X / (Height * Share.Y) : 0;
	const UCameraComponent* Lens = JibReading::FindLens(Owner);
	LensAspect = Lens->AspectRatio;
	bHasBars = Lens->bConstrainAspectRatio != 0;
	KeptAxis = (Lens->bOverrideAspectRatioAxisConstraint ? Lens->AspectRatioAxisConstraint : Local->AspectRatioAxisConstraint).GetValue();
	NearPlane = GNearClippingPlane;
	JibReading::Split(Player->GetControlRotation(), Pitch, Yaw, Roll);
	JibReading::Split(FVector(World->OriginLocation), OriginX, OriginY, OriginZ);
	WorldTime = World->GetTimeSeconds();
	if (Manager)
	{
		const FMinimalViewInfo& Shown = Manager->GetCameraCacheView();
		JibReading::Split(Shown.Location, ViewX, ViewY, ViewZ);
		JibReading::Split(Shown.Rotation, ViewPitch, ViewYaw, ViewRoll);
		ViewFov = Shown.FOV;
	}
	return Player;
}

UPrimitiveComponent* UJibBridge::ReadSubject(UActorComponent* Camera, AActor* Subject, FName Socket, double& X,
	double& Y, double& Z, double& Scale, double& ExtentX, double& ExtentY, double& ExtentZ, double& BodyX,
	double& BodyY, double& BodyZ, double& EyesX, double& EyesY, double& EyesZ, bool& bHasCapsule,
	double& DefaultHalfHeight, double& DefaultEyeHeight, double& DefaultCrouchedEyeHeight, bool& bCrouched,
	bool& bHasSocket, double& SocketX, double& SocketY, double& SocketZ, double& UpX, double& UpY, double& UpZ,
	double& ForwardX, double& ForwardY, double& ForwardZ, double& MoveX, double& MoveY, double& MoveZ,
	bool& bAttached, double& VelocityX, double& VelocityY, double& VelocityZ, int32& Movement, double& NormalX,
	double& NormalY, double& NormalZ, double& GroundX, double& GroundY, double& GroundZ, double& GroundPitch,
	double& GroundYaw, double& GroundRoll)
{
	if (!Camera || !Subject)
	{
		return nullptr;
	}
	const AActor* Outermost = Subject;
	for (const AActor* Carrier = Subject; Carrier; Carrier = Carrier->GetAttachParentActor())
	{
		Outermost = Carrier;
		// On a floor that simulates physics, a character is carried by this second tick.
		const ACharacter* Walker = Cast<ACharacter>(Carrier);
		if (UCharacterMovementComponent* Walking = Walker ? Walker->GetCharacterMovement() : nullptr)
		{
			JibReading::TickAfter(Camera, Walking, Walking->PostPhysicsTickFunction);
		}
	}
	USceneComponent* SocketOwner = JibReading::FindSocket(Subject, Socket);
	if (SocketOwner)
	{
		JibReading::TickAfter(Camera, SocketOwner, SocketOwner->PrimaryComponentTick);
	}

	const APawn* Pawn = Cast<APawn>(Subject);
	const ACharacter* Character = Cast<ACharacter>(Subject);
	const INavMovementInterface* Mover = Subject->FindComponentByInterface<INavMovementInterface>();
	const FVector Location = Subject->GetActorLocation();
	const FVector Up = Pawn ? -Pawn->GetGravityDirection() : FVector::UpVector;
	FVector Normal = Up;
	UPrimitiveComponent* Ground = nullptr;
	Scale = Subject->GetActorScale3D().Z;
	bHasCapsule = Character && Character->GetCapsuleComponent() && Character->GetCharacterMovement();
	bHasSocket = SocketOwner != nullptr;
	bCrouched = Mover && Mover->IsCrouching();
	bAttached = Outermost != Subject;
	Movement = JibReading::MovementOf(Mover);
	if (bHasCapsule)
	{
		const ACharacter* Defaults = GetDefault<ACharacter>(Character->GetClass());
		ExtentX = ExtentY = Character->GetCapsuleComponent()->GetScaledCapsuleRadius();
		ExtentZ = Character->GetCapsuleComponent()->GetScaledCapsuleHalfHeight();
		DefaultHalfHeight = Defaults->GetCapsuleComponent()->GetUnscaledCapsuleHalfHeight();
		DefaultEyeHeight = Defaults->BaseEyeHeight;
		DefaultCrouchedEyeHeight = Defaults->CrouchedEyeHeight;
		const FFindFloorResult& Floor = Character->GetCharacterMovement()->CurrentFloor;
		if (Movement == MOVE_Walking && Floor.bBlockingHit)
		{
			Ground = Floor.HitResult.GetComponent();
			Normal = Floor.HitResult.ImpactNormal;
		}
	}
	else
	{
		const FBox Body = JibReading::BodyOf(Subject);
		JibReading::Split(Body.GetExtent(), ExtentX, ExtentY, ExtentZ);
		JibReading::Split(Subject->GetActorQuat().RotateVector(Body.GetCenter()), BodyX, BodyY, BodyZ);
	}
	JibReading::Split(Location, X, Y, Z);
	JibReading::Split(Pawn ? Pawn->GetPawnViewLocation() - Location : FVector::ZeroVector, EyesX, EyesY, EyesZ);
	JibReading::Split(SocketOwner ? SocketOwner->GetSocketLocation(Socket) : FVector::ZeroVector, SocketX, SocketY, SocketZ);
	JibReading::Split(Outermost->GetVelocity(), VelocityX, VelocityY, VelocityZ);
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
