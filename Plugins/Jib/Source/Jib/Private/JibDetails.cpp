#include "JibDetails.h"

#include "JibCatalog.h"
#include "JibCurves.h"
#include "Misc/Crc.h"
#include "Serialization/CustomVersion.h"
#include "UObject/UnrealType.h"

namespace JibDetails
{
	static const FGuid VersionKey(0x6A1B7C42, 0x93E54D08, 0xB2F16C7D, 0x5E40A9C3);
	static constexpr int32 VersionWithTicks = 1;
	static FCustomVersionRegistration Registration(VersionKey, VersionWithTicks, TEXT("Jib"));

	using FTickVisitor = TFunctionRef<void(const FProperty* Field, void* Value, const void* Default, bool& bTick)>;

	static void VisitTicks(const UScriptStruct* Type, void* Values, const void* Defaults, FTickVisitor Visit)
	{
		for (TFieldIterator<FProperty> Field(Type); Field; ++Field)
		{
			void* Value = Field->ContainerPtrToValuePtr<void>(Values);
			const void* Default = Field->ContainerPtrToValuePtr<void>(Defaults);
			const FString TickName = TEXT("bOverride_") + Field->GetName();
			if (const FBoolProperty* Tick = FindFProperty<FBoolProperty>(Type, *TickName))
			{
				Visit(*Field, Value, Default, *Tick->ContainerPtrToValuePtr<bool>(Values));
			}
			else if (const FStructProperty* Group = CastField<FStructProperty>(*Field))
			{
				VisitTicks(Group->Struct, Value, Default, Visit);
			}
		}
	}

	static void VisitTicks(FS_CameraSettings& Settings, FTickVisitor Visit)
	{
		const FS_CameraSettings Defaults;
		VisitTicks(FS_CameraSettings::StaticStruct(), &Settings, &Defaults, Visit);
	}

	void TickEdited(FS_CameraSettings& Settings, bool bExactly)
	{
		VisitTicks(Settings, [bExactly](const FProperty* Field, void* Value, const void* Default, bool& bTick)
		{
			bTick = (bTick && !bExactly) || !Field->Identical(Value, Default);
		});
	}

	uint32 Hash(const FJibStyle& Style)
	{
		uint32 Crc = FCrc::StrCrc32(*Style.Name);
		for (const FJibChange& Change : Style.Changes)
		{
			const double Numbers[] = {double(Change.Operation), double(Change.Field), double(Change.By), double(Change.UseCurve), Change.Value, double(Change.Ease), Change.Smoothing};
			Crc = FCrc::MemCrc32(Numbers, sizeof(Numbers), FCrc::StrCrc32(*Change.Parameter, Crc));
			Crc = JibCurves::Hash(Change.Curve, HashCombine(Crc, GetTypeHash(Change.Tag)));
		}
		for (const FPostProcessSettings& Settings : Style.PostProcess)
		{
			const TArray<FWeightedBlendable>& Materials = Settings.WeightedBlendables.Array;
			Crc = FCrc::MemCrc32(&Settings, sizeof(Settings), Crc);
			Crc = FCrc::MemCrc32(Materials.GetData(), Materials.Num() * sizeof(FWeightedBlendable), Crc);
		}
		return Crc;
	}

#if WITH_EDITOR
	void AfterEdit(FJibStyle& Style)
	{
		if (Style.AddStarter != EJibStarter::Choose)
		{
			const FJibStyle Picked = Starter(Style.AddStarter);
			Style.Name = Style.Name.IsEmpty() ? Picked.Name : Style.Name;
			Style.Changes.Append(Picked.Changes);
			Style.AddStarter = EJibStarter::Choose;
		}
	}

