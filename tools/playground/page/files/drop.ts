import { InputError } from "../../../io/InputError";
import { parseLongJson } from "../../../io/json";
import { LIMITS } from "../../../io/limits";
import { decodeText } from "../../../io/text";
import { withUnits } from "../../../level/Mesh";
import { openScenario } from "../../../load/openScenario";
import { parseSettings } from "../../../sim/parseSettings";
import type { Scenario } from "../../../sim/Scenario";
import { attempt, element } from "../dom";
import { replaceAll } from "../input/editing";
import type { Playground } from "../Playground";
import { LevelCard } from "./LevelCard";
import { keyOf, MissingFile, Shelf } from "./Shelf";

const isJson = ({ name }: File) => /\.json$/i.test(name);
const isLevel = ({ name }: File) => /\.(jiblevel|obj|gltf|glb)$/i.test(name);
const isScenario = (json: unknown) => Object.keys(json ?? {}).some((key) => /^(level|duration|timeline)$/i.test(key));

/** Takes a level, a scenario or a settings file, dropped on the page or picked in the dialog. */
export function acceptFiles(playground: Playground): void {
  const card = new LevelCard(playground);
  /** A drop that lacked a file. It is tried again with the drop that brings it. */
  let waiting: { files: File[]; lacks: string } | undefined;
  const take = async (dropped: File[]) => {
    if (!dropped.length) return;
    const files = waiting && new Shelf(dropped).has(waiting.lacks) ? [...waiting.files, ...dropped] : dropped;
    waiting = undefined;
    try {
      await open(files, playground, card);
    } catch (error) {
      if (error instanceof MissingFile) waiting = { files, lacks: error.path };
      throw error;
    }
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void attempt(() => take([...(event.dataTransfer?.files ?? [])]));
  });
  const picker = element<HTMLInputElement>("picker");
  picker.onchange = () => {
    void attempt(() => take([...picker.files!]));
    // Cleared, so that picking the same file again raises the event.
    picker.value = "";
  };
}

async function open(files: File[], playground: Playground, card: LevelCard): Promise<void> {
  const read = await new Shelf(files.filter(isJson)).reader(LIMITS.jsonBytes);
  const jsonOf = (path: string) => parseLongJson(decodeText(read(path)), path);
  const texts = files.filter(isJson).map(({ name }) => ({ name, json: jsonOf(name) }));
  const scenarios = texts.filter(({ json }) => isScenario(json));
  const chosen = scenarios.length ? scenarios : [...files.filter(isLevel), ...texts];
  if (chosen.length !== 1) {
    const names = (chosen.length ? chosen : files).map(({ name }) => name).join(", ");
    const kinds = "a level (.jiblevel, .obj, .glb, or .gltf with its .bin files), a scenario or settings (.json)";
    throw new InputError(names, `drop ${kinds}${chosen.length ? ", one at a time" : ""}`);
  }
  const [file] = chosen;
  const { name } = file;
  if (file instanceof File) return card.open(name, files);
  if (!scenarios.length) {
    const { tuning } = playground;
    return replaceAll(tuning, `Loaded the settings in ${name}.`, () =>
      playground.loadSettings(file.json, `opening ${name}`, name),
    );
  }
  const scenario = openScenario(file.json, name, (path) => parseSettings(jsonOf(path), path), playground.start);
  scenario.name ||= name;
  await showScenario(scenario, files, playground, card);
}

async function showScenario(scenario: Scenario, files: File[], playground: Playground, card: LevelCard): Promise<void> {
  const wanted = scenario.level.mesh;
  const news = `Loaded ${scenario.name}.`;
  const { level, scenario: shown } = playground.stage;
  // The worst places of one level can be dropped one after another, without the level.
  if (wanted && !new Shelf(files).has(wanted.path) && identify(wanted) === identify(shown.level.mesh)) {
    scenario.level.mesh = shown.level.mesh;
    playground.open(scenario, level.mesh, news);
  } else if (wanted) {
    const read = await card.readAsGiven({ name: wanted.path, files, options: wanted });
    if (!read) return;
    playground.open(scenario, read.mesh, news);
  } else playground.open(scenario, undefined, news);
  card.close();
}

function identify(mesh: Scenario["level"]["mesh"]): string {
  const { scale, up, ignore = [], sides = 2 } = withUnits(mesh ?? {});
  return JSON.stringify([keyOf(mesh?.path ?? ""), scale, up, ignore, sides]);
}
