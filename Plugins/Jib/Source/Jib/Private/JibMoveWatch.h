#pragma once

#include "CoreMinimal.h"
#include "JibCollision.h"
#include "JibScene.h"

class UActorComponent;
class UWorld;

/** A movable body that has been near the camera. One that changes what it blocks, or whether it is passed, goes and appears as another. */
struct FJibWatched
{
	TWeakObjectPtr<UPrimitiveComponent> Component;
	TWeakObjectPtr<AActor> Actor;
	FName Name;
	/** Which of the component's bodies it is. */
	int32 Index = 0;
	/** Only compared with the component's: it may have been deleted. */
	Chaos::FConstPhysicsObjectHandle Body = nullptr;
	FJibBlockers Blockers;
	FTransform Place;
	double LastNear = 0;
	/** As in FJibBody. */
	int32 Id = 0;
	double Since = -1;
	double Until = -1;
	bool bPassed = false;
};

/** Notes how the bodies near a camera move, in a ring of fixed size. Script takes no part in it until it gathers. */
class FJibMoveWatch
{
public:
	FJibMoveWatch(const UJibCameraBase& Camera, double InSeconds);
	~FJibMoveWatch();

	/** After the camera's tick. */
	void Update(const UJibCameraBase& Camera);

	bool IsWatching(Chaos::FConstPhysicsObjectHandle Body) const;
	void CopyMoves(FJibGathered& Gathered) const;

	TArray<FJibWatched> Watched;

private:
	void OnPhysicsCreated(UActorComponent* Component);
	void Follow(const UJibCameraBase& Camera, FJibScene& Scene, FJibWatched& Item);
	void Look(const UJibCameraBase& Camera, FJibScene& Scene, const FVector& Eye);
	void Start(const UJibCameraBase& Camera, FJibScene& Scene, UPrimitiveComponent& Component, bool bAppeared);

	TWeakObjectPtr<UWorld> World;
	double Seconds = 0;
	FDelegateHandle CreatedHandle;
	/** The world's movable components that are not being watched. */
	TSet<TWeakObjectPtr<UPrimitiveComponent>> Waiting;
	TArray<FJibMove> Ring;
	int32 NextMove = 0;
	int32 NextId = 0;
	double LostAt = -1;
	/** The world's time at this update and at the last. */
	double Now = 0;
	double Before = 0;
	/** When it last looked for bodies that have come near, and from where in the level. */
	double LookedAt = -1;
	FVector LookedFrom = FVector::ZeroVector;
	bool bLookNow = true;
	FJibBlockers Scratch;
};
