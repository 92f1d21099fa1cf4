#pragma once

#include "CoreMinimal.h"
#include "Curves/CurveFloat.h"
#include "Engine/DataAsset.h"
#include "Engine/Scene.h"
#include "GameplayTagContainer.h"
#include "JibBuiltIns.h"
#include "JibStyle.generated.h"

/** One change that a style makes to the camera. */
USTRUCT(BlueprintType)
struct JIB_API FJibChange
{
	GENERATED_BODY()

	/** Set replaces the field, Add adds to it, and Scale multiplies it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style")
	EJibOperation Operation = EJibOperation::Add;

	/** What changes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style")
	EJibStyleField Field = EJibStyleField::ArmLength;

	/** The signal that drives the change. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style")
	EJibSignal By = EJibSignal::Nothing;

	/** The name that the game gives to SetParameter, or else a gameplay tag's. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (EditCondition = "By == EJibSignal::Parameter", EditConditionHides))
	FString Parameter;

	/** It is 1 while the pawn has this tag, or one beneath it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (EditCondition = "By == EJibSignal::GameplayTag", EditConditionHides))
	FGameplayTag Tag;

	/** Takes the value from a curve along the signal. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (EditCondition = "By != EJibSignal::Nothing", EditConditionHides))
	bool UseCurve = false;

	/** In the field's unit, or a multiplier for Scale. A signal from 0 to 1 fades it in. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (EditCondition = "By == EJibSignal::Nothing || !UseCurve", EditConditionHides))
	double Value = 0;

	/** The signal runs across, and the value up. It is level past the first and last keys. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (EditCondition = "By != EJibSignal::Nothing && UseCurve", EditConditionHides, XAxisName = "Signal", YAxisName = "Value"))
	FRuntimeFloatCurve Curve;

	/** Starts and ends each span between two keys at rest, whatever shape the curve is drawn with. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (EditCondition = "By != EJibSignal::Nothing && UseCurve", EditConditionHides))
	bool Ease = false;

	/** How long the signal takes to settle. Unit: s. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (EditCondition = "By != EJibSignal::Nothing", EditConditionHides, ClampMin = "0"))
	double Smoothing = 0;

	/** Carries the curve's keys while an edit rebuilds a component: the engine keeps only editable properties then, and a curve's data is not one. */
	UPROPERTY(VisibleAnywhere, Category = "Style", meta = (EditCondition = "false", EditConditionHides))
	TArray<FRichCurveKey> CarriedKeys;

	bool Serialize(FArchive& Ar);
	void PostSerialize(const FArchive& Ar);
	bool Identical(const FJibChange* Other, uint32 PortFlags) const;
};

template<>
struct TStructOpsTypeTraits<FJibChange> : public TStructOpsTypeTraitsBase2<FJibChange>
{
	enum { WithSerializer = true, WithPostSerialize = true, WithIdentical = true };
};

/** A camera made of data: a list of changes. It is pushed by its name, as a layer or as a mode. */
USTRUCT(BlueprintType)
struct JIB_API FJibStyle
{
	GENERATED_BODY()

	/** What Layers, a zone, Push Layer and Push Camera Mode call it. If empty, an asset's style takes the asset's name. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style")
	FString Name;

	/** Pick one of Jib's own styles to add its changes to the list, where you can edit them. */
	UPROPERTY(EditAnywhere, Category = "Style")
	EJibStarter AddStarter = EJibStarter::Choose;

	/** They apply from the top down. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style", meta = (TitleProperty = "{Operation} {Field}"))
	TArray<FJibChange> Changes;

	/** Add an entry, and what you tick in it blends in and out with the style, over the level's and the camera's own settings. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Style")
	TArray<FPostProcessSettings> PostProcess;
};

/** A camera style that characters and zones share. */
UCLASS(BlueprintType)
class JIB_API UJibStyleAsset : public UDataAsset
{
	GENERATED_BODY()

public:
	/** An edit during play reaches every camera that uses it, and is kept. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Style", meta = (ShowOnlyInnerProperties))
	FJibStyle Style;

#if WITH_EDITOR
	virtual void PostEditChangeProperty(FPropertyChangedEvent& Event) override;
#endif
};

/** The value of one setting that a team's mode declares. */
USTRUCT(BlueprintType)
struct JIB_API FJibModeSetting
{
	GENERATED_BODY()

	/** The group, a dot, and the setting. Script runs only in play, so play once to fill this list. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Setting", meta = (GetOptions = "/Script/Jib.JibCatalog:GetSettingNames"))
	FString Name;

	/** It starts at the setting's default, and is held within its range. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Setting")
	double Value = 0;

	/** What the mode says of this setting. */
	UPROPERTY(VisibleAnywhere, Category = "Setting", meta = (MultiLine = "true"))
	FString About;
};
