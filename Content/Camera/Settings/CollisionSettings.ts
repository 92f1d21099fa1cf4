import { amount, flag, Setting } from "./Setting";

const TraceChannel: Setting<number> = {
  kind: "channel",
  initial: 1,
  min: 0,
  max: 31,
  tooltip: "The trace channel that blocks the camera. In JSON, 0 is Visibility and 1 is Camera.",
};

// prettier-ignore
export const COLLISION_SETTINGS = {
  DoCollisionTest: flag(true, "Keeps the camera out of solids."),
  TraceChannel,
  IgnorePawns: flag(true, "Other pawns never block the camera."),
  ProbeSize: amount(12, 0, 40, "cm", "The least distance kept from solids. The probe grows past it when the near plane needs more."),
  Anticipation: { ...amount(0.25, 0, 1, "s", "About how long before contact the arm starts to ease in. It looks two and a half times as far ahead, and does not return toward what it finds there. At 0 it only reacts."), formerly: 0.18 },
  MaxPullInSpeed: { ...amount(1600, 100, 10000, "cm/s", "The fastest that the arm eases in. Only a camera that is caught behind a solid goes faster, in place of a cut."), formerly: 1650 },
  ArmHoldTime: { ...amount(0.18, 0.1, 5, "s", "How long the way must stay clear before the arm returns. For a small gain it waits longer, up to 1 s in all."), formerly: 0.45 },
  ArmReturnSpeed: { ...amount(8, 0, 50, "1/s", "How quickly the arm eases back out. 0 is instant."), formerly: 5 },
};
