#include "JibCollision.h"

#include "Chaos/Box.h"
#include "Chaos/Capsule.h"
#include "Chaos/Convex.h"
#include "Chaos/HeightField.h"
#include "Chaos/ImplicitObjectScaled.h"
#include "Chaos/Sphere.h"
#include "Chaos/TriangleMeshImplicitObject.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "JibCameraBase.h"
#include "JibMoveWatch.h"
#include "JibScene.h"
#include "UObject/UObjectIterator.h"

namespace JibGathering
{
	static void AddPoint(FJibShape& Shape, const FVector& Point)
	{
		Shape.Points.Append({Point.X, Point.Y, Point.Z});
	}

	static void ReadCapsule(const FVector& From, const FVector& To, double Radius, FJibShape& Shape)
	{
		Shape.Kind = EJibShapeKind::Capsule;
		Shape.Radius = Radius;
		AddPoint(Shape, From);
		AddPoint(Shape, To);
	}

	static void ReadHull(const Chaos::FConvex& Hull, FJibShape& Shape)
	{
		Shape.Kind = EJibShapeKind::Hull;
		for (int32 Vertex = 0; Vertex < Hull.NumVertices(); ++Vertex)
		{
			AddPoint(Shape, FVector(Hull.GetVertex(Vertex)));
		}
		for (int32 Plane = 0; Plane < Hull.NumPlanes(); ++Plane)
		{
			for (int32 Corner = 2; Corner < Hull.NumPlaneVertices(Plane); ++Corner)
			{
				Shape.Triangles.Append({Hull.GetPlaneVertex(Plane, 0), Hull.GetPlaneVertex(Plane, Corner - 1), Hull.GetPlaneVertex(Plane, Corner)});
			}
		}
	}

	static void ReadMesh(const Chaos::FTriangleMeshImplicitObject& Mesh, FJibShape& Shape)
	{
		Shape.bOneSided = Mesh.GetCullsBackFaceRaycast();
		for (int32 Vertex = 0; Vertex < static_cast<int32>(Mesh.Particles().Size()); ++Vertex)
		{
			AddPoint(Shape, FVector(Mesh.Particles().GetX(Vertex)));
		}
		const Chaos::FTrimeshIndexBuffer& Elements = Mesh.Elements();
		for (int32 Triangle = 0; Triangle < Elements.GetNumTriangles(); ++Triangle)
		{
			for (int32 Corner = 0; Corner < 3; ++Corner)
			{
				Shape.Triangles.Add(Elements.RequiresLargeIndices() ? Elements.GetLargeIndexBuffer()[Triangle][Corner] : Elements.GetSmallIndexBuffer()[Triangle][Corner]);
			}
		}
	}

	/** A landscape. Each cell is split along the diagonal that the engine's sweeps use. */
	static void ReadHeights(const Chaos::FHeightField& Field, FJibShape& Shape)
	{
		const int32 Columns = Field.GetNumCols();
		for (int32 Y = 0; Y < Field.GetNumRows(); ++Y)
		{
			for (int32 X = 0; X < Columns; ++X)
			{
				const int32 At = Y * Columns + X;
				AddPoint(Shape, Field.GetPointScaled(At));
				if (X + 1 < Columns && Y + 1 < Field.GetNumRows() && !Field.IsHole(X, Y))
				{
					Shape.Triangles.Append({At, At + 1, At + Columns + 1, At, At + Columns + 1, At + Columns});
				}
			}
		}
	}

	/** Leaves Shape without points if it is of any other kind. */
	static void ReadShape(const Chaos::FImplicitObject& Leaf, FJibShape& Shape)
	{
		if (const Chaos::FImplicitBox3* Box = Leaf.GetObject<Chaos::FImplicitBox3>())
		{
			Shape.Kind = EJibShapeKind::Box;
			AddPoint(Shape, Box->Min());
			AddPoint(Shape, Box->Max());
		}
		else if (const Chaos::FImplicitSphere3* Sphere = Leaf.GetObject<Chaos::FImplicitSphere3>())
		{
			ReadCapsule(FVector(Sphere->GetCenterf()), FVector(Sphere->GetCenterf()), Sphere->GetRadiusf(), Shape);
		}
		else if (const Chaos::FCapsule* Capsule = Leaf.GetObject<Chaos::FCapsule>())
		{
			ReadCapsule(FVector(Capsule->GetX1f()), FVector(Capsule->GetX2f()), Capsule->GetRadiusf(), Shape);
		}
		else if (const Chaos::FConvex* Hull = Leaf.GetObject<Chaos::FConvex>())
		{
			ReadHull(*Hull, Shape);
		}
		else if (const Chaos::FTriangleMeshImplicitObject* Mesh = Leaf.GetObject<Chaos::FTriangleMeshImplicitObject>())
		{
			ReadMesh(*Mesh, Shape);
		}
		else if (const Chaos::FHeightField* Field = Leaf.GetObject<Chaos::FHeightField>())
		{
			ReadHeights(*Field, Shape);
		}
	}

