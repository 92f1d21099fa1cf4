import { InputError } from "../../io/InputError";
import { checkFileSize, LIMITS } from "../../io/limits";
import { decodeText } from "../../io/text";
import { guessLevel } from "../../survey/guessLevel";
import { attempt, element, say } from "./dom";
import { fetchOwn } from "./fetchOwn";
import type { Playground } from "./Playground";

/** Takes a level or a settings file, dropped on the page or picked in the dialog. */
export function acceptFiles(playground: Playground): void {
  const picker = element<HTMLInputElement>("picker");
  const take = (files?: FileList | null) => files?.length && attempt(() => open([...files], playground));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void take(event.dataTransfer?.files);
  });
  picker.onchange = () => {
    void take(picker.files);
    // Or picking the same file again would be no change.
    picker.value = "";
  };
}

async function open(files: File[], playground: Playground): Promise<void> {
  const levels = files.filter(({ name }) => /\.(obj|gltf|glb)$/i.test(name));
  const settings = files.filter(({ name }) => /\.json$/i.test(name));
  const names = (some: File[]) => some.map(({ name }) => name).join(", ");
  if (levels.length + settings.length === 0) {
    throw new InputError(names(files), "drop a level (.obj, .glb, or .gltf with its .bin files) or settings (.json)");
  }
  if (levels.length + settings.length > 1) {
    throw new InputError(names([...levels, ...settings]), "drop one level or one settings file at a time");
  }
  if (levels.length) return openLevel(levels[0].name, files, playground);
  const [{ name }] = settings;
  playground.tuning.load(decodeText(await bytesOf(settings[0], LIMITS.jsonBytes)), name);
  say(`Loaded the settings in ${name}.`);
}

async function openLevel(name: string, files: File[], playground: Playground): Promise<void> {
  say(`Reading ${name}…`);
  const contents = new Map<string, Uint8Array>();
  for (const file of files) contents.set(keyOf(file.name), await bytesOf(file, LIMITS.levelBytes));
  const read = (path: string) => {
    const bytes = contents.get(keyOf(path));
    if (!bytes) throw new InputError(path, "it is missing; drop it together with the level");
    return bytes;
  };
  const dracoWasm = new Uint8Array(await (await fetchOwn("draco.wasm")).arrayBuffer());
  const { mesh, scale, up, spawn } = await guessLevel(name, read, {}, dracoWasm);
  await playground.enter({ name, level: { mesh: { path: name, scale, up } }, spawn }, mesh);
  say(
    `Loaded ${name} at ${scale} cm per unit with ${up} up. If that is wrong, name it to jib play with --scale and --up.`,
  );
}

/** Dropped files have no folders. */
function keyOf(path: string): string {
  return path.replace(/.*\//, "").normalize().toLowerCase();
}

async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  checkFileSize(file.name, file.size, limit);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError(file.name, "cannot be read; drop files, not a folder");
  });
  return new Uint8Array(buffer);
}
