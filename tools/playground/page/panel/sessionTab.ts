import { parseScenario } from "../../../sim/parseScenario";
import { button, download, element, make, say } from "../dom";
import type { Playground } from "../Playground";
import { withoutUnknown } from "../replay/rewrite";
import { unsavedWork } from "../Session";
import { buttonRow, dropDown, live, rebuilt, row } from "./controls";

const CAPS = ["None", "120 fps", "60 fps", "30 fps", "20 fps", "10 fps"];

export function sessionTab(playground: Playground): Node[] {
  const { clock } = playground;
  const cap = dropDown("Frame-rate cap", () => CAPS, {
    get: () => (clock.cap ? `${clock.cap} fps` : "None"),
    set: (name) => (clock.cap = parseInt(name) || 0),
  });
  const recorder = buttonRow(
    button("Record from here", "Starts the recording afresh.", () => playground.recordFromHere()),
    button("Watch recording", "Replays what you have played.", () => playground.watch()),
  );
  const resumer = buttonRow(
    button("Back to the game", "Plays on from the recording's end.", () => playground.stopWatching()),
  );
  return [
    row("Frame-rate cap", "Shows how the camera feels on a slower machine.", cap),
    buttonRow(
      button("Open a level, scenario or settings…", "Or drop the files on the page.", () => element("picker").click()),
    ),
    live(recorder, () => (recorder.hidden = !playground.game)),
    live(resumer, () => (resumer.hidden = !(playground.replay && playground.session.game))),
    buttonRow(button("Save recording", "A scenario for jib run and jib play.", () => saveRecording(playground))),
    rebuilt(
      () => [...playground.earlier.keys()],
      (i) => earlierNote(playground, i),
    ),
  ];
}

function earlierNote(playground: Playground, i: number): HTMLElement {
  const session = () => playground.earlier[i];
  const discard = () => confirm(`Discard ${unsavedWork(session())}?`) && playground.discard(session());
  return make(
    "div",
    { className: "note" },
    live(make("p"), (node) => (node.textContent = `Not saved: ${unsavedWork(session())}.`)),
    buttonRow(
      button("Go back", "Opens it as you left it.", () => playground.goBack(session())),
      button("Discard", "", discard),
    ),
  );
}

function saveRecording({ start, session: { game, replay, borrowed } }: Playground): void {
  const { declared } = (game ?? replay!.take).run.rig.modes;
  const played = replay?.take.scenario ?? game!.run.recording();
  // A game's recording opens whatever it names, and its modes may be loaded next time.
  const recording = replay?.isRecording ? played : withoutUnknown(played, start.modes, declared);
  const name = "recording.json";
  const text = JSON.stringify(recording) + "\n";
  // A long one can pass the limits of a scenario.
  parseScenario(JSON.parse(text), name);
  download(name, text);
  if (game) game.unsaved = false;
  if (borrowed) borrowed.saved = borrowed.history.state;
  const level = recording.level.mesh ? ` It reads the level from ${recording.level.mesh.path}.` : "";
  say(`Saved ${recording.duration.toFixed(1)} s, for jib run ${name} or jib play ${name}.${level}`);
}
