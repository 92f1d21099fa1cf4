#pragma once

#include "CoreMinimal.h"
#include "JibSettings.h"

struct FPropertyChangedEvent;

/** What settings and styles need from C++: following an edit in the Details panel, and noticing a change in play. */
namespace JibDetails
{
	/** Ticks every field that differs from its default. With bExactly it also clears every other tick. */
	void TickEdited(FS_CameraSettings& Settings, bool bExactly);

	/** Changes with anything in the style, a curve asset's keys included. */
	uint32 Hash(const FJibStyle& Style);

	/** These two are generated, in JibBuiltIns.cpp. */
	TArray<FString> BuiltInNames();
	FJibStyle Starter(EJibStarter Which);

#if WITH_EDITOR
	void AfterEdit(FJibStyle& Style);
	void AfterEdit(FS_CameraSettings& Settings, const FPropertyChangedEvent& Event);
#endif
} // namespace JibDetails

/** Notices a change by any writer, also in a style asset. */
class JIB_API FJibSettingsWatch
{
public:
	bool HasChanged(const FS_CameraSettings& Settings);

private:
	FS_CameraSettings Kept;
	uint32 KeptStyles = 0;
};