	/** Instances share a shape, each behind a wrapper of its own. */
	static const Chaos::FImplicitObject* Unwrap(const Chaos::FImplicitObject* Leaf, FVector& Scale)
	{
		if (Chaos::IsScaled(Leaf->GetType()))
		{
			const Chaos::FImplicitObjectScaled* Scaled = static_cast<const Chaos::FImplicitObjectScaled*>(Leaf);
			Scale = Scaled->GetScale();
			return Scaled->GetInnerObject().Get();
		}
		return Chaos::IsInstanced(Leaf->GetType()) ? static_cast<const Chaos::FImplicitObjectInstanced*>(Leaf)->GetInnerObject().Get() : Leaf;
	}

	struct FGathering
	{
		FJibGathered Result;
		TMap<const Chaos::FImplicitObject*, int32> ShapeIndices;
		int64 NumbersLeft = 0;

		int32 IndexOf(const Chaos::FImplicitObject* Leaf)
		{
			if (const int32* Known = ShapeIndices.Find(Leaf))
			{
				return *Known;
			}
			FJibShape& Shape = Result.Shapes.AddDefaulted_GetRef();
			ReadShape(*Leaf, Shape);
			NumbersLeft -= Shape.Points.Num() + Shape.Triangles.Num();
			return ShapeIndices.Add(Leaf, Result.Shapes.Num() - 1);
		}

		FJibBody& AddBody(AActor* Actor, FName Name, const FTransform& Place, const FJibBlockers& Blockers)
		{
			FJibBody& Body = Result.Bodies.AddDefaulted_GetRef();
			Body.Actor = Actor;
			Body.Name = Actor ? Actor->GetActorNameOrLabel() : Name.ToString();
			Body.Location = Place.GetLocation();
			Body.Rotation = Place.Rotator();
			for (const FJibBlocker& Blocker : Blockers)
			{
				Blocker.Geometry->VisitLeafObjects([&](const Chaos::FImplicitObject* Leaf, const Chaos::FRigidTransform3& Local, int32, int32, int32)
				{
					FVector Scale = FVector::OneVector;
					const int32 Shape = IndexOf(Unwrap(Leaf, Scale));
					if (Result.Shapes[Shape].Points.IsEmpty())
					{
						Result.Unread.AddUnique(Body.Name);
						return;
					}
					Body.Parts.Add(FJibPart{Shape, Local.GetLocation(), Local.Rotator(), Scale, Blocker.bBlocksCamera, Blocker.bBlocksPawn});
				});
			}
			return Body;
		}
	};

	static bool IsNear(const FBox& Bounds, const TArray<FVector>& Places, double Reach)
	{
		return Places.IsEmpty() || Places.ContainsByPredicate([&](const FVector& Place) { return Bounds.ComputeSquaredDistanceToPoint(Place) <= Reach * Reach; });
	}
}

void UJibCollision::Watch(UJibCameraBase* Camera, double Seconds)
{
	if (Camera && Camera->GetWorld())
	{
		Camera->MoveWatch.Reset();
		if (Seconds > 0)
		{
			Camera->MoveWatch = MakeShared<FJibMoveWatch>(*Camera, Seconds);
		}
	}
}

FJibGathered UJibCollision::Gather(UJibCameraBase* Camera, const TArray<FVector>& Near, double Reach, bool bAsTheyMoved,
	int32 MostNumbers)
{
	if (!Camera || !Camera->GetWorld())
	{
		return FJibGathered();
	}
	JibGathering::FGathering Gathering;
	Gathering.NumbersLeft = MostNumbers;
	FJibScene Scene(*Camera);
	const FJibMoveWatch* MoveWatch = bAsTheyMoved ? Camera->MoveWatch.Get() : nullptr;
	if (MoveWatch)
	{
		MoveWatch->CopyMoves(Gathering.Result);
		for (const FJibWatched& Item : MoveWatch->Watched)
		{
			FJibBody& Body = Gathering.AddBody(Item.Actor.Get(), Item.Name, Item.Place, Item.Blockers);
			Body.Id = Item.Id;
			Body.Since = Item.Since;
			Body.Until = Item.Until;
			Body.bPassed = Item.bPassed;
		}
	}
	FJibBlockers Blockers;
	// Not by actor: the components of brushes have none.
	for (TObjectIterator<UPrimitiveComponent> It; It; ++It)
	{
		if (!It->IsPhysicsStateCreated() || It->GetWorld() != Camera->GetWorld())
		{
			continue;
		}
		for (const Chaos::FPhysicsObject* Body : It->GetAllPhysicsObjects())
		{
			Scene.FindBlockers(Body, Blockers);
			if (Blockers.IsEmpty() || !JibGathering::IsNear(Scene.BoundsOf(Body), Near, Reach) || (MoveWatch && MoveWatch->IsWatching(Body)))
			{
				continue;
			}
			Gathering.AddBody(It->GetOwner(), It->GetFName(), Scene.PlaceOf(Body), Blockers);
			if (Gathering.NumbersLeft < 0)
			{
				FJibGathered Refusal;
				Refusal.bTooLarge = true;
				return Refusal;
			}
		}
	}
	return MoveTemp(Gathering.Result);
}
