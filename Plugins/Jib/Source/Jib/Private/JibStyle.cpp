#include "JibStyle.h"

#include "JibDetails.h"

#if WITH_EDITOR
void UJibStyleAsset::PostEditChangeProperty(FPropertyChangedEvent& Event)
{
	JibDetails::AfterEdit(Style);
	Super::PostEditChangeProperty(Event);
}
#endif
