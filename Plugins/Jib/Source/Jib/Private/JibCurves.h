#pragma once

#include "CoreMinimal.h"
#include "Curves/CurveFloat.h"
#include "Misc/Crc.h"

/** What a struct needs that holds a curve which is edited in place. */
namespace JibCurves
{
	inline void BeforeSerialize(const FArchive& Ar, const FRuntimeFloatCurve& Curve, TArray<FRichCurveKey>& CarriedKeys)
	{
		if (Ar.IsSaving() && !Ar.IsPersistent())
		{
			CarriedKeys = Curve.EditorCurveData.Keys;
		}
	}

	inline void AfterSerialize(const FArchive& Ar, FRuntimeFloatCurve& Curve, TArray<FRichCurveKey>& CarriedKeys)
	{
		if (Ar.IsLoading() && !CarriedKeys.IsEmpty())
		{
			Curve.EditorCurveData.Keys = CarriedKeys;
		}
		CarriedKeys.Empty();
	}

	/** The engine's own comparison includes a curve's key handles, which are never copied, so a copy would differ from its original. */
	inline bool AreSame(const FRuntimeFloatCurve& A, const FRuntimeFloatCurve& B)
	{
		return A.ExternalCurve == B.ExternalCurve && A.EditorCurveData == B.EditorCurveData;
	}

	/** Changes with the keys, also those of a curve asset. */
	inline uint32 Hash(const FRuntimeFloatCurve& Curve, uint32 Crc)
	{
		for (const FRichCurveKey& Key : Curve.GetRichCurveConst()->Keys)
		{
			const float Shape[] = {float(Key.InterpMode.GetValue()), float(Key.TangentWeightMode.GetValue()), Key.Time, Key.Value, Key.ArriveTangent, Key.ArriveTangentWeight, Key.LeaveTangent, Key.LeaveTangentWeight};
			Crc = FCrc::MemCrc32(Shape, sizeof(Shape), Crc);
		}
		return Crc;
	}
} // namespace JibCurves
