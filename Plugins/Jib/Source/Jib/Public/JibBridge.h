#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "JibBridge.generated.h"

class AActor;
class APlayerController;
class UActorComponent;
class UCameraComponent;
class UMeshComponent;
class UPrimitiveComponent;

/**
 * What the camera reads and writes in every frame, each in one call. Numbers go one by one,
 * because script would cross the bridge again for each field of a struct.
 */
UCLASS()
class JIB_API UJibBridge : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	/**
	 * The local player who possesses the active camera's owner, or else one who views it or is blending to or from it.
	 * bViews holds from the start of a blend to the owner. The angles are that player's control rotation.
	 */
	UFUNCTION()
	static APlayerController* ReadPlayer(UActorComponent* Camera, bool& bPossesses, bool& bHasPawn, bool& bViews,
		bool& bBlends, bool& bTakesLook, bool& bPaused, double& RealDelta, double& Aspect, double& LensAspect,
		bool& bHasBars, int32& KeptAxis, double& NearPlane,
		double& Pitch, double& Yaw, double& Roll, double& OriginX, double& OriginY, double& OriginZ,
		double& WorldTime, double& ViewX, double& ViewY, double& ViewZ, double& ViewPitch, double& ViewYaw,
		double& ViewRoll, double& ViewFov);

	/**
	 * Returns what a Character stands on. Extent is half the scaled size of the capsule, or else of the body's box. Body
	 * (the middle of that box) and Eyes are offsets from the location. Default values are the class's, and unscaled.
	 * Velocity is that of the outermost actor that it is attached to. Movement is an EMovementMode, and none if the actor
	 * does not say. From the next frame on, Camera also ticks after what moves the subject or the socket late in a frame.
	 */
	UFUNCTION()
	static UPrimitiveComponent* ReadSubject(UActorComponent* Camera, AActor* Subject, FName Socket, double& X, double& Y,
		double& Z, double& Scale, double& ExtentX, double& ExtentY, double& ExtentZ, double& BodyX, double& BodyY,
		double& BodyZ, double& EyesX, double& EyesY, double& EyesZ, bool& bHasCapsule, double& DefaultHalfHeight,
		double& DefaultEyeHeight, double& DefaultCrouchedEyeHeight, bool& bCrouched, bool& bHasSocket, double& SocketX,
		double& SocketY, double& SocketZ, double& UpX, double& UpY, double& UpZ, double& ForwardX, double& ForwardY,
		double& ForwardZ, double& MoveX, double& MoveY, double& MoveZ, bool& bAttached, double& VelocityX,
		double& VelocityY, double& VelocityZ, int32& Movement, double& NormalX, double& NormalY, double& NormalZ,
		double& GroundX, double& GroundY, double& GroundZ, double& GroundPitch, double& GroundYaw, double& GroundRoll);

	/** The actor's place, rotation, velocity and size. Returns false for no actor. */
	UFUNCTION()
	static bool ReadTarget(AActor* Target, double& X, double& Y, double& Z, double& Pitch, double& Yaw, double& Roll,
		double& VelocityX, double& VelocityY, double& VelocityZ, double& Radius, double& HalfHeight);

	/** Sweeps a sphere past Owner and Ignored. Returns the actor that was hit, if the solid has one. */
	UFUNCTION()
	static AActor* Sweep(AActor* Owner, const TArray<AActor*>& Ignored, ETraceTypeQuery Channel,
		double FromX, double FromY, double FromZ, double ToX, double ToY, double ToZ, double Radius,
		bool& bHit, double& Time, bool& bStartedInside, double& Depth, double& NormalX, double& NormalY, double& NormalZ);

	/** Every visible mesh with collision on a line, whichever channels it blocks. */
	UFUNCTION()
	static TArray<UMeshComponent*> FindMeshesAlong(AActor* Owner, double FromX, double FromY, double FromZ,
		double ToX, double ToY, double ToZ);

	/** Places the camera. In a pause, where the engine takes no view, it has the player take this one. */
	UFUNCTION()
	static void WriteView(UCameraComponent* Camera, APlayerController* Player, double X, double Y, double Z,
		double Pitch, double Yaw, double Roll, double FieldOfView, bool bCut);

	UFUNCTION()
	static void WriteControlRotation(APlayerController* Player, double Pitch, double Yaw, double Roll);
};
