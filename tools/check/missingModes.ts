import type { Recording } from "../../Content/Camera/Record/Recording";
import type { Failure } from "../measure/Meter";
import type { Play } from "../sim/Play";

/** The game's own modes and layers that a recording uses, and that its replay does not have. */
export function missingModes({ calls }: Recording, { settings, modes }: Play["rig"]): Failure[] {
  const { DefaultMode, Layers, Rules } = settings;
  // A push that has a handle worked in the game.
  const pushed = (command: string) =>
    calls.flatMap(({ send, handle }) => (handle && send[0] === command ? String(send[1]) : []));
  const used = {
    mode: [DefaultMode, ...Rules.flatMap(({ Mode }) => Mode ?? []), ...pushed("push")],
    layer: [...Layers, ...Rules.flatMap(({ Layer }) => Layer ?? []), ...pushed("pushLayer")],
  };
  const known = new Set(modes.knownNames.map((name) => name.toLowerCase()));
  return (["mode", "layer"] as const).flatMap((what) =>
    [...new Set(used[what])]
      .filter((name) => !known.has(name.toLowerCase()))
      .map((name) => ({ what, name, reason: "is not loaded; give its module with --modes" })),
  );
}
