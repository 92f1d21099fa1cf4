#include "JibRules.h"

#include "JibCurves.h"

bool FJibTransition::Serialize(FArchive& Ar)
{
	JibCurves::BeforeSerialize(Ar, CustomCurve, CarriedKeys);
	// The engine goes on to serialize the fields.
	return false;
}

void FJibTransition::PostSerialize(const FArchive& Ar)
{
	JibCurves::AfterSerialize(Ar, CustomCurve, CarriedKeys);
}

bool FJibTransition::Identical(const FJibTransition* Other, uint32 PortFlags) const
{
	return Other && From == Other->From && To == Other->To && bOverride_Time == Other->bOverride_Time && Time == Other->Time
		&& Curve == Other->Curve && JibCurves::AreSame(CustomCurve, Other->CustomCurve);
}
