// Plugins/Jib's JibCollision.h and JibFiles.h as Puerts shows them to script. A test holds this file to the headers.
import { Actor, BlueprintFunctionLibrary, Rotator, TArray, Vector } from "./engine";
import { JibCameraBase } from "./jib-camera";
import { $Ref } from "./puerts-subset";

export enum EJibShapeKind {
  Box,
  Capsule,
  Hull,
  Faces,
}

export class JibShape {
  Kind: EJibShapeKind;
  Points: TArray<number>;
  Triangles: TArray<number>;
  Radius: number;
  bOneSided: boolean;
}

export class JibPart {
  Shape: number;
  Location: Vector;
  Rotation: Rotator;
  Scale: Vector;
  bBlocksCamera: boolean;
  bBlocksPawn: boolean;
}

export class JibBody {
  Actor: Actor;
  Name: string;
  Location: Vector;
  Rotation: Rotator;
  Parts: TArray<JibPart>;
  Id: number;
  Since: number;
  Until: number;
  bPassed: boolean;
}

export class JibMove {
  Id: number;
  Before: number;
  After: number;
  Location: Vector;
  Rotation: Rotator;
}

export class JibGathered {
  Shapes: TArray<JibShape>;
  Bodies: TArray<JibBody>;
  Moves: TArray<JibMove>;
  Unread: TArray<string>;
  LostAt: number;
  bTooLarge: boolean;
}

export class JibCollision extends BlueprintFunctionLibrary {
  static Watch(Camera: JibCameraBase, Seconds: number): void;
  static Gather(
    Camera: JibCameraBase,
    Near: TArray<Vector>,
    Reach: number,
    bAsTheyMoved: boolean,
    MostNumbers: number,
  ): JibGathered;
}

export class JibFiles extends BlueprintFunctionLibrary {
  static Save(Name: string, Text: string, Path: $Ref<string>): boolean;
}
