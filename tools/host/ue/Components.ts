import { Spline } from "../../../Content/Camera/Math/Spline";
import { Triple, Vec } from "../../../Content/Camera/Math/Vec";
import { checkRef, expose, Ref } from "./bridge";
import { ActorComponent } from "./Objects";
import { HitResult, Rotator, Vector } from "./Structs";

export class SceneComponent extends ActorComponent {
  attachParent?: SceneComponent;

  GetAttachParent(): SceneComponent | undefined {
    return this.attachParent;
  }

  K2_GetComponentLocation(): Vector {
    return Vector.of(this.GetOwner().location);
  }
}
expose(SceneComponent);

export class CameraComponent extends SceneComponent {
  declare bUsePawnControlRotation: boolean;
  readonly location = new Vec();
  /** Pitch, yaw, roll. */
  readonly rotation = new Vec();
  fov = 90;
  /** Until it is, the camera goes where its parent takes it. */
  isAbsolute = false;

  SetAbsolute(location: boolean, rotation: boolean): void {
    this.isAbsolute = location && rotation;
  }

  K2_SetWorldLocationAndRotation(location: Vector, rotation: Rotator, sweep: boolean, hit: Ref<HitResult>): void {
    checkRef(hit);
    if (sweep || !this.isAbsolute) throw new Error("The camera's parent would move it after this");
    this.location.copy(location.vec);
    this.rotation.copy(rotation.vec);
  }

  SetFieldOfView(fov: number): void {
    this.fov = Math.fround(fov);
  }
}
expose(CameraComponent, {
  AspectRatio: 16 / 9,
  AspectRatioAxisConstraint: 1,
  bConstrainAspectRatio: false,
  bOverrideAspectRatioAxisConstraint: false,
  bUsePawnControlRotation: false,
});

export class SpringArmComponent extends SceneComponent {}
expose(SpringArmComponent, { bDoCollisionTest: true });

export class MeshComponent extends SceneComponent {
  declare bOwnerNoSee: boolean;
  readonly parameters: Record<string, number> = {};

  SetOwnerNoSee(hidden: boolean): void {
    this.bOwnerNoSee = hidden;
  }

  SetScalarParameterValueOnMaterials(name: string, value: number): void {
    this.parameters[name] = value;
  }
}
expose(MeshComponent, { bOwnerNoSee: false });

export class SplineComponent extends SceneComponent {
  points: readonly Triple[] = [];

  GetNumberOfSplinePoints(): number {
    return this.points.length;
  }

  GetSplineLength(): number {
    return new Spline(this.points).length;
  }

  GetLocationAtDistanceAlongSpline(distance: number): Vector {
    return Vector.of(new Spline(this.points).pointAt(distance, new Vec()));
  }
}
expose(SplineComponent);
