// Made from the settings table by `npm run generate`. Do not edit.
#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "JibRules.h"
#include "JibStyle.h"
#include "JibSettings.generated.h"

UENUM(BlueprintType)
enum class EJibCurve : uint8
{
	InterpTo = 0,
	Spring = 1,
	Ease = 2,
};

UENUM(BlueprintType)
enum class EJibPreset : uint8
{
	Default = 0,
	Platformer = 1,
	Action = 2,
	Shooter = 3,
	Comfort = 4,
};

UENUM(BlueprintType)
enum class EJibLookAfterCinematic : uint8
{
	AsBefore = 0,
	AsLastShot = 1,
	FromBehind = 2,
};

UENUM(BlueprintType)
enum class EJibOwnerFade : uint8
{
	Off = 0,
	Hide = 1,
	Fade = 2,
};

USTRUCT(BlueprintType)
struct JIB_API FJibZoomSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Step", ClampMin = "0", ClampMax = "1", ToolTip = "What one notch of the wheel changes. 0 turns zoom off. Unit: share of the length."))
	double Step = 0.12;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Nearest", ClampMin = "0.05", ClampMax = "1", ToolTip = "The shortest that the player can make the arm. Unit: multiple of TargetArmLength."))
	double Nearest = 0.4;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Farthest", ClampMin = "1", ClampMax = "10", ToolTip = "The longest that the player can make the arm. Unit: multiple of TargetArmLength."))
	double Farthest = 2;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Time", ClampMin = "0", ClampMax = "5", ToolTip = "How long the arm takes to follow the wheel. Unit: s."))
	double Time = 0.2;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Curve", ToolTip = "The shape of that movement."))
	EJibCurve Curve = EJibCurve::InterpTo;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Step = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Nearest = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Farthest = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Time = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Curve = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibShakeSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Angle", ClampMin = "0", ClampMax = "30", ToolTip = "The largest yaw, pitch and roll, at full trauma. Unit: degrees."))
	double Angle = 3;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Distance", ClampMin = "0", ClampMax = "100", ToolTip = "The largest movement, at full trauma. Unit: cm."))
	double Distance = 8;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Frequency", ClampMin = "0.1", ClampMax = "60", ToolTip = "How often the shake changes direction. Unit: Hz."))
	double Frequency = 14;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Decay", ClampMin = "0.01", ClampMax = "20", ToolTip = "How quickly it dies down. Unit: trauma per second."))
	double Decay = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Seed", ClampMin = "0", ClampMax = "1000000", ToolTip = "Picks the pattern. The same seed shakes the same way. Unit: whole number."))
	int32 Seed = 0;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Angle = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Distance = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Frequency = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Decay = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Seed = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibEffectsSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_RollTime", ClampMin = "0", ClampMax = "10", ToolTip = "How long the view takes to reach a roll that game code sets. Unit: s."))
	double RollTime = 0.4;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_KickTime", ClampMin = "0.01", ClampMax = "2", ToolTip = "How long a FOV kick takes to peak. It has faded after six times as long. Unit: s."))
	double KickTime = 0.1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_ImpulseTime", ClampMin = "0.01", ClampMax = "2", ToolTip = "How long an impulse takes to peak. It has faded after six times as long. Unit: s."))
	double ImpulseTime = 0.06;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_RollTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_KickTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ImpulseTime = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibPlatformerSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_ArmScale", ClampMin = "0.1", ClampMax = "10", ToolTip = "The arm's length. It must be long enough to see a whole jump. Unit: multiple of TargetArmLength."))
	double ArmScale = 2;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Height", ClampMin = "-200", ClampMax = "500", ToolTip = "How far above the pivot the camera looks. Unit: cm."))
	double Height = 50;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_LandingTime", ClampMin = "0", ClampMax = "5", ToolTip = "How long the camera takes to reach the height of a new floor. Unit: s."))
	double LandingTime = 0.6;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_LandingCurve", ToolTip = "The shape of that movement."))
	EJibCurve LandingCurve = EJibCurve::Spring;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_LookAhead", ClampMin = "0", ClampMax = "1", ToolTip = "Looks at where the character will be after this long. Unit: s."))
	double LookAhead = 0.18;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_LookAheadTime", ClampMin = "0", ClampMax = "5", ToolTip = "How softly the look-ahead follows a change of direction. Unit: s."))
	double LookAheadTime = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_FollowDelay", ClampMin = "0", ClampMax = "30", ToolTip = "How long the player must leave the view alone before it swings behind the runner. Unit: s."))
	double FollowDelay = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_FollowSpeed", ClampMin = "0", ClampMax = "360", ToolTip = "How fast it swings behind a runner who crosses the screen. Unit: degrees per second."))
	double FollowSpeed = 45;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_SlopeTilt", ClampMin = "0", ClampMax = "1", ToolTip = "How far the view tilts with the ground. Unit: share of the slope."))
	double SlopeTilt = 0.5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_DropTilt", ClampMin = "0", ClampMax = "60", ToolTip = "How far the view tilts down at a drop. In a long fall it tilts twice as far. Unit: degrees."))
	double DropTilt = 20;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ArmScale = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Height = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_LandingTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_LandingCurve = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_LookAhead = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_LookAheadTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_FollowDelay = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_FollowSpeed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_SlopeTilt = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_DropTilt = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibShoulderSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_ArmScale", ClampMin = "0.1", ClampMax = "3", ToolTip = "The arm's length. Unit: multiple of TargetArmLength."))
	double ArmScale = 0.65;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Side", ClampMin = "0", ClampMax = "300", ToolTip = "How far beside the head the camera is. Unit: cm."))
	double Side = 60;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_AimArmScale", ClampMin = "0.1", ClampMax = "3", ToolTip = "The arm's length while aiming. Unit: multiple of TargetArmLength."))
	double AimArmScale = 0.45;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_AimFovScale", ClampMin = "0.1", ClampMax = "1", ToolTip = "The field of view while aiming. Sensitivity falls with it. Unit: multiple of FieldOfView."))
	double AimFovScale = 0.65;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_AimSmoothingSpeed", ClampMin = "0", ClampMax = "1000", ToolTip = "Stands in for SmoothingSpeed while aiming. 0 is instant. Unit: 1/s."))
	double AimSmoothingSpeed = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Time", ClampMin = "0", ClampMax = "5", ToolTip = "How long it takes to aim, or to swap sides. Unit: s."))
	double Time = 0.25;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Curve", ToolTip = "The shape of those movements."))
	EJibCurve Curve = EJibCurve::Spring;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ArmScale = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Side = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_AimArmScale = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_AimFovScale = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_AimSmoothingSpeed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Time = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Curve = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibLockOnSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_TurnRate", ClampMin = "0", ClampMax = "30", ToolTip = "How quickly the view turns to the target. Unit: 1/s."))
	double TurnRate = 5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_MaxTurnSpeed", ClampMin = "10", ClampMax = "1000", ToolTip = "The fastest that it turns. Unit: degrees per second."))
	double MaxTurnSpeed = 170;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_OverheadRadius", ClampMin = "1", ClampMax = "2000", ToolTip = "Nearer than this, along the ground, the turn fades, so a target that passes overhead cannot spin the view. Unit: cm."))
	double OverheadRadius = 250;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Pitch", ClampMin = "-60", ClampMax = "30", ToolTip = "The pitch for a target at eye height. Unit: degrees."))
	double Pitch = -15;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_MaxArmLength", ClampMin = "0", ClampMax = "10000", ToolTip = "How far the arm may grow to keep both in frame. Unit: cm."))
	double MaxArmLength = 1200;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_SwitchTime", ClampMin = "0", ClampMax = "5", ToolTip = "How long the framing takes to move to another target. Unit: s."))
	double SwitchTime = 0.4;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_HiddenTime", ClampMin = "0.1", ClampMax = "60", ToolTip = "It lets go of a target that has been hidden this long. Unit: s."))
	double HiddenTime = 2;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Priority", ClampMin = "-1000", ClampMax = "1000", ToolTip = "The priority at which LockOn pushes it. Under a mode of a higher one, LockOn returns false. Unit: priority."))
	double Priority = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Range", ClampMin = "0", ClampMax = "100000", ToolTip = "How far away SwitchTarget looks for actors tagged CameraTarget. Unit: cm."))
	double Range = 3000;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TurnRate = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_MaxTurnSpeed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_OverheadRadius = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Pitch = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_MaxArmLength = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_SwitchTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_HiddenTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Priority = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Range = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibRailSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_FollowTime", ClampMin = "0", ClampMax = "10", ToolTip = "How softly it follows the character's progress. Unit: s."))
	double FollowTime = 0.5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Lead", ClampMin = "-5000", ClampMax = "5000", ToolTip = "How far along the rail it stays ahead of the character. Below 0 it trails. Unit: cm."))
	double Lead = 0;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_FollowTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Lead = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibFreeFlySettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Speed", ClampMin = "0", ClampMax = "20000", ToolTip = "How fast it flies. Unit: cm/s."))
	double Speed = 800;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_RollSpeed", ClampMin = "0", ClampMax = "360", ToolTip = "How fast it rolls. Unit: degrees per second."))
	double RollSpeed = 45;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_ZoomSpeed", ClampMin = "0", ClampMax = "360", ToolTip = "How fast its field of view changes. Unit: degrees per second."))
	double ZoomSpeed = 40;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Speed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_RollSpeed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ZoomSpeed = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibGroupSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Fill", ClampMin = "0.2", ClampMax = "1", ToolTip = "How much of the picture's width or height the group may take. Unit: share of the picture."))
	double Fill = 0.8;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_MaxArmLength", ClampMin = "0", ClampMax = "20000", ToolTip = "How far the arm may grow to fit the group. Unit: cm."))
	double MaxArmLength = 3000;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_JoinTime", ClampMin = "0", ClampMax = "10", ToolTip = "How long the framing takes to admit a target, or to let one go. Unit: s."))
	double JoinTime = 0.8;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_PairAngle", ClampMin = "0", ClampMax = "90", ToolTip = "With one target, how far off the line between the two the view settles. 90 sees both in profile. Unit: degrees."))
	double PairAngle = 50;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_TurnRate", ClampMin = "0", ClampMax = "30", ToolTip = "How quickly it turns to that angle, once the player leaves the view alone. Unit: 1/s."))
	double TurnRate = 2.5;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Fill = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_MaxArmLength = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_JoinTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_PairAngle = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TurnRate = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibHintSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_TurnRate", ClampMin = "0", ClampMax = "30", ToolTip = "How quickly the view turns to the point. Unit: 1/s."))
	double TurnRate = 2;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TurnRate = false;
};

