import { Vec } from "../../Content/Camera/Math/Vec";
import type { Engine } from "./Engine";
import { runAs } from "./ue/bridge";
import { Character } from "./ue/Character";
import { PlayerController } from "./ue/Controllers";
import { Type } from "./ue/Objects";

/** A player's character in each world that has one. */
export interface Replicas<T> {
  client: Engine;
  owned: T;
  onServer: T;
  /** By the other client. */
  proxies: Map<Engine, T>;
}

/** An angle travels in 16 bits, and arrives between 0 and 360. */
function packed(degrees: number): number {
  return ((Math.round((degrees * 65536) / 360) & 0xffff) * 360) / 65536;
}

/**
 * A dedicated server and its clients, each a world of its own. The server takes a client's moves as they are. It
 * learns the control rotation and the final view; other clients learn only the place, the facing and the pitch.
 */
export class Network {
  private readonly players: Replicas<Character>[] = [];
  private inFlight: { arrives: number; deliver: () => void }[] = [];
  private time = 0;

  /** `latency` is the seconds that a message takes, one way. */
  constructor(
    readonly server: Engine,
    readonly clients: readonly Engine[],
    private readonly latency: number,
  ) {}

  /** Replicates the character that a client's player possesses. `prepare` stands for its Blueprint's defaults. */
  replicate<T extends Character>(owned: T, prepare?: (copy: T) => void): Replicas<T> {
    const { engine: client } = owned;
    const copyIn = (engine: Engine): T =>
      engine.spawn(engine.vm.blueprint(owned.constructor.name) as Type<T>, (copy) => {
        copy.hasAuthority = engine === this.server;
        movementOf(owned)(copy);
        prepare?.(copy);
      });
    owned.hasAuthority = false;
    const others = this.clients.filter((other) => other !== client);
    const proxies = new Map(others.map((other) => [other, copyIn(other)]));
    const player = { client, owned, onServer: copyIn(this.server), proxies };
    this.server.spawn(PlayerController, (remote) => (remote.isLocal = false)).possess(player.onServer);
    this.players.push(player);
    return player;
  }

  /** A remote call, in either direction. Calls arrive in the order that they were sent. */
  send(deliver: () => void): void {
    this.inFlight.push({ arrives: this.time + this.latency, deliver });
  }

  /** `tickClients` runs a frame of each client, for a caller that has its own way to. */
  tick(dt: number, tickClients = (): void => this.clients.forEach((client) => client.tick(dt))): void {
    tickClients();
    this.time += dt;
    for (const player of this.players) runAs(false, () => this.sendMove(player));
    while (this.inFlight[0]?.arrives <= this.time) this.inFlight.shift()!.deliver();
    this.server.tick(dt);
  }

  private sendMove({ owned, onServer, proxies }: Replicas<Character>): void {
    const move = movementOf(owned);
    const { rotation, PlayerCameraManager: manager } = owned.controller as PlayerController;
    const [control, view] = [rotation, manager.view.rotation].map(({ x, y }) => new Vec(packed(x), packed(y)));
    this.send(() => {
      const remote = onServer.controller as PlayerController;
      move(onServer);
      remote.rotation.copy(control);
      remote.PlayerCameraManager.view.rotation.copy(view);
      this.send(() => {
        for (const proxy of proxies.values()) {
          move(proxy);
          proxy.remoteViewPitch = control.x;
        }
      });
    });
  }
}

/** Takes down how a character stands now, and gives the function that has a copy stand so. */
function movementOf(character: Character): (copy: Character) => void {
  const { pitch, yaw, roll, BaseEyeHeight, bIsCrouched } = character;
  const { radius, halfHeight } = character.capsule;
  const location = new Vec().copy(character.location);
  const velocity = character.GetVelocity().vec;
  return (copy) => {
    copy.location.copy(location);
    Object.assign(copy, { pitch, yaw, roll, BaseEyeHeight, bIsCrouched, velocity });
    Object.assign(copy.capsule, { radius, halfHeight });
  };
}
