import type { Engine } from "../Engine";
import { $ref, checkRef, Ref } from "./bridge";
import { CameraModifier } from "./CameraManager";
import * as character from "./Character";
import * as components from "./Components";
import * as controllers from "./Controllers";
import * as input from "./Input";
import * as jib from "./Jib";
import { JibBridge } from "./JibBridge";
import { JibTags } from "./JibTags";
import { filesOf, JibCollision } from "./JibCollision";
import { GameplayStatics, InputDeviceSubsystem, SubsystemBlueprintLibrary, systemLibraryOf } from "./Libraries";
import { MaterialInstanceDynamic } from "./Materials";
import { JibLookFilter, JibViewFilter } from "./Modifiers";
import { Actor, ActorComponent, FunctionalTest, PlayerStart, TriggerBox, UClass } from "./Objects";
import * as pawns from "./Pawns";
import { JibPostProcess, PostProcessSettings } from "./PostProcess";
import * as settings from "./Settings";
import { HitResult, LinearColor, Rotator, TArray, Transform, Vector } from "./Structs";

const ENUMS = {
  ECameraProjectionMode: { Orthographic: 1 },
  EFunctionalTestResult: { Failed: 4, Succeeded: 5 },
  EInputActionValueType: { Boolean: 0, Axis1D: 1, Axis2D: 2, Axis3D: 3 },
  ESplineCoordinateSpace: { World: 1 },
  ETouchIndex: { Touch1: 0, Touch2: 1 },
  ETraceTypeQuery: { Visibility: 0, Camera: 1 },
};

export const PUERTS_MODULE = {
  $ref,
  $unref: <T>(ref: Ref<T>): T => checkRef(ref)[0],
  $set: <T>(ref: Ref<T>, value: T): void => void (checkRef(ref)[0] = value),
};

/** Only the editor reads what a decorator is given. */
const decorator = (): (() => void) => () => {};

/** What script gets from `require("ue")`. As in Puerts, an unknown name throws. */
export function createUeModule(engine: Engine): object {
  const known = {
    ...{ ...character, ...components, ...controllers, ...input, ...jib, ...pawns, ...settings, ...ENUMS },
    ...{ Actor, ActorComponent, FunctionalTest, TriggerBox, HitResult, LinearColor, Rotator, Transform, Vector },
    ...{ JibBridge, JibTags, GameplayStatics, InputDeviceSubsystem, SubsystemBlueprintLibrary },
    ...{ CameraModifier, JibLookFilter, JibViewFilter, MaterialInstanceDynamic },
    ...{ JibPostProcess, PostProcessSettings },
    ...{ JibCollision, JibFiles: filesOf(engine), PlayerStart },
    KismetSystemLibrary: systemLibraryOf(engine),
    Class: { Find: (name: string) => new UClass(engine.vm.blueprint(name.replace(/_C$/, ""))) },
    NewArray: () => new TArray(),
    uproperty: { uproperty: decorator, umeta: decorator },
    ufunction: { ufunction: decorator, umeta: decorator },
    __esModule: true,
  };
  const unknown = new Proxy(
    {},
    {
      get(_, name) {
        throw new Error(`The headless host has no UE.${String(name)}`);
      },
    },
  );
  return Object.setPrototypeOf(known, unknown);
}
