// Made from the settings table by `npm run generate`. Do not edit.
#include "JibBuiltIns.h"

#include "JibDetails.h"

namespace JibDetails
{
	TArray<FString> BuiltInNames()
	{
		return {TEXT("Follow"), TEXT("Platformer"), TEXT("Shoulder"), TEXT("LockOn"), TEXT("Rail"), TEXT("FreeFly"), TEXT("FirstPerson"), TEXT("Group"), TEXT("Hint"), TEXT("AimAssist")};
	}

	FJibStyle Starter(EJibStarter Which)
	{
		FJibStyle Style;
		FJibChange* Change = nullptr;
		switch (Which)
		{
		case EJibStarter::Sprint:
			Style.Name = TEXT("Sprint");
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Add;
			Change->Field = EJibStyleField::ArmLength;
			Change->By = EJibSignal::Speed;
			Change->Parameter = TEXT("");
			Change->UseCurve = true;
			Change->Value = 0;
			Change->Smoothing = 0.8;
			Change->Curve.EditorCurveData.AddKey(float(300), float(0));
			Change->Curve.EditorCurveData.AddKey(float(600), float(120));
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Add;
			Change->Field = EJibStyleField::FieldOfView;
			Change->By = EJibSignal::Speed;
			Change->Parameter = TEXT("");
			Change->UseCurve = true;
			Change->Value = 0;
			Change->Smoothing = 0.8;
			Change->Curve.EditorCurveData.AddKey(float(300), float(0));
			Change->Curve.EditorCurveData.AddKey(float(600), float(12));
			break;
		case EJibStarter::Indoor:
			Style.Name = TEXT("Indoor");
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Scale;
			Change->Field = EJibStyleField::ArmLength;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = 0.6;
			Change->Smoothing = 0;
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Add;
			Change->Field = EJibStyleField::Right;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = 35;
			Change->Smoothing = 0;
			break;
		case EJibStarter::Peek:
			Style.Name = TEXT("Peek");
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Set;
			Change->Field = EJibStyleField::YawRange;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = 40;
			Change->Smoothing = 0;
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Set;
			Change->Field = EJibStyleField::PitchMin;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = -25;
			Change->Smoothing = 0;
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Set;
			Change->Field = EJibStyleField::PitchMax;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = 25;
			Change->Smoothing = 0;
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Add;
			Change->Field = EJibStyleField::Right;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = 50;
			Change->Smoothing = 0;
			break;
		case EJibStarter::Lag:
			Style.Name = TEXT("Lag");
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Set;
			Change->Field = EJibStyleField::Lag;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = 0.12;
			Change->Smoothing = 0;
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Set;
			Change->Field = EJibStyleField::VerticalLag;
			Change->By = EJibSignal::Nothing;
			Change->Parameter = TEXT("");
			Change->UseCurve = false;
			Change->Value = 0.2;
			Change->Smoothing = 0;
			break;
		case EJibStarter::PitchArm:
			Style.Name = TEXT("PitchArm");
			Change = &Style.Changes.AddDefaulted_GetRef();
			Change->Operation = EJibOperation::Scale;
			Change->Field = EJibStyleField::ArmLength;
			Change->By = EJibSignal::Pitch;
			Change->Parameter = TEXT("");
			Change->UseCurve = true;
			Change->Value = 0;
			Change->Smoothing = 0;
			Change->Curve.EditorCurveData.AddKey(float(-60), float(1.6));
			Change->Curve.EditorCurveData.AddKey(float(0), float(1));
			Change->Curve.EditorCurveData.AddKey(float(45), float(0.5));
			break;
		default:
			break;
		}
		return Style;
	}
}
