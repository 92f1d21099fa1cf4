#include "JibLibrary.h"

#include "Components/PrimitiveComponent.h"
#include "Engine/World.h"
#include "EnhancedPlayerInput.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "InputAction.h"
#include "InputCoreTypes.h"
#include "InputMappingContext.h"
#include "InputModifiers.h"

FVector UJibLibrary::GetActionValue(APlayerController* Player, UInputAction* Action)
{
	const UEnhancedPlayerInput* Input = Player ? Cast<UEnhancedPlayerInput>(Player->PlayerInput.Get()) : nullptr;
	const FInputActionInstance* Instance = Input && Action ? Input->FindActionInstanceData(Action) : nullptr;
	// An action has its value whatever its triggers say, and DisableInput only silences a pawn's bindings.
	if (!Instance || Instance->GetTriggerEvent() != ETriggerEvent::Triggered)
	{
		return FVector::ZeroVector;
	}
	const APawn* Pawn = Player->GetPawn();
	return Pawn && !Pawn->InputEnabled() ? FVector::ZeroVector : Instance->GetValue().Get<FVector>();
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

void UJibLibrary::HideFromPlayer(APlayerController* Player, UPrimitiveComponent* Mesh, bool bHidden)
{
	if (Player && bHidden)
	{
		Player->HiddenPrimitiveComponents.Add(Mesh);
	}
	else if (Player)
	{
		Player->HiddenPrimitiveComponents.RemoveSingle(Mesh);
	}
}

bool UJibLibrary::SetCameraMovesInPause(APlayerController* Player, bool bMoves)
{
	UWorld* World = Player ? Player->GetWorld() : nullptr;
	const bool bMoved = World && World->bIsCameraMoveableWhenPaused;
	if (World)
	{
		World->bIsCameraMoveableWhenPaused = bMoves;
	}
	return bMoved;
}

TArray<FString> UJibLibrary::GetNumberPreferenceNames()
{
	return {TEXT("MouseSensitivity"), TEXT("GamepadSensitivity"), TEXT("TouchSensitivity"), TEXT("FieldOfView"), TEXT("ShakeScale")};
}

TArray<FString> UJibLibrary::GetFlagPreferenceNames()
{
	return {TEXT("InvertXAxis"), TEXT("InvertYAxis"), TEXT("AutoFollow"), TEXT("ReducedMotion")};
}

TArray<FString> UJibLibrary::GetDeviceNames()
{
	return {TEXT(""), TEXT("Mouse"), TEXT("Gamepad"), TEXT("Touch")};
}
