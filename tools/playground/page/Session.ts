import type { SettingsPatch } from "../../../Content/Camera/Settings/Table";
import type { Game } from "./Game";
import type { Replay } from "./replay/Replay";
import type { Stage } from "./Stage";
import { isUnsaved } from "./tuning/Draft";
import type { Edit } from "./tuning/patches";
import type { ScenarioDraft } from "./tuning/ScenarioDraft";

/** What is played or watched, with all that the designer did there. One with unsaved work outlives the next file. */
export interface Session {
  readonly stage: Stage;
  readonly game?: Game;
  /** With a game as well, it replays that game's recording, and the game waits. */
  replay?: Replay;
  /** A scenario's settings. Without them, the panel shows the designer's own. */
  borrowed?: ScenarioDraft;
  /** What the replay's changes are counted from, where they are not those of `borrowed`. */
  shownAtStart?: SettingsPatch;
  /** Changes that the replay already had by then. */
  keptChanges?: readonly Edit[];
}

/** What closing the tab would lose of a session, in words; "" if nothing. */
export function unsavedWork({ game, borrowed, stage }: Session): string {
  const parts = [
    game?.unsaved && `your recording of ${game.run.time.toFixed(1)} s`,
    borrowed && isUnsaved(borrowed) && "your changes to the settings",
  ].filter(Boolean);
  return parts.length ? `${parts.join(" and ")} in ${stage.scenario.name}` : "";
}
