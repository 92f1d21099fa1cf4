#include "JibPostProcess.h"

#include "Camera/PlayerCameraManager.h"

void UJibPostProcess::Define(int32 Slot, const FJibStyle& Style)
{
	Styles.SetNum(FMath::Max(Styles.Num(), Slot + 1));
	Styles[Slot].PostProcess = Style.PostProcess;
}

void UJibPostProcess::Show(int32 Place, int32 Slot, double Weight)
{
	Places.SetNumZeroed(FMath::Max(Places.Num(), Place + 1));
	Places[Place] = TPair<int32, float>(Slot, static_cast<float>(Weight));
}

void UJibPostProcess::AddTo(APlayerCameraManager& Manager, float Share)
{
	for (int32 Place = Places.Num() - 1; Place >= 0; --Place)
	{
		const int32 Slot = Places[Place].Key;
		const float Weight = Places[Place].Value * Share;
		if (Weight > 0 && Styles.IsValidIndex(Slot))
		{
			for (FPostProcessSettings& Settings : Styles[Slot].PostProcess)
			{
				Manager.AddCachedPPBlend(Settings, Weight, VTBlendOrder_Override);
			}
		}
	}
}
