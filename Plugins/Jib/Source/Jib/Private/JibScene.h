#pragma once

#include "CoreMinimal.h"
#include "Chaos/ImplicitObject.h"
#include "Engine/EngineTypes.h"
#include "PhysicsEngine/PhysicsObjectExternalInterface.h"

class UJibCameraBase;
class UPrimitiveComponent;

/** A shape that blocks. The pointer keeps it for as long as this lives, even if its body is destroyed. */
struct FJibBlocker
{
	Chaos::FImplicitObjectPtr Geometry;
	bool bBlocksCamera = false;
	bool bBlocksPawn = false;

	/** Not by Geometry, which a body makes anew for every change of scale. */
	bool operator==(const FJibBlocker& Other) const
	{
		return bBlocksCamera == Other.bBlocksCamera && bBlocksPawn == Other.bBlocksPawn;
	}
};

using FJibBlockers = TArray<FJibBlocker, TInlineAllocator<4>>;

/**
 * The physics scene, as a camera and its pawn meet it. It is locked for reading while this lives.
 * These are the very shapes that a sweep is tested against, so the engine has already settled which of a mesh's shapes
 * count, how each is scaled, and what is welded to what.
 */
class FJibScene
{
public:
	explicit FJibScene(const UJibCameraBase& Camera);

	/** Whether the component as a whole says that it blocks either. */
	bool MayBlock(const UPrimitiveComponent& Component) const;

	/** Empties Blockers first. */
	void FindBlockers(Chaos::FConstPhysicsObjectHandle Body, FJibBlockers& Blockers);

	/** These two are in the level's coordinates. */
	FTransform PlaceOf(Chaos::FConstPhysicsObjectHandle Body);
	FBox BoundsOf(Chaos::FConstPhysicsObjectHandle Body);

	const FVector Origin;

private:
	FLockedReadPhysicsObjectExternalInterface Physics;
	ECollisionChannel CameraChannel;
	ECollisionChannel PawnChannel;
};
