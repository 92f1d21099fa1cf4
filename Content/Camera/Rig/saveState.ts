import { movedOptions } from "../Core/Anchor";
import { ModeOptions, plainOptions } from "../Core/Mode";
import { Angles } from "../Core/Space";
import { RigidTransform } from "../Math/RigidTransform";
import { Triple } from "../Math/Vec";
import { quote, spelling } from "../Settings/Checks";
import { RunningMode } from "../Stack/RunningMode";
import type { Rig } from "./Rig";
import { parseState, SavedPush, SavedState, STATE_VERSION } from "./SavedState";

/** `look` is in the world, whose origin lies at `origin` in the level. */
export function saveState(rig: Rig, look: Angles, origin: Triple): string {
  const { modes, rules } = rig;
  const inLevel = RigidTransform.of(origin);
  const ruled = rules.save();
  const save = (as: SavedPush["as"], mode: RunningMode): SavedState["pushes"] => {
    const { id: handle, name, time, options, anchor } = mode;
    if (handle > 0)
      return [{ as, name, handle, time, options: moved(plainOptions(options), anchor.placement.on(inLevel)) }];
    const byRules = ruled.flatMap((each) => (each.handle === handle ? { ...each.saved, time } : []));
    return byRules.length > 0 ? byRules : [{ as, other: name }];
  };
  const state: SavedState = {
    version: STATE_VERSION,
    look: [look.yaw, look.pitch],
    zoom: rig.zoom.target,
    side: rig.controls.side,
    roll: rig.effects.roll.target,
    parameters: Object.fromEntries(rig.context.signals.parameters),
    pushes: [
      ...modes.ranked.slice(1).flatMap((mode) => save("mode", mode)),
      ...modes.layerStack.running.flatMap((mode) => save("layer", mode)),
      ...ruled.flatMap(({ handle, saved }) => (modes.has(handle) ? [] : saved)),
    ],
  };
  return JSON.stringify(state);
}

/**
 * Throws, before it changes anything, unless `text` is a saved state. It changes the rig only by commands, so that
 * a recording has them. Returns the look, in the world, if the state has one.
 */
export function loadState(rig: Rig, text: string, origin: Triple, up: Triple): Angles | undefined {
  const { look, zoom, side, roll, parameters, pushes } = parseState(text, rig.warn);
  if (parameters) {
    for (const name of rig.context.signals.parameters.keys()) rig.send("parameter", name, 0);
    for (const [name, value] of Object.entries(parameters)) rig.send("parameter", name, value);
  }
  if (pushes) replacePushes(rig, pushes, RigidTransform.of([-origin[0], -origin[1], -origin[2]]));
  if (zoom !== undefined) rig.send("setZoom", zoom);
  if (side !== undefined && side * rig.controls.side < 0) rig.send("swapShoulder");
  if (roll !== undefined) rig.send("roll", roll);
  rig.send("cut");
  if (!look) return undefined;
  const [yaw, pitch] = look;
  rig.send("resetInWorld", [pitch, yaw, 0], up);
  return { yaw, pitch, roll: 0 };
}

function replacePushes(rig: Rig, pushes: SavedState["pushes"], inWorld: RigidTransform): void {
  const { modes } = rig;
  rig.send("releaseLockOn");
  for (const { id } of [...modes.ranked, ...modes.layerStack.running]) if (id > 0) rig.send("release", id, 0);
  rig.send("restartRules");
  for (const push of pushes) {
    if ("rule" in push) rig.send("resumeRule", push);
    else if ("other" in push) rig.send("raise", push.other, push.as === "layer");
    else if (spelling(push.name, modes.knownNames)) {
      const options = { ...moved(push.options, inWorld), age: push.time, handle: push.handle };
      rig.send(push.as === "mode" ? "push" : "pushLayer", push.name, options);
    } else {
      rig.warn(
        `The saved camera state has the ${push.as} ${quote(push.name)}, which this camera lacks. The rest is loaded.`,
      );
    }
  }
}

/** The options with their points and bounds in other coordinates, and less what only one push of them needed. */
function moved(options: ModeOptions, by: RigidTransform): ModeOptions {
  return { ...movedOptions(options, by), age: undefined, handle: undefined };
}
