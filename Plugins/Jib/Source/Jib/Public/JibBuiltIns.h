// Made from the settings table by `npm run generate`. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "JibBuiltIns.generated.h"

UENUM(BlueprintType)
enum class EJibOperation : uint8
{
	Set = 0,
	Add = 1,
	Scale = 2,
};

UENUM(BlueprintType)
enum class EJibStyleField : uint8
{
	ArmLength = 0 UMETA(ToolTip = "The camera's distance behind the pivot. Unit: cm."),
	FieldOfView = 1 UMETA(ToolTip = "Horizontal at 16:9. Unit: degrees."),
	Forward = 2 UMETA(ToolTip = "Moves the arm's end forward. Unit: cm."),
	Right = 3 UMETA(ToolTip = "Moves the arm's end to the right. Unit: cm."),
	Up = 4 UMETA(ToolTip = "Moves the arm's end up. Unit: cm."),
	PivotHeight = 5 UMETA(ToolTip = "How far above the subject's eyes the arm starts. Unit: cm."),
	Tilt = 6 UMETA(ToolTip = "Added to the player's pitch in the view. Unit: degrees."),
	Roll = 7 UMETA(ToolTip = "Rolls the view. Unit: degrees."),
	Sensitivity = 8 UMETA(ToolTip = "Multiplies the look sensitivity. Unit: multiplier."),
	Lag = 9 UMETA(ToolTip = "How much level travel the pivot trails by. Unit: s."),
	VerticalLag = 10 UMETA(ToolTip = "How much rise or fall the pivot trails by. Unit: s."),
	YawRange = 11 UMETA(ToolTip = "How far the player can look to either side of where the subject faced. 180 is no limit. Unit: degrees."),
	PitchMin = 12 UMETA(ToolTip = "How far down the player can look. Unit: degrees."),
	PitchMax = 13 UMETA(ToolTip = "How far up the player can look. Unit: degrees."),
	KeepAim = 14 UMETA(ToolTip = "At 1 the point under the crosshair stays there when solids move the camera. It is 1 while the player aims. Unit: share."),
	LooksAway = 15 UMETA(ToolTip = "At 1 the shot need not show the subject: nothing keeps it in the picture, and a check does not ask for it. Unit: share."),
};

UENUM(BlueprintType)
enum class EJibSignal : uint8
{
	Nothing = 0,
	Parameter = 1,
	Pitch = 2 UMETA(ToolTip = "The player's pitch. Unit: degrees."),
	Speed = 3 UMETA(ToolTip = "The subject's level speed over the ground that it stands on. Unit: cm/s."),
	VerticalSpeed = 4 UMETA(ToolTip = "The subject's speed upward. Unit: cm/s."),
	Time = 5 UMETA(ToolTip = "The time since the style was pushed. Unit: s."),
	Crouched = 6 UMETA(ToolTip = "1 while the subject is crouched, else 0."),
	Falling = 7 UMETA(ToolTip = "1 while the subject is in the air, else 0."),
	Swimming = 8 UMETA(ToolTip = "1 while the subject swims, else 0."),
	Aiming = 9 UMETA(ToolTip = "1 while the player aims, else 0."),
	GameplayTag = 10,
};

UENUM(BlueprintType)
enum class EJibEasing : uint8
{
	EaseInOut = 0,
	Linear = 1,
	EaseIn = 2,
	EaseOut = 3,
	Custom = 4,
};

UENUM(BlueprintType)
enum class EJibStarter : uint8
{
	Choose = 0,
	Sprint = 1,
	Indoor = 2,
	Peek = 3,
	Lag = 4,
	PitchArm = 5,
};
