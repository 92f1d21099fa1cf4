#include "JibMoveWatch.h"

#include "Camera/CameraComponent.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "JibCameraBase.h"
#include "UObject/UObjectIterator.h"

namespace JibWatching
{
	/** Centimetres from the camera, or from its owner. */
	static constexpr double Reach = 3000;
	/** It looks for bodies after so many seconds, or when the camera has gone so many centimetres. */
	static constexpr double LookInterval = 0.25;
	static constexpr double LookDistance = 500;
	static constexpr int32 MostWatched = 512;
	/** A component with more, such as foliage, is taken to stand still. */
	static constexpr int32 MostBodies = 64;
	/** A minute of 18 bodies that never stop, at 60 frames a second. */
	static constexpr int32 MostMoves = 65536;

	static bool IsNear(const UPrimitiveComponent& Component, const FVector& Place)
	{
		return Component.Bounds.ComputeSquaredDistanceFromBoxToPoint(Place) <= Reach * Reach;
	}

	/** An isometric camera stands further than Reach from all that it shows. */
	static bool IsInPlay(const UJibCameraBase& Camera, const UPrimitiveComponent& Component, const FVector& Eye)
	{
		return IsNear(Component, Eye) || IsNear(Component, Camera.GetOwner()->GetActorLocation());
	}

	static bool IsPassed(const UJibCameraBase& Camera, const UPrimitiveComponent& Component)
	{
		return Component.GetOwner() && Camera.PassedActors.Contains(Component.GetOwner());
	}

	/** A crowd would fill the ring. */
	static bool IsSkipped(const UJibCameraBase& Camera, const UPrimitiveComponent& Component)
	{
		for (const AActor* Actor = Component.GetOwner(); Actor; Actor = Actor->GetAttachParentActor())
		{
			if (Actor == Camera.GetOwner() || (Camera.CameraSettings.IgnorePawns && Actor->IsA<ACharacter>()))
			{
				return true;
			}
		}
		return false;
	}
}

FJibMoveWatch::FJibMoveWatch(const UJibCameraBase& Camera, double InSeconds)
	: World(Camera.GetWorld())
	, Seconds(InSeconds)
	, Now(Camera.GetWorld()->GetTimeSeconds())
{
	Watched.Reserve(JibWatching::MostWatched);
	Ring.Reserve(JibWatching::MostMoves);
	for (TObjectIterator<UPrimitiveComponent> It; It; ++It)
	{
		if (It->IsPhysicsStateCreated())
		{
			OnPhysicsCreated(*It);
		}
	}
	CreatedHandle = UActorComponent::GlobalCreatePhysicsDelegate.AddRaw(this, &FJibMoveWatch::OnPhysicsCreated);
	Update(Camera);
}

FJibMoveWatch::~FJibMoveWatch()
{
	UActorComponent::GlobalCreatePhysicsDelegate.Remove(CreatedHandle);
}

void FJibMoveWatch::Update(const UJibCameraBase& Camera)
{
	Before = Now;
	Now = Camera.GetWorld()->GetTimeSeconds();
	FJibScene Scene(Camera);
	for (FJibWatched& Item : Watched)
	{
		if (Item.Until < 0)
		{
			Follow(Camera, Scene, Item);
		}
	}
	const FVector Eye = Camera.ViewCamera ? Camera.ViewCamera->GetComponentLocation() : Camera.GetOwner()->GetActorLocation();
	if (bLookNow || Now - LookedAt >= JibWatching::LookInterval || FVector::Dist(Eye + Scene.Origin, LookedFrom) >= JibWatching::LookDistance)
	{
		Look(Camera, Scene, Eye);
	}
}

bool FJibMoveWatch::IsWatching(Chaos::FConstPhysicsObjectHandle Body) const
{
	return Watched.ContainsByPredicate([Body](const FJibWatched& Item) { return Item.Body == Body && Item.Until < 0; });
}

void FJibMoveWatch::CopyMoves(FJibGathered& Gathered) const
{
	for (int32 Age = 0; Age < Ring.Num(); ++Age)
	{
		Gathered.Moves.Add(Ring[(NextMove + Age) % Ring.Num()]);
	}
	Gathered.LostAt = LostAt;
}

