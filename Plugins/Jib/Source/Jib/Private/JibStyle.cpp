#include "JibStyle.h"

#include "JibCurves.h"
#include "JibDetails.h"

bool FJibChange::Serialize(FArchive& Ar)
{
	JibCurves::BeforeSerialize(Ar, Curve, CarriedKeys);
	// The engine goes on to serialize the fields.
	return false;
}

void FJibChange::PostSerialize(const FArchive& Ar)
{
	JibCurves::AfterSerialize(Ar, Curve, CarriedKeys);
}

bool FJibChange::Identical(const FJibChange* Other, uint32 PortFlags) const
{
	return Other && Operation == Other->Operation && Field == Other->Field && By == Other->By
		&& Parameter == Other->Parameter && UseCurve == Other->UseCurve && Value == Other->Value && Ease == Other->Ease && Smoothing == Other->Smoothing
		&& Tag == Other->Tag && JibCurves::AreSame(Curve, Other->Curve);
}

#if WITH_EDITOR
void UJibStyleAsset::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	JibDetails::AfterEdit(Style);
	Super::PostEditChangeProperty(Event);
}
#endif
