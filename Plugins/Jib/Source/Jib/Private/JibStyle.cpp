#include "JibStyle.h"

#include "JibDetails.h"

bool FJibChange::Serialize(FArchive& Ar)
{
	if (Ar.IsSaving() && !Ar.IsPersistent())
	{
		CarriedKeys = Curve.EditorCurveData.Keys;
	}
	// The engine goes on to serialize the fields.
	return false;
}

void FJibChange::PostSerialize(const FArchive& Ar)
{
	if (Ar.IsLoading() && !CarriedKeys.IsEmpty())
	{
		Curve.EditorCurveData.Keys = CarriedKeys;
	}
	CarriedKeys.Empty();
}

bool FJibChange::Identical(const FJibChange* Other, uint32 PortFlags) const
{
	// The engine's own comparison includes a curve's key handles, which are never copied, so a copy would differ from its original.
	return Other && Operation == Other->Operation && Field == Other->Field && By == Other->By
		&& Parameter == Other->Parameter && UseCurve == Other->UseCurve && Value == Other->Value && Smoothing == Other->Smoothing
		&& Curve.ExternalCurve == Other->Curve.ExternalCurve && Curve.EditorCurveData == Other->Curve.EditorCurveData;
}

#if WITH_EDITOR
void UJibStyleAsset::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	JibDetails::AfterEdit(Style);
	Super::PostEditChangeProperty(Event);
}
#endif
