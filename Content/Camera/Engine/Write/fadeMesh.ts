import * as UE from "ue";

/** The scalar parameter that Jib sets on materials, from 1 for whole to 0 for gone. */
const FADE_PARAMETER = "CameraFade";

interface Fade {
  /** By whoever asked for it. In a split screen, two cameras may fade one mesh. */
  readonly opacities: Map<object, number>;
  /** By slot, the dynamic instances that fading has made. They go by name: to keep one would keep its mesh. */
  readonly made: Map<number, { name: string; wasOverride: boolean }>;
}

const fades = new WeakMap<UE.MeshComponent, Fade>();

/** Fades a mesh on behalf of `asker`. Once all who asked have set it to 1, it has its own materials again. */
export function fadeMesh(mesh: UE.MeshComponent, asker: object, opacity: number): void {
  let fade = fades.get(mesh);
  if (!fade && opacity === 1) return;
  if (!fade) fades.set(mesh, (fade = { opacities: new Map(), made: new Map() }));
  if (opacity < 1) fade.opacities.set(asker, opacity);
  else fade.opacities.delete(asker);

  // The engine's call puts a dynamic instance into every slot that has none, whether or not it has the parameter.
  const plain = plainSlotsOf(mesh);
  mesh.SetScalarParameterValueOnMaterials(FADE_PARAMETER, Math.min(1, ...fade.opacities.values()));
  for (const { slot, wasOverride } of plain)
    fade.made.set(slot, { name: mesh.GetMaterial(slot).GetName(), wasOverride });
  if (fade.opacities.size > 0) return;
  fades.delete(mesh);
  for (const [slot, { name, wasOverride }] of fade.made) {
    const instance = mesh.GetMaterial(slot);
    if (instance instanceof UE.MaterialInstanceDynamic && instance.GetName() === name && !isUsedByGame(instance))
      mesh.SetMaterial(slot, wasOverride ? instance.Parent : null);
  }
}

function plainSlotsOf(mesh: UE.MeshComponent): { slot: number; wasOverride: boolean }[] {
  const slots = [];
  for (let slot = mesh.GetNumMaterials() - 1; slot >= 0; slot--) {
    const material = mesh.GetMaterial(slot);
    if (!material || material instanceof UE.MaterialInstanceDynamic) continue;
    const overrides = mesh.OverrideMaterials;
    slots.push({ slot, wasOverride: slot < overrides.Num() && !!overrides.Get(slot) });
  }
  return slots;
}

/** A game that asks for a dynamic instance during a fade is handed the fade's, and sets its own parameters on it. */
function isUsedByGame(instance: UE.MaterialInstanceDynamic): boolean {
  const { ScalarParameterValues, VectorParameterValues, TextureParameterValues } = instance;
  return ScalarParameterValues.Num() > 1 || VectorParameterValues.Num() + TextureParameterValues.Num() > 0;
}
