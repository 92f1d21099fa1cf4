import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { CHARACTER } from "../host/CharacterSize";
import { Engine } from "../host/Engine";
import { anglesOf, axesUnder } from "../host/physics/turns";
import { Character } from "../host/ue/Character";
import { ECollisionChannel, PrimitiveComponent } from "../host/ue/Components";
import { Pawn } from "../host/ue/Pawns";
import { Vector } from "../host/ue/Structs";
import { ScenarioActor } from "./Scenario";

/** A scenario's actor: a pawn that is no Character, as a vehicle is. It drifts and spins, and nothing stops it. */
export class Extra extends Pawn {
  radius: number = CHARACTER.radius;
  halfHeight: number = CHARACTER.halfHeight;
  axes = new Axes();
  /** The character that may ride it. */
  player!: Character;
  /** All that the scenario has said of it. */
  said!: ScenarioActor;
  private heading = 0;
  private spin = 0;

  change(fields: ScenarioActor): void {
    const { location, velocity, yaw, spin, radius, halfHeight, tags, sockets = {} } = fields;
    this.said = { ...this.said, ...fields };
    if (location) this.location.set(...location);
    if (velocity) this.drift.set(...velocity);
    this.heading = yaw ?? this.heading;
    this.spin = spin ?? this.spin;
    this.radius = radius ?? this.radius;
    this.halfHeight = halfHeight ?? this.halfHeight;
    this.tags = tags ?? this.tags;
    this.extent.set(this.radius, this.radius, this.halfHeight);
    for (const [name, place] of Object.entries(sockets)) this.sockets[name.toLowerCase()] = new Vec(...place);
    this.BaseEyeHeight = (CHARACTER.eyeHeight * this.halfHeight) / CHARACTER.halfHeight;
    this.settle();
  }

  override tick(dt: number): void {
    super.tick(dt);
    this.heading += this.spin * dt;
    this.settle();
  }

  override GetGravityDirection(): Vector {
    return Vector.of(new Vec().subtract(this.axes.up));
  }

  private settle(): void {
    this.axes = axesUnder(this.axes.up, this.heading);
    ({ x: this.pitch, y: this.yaw, z: this.roll } = anglesOf(this.axes));
    if (this.player.attachParent === this) this.player.sitOn(this);
  }
}

/** A scenario's actors, by name in any letter case. */
export class Extras {
  private readonly byName = new Map<string, Extra>();

  constructor(
    private readonly engine: Engine,
    private readonly player: Character,
  ) {}

  get all(): Extra[] {
    return [...this.byName.values()];
  }

  get(name?: string | null): Extra | undefined {
    return this.byName.get(name?.toLowerCase() ?? "");
  }

  nameOf(actor: unknown): string | undefined {
    return this.all.find((extra) => extra === actor)?.objectName;
  }

  /** Spawns the actor, upright as the character now is, or changes the one that has its name. */
  put(fields: ScenarioActor): void {
    const known = this.get(fields.name);
    if (known) return known.change(fields);
    const extra = this.engine.spawn(Extra, (extra) => {
      extra.objectName = fields.name;
      extra.addComponent(PrimitiveComponent).objectType = ECollisionChannel.ECC_Pawn;
      extra.player = this.player;
      extra.axes = axesUnder(this.player.walker.up);
      extra.change(fields);
    });
    this.byName.set(fields.name.toLowerCase(), extra);
  }

  destroy(name: string): void {
    const extra = this.get(name);
    this.byName.delete(name.toLowerCase());
    if (extra) this.engine.destroy(extra);
  }
}
