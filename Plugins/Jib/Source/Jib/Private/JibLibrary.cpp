#include "JibLibrary.h"

#include "CoreGlobals.h"
#include "Engine/LocalPlayer.h"
#include "EnhancedPlayerInput.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "InputAction.h"
#include "InputCoreTypes.h"
#include "InputMappingContext.h"
#include "InputModifiers.h"
#include "Misc/App.h"

UObject* UJibLibrary::GetClassDefaults(UObject* Instance)
{
	return Instance ? Instance->GetClass()->GetDefaultObject() : nullptr;
}

double UJibLibrary::GetRealDeltaSeconds(UObject* WorldContextObject)
{
	return FApp::GetDeltaTime();
}

double UJibLibrary::GetNearPlane()
{
	return GNearClippingPlane;
}

double UJibLibrary::GetViewAspect(APlayerController* Player)
{
	const ULocalPlayer* Local = Player ? Player->GetLocalPlayer() : nullptr;
	if (!Local)
	{
		return 0;
	}
	int32 Width = 0;
	int32 Height = 0;
	Player->GetViewportSize(Width, Height);
	const FVector2D Share(Width * Local->Size.X, Height * Local->Size.Y);
	return Share.Y > 0 ? Share.X / Share.Y : 0;
}

FVector UJibLibrary::GetActionValue(APlayerController* Player, UInputAction* Action)
{
	const UEnhancedPlayerInput* Input = Player ? Cast<UEnhancedPlayerInput>(Player->PlayerInput.Get()) : nullptr;
	if (!Input || !Action)
	{
		return FVector::ZeroVector;
	}
	// DisableInput only silences a pawn's bindings; the actions keep their values.
	const APawn* Pawn = Player->GetPawn();
	return Pawn && !Pawn->InputEnabled() ? FVector::ZeroVector : Input->GetActionValue(Action).Get<FVector>();
}

void UJibLibrary::MapKey(UInputMappingContext* Context, UInputAction* Action, FName Key, int32 Axis, FVector Scale)
{
	if (!Context || !Action)
	{
		return;
	}
	FEnhancedActionKeyMapping& Mapping = Context->MapKey(Action, FKey(Key));
	if (Axis != 0)
	{
		UInputModifierSwizzleAxis* Swizzle = NewObject<UInputModifierSwizzleAxis>(Context);
		Swizzle->Order = Axis == 1 ? EInputAxisSwizzle::YXZ : EInputAxisSwizzle::ZYX;
		Mapping.Modifiers.Add(Swizzle);
	}
	// The scalar modifier raises an ensure on a Boolean action.
	if (Action->ValueType != EInputActionValueType::Boolean)
	{
		UInputModifierScalar* Multiplier = NewObject<UInputModifierScalar>(Context);
		Multiplier->Scalar = Scale;
		Mapping.Modifiers.Add(Multiplier);
	}
}
