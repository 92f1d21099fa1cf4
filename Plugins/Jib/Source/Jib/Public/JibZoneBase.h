#pragma once

#include "CoreMinimal.h"
#include "Engine/TriggerBox.h"
#include "JibStyle.h"
#include "JibZoneBase.generated.h"

UENUM(BlueprintType)
enum class EJibZoneUse : uint8
{
	Style = 0 UMETA(ToolTip = "A style of the zone's own, on top of the mode in effect."),
	Layer = 1 UMETA(ToolTip = "A named mode or style, on top of the mode in effect."),
	Mode = 2 UMETA(ToolTip = "A named mode or style, in place of the mode in effect."),
};

/** What BP_CameraZone cannot declare in TypeScript: defaults, drop-downs and a style. Place BP_CameraZone, not this. */
UCLASS(Abstract, Blueprintable)
class JIB_API AJibZoneBase : public ATriggerBox
{
	GENERATED_BODY()

public:
	AJibZoneBase();

	/** What the zone does to the camera of an actor inside it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone")
	EJibZoneUse Use = EJibZoneUse::Style;

	/** A shared style. If set, it is used instead of the one below. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone", meta = (EditCondition = "Use == EJibZoneUse::Style", EditConditionHides))
	TObjectPtr<UJibStyleAsset> StyleAsset;

	/** The zone's own style. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone", meta = (EditCondition = "Use == EJibZoneUse::Style", EditConditionHides))
	FJibStyle Style;

	/** A mode, or a style that the camera has. The layer Confine keeps the camera inside this zone's box. Your own modes are listed after you have played once. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone", meta = (EditCondition = "Use != EJibZoneUse::Style", EditConditionHides, GetOptions = "/Script/Jib.JibCatalog:GetModeNames"))
	FString Mode;

	/** Gives the style or the mode its points: this actor's spline, or its place. A placed style and Rail stand on them, and Hint looks at the first. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone")
	TObjectPtr<AActor> Path;

	/** Where zones overlap the highest has the last word, and among equals the one entered last. For a layer or a style it is the order. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone")
	int32 Priority = 0;

	/** Off, the zone blends for the BlendTime of the camera's settings. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone", meta = (InlineEditConditionToggle))
	bool bOverride_BlendTime = false;

	/** How long the zone takes to blend in and out. 0 cuts. Unticked, it is the BlendTime of the camera's settings. Unit: s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera Zone", meta = (EditCondition = "bOverride_BlendTime", ClampMin = "0"))
	double BlendTime = 0;

	/** Changes whenever the style in use does. */
	UFUNCTION()
	int32 GetStyleHash() const;

#if WITH_EDITOR
	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;
#endif
};

/** Keeps BP_CameraVolume from being placed. A Blueprint loses that flag at each compile, unless it inherits it. */
UCLASS(Abstract, Blueprintable, NotPlaceable)
class JIB_API AJibVolumeBase : public ATriggerBox
{
	GENERATED_BODY()
};
