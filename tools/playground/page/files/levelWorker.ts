import { LIMITS } from "../../../io/limits";
import { parseLevel } from "../../../load/parseLevel";
import { guessLevel } from "../../../survey/guessLevel";
import { fetchOwn } from "../fetchOwn";
import type { Job, Report } from "./readLevel";
import { Shelf } from "./Shelf";

const report = (message: Report) => postMessage(message);

/** The last file asked for that was not dropped. The parsers wrap the error that says so. */
let missing: string | undefined;

async function work({ name, files, options, asGiven }: Job): Promise<void> {
  const shelf = new Shelf(files);
  const readDropped = await shelf.reader(LIMITS.levelBytes);
  const read = (path: string) => {
    if (!shelf.has(path)) missing = path;
    return readDropped(path);
  };
  const dracoWasm = new Uint8Array(await (await fetchOwn("draco.wasm")).arrayBuffer());
  report({ step: asGiven ? "Reading its triangles" : "Reading its triangles and finding the floor" });
  if (asGiven) return report({ level: { mesh: await parseLevel(name, read, options, dracoWasm) } });
  const { mesh, scale, up, spawn } = await guessLevel(name, read, options, dracoWasm);
  report({ level: { mesh, scale, up, spawn } });
}

onmessage = ({ data }) => work(data).catch((error) => report({ problem: error.message, missing }));
