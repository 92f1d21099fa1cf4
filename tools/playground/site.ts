import { join } from "node:path";
import { readBytes } from "../io/read";
import { PACKAGE_ROOT } from "../io/packageRoot";
import type { Mesh } from "../level/Mesh";
import type { Start } from "./Start";

export const PAGE_FOLDER = join(PACKAGE_ROOT, "dist", "playground");

/** Everything that is served, by URL path. It is held in memory, so no request can reach the disk. */
export type Site = Map<string, { type: string; body: Uint8Array }>;

export function makeSite(start: Start, mesh?: Mesh): Site {
  const own = (name: string) => readBytes(join(PAGE_FOLDER, name), Infinity);
  const rest = mesh && { ...mesh, positions: undefined, indices: undefined };
  const site: Site = new Map([
    ["/", { type: "text/html; charset=utf-8", body: own("index.html") }],
    ["/page.js", { type: "text/javascript; charset=utf-8", body: own("page.js") }],
    ["/levelWorker.js", { type: "text/javascript; charset=utf-8", body: own("levelWorker.js") }],
    ["/page.css", { type: "text/css; charset=utf-8", body: own("page.css") }],
    ["/draco.wasm", { type: "application/wasm", body: own("draco.wasm") }],
    ["/start.json", { type: "application/json", body: Buffer.from(JSON.stringify({ ...start, mesh: rest })) }],
  ]);
  if (mesh) site.set("/positions.bin", binary(mesh.positions)).set("/indices.bin", binary(mesh.indices));
  return site;
}

function binary({ buffer, byteOffset, byteLength }: ArrayBufferView) {
  return { type: "application/octet-stream", body: new Uint8Array(buffer, byteOffset, byteLength) };
}
