import { Spline } from "../../../Content/Camera/Math/Spline";
import { toTriple, Triple, Vec } from "../../../Content/Camera/Math/Vec";
import { checkRef, expose, Ref, withProperties } from "./bridge";
import { MaterialInstanceDynamic, MaterialInterface } from "./Materials";
import { ActorComponent } from "./Objects";
import { HitResult, Rotator, TArray, Transform, Vector } from "./Structs";

export class SceneComponent extends ActorComponent {
  attachParent?: SceneComponent;
  visible = true;

  GetAttachParent(): SceneComponent | undefined {
    return this.attachParent;
  }

  IsVisible(): boolean {
    return this.visible;
  }
}
expose(SceneComponent);

export class CameraComponent extends withProperties(SceneComponent, {
  AspectRatio: 16 / 9,
  AspectRatioAxisConstraint: 1,
  bAbsoluteLocation: false,
  bAbsoluteRotation: false,
  bAbsoluteScale: false,
  bConstrainAspectRatio: false,
  bOverrideAspectRatioAxisConstraint: false,
  bUsePawnControlRotation: false,
  FieldOfView: 90,
  OrthoWidth: 1536,
  ProjectionMode: 0,
}) {
  /** In the world while the camera is absolute, and otherwise from its owner. `rotation` is pitch, yaw, roll. */
  readonly location = new Vec();
  readonly rotation = new Vec();

  get isAbsolute(): boolean {
    return this.bAbsoluteLocation && this.bAbsoluteRotation;
  }

  SetAbsolute(location: boolean, rotation: boolean): void {
    this.bAbsoluteLocation = location;
    this.bAbsoluteRotation = rotation;
  }

  GetRelativeTransform(): Transform {
    return new Transform(Rotator.of(...toTriple(this.rotation)), Vector.of(this.location));
  }

  K2_SetRelativeTransform({ location, rotation }: Transform, _: boolean, hit: Ref<HitResult>): void {
    checkRef(hit);
    this.location.copy(location);
    this.rotation.copy(rotation);
  }

  SetFieldOfView(fov: number): void {
    this.FieldOfView = Math.fround(fov);
  }
}
expose(CameraComponent);

export class SpringArmComponent extends withProperties(SceneComponent, { bDoCollisionTest: true }) {}

export enum ECollisionChannel {
  ECC_WorldDynamic = 1,
  ECC_Pawn = 2,
  ECC_Vehicle = 6,
}

export class PrimitiveComponent extends withProperties(SceneComponent, {
  bCastHiddenShadow: false,
  bOnlyOwnerSee: false,
  bOwnerNoSee: false,
}) {
  objectType = ECollisionChannel.ECC_WorldDynamic;

  GetCollisionObjectType(): ECollisionChannel {
    return this.objectType;
  }

  SetCastHiddenShadow(casts: boolean): void {
    this.bCastHiddenShadow = casts;
  }

  SetOwnerNoSee(hidden: boolean): void {
    this.bOwnerNoSee = hidden;
  }
}
expose(PrimitiveComponent);

export class MeshComponent extends withProperties(PrimitiveComponent, {
  OverrideMaterials: () => new TArray<MaterialInterface | undefined>(),
}) {
  /** Those of the mesh's asset, by slot. */
  readonly materials = [new MaterialInterface(this), new MaterialInterface(this)];
  /** The values last set on all of its materials. */
  readonly parameters: Record<string, number> = {};
  private instances = 0;

  GetNumMaterials(): number {
    return this.materials.length;
  }

  GetMaterial(slot: number): MaterialInterface {
    return this.OverrideMaterials.items[slot] ?? this.materials[slot];
  }

  SetMaterial(slot: number, material: MaterialInterface | null): void {
    const { items } = this.OverrideMaterials;
    while (items.length <= slot) items.push(undefined);
    items[slot] = material ?? undefined;
  }

  /** A slot that has a dynamic instance keeps it. */
  CreateDynamicMaterialInstance(slot: number): MaterialInstanceDynamic {
    const Parent = this.GetMaterial(slot);
    if (Parent instanceof MaterialInstanceDynamic) return Parent;
    const instance = Object.assign(new MaterialInstanceDynamic(this, `Instance_${this.instances++}`), { Parent });
    this.SetMaterial(slot, instance);
    return instance;
  }

  /** Every slot gets a dynamic instance, whether or not its material has the parameter. */
  SetScalarParameterValueOnMaterials(name: string, value: number): void {
    this.parameters[name] = value;
    for (const slot of this.materials.keys()) this.CreateDynamicMaterialInstance(slot).SetScalarParameterValue(name);
  }
}
expose(MeshComponent);

export class SplineComponent extends SceneComponent {
  points: readonly Triple[] = [];

  GetNumberOfSplinePoints(): number {
    return this.points.length;
  }

  GetSplineLength(): number {
    return new Spline(this.points).length;
  }

  GetLocationAtDistanceAlongSpline(distance: number): Vector {
    return Vector.of(this.engine.shifted(new Spline(this.points).pointAt(distance, new Vec())));
  }
}
expose(SplineComponent);
