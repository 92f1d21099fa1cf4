import type { Engine } from "../Engine";
import { bridge, checkRef, expose, Ref } from "./bridge";
import { Controller, EHardwareDevicePrimaryType, PlayerController } from "./Controllers";
import { Actor, UObject } from "./Objects";
import { HitResult, TArray, Vector } from "./Structs";

export class GameplayStatics {
  static GetNumLocalPlayerControllers({ engine }: UObject): number {
    return engine.localPlayers.length;
  }

  static GetPlayerController({ engine }: UObject, index: number): PlayerController | undefined {
    return engine.localPlayers[index];
  }

  static GetAllActorsWithTag({ engine }: UObject, tag: string, out: Ref<TArray<Actor>>): void {
    checkRef(out)[0].items = engine.actors.filter((actor) => actor.ActorHasTag(tag));
  }
}
expose(GameplayStatics);

export class InputDeviceSubsystem extends UObject {
  GetMostRecentlyUsedHardwareDevice({ controller }: { controller?: Controller }): object {
    return {
      PrimaryDeviceType:
        controller instanceof PlayerController ? controller.lastDevice : EHardwareDevicePrimaryType.KeyboardAndMouse,
    };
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
    static GetFrameCount(): bigint {
      return BigInt(engine.frameCount);
    }

    // prettier-ignore
    static SphereTraceSingle(context: Actor, start: Vector, end: Vector, radius: number, channel: number, complex: boolean,
      ignored: TArray<Actor>, draw: number, out: Ref<HitResult>, ignoreSelf: boolean): boolean {
      if (complex || draw) throw new Error("The host traces simple collision only, and draws nothing");
      const [result] = checkRef(out);
      bridge.crossings--;
      start.servesSweeps = end.servesSweeps = result.servesSweeps = result.Normal.servesSweeps = true;
      const blocks = (actor: Actor): boolean => !(ignoreSelf && actor === context) && !ignored.items.includes(actor) && !actor.passes.includes(channel);
      const hit = engine.sweep(start.vec, end.vec, Math.fround(radius), blocks);
      if (!hit) return false;
      result.actor = hit.actor;
      result.Time = Math.fround(hit.time);
      result.Normal.vec.copy(hit.normal);
      result.bStartPenetrating = hit.depth !== undefined;
      result.PenetrationDepth = Math.fround(hit.depth ?? 0);
      return true;
    }
  }
  expose(KismetSystemLibrary);
  return KismetSystemLibrary;
}
