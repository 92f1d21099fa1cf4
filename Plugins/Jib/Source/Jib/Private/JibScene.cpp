#include "JibScene.h"

#include "Components/CapsuleComponent.h"
#include "Engine/World.h"
#include "GameFramework/Character.h"
#include "JibCameraBase.h"
#include "Physics/Experimental/PhysScene_Chaos.h"
#include "Physics/PhysicsFiltering.h"

FJibScene::FJibScene(const UJibCameraBase& Camera)
	: Origin(Camera.GetWorld()->OriginLocation)
	, Physics(FPhysicsObjectExternalInterface::LockRead(Camera.GetWorld()->GetPhysicsScene()))
	, CameraChannel(UEngineTypes::ConvertToCollisionChannel(Camera.CameraSettings.TraceChannel))
	, PawnChannel(ECC_Pawn)
{
	const ACharacter* Character = Cast<ACharacter>(Camera.GetOwner());
	if (Character && Character->GetCapsuleComponent())
	{
		PawnChannel = Character->GetCapsuleComponent()->GetCollisionObjectType();
	}
}

bool FJibScene::MayBlock(const UPrimitiveComponent& Component) const
{
	return Component.IsQueryCollisionEnabled()
		&& (Component.GetCollisionResponseToChannel(CameraChannel) == ECR_Block || Component.GetCollisionResponseToChannel(PawnChannel) == ECR_Block);
}

void FJibScene::FindBlockers(Chaos::FConstPhysicsObjectHandle Body, FJibBlockers& Blockers)
{
	Blockers.Reset();
	// A missing body counts as disabled, as do the pieces of a geometry collection until it breaks.
	if (Physics->AreAllDisabled(MakeArrayView(&Body, 1)))
	{
		return;
	}
	for (const TUniquePtr<Chaos::FShapeInstanceProxy>& Shape : Physics->GetParticle(Body)->ShapeInstances())
	{
		// The tests of FCollisionQueryFilterCallback, for a sweep that is not complex. Word1 has the blocked channels.
		const FCollisionFilterData& Filter = Shape->GetQueryData();
		const bool bIsSwept = Shape->GetGeometry() && Shape->GetQueryEnabled() && (Filter.Word3 & EPDF_SimpleCollision) != 0;
		const bool bBlocksCamera = (Filter.Word1 & ECC_TO_BITFIELD(CameraChannel)) != 0;
		const bool bBlocksPawn = (Filter.Word1 & ECC_TO_BITFIELD(PawnChannel)) != 0;
		if (bIsSwept && (bBlocksCamera || bBlocksPawn))
		{
			Blockers.Add(FJibBlocker{Chaos::FImplicitObjectPtr(Shape->GetGeometry()), bBlocksCamera, bBlocksPawn});
		}
	}
}

FTransform FJibScene::PlaceOf(Chaos::FConstPhysicsObjectHandle Body)
{
	return FTransform(Physics->GetR(Body), Physics->GetX(Body) + Origin);
}

FBox FJibScene::BoundsOf(Chaos::FConstPhysicsObjectHandle Body)
{
	return Physics->GetWorldBounds(MakeArrayView(&Body, 1)).ShiftBy(Origin);
}
