import { GUI } from "lil-gui";
import { parseScenario } from "../../sim/parseScenario";
import { attempt, download, element, say } from "./dom";
import type { Playground } from "./Playground";
import { VIEWS } from "./scene/Screen";
import { detailsText } from "./tuning/detailsText";
import { addSettings } from "./tuning/settingsPanel";

const CAPS = { None: 0, "120 fps": 120, "60 fps": 60, "30 fps": 30, "20 fps": 20, "10 fps": 10 };

export function addPanel(playground: Playground): void {
  const { screen, hud, clock, tuning } = playground;
  const gui = new GUI({ container: element("panel"), title: "Playground" }).open(innerWidth > 900);
  const button = (folder: GUI, label: string, tooltip: string, task: () => unknown) =>
    (folder.add({ [label]: () => attempt(task) }, label).domElement.title = tooltip);

  gui
    .add(screen, "view", [...VIEWS])
    .name("View")
    .listen();
  gui.add(hud, "debug").name("Debug page").listen();
  gui.add(clock, "cap", CAPS).name("Frame-rate cap");
  button(gui, "Open level or settings…", "Or drop the files on the page.", () => element("picker").click());
  button(gui, "Record from here", "Starts the recording afresh.", () => {
    playground.game.restart();
    say("Recording from here.");
  });
  button(gui, "Save recording", "A scenario that jib run replays.", () => saveRecording(playground));

  const folder = gui.addFolder("CameraSettings");
  button(folder, "Export JSON", "For scenarios and AC_Camera.LoadSettings.", () =>
    download("jib-settings.json", tuning.toFile()),
  );
  button(folder, "Copy for Unreal", "Text that pastes onto CameraSettings in the Details panel.", async () => {
    await navigator.clipboard.writeText(detailsText(tuning.edits));
    say("Copied. In Unreal, right-click CameraSettings in the Details panel and choose Paste.");
  });
  button(folder, "Reset all", "Puts every setting back to its default.", () => {
    if (confirm("Put every setting back to its default?")) tuning.replace({});
  });
  addSettings(folder, tuning);
}

function saveRecording({ game }: Playground): void {
  const name = "recording.json";
  const recording = game.run.recording();
  // A long one can pass the limits of a scenario.
  parseScenario(recording, name);
  download(name, JSON.stringify(recording) + "\n");
  const level = recording.level.mesh ? ` It reads the level from ${recording.level.mesh.path}.` : "";
  say(`Saved ${recording.duration.toFixed(1)} s. Replay it with: jib run ${name}.${level}`);
}
