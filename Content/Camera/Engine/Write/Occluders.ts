import * as UE from "ue";
import { Frame } from "../../Core/Frame";
import { clamp, lerp } from "../../Math/Scalar";
import { Vec } from "../../Math/Vec";
import { toArray } from "../Bridge";
import { EngineWorld } from "../Read/EngineWorld";
import { Held, Kept } from "../Kept";
import { fadeMesh } from "./fadeMesh";

interface Occluder {
  readonly mesh: Held<UE.MeshComponent>;
  hides: boolean;
  /** From 0, whole, to 1, at OccluderOpacity. */
  faded: number;
}

/** Finds the meshes between the camera and the subject, and fades them. */
export class Occluders {
  /** The component's property, as last read. */
  mode = UE.EJibOccluders.Off;
  /** The keys are only compared: they may have been destroyed. */
  private readonly found = new Map<UE.MeshComponent, Occluder>();
  private readonly point = new Vec();

  constructor(
    private readonly component: UE.JibCameraBase,
    private readonly owner: UE.Actor,
    private readonly world: EngineWorld,
    private readonly kept: Kept,
  ) {}

  get actors(): UE.Actor[] {
    const meshes = [...this.found.values()].flatMap(({ mesh, hides }) => (hides && mesh.get()) || []);
    return [...new Set(meshes.map((mesh) => mesh.GetOwner()))];
  }

  /** Looks along the lines from `eye` to the subject's middle and to its head. */
  update(eye: Vec, frame: Frame): void {
    const { found, component, mode } = this;
    if (mode === UE.EJibOccluders.Off) return this.giveBack();
    for (const occluder of found.values()) occluder.hides = false;
    for (const height of [0, frame.halfHeight - frame.radius]) {
      const { x, y, z } = this.point.copy(frame.location).addScaled(frame.up, height);
      for (const mesh of toArray(UE.JibBridge.FindMeshesAlong(this.owner, eye.x, eye.y, eye.z, x, y, z))) {
        const known = found.get(mesh);
        // A known one is asked about too: it may have become the subject, or been taken up by it.
        if (known?.hides || this.world.isOurs(mesh.GetOwner())) continue;
        if (known) known.hides = true;
        else found.set(mesh, { mesh: this.kept.hold(mesh), hides: true, faded: 0 });
      }
    }
    if (found.size === 0) return;
    const { OccluderFadeTime, OccluderOpacity } = component;
    const step = OccluderFadeTime > 0 ? frame.realDelta / OccluderFadeTime : 1;
    for (const [key, occluder] of found) {
      const fades = occluder.hides && mode === UE.EJibOccluders.Fade;
      fade(occluder, clamp(occluder.faded + (fades ? step : -step), 0, 1), OccluderOpacity);
      if (!occluder.hides && occluder.faded === 0) this.remove(key, occluder);
    }
  }

  giveBack(): void {
    if (this.found.size === 0) return;
    for (const [key, occluder] of this.found) this.remove(key, occluder);
  }

  private remove(key: UE.MeshComponent, occluder: Occluder): void {
    fade(occluder, 0, 1);
    occluder.mesh.drop();
    this.found.delete(key);
  }
}

function fade(occluder: Occluder, faded: number, opacity: number): void {
  if (faded === occluder.faded) return;
  occluder.faded = faded;
  const mesh = occluder.mesh.get();
  if (mesh) fadeMesh(mesh, occluder, lerp(1, opacity, faded));
}
