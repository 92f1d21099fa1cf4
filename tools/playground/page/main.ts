import { COURSE } from "../../level/course";
import type { Start } from "../Start";
import { attempt } from "./dom";
import { acceptFiles } from "./drop";
import { fetchOwn } from "./fetchOwn";
import { addPanel } from "./panel";
import { Playground } from "./Playground";
import { Tuning } from "./tuning/Tuning";

async function main(): Promise<void> {
  const start: Start = await (await fetchOwn("start.json")).json();
  const tuning = new Tuning(() => localStorage);
  await attempt(() => tuning.restore());
  const playground = new Playground(start, tuning);
  if (start.place) {
    const positions = new Float64Array(await (await fetchOwn("positions.bin")).arrayBuffer());
    const indices = new Uint32Array(await (await fetchOwn("indices.bin")).arrayBuffer());
    await playground.enter(start.place, { positions, indices });
  } else {
    await playground.enter({ name: "the course", level: { boxes: COURSE.boxes }, spawn: COURSE.spawn });
  }
  playground.begin();
  addPanel(playground);
  acceptFiles(playground);
}

void attempt(main);
