#include "JibCameraLayerNotify.h"

#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/Actor.h"
#include "JibCameraBase.h"

/** None in the editor's previews, where notifies fire and no script runs. */
static UJibCameraBase* FindPlayingCamera(const USkeletalMeshComponent* Mesh)
{
	const AActor* Owner = Mesh ? Mesh->GetOwner() : nullptr;
	UJibCameraBase* Camera = Owner ? Owner->FindComponentByClass<UJibCameraBase>() : nullptr;
	return Camera && Camera->HasBegunPlay() ? Camera : nullptr;
}

void UJibCameraLayerNotify::NotifyBegin(USkeletalMeshComponent* MeshComp, UAnimSequenceBase* Animation, float TotalDuration, const FAnimNotifyEventReference& EventReference)
{
	Super::NotifyBegin(MeshComp, Animation, TotalDuration, EventReference);
	// All characters share this object, so each camera keeps its own handle.
	if (UJibCameraBase* Camera = FindPlayingCamera(MeshComp))
	{
		Camera->BeginNotifyLayer(static_cast<int32>(GetUniqueID()), Layer, Order, bOverride_BlendTime ? BlendTime : -1);
	}
}

void UJibCameraLayerNotify::NotifyEnd(USkeletalMeshComponent* MeshComp, UAnimSequenceBase* Animation, const FAnimNotifyEventReference& EventReference)
{
	Super::NotifyEnd(MeshComp, Animation, EventReference);
	if (UJibCameraBase* Camera = FindPlayingCamera(MeshComp))
	{
		Camera->EndNotifyLayer(static_cast<int32>(GetUniqueID()));
	}
}

FString UJibCameraLayerNotify::GetNotifyName_Implementation() const
{
	return TEXT("Camera: ") + Layer;
}
