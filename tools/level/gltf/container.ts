import { BufferUtils } from "@gltf-transform/core";
import { InputError } from "../../io/InputError";
import { parseJson } from "../../io/json";
import { LIMITS } from "../../io/limits";
import { decodeText } from "../../io/text";
import { checkGltf, lookUp, type Gltf } from "./schema";

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;

/** An opened .gltf or .glb file. */
export interface Container {
  file: string;
  json: Gltf;
  /** Reads a buffer on first use, so one that holds only animation or images may be missing. */
  buffer(index: number): Uint8Array;
}

export function openContainer(bytes: Uint8Array, file: string, read: (path: string) => Uint8Array): Container {
  const chunks = glbChunks(bytes, file);
  const chunk = chunks.get(JSON_CHUNK);
  // Some exporters pad the JSON with zeros where the format asks for spaces.
  const text = chunk?.includes(0) ? chunk.subarray(0, chunk.indexOf(0)) : (chunk ?? bytes);
  const json = checkGltf(parseJson(decodeText(text), file), file);
  const buffers: Uint8Array[] = [];
  let total = 0;

  const load = (index: number) => {
    const { uri } = lookUp({ json, file }, "buffers", index);
    try {
      const data = uri ? readUri(uri, file, read) : chunks.get(BINARY_CHUNK);
      if (!data) throw new Error("it has no data");
      total += data.length;
      if (total <= LIMITS.levelBytes) return data;
      throw new Error(`the buffers are larger than the limit of ${LIMITS.levelBytes / 1e6} MB`);
    } catch (error) {
      throw new InputError(file, (error as Error).message, `buffers[${index}]`);
    }
  };
  return { file, json, buffer: (index) => (buffers[index] ??= load(index)) };
}

/** A GLB's chunks by type; none for any other file. The library's reader refuses the wrong padding of some exporters. */
function glbChunks(bytes: Uint8Array, file: string): Map<number, Uint8Array> {
  const chunks = new Map<number, Uint8Array>();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number) => view.getUint32(at, true);
  if (bytes.length < 4 || word(0) !== GLB_MAGIC) return chunks;
  const cutShort = () =>
    new InputError(file, `the file is cut short at ${bytes.length} bytes; copy or export it again`);
  if (bytes.length < 20 || word(8) > bytes.length) throw cutShort();
  if (word(4) !== 2) throw new InputError(file, `this is GLB version ${word(4)}; only glTF 2 is supported`);
  // The format puts these two chunks first.
  for (let at = 12, n = 0; n < 2 && at + 8 <= word(8); at += 8 + word(at), n++) {
    if (at + 8 + word(at) > bytes.length) throw cutShort();
    chunks.set(word(at + 4), bytes.subarray(at + 8, at + 8 + word(at)));
  }
  if (!chunks.has(JSON_CHUNK)) throw new InputError(file, "the GLB has no JSON chunk");
  return chunks;
}

function readUri(uri: string, file: string, read: (path: string) => Uint8Array): Uint8Array {
  if (/^data:/i.test(uri)) return BufferUtils.createBufferFromDataURI(uri);
  const path = percentDecode(uri).replaceAll("\\", "/");
  // A leading slash is refused too: on Windows, two of them name another machine.
  if (/^([a-z][a-z\d+.-]*:|\/)/i.test(path))
    throw new Error(
      `${JSON.stringify(uri)} is remote or absolute; put the file beside the level and give a relative path`,
    );
  return read(file.replace(/[^\\/]*$/, "") + path.replace(/^(\.\/+)+/, ""));
}

/** Leaves a stray % as it is, since exporters often do not encode names at all. */
function percentDecode(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}
