import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { detailsText } from "../../../generate/detailsText";
import { button, download, element, make, say } from "../dom";
import { replaceAll, travel } from "../input/editing";
import type { Playground } from "../Playground";
import type { Direction } from "../tuning/History";
import { differences, listNames, withChanges } from "../tuning/patches";
import { settingsText } from "../tuning/settingsFile";
import type { Tuning } from "../tuning/Tuning";
import { buttonRow, live, refresh } from "./controls";
import { rulesTab } from "./rulesTab";
import { sessionTab } from "./sessionTab";
import { settingsTab } from "./settingsTab";
import { stylesTab } from "./stylesTab";

const PINNED_LOOK =
  "The player's look stays as recorded, so sensitivity, smoothing and automatic turning change nothing until you take over.";

export function addPanel(playground: Playground): void {
  const { tuning } = playground;
  const panel = element("panel");
  const tabs = Object.entries({
    Settings: settingsTab(playground),
    Styles: stylesTab(playground),
    Rules: rulesTab(playground),
    Session: sessionTab(playground),
  });
  let shown = 0;
  const changed = () => refresh(document.body);
  const tabButtons = tabs.map(([name], i) =>
    live(
      button(name, "", () => ((shown = i), changed())),
      (node) => (node.ariaPressed = String(shown === i)),
    ),
  );
  const pages = tabs.map(([, rows], i) => live(make("section", {}, ...rows), (node) => (node.hidden = shown !== i)));
  const toggle = button("Panel", "Shows or hides the settings.", () => ((panel.hidden = !panel.hidden), changed()));
  panel.hidden = innerWidth <= 900;
  element("views").append(live(toggle, (node) => (node.ariaPressed = String(!panel.hidden))));
  panel.append(
    make(
      "nav",
      {},
      ...tabButtons,
      historyButton(tuning, "undo", "Undo", "Ctrl+Z"),
      historyButton(tuning, "redo", "Redo", "Ctrl+Y"),
    ),
    make("div", { id: "pages" }, borrowedNote(playground), recordedNote(playground), ...pages),
    exportButtons(playground),
  );
  tuning.onShow = playground.onSwitch = changed;
}

function historyButton(tuning: Tuning, direction: Direction, label: string, keys: string): HTMLElement {
  return live(
    button(label, "", () => travel(tuning, direction)),
    (node) => {
      node.className = "history";
      node.disabled = tuning.next(direction) === undefined;
      node.title = `${label} ${tuning.next(direction) ?? ""} (${keys})`;
    },
  );
}

/** The last time that an opened scenario changes its settings, if it does. */
function lastChange({ session: { game, replay, borrowed } }: Playground) {
  return borrowed && !game ? replay?.settings.findLast(({ at }) => at > 0) : undefined;
}

function borrowedNote(playground: Playground): HTMLElement {
  const { tuning } = playground;
  const text = live(make("p"), (node) => {
    const when = lastChange(playground)
      ? ` at the frame on screen; it last changes them at ${lastChange(playground)!.at.toFixed(2)} s`
      : "";
    node.textContent = `These are the settings of what you opened${when}. Your changes to them are not stored.`;
    if (playground.replay?.isRecording) node.append(` ${PINNED_LOOK}`);
  });
  const buttons = buttonRow(
    button("Try my tuning", "Puts your own settings in their place.", () =>
      playground.loadSettings(tuning.own.edits, "trying your tuning"),
    ),
    button("Keep as my tuning", "Stores these in place of your own.", () =>
      replaceAll(tuning, "These settings are now your tuning.", () => playground.keepSettings(), tuning.own.edits),
    ),
  );
  return live(make("div", { className: "note" }, text, buttons), (node) => (node.hidden = !tuning.borrowed));
}

/** While you watch your own recording, the panel keeps your tuning, which an earlier frame may not have had. */
function recordedNote(playground: Playground): HTMLElement {
  return live(make("p", { className: "note" }), (node) => {
    const { replay, tuning } = playground;
    const others = replay ? differences(withChanges(replay.ownSettings, replay.changes), tuning.edits) : [];
    node.hidden = !others.length || !playground.session.shownAtStart;
    node.textContent = `The frame on screen was recorded with other values of ${listNames(others.map(([path]) => path.join(".")))}.`;
  });
}

function exportButtons(playground: Playground): HTMLElement {
  const { tuning } = playground;
  const save = (edits: SettingsPatch) => download("jib-settings.json", settingsText(edits));
  return buttonRow(
    button("Export JSON", "For --settings, scenarios and AC_Camera.LoadSettings.", () => {
      save(tuning.edits);
      tuning.draft.saved = tuning.draft.history.state;
      const [{ replay }, last] = [playground, lastChange(playground)];
      if (!replay || !last || last.settings === replay.ownSettings) return;
      const run = () => save(withChanges(last.settings, replay.changes));
      say(`Exported the settings at ${replay.time.toFixed(2)} s. The scenario changes them later.`, "note", {
        label: "Export its last ones",
        run,
      });
    }),
    button("Copy for Unreal", "Text that pastes onto CameraSettings in the Details panel.", async () => {
      await navigator.clipboard.writeText(detailsText(tuning.edits));
      say("Copied. In Unreal, right-click CameraSettings in the Details panel and choose Paste.");
    }),
    button("Reset all", "Takes away every override and style.", () =>
      replaceAll(tuning, "All settings are reset.", () => tuning.replace({}, "Reset all")),
    ),
  );
}
