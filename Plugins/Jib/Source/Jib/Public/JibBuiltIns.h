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
	Yaw = 16 UMETA(ToolTip = "Set holds the view at this yaw in the world, and the player moves relative to the picture. Add swings the camera to the right, and leaves the player's yaw alone. Unit: degrees."),
	Pitch = 17 UMETA(ToolTip = "Set holds the view at this pitch. Add swings the view up, and leaves the player's pitch alone. Unit: degrees."),
	ScreenX = 18 UMETA(ToolTip = "Where the pivot stands in the picture, from -1 at its left edge to 1 at its right. Unit: half pictures."),
	ScreenY = 19 UMETA(ToolTip = "Where the pivot stands in the picture, from -1 at its bottom to 1 at its top. Unit: half pictures."),
	DeadZoneX = 20 UMETA(ToolTip = "How far to either side the subject can move before the camera follows. 1 is as wide as the picture. Unit: half pictures."),
	DeadZoneY = 21 UMETA(ToolTip = "How far up or down the subject can move before the camera follows. 1 is as tall as the picture. Unit: half pictures."),
	LookAhead = 22 UMETA(ToolTip = "How much level travel the pivot leads by. Unit: s."),
	AutoFollow = 23 UMETA(ToolTip = "How fast the view swings behind a runner who crosses the picture and has left the view alone. Unit: degrees per second."),
	Placed = 24 UMETA(ToolTip = "At 1 the camera stands on the points that the style was pushed with, and watches the subject. Unit: share."),
	PathPosition = 25 UMETA(ToolTip = "Where a placed camera is, from 0 at its first point to 1 at its last. Unset, it follows the subject's progress. Unit: share."),
	PullIn = 26 UMETA(ToolTip = "At 0 what lies between the camera and the subject does not shorten the arm. The camera still stays out of solids. Unit: share."),
	Sway = 27 UMETA(ToolTip = "How far the view drifts, as if held by hand. The aim does not. Unit: degrees."),
	SwayRate = 28 UMETA(ToolTip = "How fast it drifts. Unit: Hz."),
	Aperture = 29 UMETA(ToolTip = "Depth of field: the lower, the more blur. 0 is none. Unit: f-number."),
	FocusDistance = 30 UMETA(ToolTip = "What is sharp, along the view. 0 is the subject. Unit: cm."),
	Vignette = 31 UMETA(ToolTip = "Darkens the picture's corners. Unit: share."),
	OrthoWidth = 32 UMETA(ToolTip = "The width of an orthographic picture. 0 is perspective. Unit: cm."),
	Duration = 33 UMETA(ToolTip = "The style ends by itself after this long. 0 is never. Unit: s."),
	FirstPerson = 34 UMETA(ToolTip = "At 1 the subject is hidden once the camera reaches it. A style also takes the camera there. Unit: share."),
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
	LeftThird = 6,
	SoftFollow = 7,
	TopDown = 8,
	Isometric = 9,
	Side = 10,
	Security = 11,
	AimFocus = 12,
	HurtVignette = 13,
	HandHeld = 14,
	Finisher = 15,
	FlyBy = 16,
	SwingBehind = 17,
};
