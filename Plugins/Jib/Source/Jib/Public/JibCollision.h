#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "JibCollision.generated.h"

class AActor;
class UJibCameraBase;

UENUM()
enum class EJibShapeKind : uint8
{
	Box = 0,
	Capsule = 1,
	Hull = 2,
	Faces = 3,
};

/** A shape of the physics scene, along its own axes and unscaled. */
USTRUCT()
struct JIB_API FJibShape
{
	GENERATED_BODY()

	UPROPERTY()
	EJibShapeKind Kind = EJibShapeKind::Faces;

	/** X, Y and Z of each. A box has two opposite corners. A capsule has the ends of its axis, which in a sphere are alike. */
	UPROPERTY()
	TArray<double> Points;

	/** Three of the points for each. The front of a face is where (B - A) x (C - A) points. */
	UPROPERTY()
	TArray<int32> Triangles;

	UPROPERTY()
	double Radius = 0;

	UPROPERTY()
	bool bOneSided = false;
};

/** One of the shapes, placed in a body. */
USTRUCT()
struct JIB_API FJibPart
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Shape = 0;

	UPROPERTY()
	FVector Location = FVector::ZeroVector;

	UPROPERTY()
	FRotator Rotation = FRotator::ZeroRotator;

	UPROPERTY()
	FVector Scale = FVector::OneVector;

	UPROPERTY()
	bool bBlocksCamera = false;

	UPROPERTY()
	bool bBlocksPawn = false;
};

/** A body of the physics scene, where it last was: a component, or one of its instances or bones. */
USTRUCT()
struct JIB_API FJibBody
{
	GENERATED_BODY()

	/** None for brushes, and for an actor that has been destroyed. */
	UPROPERTY()
	TObjectPtr<AActor> Actor;

	UPROPERTY()
	FString Name;

	UPROPERTY()
	FVector Location = FVector::ZeroVector;

	UPROPERTY()
	FRotator Rotation = FRotator::ZeroRotator;

	UPROPERTY()
	TArray<FJibPart> Parts;

	/** What its moves call it, or -1 if it was not watched. */
	UPROPERTY()
	int32 Id = -1;

	/** The world's time half way through the frame in which it appeared, and that in which it went. -1 if it did not. */
	UPROPERTY()
	double Since = -1;

	UPROPERTY()
	double Until = -1;

	/** From Since to Until, it was among the camera's PassedActors. */
	UPROPERTY()
	bool bPassed = false;
};

/** A body was here at the world's time Before, and somewhere else at the next frame's, After. */
USTRUCT()
struct JIB_API FJibMove
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Id = -1;

	UPROPERTY()
	double Before = 0;

	UPROPERTY()
	double After = 0;

	UPROPERTY()
	FVector Location = FVector::ZeroVector;

	UPROPERTY()
	FRotator Rotation = FRotator::ZeroRotator;
};

USTRUCT()
struct JIB_API FJibGathered
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FJibShape> Shapes;

	UPROPERTY()
	TArray<FJibBody> Bodies;

	/** Oldest first. */
	UPROPERTY()
	TArray<FJibMove> Moves;

	/** The bodies that have a kind of shape that cannot be read, such as a level set. */
	UPROPERTY()
	TArray<FString> Unread;

	/** The latest world time at which a move was lost for lack of room, or -1. */
	UPROPERTY()
	double LostAt = -1;

	/** It stopped at MostNumbers. */
	UPROPERTY()
	bool bTooLarge = false;
};

/** Reads what blocks a camera and its pawn. Places are the level's: a shift of the world's origin is added back. */
UCLASS()
class JIB_API UJibCollision : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/** From now on, keeps the last Seconds of the moves of the bodies near the camera. 0 stops. */
	UFUNCTION()
	static void Watch(UJibCameraBase* Camera, double Seconds);

	/**
	 * The bodies whose bounds are within Reach of one of the places Near, or with no place, all that are loaded.
	 * With bAsTheyMoved, also those that were watched, and their moves. MostNumbers limits points and triangles.
	 */
	UFUNCTION()
	static FJibGathered Gather(UJibCameraBase* Camera, const TArray<FVector>& Near, double Reach, bool bAsTheyMoved,
		int32 MostNumbers);
};
