import { Vec } from "../Math/Vec";
import { Probe } from "./Probe";
import { Sight } from "./Sight";

/** The detour ends this near to where the owner was, in cm. */
const ARRIVED = 40;

/** Takes a camera that is caught, or behind something, back along the last line on which it saw its owner. */
export class Detour {
  active = false;
  private readonly from = new Vec();
  private readonly to = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly sight: Sight,
  ) {}

  begin(): void {
    if (this.active) return;
    this.active = true;
    this.from.copy(this.sight.seenFrom);
    this.to.copy(this.sight.seenPoint);
  }

  /** Ends the detour once the way to `place` is free. */
  endIfFree(camera: Vec, place: Vec): void {
    this.active = camera.distanceTo(this.to) > ARRIVED && this.probe.sphere(camera, place);
  }

  /** The next `step` cm: onto the line, and along it. */
  advance(camera: Vec, step: number, out: Vec): Vec {
    const { from, to } = this;
    const along = camera.fractionAlong(from, to) + step / Math.max(1, from.distanceTo(to));
    return out.copy(from).lerp(to, Math.min(1, along)).subtract(camera).limit(step).add(camera);
  }
}
