import type { Start } from "../Start";
import { attempt } from "./dom";
import { fetchOwn } from "./fetchOwn";
import { acceptFiles } from "./files/drop";
import { watchEditing } from "./input/editing";
import { addPanel } from "./panel/panel";
import { Playground } from "./Playground";
import { Tuning } from "./tuning/Tuning";

async function main(): Promise<void> {
  const start: Start = await (await fetchOwn("start.json")).json();
  const bytesOf = async (name: string) => (await fetchOwn(name)).arrayBuffer();
  const mesh = start.mesh && {
    ...start.mesh,
    positions: new Float64Array(await bytesOf("positions.bin")),
    indices: new Uint32Array(await bytesOf("indices.bin")),
  };
  const tuning = new Tuning(() => localStorage);
  await attempt(() => tuning.restore());
  const playground = new Playground(start, tuning);
  playground.open(start.scenario, mesh);
  if (start.at !== undefined) playground.replay?.playUpTo(start.at);
  if (start.trial) playground.trySettings(start.trial);
  // Other tabs edit the tuning too, also while this one waits in the browser's history.
  addEventListener("storage", () => attempt(() => tuning.restore()));
  addEventListener("pageshow", ({ persisted }) => persisted && attempt(() => tuning.restore()));
  addEventListener("beforeunload", (event) => playground.hasUnsavedWork && event.preventDefault());
  watchEditing(tuning);
  playground.begin();
  addPanel(playground);
  acceptFiles(playground);
}

void attempt(main);
