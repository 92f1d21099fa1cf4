import { Axes } from "../../../Content/Camera/Math/Axes";
import { normalizeAxis } from "../../../Content/Camera/Math/Scalar";
import { toTriple as xyz, Vec } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../CharacterSize";
import { UP } from "../physics/Cast";
import { alive, expose, fill, Ref } from "./bridge";
import { activeCamera } from "./CameraManager";
import { Character } from "./Character";
import { CameraComponent, MeshComponent } from "./Components";
import { PlayerController } from "./Controllers";
import { Actor, ActorComponent } from "./Objects";
import { Pawn } from "./Pawns";
import { Rotator, TArray } from "./Structs";

type Outs = Ref<unknown>[];

const ZERO = new Vec();
const DEFAULT_LENS = new CameraComponent();

/** EMovementMode. */
const NONE = 0;
const WALKING = 1;
const FALLING = 3;
const SWIMMING = 4;
const FLYING = 5;

/** Plugins/Jib's UJibBridge. */
export class JibBridge {
  static ReadPlayer(camera: ActorComponent, ...outs: Outs): PlayerController | undefined {
    const { engine } = camera;
    const owner = camera.GetOwner();
    const players = camera.isActive ? engine.localPlayers : [];
    const player =
      players.find(({ pawn }) => pawn === owner) ??
      players.find(({ PlayerCameraManager: { target, pendingTarget } }) => target === owner || pendingTarget === owner);
    if (!player) return undefined;
    const { target, pendingTarget, view } = player.PlayerCameraManager;
    const views = player.GetViewTarget() === owner;
    const blends = !!pendingTarget && (views || target === owner);
    const takesLook = !player.lookInputIgnored && player.pawn?.inputEnabled !== false;
    const lens = activeCamera(owner) ?? DEFAULT_LENS;
    // prettier-ignore
    fill(outs, [player.pawn === owner, !!player.pawn, views, blends, takesLook, engine.paused, engine.realDelta,
      player.aspect, lens.AspectRatio, lens.bConstrainAspectRatio, player.PlayerCameraManager.keptAxis(lens),
      engine.nearPlane, ...xyz(player.rotation), ...xyz(engine.origin), engine.gameTime,
      ...xyz(engine.shifted(view.location)), ...xyz(view.rotation).map(normalizeAxis), view.fov]);
    return player;
  }

  static ReadSubject(
    camera: ActorComponent,
    subject: Actor,
    socketName: string,
    ...outs: Outs
  ): ActorComponent | undefined {
    const pawn = subject instanceof Pawn ? subject : undefined;
    const character = subject instanceof Character ? subject : undefined;
    const socket = subject.socket(socketName);
    let outermost = subject;
    for (let carrier: Actor | undefined = subject; carrier; carrier = alive(carrier.attachParent)) {
      outermost = carrier;
      if (carrier instanceof Character) camera.prerequisites.add(carrier.movement);
    }
    if (socket && character) camera.prerequisites.add(character.mesh);

    const up = pawn ? new Vec().addScaled(pawn.GetGravityDirection().vec, -1) : UP;
    const ground = character?.movement.base;
    const floor = ground?.GetOwner();
    const normal = character && ground ? character.movement.floorNormal : up;
    const body = character
      ? ZERO
      : new Axes().set(subject.yaw, subject.pitch, subject.roll).offset(new Vec(), subject.bodyOffset);
    const place = (point?: Vec) => xyz(point ? subject.engine.shifted(point) : ZERO);
    const { halfHeight, eyeHeight, crouchedEyeHeight } = CHARACTER;
    // prettier-ignore
    fill(outs, [...place(subject.location), subject.scale, ...xyz(extentOf(subject)), ...xyz(body),
      ...xyz(subject.eyes().subtract(subject.location)), !!character, halfHeight, eyeHeight, crouchedEyeHeight,
      !!character?.bIsCrouched, !!socket, ...place(socket), ...xyz(up), ...xyz(new Axes().set(subject.yaw, subject.pitch).front),
      ...xyz(pawn?.lastMove ?? ZERO), outermost !== subject, ...xyz(outermost.GetVelocity().vec),
      movementOf(character), ...xyz(normal), ...place(floor?.location), ...xyz(floor?.K2_GetActorRotation().vec ?? ZERO)]);
    return ground;
  }

  static ReadTarget(target: Actor | undefined, ...outs: Outs): boolean {
    if (!target) return false;
    const { x, y, z } = extentOf(target);
    // prettier-ignore
    fill(outs, [...xyz(target.K2_GetActorLocation().vec), ...xyz(target.K2_GetActorRotation().vec),
      ...xyz(target.GetVelocity().vec), Math.max(x, y), z]);
    return true;
  }

  // prettier-ignore
  static Sweep(owner: Actor, ignored: TArray<Actor>, channel: number, fromX: number, fromY: number, fromZ: number,
    toX: number, toY: number, toZ: number, radius: number, ...outs: Outs): Actor | undefined {
    const blocks = (actor: Actor): boolean =>
      actor !== owner && !ignored.items.includes(actor) && !actor.passes.includes(channel);
    const { engine } = owner;
    const from = new Vec(fromX, fromY, fromZ).add(engine.origin);
    const hit = engine.sweep(from, new Vec(toX, toY, toZ).add(engine.origin), Math.fround(radius), blocks);
    const { x, y, z } = hit?.normal ?? ZERO;
    fill(outs, [!!hit, Math.fround(hit?.time ?? 1), hit?.depth !== undefined, Math.fround(hit?.depth ?? 0), x, y, z]);
    return hit?.actor;
  }

  static FindMeshesAlong({ engine }: Actor, ...line: number[]): TArray<MeshComponent> {
    const [from, to] = [0, 3].map((i) => new Vec(line[i], line[i + 1], line[i + 2]).add(engine.origin));
    const meshes = engine.actorsAlong(from, to).flatMap((actor) => (actor.bHidden ? [] : actor.components));
    return new TArray(meshes.filter((part): part is MeshComponent => part instanceof MeshComponent && part.visible));
  }

  // prettier-ignore
  static WriteView(camera: CameraComponent, player: PlayerController, x: number, y: number, z: number,
    pitch: number, yaw: number, roll: number, fov: number, cut: boolean): void {
    if (!camera.isAbsolute) throw new Error("The camera's parent would move it after this");
    camera.location.set(x, y, z).add(player.engine.origin);
    camera.rotation.set(pitch, yaw, roll);
    camera.SetFieldOfView(fov);
    if (cut) player.PlayerCameraManager.cuts++;
    if (player.engine.paused) player.takeView();
  }

  static WriteControlRotation(player: PlayerController, pitch: number, yaw: number, roll: number): void {
    player.SetControlRotation(Rotator.of(pitch, yaw, roll));
  }
}
expose(JibBridge);

/** Half the size of an actor's body. */
export function extentOf(actor: Actor): Vec {
  if (!(actor instanceof Character)) return actor.extent;
  const { radius, halfHeight } = actor.capsule;
  return new Vec(radius, radius, halfHeight);
}

function movementOf(character: Character | undefined): number {
  if (!character) return NONE;
  const { movement, walker } = character;
  return movement.base ? WALKING : walker.swimming ? SWIMMING : walker.flying ? FLYING : FALLING;
}
