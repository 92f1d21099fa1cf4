import { Vec } from "../../../Content/Camera/Math/Vec";
import type { Engine } from "../Engine";
import { checkRef, expose, Ref } from "./bridge";
import { PlayerController } from "./Controllers";
import { Actor, UClass, UObject } from "./Objects";
import { LinearColor, TArray, Transform, Vector } from "./Structs";

export class GameplayStatics {
  static GetWorldOriginLocation({ engine }: UObject): Vector {
    return Vector.of(engine.origin);
  }

  static GetPlayerController({ engine }: UObject, index: number): PlayerController | undefined {
    return engine.localPlayers[index];
  }

  static BeginDeferredActorSpawnFromClass(
    { engine }: UObject,
    { type }: UClass<Actor>,
    { location }: Transform,
  ): Actor {
    return engine.place(type, (actor) => actor.location.copy(location));
  }

  static FinishSpawningActor(actor: Actor): Actor {
    actor.engine.beginPlay(actor, "Spawned");
    return actor;
  }

  static GetAllActorsOfClass({ engine }: UObject, { type }: UClass, out: Ref<TArray<Actor>>): void {
    checkRef(out)[0].items = engine.actors.filter((actor) => actor instanceof type);
  }

  static GetCurrentLevelName({ engine }: UObject): string {
    return engine.levelName;
  }

  static GetAllActorsWithTag({ engine }: UObject, tag: string, out: Ref<TArray<Actor>>): void {
    checkRef(out)[0].items = engine.actors.filter((actor) => actor.ActorHasTag(tag));
  }
}
expose(GameplayStatics);

export class InputDeviceSubsystem extends UObject {
  GetMostRecentlyUsedHardwareDevice({ player }: { player: PlayerController }): object {
    return { PrimaryDeviceType: player.lastDevice };
  }
}
expose(InputDeviceSubsystem);

const inputDevices = new InputDeviceSubsystem();

export class SubsystemBlueprintLibrary {
  static GetEngineSubsystem(): InputDeviceSubsystem {
    return inputDevices;
  }

  static GetLocalPlayerSubSystemFromPlayerController(player: PlayerController): UObject | undefined {
    return player.isLocal ? player.input : undefined;
  }
}
expose(SubsystemBlueprintLibrary);

/** GetFrameCount takes no world, so each engine has its own library. */
export function systemLibraryOf(engine: Engine): object {
  class KismetSystemLibrary {
    static GetBuildConfiguration(): string {
      return engine.buildConfiguration;
    }

    static GetFrameCount(): bigint {
      return BigInt(engine.frameCount);
    }

    static DrawDebugLine(_: UObject, from: Vector, to: Vector, color: LinearColor): void {
      engine.debugLines.push({ from: new Vec().copy(from.vec), to: new Vec().copy(to.vec), color: color.channels });
    }
  }
  expose(KismetSystemLibrary);
  return KismetSystemLibrary;
}