	static void AfterEdit(FJibModeSetting& Setting, bool bNameEdited)
	{
		const FJibDeclaredSetting* Declared = UJibCatalog::FindSetting(Setting.Name);
		if (Declared)
		{
			// About starts with the name, which tells the entry just picked from the others in its list.
			const FString Heading = Setting.Name + TEXT(": ");
			const bool bPicked = bNameEdited && !Setting.About.StartsWith(Heading);
			Setting.Value = bPicked ? Declared->Initial : FMath::Clamp(Setting.Value, Declared->Min, Declared->Max);
			Setting.About = Heading + Declared->About;
		}
	}

	void AfterEdit(FS_CameraSettings& Settings, const FPropertyChangedEvent& Event)
	{
		// A click on a tick is reported as a change of the field beside it.
		VisitTicks(Settings, [&Event](const FProperty* Field, void* Value, const void* Default, bool& bTick)
		{
			if (Field == Event.Property && (Event.ChangeType & EPropertyChangeType::ToggleEditable) && !bTick)
			{
				Field->CopyCompleteValue(Value, Default);
			}
		});
		TickEdited(Settings, false);
		for (FJibStyle& Style : Settings.Styles)
		{
			AfterEdit(Style);
		}
		const FProperty* NameField = FindFProperty<FProperty>(FJibModeSetting::StaticStruct(), GET_MEMBER_NAME_CHECKED(FJibModeSetting, Name));
		for (FJibModeSetting& Setting : Settings.ModeSettings)
		{
			AfterEdit(Setting, Event.Property == NameField);
		}
	}
#endif
}

bool FS_CameraSettings::Serialize(FArchive& Ar)
{
	// This only marks the file with the version: false leaves the fields to the engine.
	Ar.UsingCustomVersion(JibDetails::VersionKey);
	return false;
}

void FS_CameraSettings::PostSerialize(const FArchive& Ar)
{
	if (Ar.IsLoading() && Ar.IsPersistent())
	{
		// Before there were ticks, a child Blueprint that went back to a default took the preset's value: it must not inherit a tick.
		JibDetails::TickEdited(*this, Ar.CustomVer(JibDetails::VersionKey) < JibDetails::VersionWithTicks);
	}
}

bool FS_CameraSettings::ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* ErrorText)
{
	// Only the playground's text starts so. The editor's own copy or reset means it when it gives a style no post-process.
	if (!FStringView(Buffer).StartsWith(TEXT("(KeepPostProcess=True,")))
	{
		return false;
	}
	// The engine empties an array before it reads it. It skips the mark, as it does any name that it does not know.
	const TArray<FJibStyle> Before = Styles;
	Buffer = StaticStruct()->ImportText(Buffer, this, Parent, PortFlags, ErrorText, TEXT("S_CameraSettings"), false);
	for (const FJibStyle& Old : Before)
	{
		if (!Old.PostProcess.IsEmpty())
		{
			FJibStyle* Pasted = Styles.FindByPredicate([&Old](const FJibStyle& Style) { return Style.Name == Old.Name; });
			(Pasted ? *Pasted : Styles.Add_GetRef(Old)).PostProcess = Old.PostProcess;
		}
	}
	return true;
}

bool FJibSettingsWatch::HasChanged(const FS_CameraSettings& Settings)
{
	// A comparison stops at a pointer, so the hash follows style assets and curve assets.
	uint32 Styles = 0;
	for (const FJibStyle& Style : Settings.Styles)
	{
		Styles = HashCombine(Styles, JibDetails::Hash(Style));
	}
	for (const UJibStyleAsset* Asset : Settings.StyleAssets)
	{
		Styles = HashCombine(Styles, Asset ? JibDetails::Hash(Asset->Style) : 0);
	}
	for (const FJibTransition& Transition : Settings.Transitions)
	{
		Styles = JibCurves::Hash(Transition.CustomCurve, Styles);
	}
	const bool bSame = Styles == KeptStyles && FS_CameraSettings::StaticStruct()->CompareScriptStruct(&Settings, &Kept, 0);
	if (!bSame)
	{
		Kept = Settings;
		KeptStyles = Styles;
	}
	return !bSame;
}
