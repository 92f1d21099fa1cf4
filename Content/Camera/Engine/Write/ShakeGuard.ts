import { Hit, World } from "../../Core/World";
import { fovAt, nearCornerDistance, REFERENCE_ASPECT } from "../../Math/Lens";
import { mapRange } from "../../Math/Scalar";
import { Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
import { fovAspect, pictureAspect } from "../Read/GameLens";
import { PlayerState } from "../Seat";

/** Room for the physics engine's rounding, in cm. Each sweep is thinner by half of it, so as not to start in touch. */
const MARGIN = 1;

/** Short of 180 degrees, at which the near plane has no end. */
const WIDEST_FOV = 170;

/** Keeps what the engine's shakes, camera animations and modifiers add to the view out of solids. */
export class ShakeGuard {
  private readonly hit = new Hit();
  private readonly stop = new Vec();

  constructor(
    private readonly rig: SealedRig,
    private readonly world: World,
    private readonly state: PlayerState,
  ) {}

  /** Takes `place` as far as it can get from the camera's own, which is free. Returns the field of view that fits. */
  correct(place: Vec, engineFov: number): number {
    const aspect = fovAspect(this.state);
    const wanted = fovAt(engineFov, aspect, REFERENCE_ASPECT);
    const fov = this.fit(place, wanted, pictureAspect(this.state), this.state.NearPlane);
    return fov === wanted ? engineFov : fovAt(fov, REFERENCE_ASPECT, aspect);
  }

  /** The same, with fields of view as the rig has them. */
  fit(place: Vec, wantedFov: number, aspect: number, nearPlane: number): number {
    const { hit, stop } = this;
    const { view, settings } = this.rig;
    if (!settings.DoCollisionTest) return wantedFov;
    let fov = wantedFov;
    let radius = reachAt(fov, aspect, nearPlane) + MARGIN;
    let blocked = this.world.sweep(view.position, place, radius, hit);
    if (blocked && hit.startedInside && fov > view.fov) {
      // The wider near plane does not fit even here. Its reach is convex in the angle, so this errs on the narrow side.
      const room = radius - hit.depth - 2 * MARGIN;
      fov = mapRange(
        room,
        reachAt(view.fov, aspect, nearPlane),
        reachAt(fov, aspect, nearPlane),
        view.fov,
        Math.min(fov, WIDEST_FOV),
      );
      radius = reachAt(fov, aspect, nearPlane) + MARGIN;
      blocked = this.world.sweep(view.position, place, radius, hit);
    }
    if (!blocked) return fov;
    if (hit.startedInside) {
      place.copy(view.position);
      return Math.min(fov, view.fov);
    }
    // It slides along the solid, so that a camera at a wall still shakes.
    stop.copy(view.position).lerp(place, hit.time);
    place.addScaled(hit.normal, stop.dot(hit.normal) - place.dot(hit.normal));
    if (this.world.sweep(stop, place, radius - MARGIN / 2, hit)) place.lerp(stop, 1 - hit.time);
    return fov;
  }
}

function reachAt(fov: number, aspect: number, nearPlane: number): number {
  return nearCornerDistance(Math.min(fov, WIDEST_FOV), aspect, nearPlane);
}
