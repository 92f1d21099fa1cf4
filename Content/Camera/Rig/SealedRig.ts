import type { Look } from "../Look/Look";
import type { ModeStack } from "../Stack/ModeStack";
import type { Rig } from "./Rig";

// prettier-ignore
type OnlyBySend = "controls" | "targets" | "effects" | "look" | "modes" | "lockOn" | "context" | "zoom" | "compose" | "configure"
  | "addLookInput" | "addLookDegrees" | "advanceLook" | "addZoom" | "setParameter" | "recenter" | "changeSubject"
  | "viewMaker" | "shiftOrigin" | "carry" | "cut" | "reset" | "resetInWorld";

/** The rig as the engine layer has it: it reads, and changes nothing but by `send`, so the recorder misses nothing. */
export interface SealedRig extends Omit<Rig, OnlyBySend> {
  readonly look: Pick<Look, "state" | "isRotating"> & Record<"yaw" | "pitch", { readonly current: number }>;
  readonly modes: Readonly<
    Pick<ModeStack, "top" | "names" | "layers" | "passage" | "has" | "knownNames" | "declared" | "register">
  >;
  readonly lockOn: { readonly active: boolean };
}