USTRUCT(BlueprintType)
struct JIB_API FJibAimAssistSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Angle", ClampMin = "0.1", ClampMax = "45", ToolTip = "How far outside a target's outline the help begins. Unit: degrees."))
	double Angle = 6;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Friction", ClampMin = "0", ClampMax = "0.95", ToolTip = "How much the look slows over a target. Unit: share of the sensitivity."))
	double Friction = 0.5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_Pull", ClampMin = "0", ClampMax = "30", ToolTip = "How quickly the crosshair is drawn to a target, while the player moves or looks. Unit: 1/s."))
	double Pull = 3;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Camera", meta = (EditCondition = "bOverride_WithMouse", ToolTip = "Helps a mouse too, and not only a stick or a finger."))
	bool WithMouse = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Angle = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Friction = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Pull = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_WithMouse = false;
};

USTRUCT(BlueprintType)
struct JIB_API FS_CameraSettings
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Preset", meta = (ToolTip = "A preset supplies every field that is not overridden, and the player's preferences come last."))
	EJibPreset Preset = EJibPreset::Default;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Preset", meta = (EditCondition = "bOverride_DefaultMode", GetOptions = "/Script/Jib.JibCatalog:GetModeNames", ToolTip = "The mode in effect while no other is pushed: a built-in one, a style, or one from ModeModules."))
	FString DefaultMode = TEXT("Follow");

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_MouseSensitivity", ClampMin = "0", ClampMax = "2000", ToolTip = "How far the mouse turns the view. 156.25 matches the Third Person template. Unit: degrees per second at input 1."))
	double MouseSensitivity = 100;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_GamepadSensitivity", ClampMin = "0", ClampMax = "2000", ToolTip = "How fast a full stick turns the view. Unit: degrees per second."))
	double GamepadSensitivity = 150;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_TouchSensitivity", ClampMin = "0", ClampMax = "2000", ToolTip = "How far a drag turns the view. The input is in pixels: 12 gives 0.192 degrees a pixel. Unit: degrees per second at input 1."))
	double TouchSensitivity = 12;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_InvertXAxis", ToolTip = "Pushing right looks left."))
	bool InvertXAxis = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_InvertYAxis", ToolTip = "Pushing up looks down."))
	bool InvertYAxis = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_PitchMin", ClampMin = "-90", ClampMax = "90", ToolTip = "How far down the player can look. Unit: degrees."))
	double PitchMin = -89;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_PitchMax", ClampMin = "-90", ClampMax = "90", ToolTip = "How far up the player can look. Unit: degrees."))
	double PitchMax = 89;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_SmoothingSpeed", ClampMin = "0", ClampMax = "1000", ToolTip = "How quickly the view catches up with the input. 0 is instant. Unit: 1/s."))
	double SmoothingSpeed = 20;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_StickDeadZone", ClampMin = "0", ClampMax = "0.9", ToolTip = "A radial dead zone for raw sticks, on top of any that the input action has. Unit: share of a full stick."))
	double StickDeadZone = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_StickExponent", ClampMin = "0.2", ClampMax = "5", ToolTip = "The stick's response curve. Above 1, small pushes turn more finely. Unit: exponent."))
	double StickExponent = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_StickPrediction", ClampMin = "0", ClampMax = "1", ToolTip = "Leads a held stick to cancel the lag of smoothing. Unit: share of the lag."))
	double StickPrediction = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_RecenterTime", ClampMin = "0", ClampMax = "5", ToolTip = "How long Recenter takes to swing behind the character. Unit: s."))
	double RecenterTime = 0.3;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_LookAfterCinematic", ToolTip = "How the player looks when a cinematic, or any other view target, gives the view back."))
	EJibLookAfterCinematic LookAfterCinematic = EJibLookAfterCinematic::AsBefore;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Look", meta = (EditCondition = "bOverride_LookAtDistance", ClampMin = "50", ClampMax = "100000", ToolTip = "How far ahead the aim point lies, for head tracking. Unit: cm."))
	double LookAtDistance = 1500;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_TargetArmLength", ClampMin = "0", ClampMax = "10000", ToolTip = "The camera's distance behind the pivot. Unit: cm."))
	double TargetArmLength = 300;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_FieldOfView", ClampMin = "20", ClampMax = "120", ToolTip = "Horizontal at 16:9. Wider screens see wider. Unit: degrees."))
	double FieldOfView = 90;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_TargetOffset", ClampMin = "-2000", ClampMax = "2000", ToolTip = "Moves the arm's origin, in world space. Unit: cm."))
	FVector TargetOffset = FVector(0, 0, 0);

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_SocketOffset", ClampMin = "-2000", ClampMax = "2000", ToolTip = "Moves the arm's end, in camera space. Unit: cm."))
	FVector SocketOffset = FVector(0, 0, 0);

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_HeadClearance", ClampMin = "0", ClampMax = "200", ToolTip = "How far above the head a fully shortened arm holds the camera. Unit: cm."))
	double HeadClearance = 25;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_CrouchOffsetBlendMultiplier", ClampMin = "0", ClampMax = "100", ToolTip = "How quickly the camera follows a crouch. 5 takes 0.2 s; 0 is instant. Unit: 1/s."))
	double CrouchOffsetBlendMultiplier = 5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_StepSmoothingTime", ClampMin = "0", ClampMax = "2", ToolTip = "How long a step up or down takes to reach the camera. Unit: s."))
	double StepSmoothingTime = 0.2;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_GravityTurnTime", ClampMin = "0", ClampMax = "5", ToolTip = "How long the view takes to follow a sudden change of gravity. A gradual one is followed at once. Unit: s."))
	double GravityTurnTime = 0.6;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (EditCondition = "bOverride_TeleportDistance", ClampMin = "50", ClampMax = "100000", ToolTip = "A jump of this much in one frame, which the owner's speed does not explain, makes the camera cut. Unit: cm."))
	double TeleportDistance = 400;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arm", meta = (ToolTip = "How the player changes the arm's length."))
	FJibZoomSettings Zoom;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_DoCollisionTest", ToolTip = "Keeps the camera out of solids."))
	bool DoCollisionTest = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_TraceChannel", ToolTip = "The trace channel that blocks the camera. In JSON, 0 is Visibility and 1 is Camera."))
	TEnumAsByte<ETraceTypeQuery> TraceChannel = TraceTypeQuery2;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_IgnorePawns", ToolTip = "Other pawns never block the camera."))
	bool IgnorePawns = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_ProbeSize", ClampMin = "0", ClampMax = "40", ToolTip = "The least distance kept from solids. The probe grows past it when the near plane needs more. Unit: cm."))
	double ProbeSize = 12;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_Anticipation", ClampMin = "0", ClampMax = "1", ToolTip = "About how long before contact the arm starts to ease in. It looks two and a half times as far ahead, and does not return toward what it finds there. At 0 it only reacts. Unit: s."))
	double Anticipation = 0.25;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_MaxPullInSpeed", ClampMin = "100", ClampMax = "10000", ToolTip = "The fastest that the arm eases in. Only a camera that is caught behind a solid goes faster, in place of a cut. Unit: cm/s."))
	double MaxPullInSpeed = 1600;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_ArmHoldTime", ClampMin = "0.1", ClampMax = "5", ToolTip = "How long the way must stay clear before the arm returns. For a small gain it waits longer, up to 1 s in all. Unit: s."))
	double ArmHoldTime = 0.18;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_ArmReturnSpeed", ClampMin = "0", ClampMax = "50", ToolTip = "How quickly the arm eases back out. 0 is instant. Unit: 1/s."))
	double ArmReturnSpeed = 8;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Collision", meta = (EditCondition = "bOverride_OwnerFade", ToolTip = "What happens to the owner when a tight place puts its body in the way. Fade sets the scalar parameter CameraFade on its materials."))
	EJibOwnerFade OwnerFade = EJibOwnerFade::Hide;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Comfort", meta = (EditCondition = "bOverride_ReducedMotion", ToolTip = "Removes shake, impulses, roll, FOV kick and automatic turning, in every mode. Limits on look stay."))
	bool ReducedMotion = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Comfort", meta = (EditCondition = "bOverride_ShakeScale", ClampMin = "0", ClampMax = "2", ToolTip = "Scales all shake and impulses. Unit: multiplier."))
	double ShakeScale = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Comfort", meta = (EditCondition = "bOverride_AutoFollow", ToolTip = "Lets a mode swing behind the moving character."))
	bool AutoFollow = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Effects", meta = (ToolTip = "Shake grows with the square of a trauma from 0 to 1."))
	FJibShakeSettings Shake;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Effects", meta = (ToolTip = "Roll, FOV kick and impulses."))
	FJibEffectsSettings Effects;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (EditCondition = "bOverride_BlendTime", ClampMin = "0", ClampMax = "10", ToolTip = "How long a change of mode takes when neither the caller nor a transition gives a time. Unit: s."))
	double BlendTime = 0.5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "For running and jumping."))
	FJibPlatformerSettings Platformer;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "Over the shoulder, for aiming."))
	FJibShoulderSettings Shoulder;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "Keeps the character and a target in frame."))
	FJibLockOnSettings LockOn;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "A camera on a spline, or fixed, that watches the character."))
	FJibRailSettings Rail;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "A camera that leaves the character and flies."))
	FJibFreeFlySettings FreeFly;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "Keeps the subject and the named targets in the picture."))
	FJibGroupSettings Group;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "Draws the view toward a point until the player looks elsewhere."))
	FJibHintSettings Hint;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (ToolTip = "Helps the crosshair onto the named targets."))
	FJibAimAssistSettings AimAssist;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Styles", meta = (TitleProperty = "Name", ToolTip = "Cameras made of data. A style does nothing until Layers names it, or a zone or game code pushes it."))
	TArray<FJibStyle> Styles;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Styles", meta = (ToolTip = "Styles that characters share. One of the same name in Styles wins. A settings file has none, and LoadSettings leaves them."))
	TArray<TObjectPtr<UJibStyleAsset>> StyleAssets;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Styles", meta = (GetOptions = "/Script/Jib.JibCatalog:GetModeNames", ToolTip = "The styles and modes that are always on, on top of the mode in effect."))
	TArray<FString> Layers;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rules", meta = (TitleProperty = "{Use} {Name}", ToolTip = "Each pushes a mode or a layer while its conditions hold: on a state, a speed, a parameter or a gameplay tag."))
	TArray<FJibRule> Rules;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Rules", meta = (TitleProperty = "{From} > {To}", ToolTip = "The time and the curve of changes of camera, by where they come from and where they go. Any other takes BlendTime."))
	TArray<FJibTransition> Transitions;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Modes", meta = (TitleProperty = "{Name} {Value}", ToolTip = "The numbers that your own modes declare. One that is not listed has its default."))
	TArray<FJibModeSetting> ModeSettings;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_DefaultMode = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_MouseSensitivity = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_GamepadSensitivity = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TouchSensitivity = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_InvertXAxis = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_InvertYAxis = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_PitchMin = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_PitchMax = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_SmoothingSpeed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_StickDeadZone = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_StickExponent = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_StickPrediction = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_RecenterTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_LookAfterCinematic = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_LookAtDistance = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TargetArmLength = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_FieldOfView = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TargetOffset = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_SocketOffset = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_HeadClearance = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_CrouchOffsetBlendMultiplier = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_StepSmoothingTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_GravityTurnTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TeleportDistance = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_DoCollisionTest = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_TraceChannel = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_IgnorePawns = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ProbeSize = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_Anticipation = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_MaxPullInSpeed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ArmHoldTime = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ArmReturnSpeed = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_OwnerFade = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ReducedMotion = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_ShakeScale = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_AutoFollow = false;

	UPROPERTY(EditAnywhere, Category = "Overrides", meta = (InlineEditConditionToggle))
	bool bOverride_BlendTime = false;

	bool Serialize(FArchive& Ar);
	void PostSerialize(const FArchive& Ar);
	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* ErrorText);
};

template<>
struct TStructOpsTypeTraits<FS_CameraSettings> : public TStructOpsTypeTraitsBase2<FS_CameraSettings>
{
	enum { WithSerializer = true, WithPostSerialize = true, WithImportTextItem = true };
};

USTRUCT(BlueprintType)
struct JIB_API FS_CameraState
{
	GENERATED_BODY()

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Camera")
	double CurrentPitch = 0;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Camera")
	double CurrentYaw = 0;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Camera")
	double TargetPitch = 0;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Camera")
	double TargetYaw = 0;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Camera")
	FVector LastInputDelta = FVector(0, 0, 0);

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Camera")
	double InputMagnitude = 0;
};
