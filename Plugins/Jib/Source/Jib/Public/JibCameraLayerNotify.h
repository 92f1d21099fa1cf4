#pragma once

#include "CoreMinimal.h"
#include "Animation/AnimNotifies/AnimNotifyState.h"
#include "JibCameraLayerNotify.generated.h"

/** Runs a mode or a style as a layer of the animated actor's camera, for as long as the notify lasts. */
UCLASS(meta = (DisplayName = "Jib Camera Layer"))
class JIB_API UJibCameraLayerNotify : public UAnimNotifyState
{
	GENERATED_BODY()

public:
	/** The mode or style. The character's camera must know it. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Camera", meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames"))
	FString Layer;

	/** Layers run from the lowest order up. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Camera")
	int32 Order = 0;

	UPROPERTY(EditAnywhere, Category = "Camera", meta = (InlineEditConditionToggle))
	bool bOverride_BlendTime = false;

	/** How long it takes to come in, and to go. Unticked, the camera's Transitions and Blend Time decide. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Camera", meta = (EditCondition = "bOverride_BlendTime", ClampMin = "0", Units = "s"))
	double BlendTime = 0;

	virtual void NotifyBegin(USkeletalMeshComponent* MeshComp, UAnimSequenceBase* Animation, float TotalDuration, const FAnimNotifyEventReference& EventReference) override;
	virtual void NotifyEnd(USkeletalMeshComponent* MeshComp, UAnimSequenceBase* Animation, const FAnimNotifyEventReference& EventReference) override;
	virtual FString GetNotifyName_Implementation() const override;
};