void FJibMoveWatch::OnPhysicsCreated(UActorComponent* Component)
{
	UPrimitiveComponent* Primitive = Cast<UPrimitiveComponent>(Component);
	if (Primitive && World.IsValid() && Primitive->GetWorld() == World.Get() && Primitive->GetMobility() == EComponentMobility::Movable)
	{
		Waiting.Add(Primitive);
		bLookNow = bLookNow || JibWatching::IsNear(*Primitive, LookedFrom - FVector(World->OriginLocation));
	}
}

void FJibMoveWatch::Follow(const UJibCameraBase& Camera, FJibScene& Scene, FJibWatched& Item)
{
	const UPrimitiveComponent* Component = Item.Component.Get();
	const bool bIsThere = Component && Component->GetPhysicsObjectById(Item.Index) == Item.Body;
	Scene.FindBlockers(bIsThere ? Item.Body : nullptr, Scratch);
	if (!bIsThere || Scratch != Item.Blockers || Item.bPassed != JibWatching::IsPassed(Camera, *Component))
	{
		Item.Until = (Before + Now) / 2;
		Waiting.Add(Item.Component);
		bLookNow = true;
		return;
	}
	const FTransform Place = Scene.PlaceOf(Item.Body);
	if (Place.Equals(Item.Place, UE_DOUBLE_SMALL_NUMBER))
	{
		return;
	}
	if (Ring.Num() < JibWatching::MostMoves)
	{
		Ring.AddDefaulted();
	}
	else
	{
		LostAt = FMath::Max(LostAt, Ring[NextMove].After);
	}
	Ring[NextMove] = FJibMove{Item.Id, Before, Now, Item.Place.GetLocation(), Item.Place.Rotator()};
	NextMove = (NextMove + 1) % JibWatching::MostMoves;
	Item.Place = Place;
}

void FJibMoveWatch::Look(const UJibCameraBase& Camera, FJibScene& Scene, const FVector& Eye)
{
	for (int32 Index = Watched.Num() - 1; Index >= 0; --Index)
	{
		FJibWatched& Item = Watched[Index];
		if (Item.Until < 0 && JibWatching::IsInPlay(Camera, *Item.Component, Eye))
		{
			Item.LastNear = Now;
		}
		else if (Now - Item.LastNear > Seconds)
		{
			Waiting.Add(Item.Component);
			Watched.RemoveAtSwap(Index, EAllowShrinking::No);
		}
	}
	for (auto It = Waiting.CreateIterator(); It; ++It)
	{
		UPrimitiveComponent* Component = It->Get();
		if (!Component || !Component->IsPhysicsStateCreated())
		{
			It.RemoveCurrent();
		}
		else if (JibWatching::IsInPlay(Camera, *Component, Eye) && Scene.MayBlock(*Component) && !JibWatching::IsSkipped(Camera, *Component))
		{
			if (Watched.Num() == JibWatching::MostWatched)
			{
				LostAt = Now;
				break;
			}
			// It has appeared if the last look would have found it where it is.
			Start(Camera, Scene, *Component, LookedAt >= 0 && JibWatching::IsNear(*Component, LookedFrom - Scene.Origin));
			It.RemoveCurrent();
		}
	}
	LookedAt = Now;
	LookedFrom = Eye + Scene.Origin;
	bLookNow = false;
}

void FJibMoveWatch::Start(const UJibCameraBase& Camera, FJibScene& Scene, UPrimitiveComponent& Component, bool bAppeared)
{
	const TArray<Chaos::FPhysicsObject*> Bodies = Component.GetAllPhysicsObjects();
	for (int32 Index = 0; Index < Bodies.Num() && Bodies.Num() <= JibWatching::MostBodies; ++Index)
	{
		Scene.FindBlockers(Bodies[Index], Scratch);
		if (Scratch.IsEmpty() || IsWatching(Bodies[Index]))
		{
			continue;
		}
		if (Watched.Num() == JibWatching::MostWatched)
		{
			LostAt = Now;
			return;
		}
		FJibWatched& Item = Watched.AddDefaulted_GetRef();
		Item.Component = &Component;
		Item.Actor = Component.GetOwner();
		Item.Name = Component.GetOwner() ? Component.GetOwner()->GetFName() : Component.GetFName();
		Item.Index = Index;
		Item.Body = Bodies[Index];
		Item.Blockers = Scratch;
		Item.Place = Scene.PlaceOf(Item.Body);
		Item.LastNear = Now;
		Item.bPassed = JibWatching::IsPassed(Camera, Component);
		Item.Id = NextId++;
		Item.Since = bAppeared ? (Before + Now) / 2 : -1;
	}
}
