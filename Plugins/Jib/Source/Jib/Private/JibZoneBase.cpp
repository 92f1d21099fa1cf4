#include "JibZoneBase.h"

#include "JibDetails.h"

AJibZoneBase::AJibZoneBase()
{
	// Script turns the tick on while a camera is inside, to follow edits.
	PrimaryActorTick.bCanEverTick = true;
	PrimaryActorTick.bStartWithTickEnabled = false;
	// Without this, a pawn that is inside when the zone's level loads raises no event.
	bGenerateOverlapEventsDuringLevelStreaming = true;
}

int32 AJibZoneBase::GetStyleHash() const
{
	return int32(JibDetails::Hash(StyleAsset ? StyleAsset->Style : Style));
}

#if WITH_EDITOR
void AJibZoneBase::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	JibDetails::AfterEdit(Style);
	Super::PostEditChangeProperty(Event);
}
#endif
