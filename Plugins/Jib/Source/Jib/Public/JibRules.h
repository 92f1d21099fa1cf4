#pragma once

#include "CoreMinimal.h"
#include "Curves/CurveFloat.h"
#include "GameplayTagContainer.h"
#include "JibBuiltIns.h"
#include "JibRules.generated.h"

UENUM(BlueprintType)
enum class EJibRuleUse : uint8
{
	Mode = 0 UMETA(ToolTip = "In place of the mode in effect."),
	Layer = 1 UMETA(ToolTip = "On top of the mode in effect."),
};

/** One thing that must be so for a rule to hold. With neither limit, the signal must be on: above 0.5. */
USTRUCT(BlueprintType)
struct JIB_API FJibCondition
{
	GENERATED_BODY()

	/** What the condition goes by. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (InvalidEnumValues = "Nothing"))
	EJibSignal Signal = EJibSignal::Aiming;

	/** The name that the game gives to SetParameter, or else a gameplay tag's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (EditCondition = "Signal == EJibSignal::Parameter", EditConditionHides))
	FString Parameter;

	/** It is 1 while the pawn has this tag, or one beneath it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (EditCondition = "Signal == EJibSignal::GameplayTag", EditConditionHides))
	FGameplayTag Tag;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (InlineEditConditionToggle))
	bool bOverride_Above = false;

	/** The signal must be above this, in its own unit: cm/s for a speed, degrees for Pitch, s for Time. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (EditCondition = "bOverride_Above"))
	double Above = 0.5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (InlineEditConditionToggle))
	bool bOverride_Below = false;

	/** The signal must be below this, in its own unit. Below 0.5 means that a tag or a state is off. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (EditCondition = "bOverride_Below"))
	double Below = 0.5;
};

/** Pushes a mode or a layer while all its conditions hold. */
USTRUCT(BlueprintType)
struct JIB_API FJibRule
{
	GENERATED_BODY()

	/** The mode or style to push. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames"))
	FString Name;

	/** Whether it replaces the mode in effect, or runs on top of it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule")
	EJibRuleUse Use = EJibRuleUse::Mode;

	/** The conditions, all of which must hold. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (TitleProperty = "Signal"))
	TArray<FJibCondition> When;

	/** The highest is in effect, among what rules, zones and code push. For a layer it is the order. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule")
	int32 Priority = 0;

	/** How long the conditions must hold before it comes in. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (ClampMin = "0", ClampMax = "3600", Units = "s"))
	double Delay = 0;

	/** How long the conditions must fail before it leaves. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rule", meta = (ClampMin = "0", ClampMax = "3600", Units = "s"))
	double Hold = 0;
};

/** How one camera gives way to another. One that names both ends wins, then one with only To, then one with only From. */
USTRUCT(BlueprintType)
struct JIB_API FJibTransition
{
	GENERATED_BODY()

	/** The mode that gives way, or the layer that leaves. Empty means any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Transition", meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames"))
	FString From;

	/** The mode that takes over, or the layer that comes in. Empty means any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Transition", meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames"))
	FString To;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Transition", meta = (InlineEditConditionToggle))
	bool bOverride_Time = false;

	/** How long the change takes. 0 cuts. Unticked, it is the setting Blend Time. A time given in a call or on a zone wins. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Transition", meta = (EditCondition = "bOverride_Time", ClampMin = "0", ClampMax = "600", Units = "s"))
	double Time = 0;

	/** The shape of the blend. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Transition")
	EJibEasing Curve = EJibEasing::EaseInOut;

	/** The share of the time runs across, and the share of the blend up. It must go from (0, 0) to (1, 1). */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Transition", meta = (EditCondition = "Curve == EJibEasing::Custom", EditConditionHides, XAxisName = "Time", YAxisName = "Blend"))
	FRuntimeFloatCurve CustomCurve;

	/** As in FJibChange. */
	UPROPERTY(VisibleAnywhere, Category = "Transition", meta = (EditCondition = "false", EditConditionHides))
	TArray<FRichCurveKey> CarriedKeys;

	bool Serialize(FArchive& Ar);
	void PostSerialize(const FArchive& Ar);
	bool Identical(const FJibTransition* Other, uint32 PortFlags) const;
};

template<>
struct TStructOpsTypeTraits<FJibTransition> : public TStructOpsTypeTraitsBase2<FJibTransition>
{
	enum { WithSerializer = true, WithPostSerialize = true, WithIdentical = true };
};
