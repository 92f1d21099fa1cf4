import { detailsText } from "../../../generate/detailsText";
import { parseScenario } from "../../../sim/parseScenario";
import type { Scenario } from "../../../sim/Scenario";
import { button, download, element, make, say } from "../dom";
import type { Playground } from "../Playground";
import { buttonRow, dropDown, live, refresh, row } from "./controls";
import { settingsTab } from "./settingsTab";
import { stylesTab } from "./stylesTab";

const CAPS = ["None", "120 fps", "60 fps", "30 fps", "20 fps", "10 fps"];

export function addPanel(playground: Playground): void {
  const panel = element("panel");
  const tabs = Object.entries({
    Settings: settingsTab(playground),
    Styles: stylesTab(playground),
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
    make("nav", {}, ...tabButtons),
    make("div", { id: "pages" }, borrowedNote(playground), ...pages),
    exportButtons(playground),
  );
  playground.tuning.onChange(changed);
  playground.onSwitch = changed;
}

function borrowedNote({ tuning }: Playground): HTMLElement {
  const note = make(
    "div",
    { className: "note" },
    make("p", {}, "These are the scenario's settings. Your changes to them are not stored."),
    buttonRow(
      button("Try my tuning", "Puts your own settings in their place.", () => tuning.replace(tuning.stored())),
      button(
        "Keep as my tuning",
        "Stores these in place of your own.",
        () => confirm("Replace your own tuning with these settings?") && tuning.keep(),
      ),
    ),
  );
  return live(note, () => (note.hidden = !tuning.borrowed));
}

function exportButtons({ tuning }: Playground): HTMLElement {
  return buttonRow(
    button("Export JSON", "For --settings, scenarios and AC_Camera.LoadSettings.", () =>
      download("jib-settings.json", tuning.toFile()),
    ),
    button("Copy for Unreal", "Text that pastes onto CameraSettings in the Details panel.", async () => {
      await navigator.clipboard.writeText(detailsText(tuning.edits));
      say("Copied. In Unreal, right-click CameraSettings in the Details panel and choose Paste.");
    }),
    button(
      "Reset all",
      "Takes away every override and style.",
      () => confirm("Take away every override and style?") && tuning.replace({}),
    ),
  );
}

function sessionTab(playground: Playground): Node[] {
  const { clock } = playground;
  const cap = dropDown("Frame-rate cap", () => CAPS, {
    get: () => (clock.cap ? `${clock.cap} fps` : "None"),
    set: (name) => (clock.cap = parseInt(name) || 0),
  });
  const recording = () => playground.game!.run.recording();
  const recorder = buttonRow(
    button("Record from here", "Starts the recording afresh.", async () => {
      await playground.recordFromHere();
      say("Recording from here.");
    }),
    button("Watch recording", "Replays what you have played.", () => playground.watch(recording())),
  );
  return [
    row("Frame-rate cap", "Shows how the camera feels on a slower machine.", cap),
    buttonRow(
      button("Open a level, scenario or settings…", "Or drop the files on the page.", () => element("picker").click()),
    ),
    live(recorder, () => (recorder.hidden = !playground.game)),
    buttonRow(
      button("Save recording", "A scenario for jib run and jib play.", () =>
        save(playground.replay?.take.scenario ?? recording()),
      ),
    ),
  ];
}

function save(recording: Scenario): void {
  const name = "recording.json";
  const text = JSON.stringify(recording) + "\n";
  // A long one can pass the limits of a scenario.
  parseScenario(JSON.parse(text), name);
  download(name, text);
  const level = recording.level.mesh ? ` It reads the level from ${recording.level.mesh.path}.` : "";
  say(`Saved ${recording.duration.toFixed(1)} s, for jib run ${name} or jib play ${name}.${level}`);
}
