import { build } from "esbuild";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { PAGE_FOLDER } from "./site";

/** Bundles the page with its libraries, so that an installed package serves it as plain files. */
export async function bundlePlayground(): Promise<void> {
  const source = join(PACKAGE_ROOT, "tools", "playground", "page");
  await build({
    entryPoints: [
      { in: join(source, "index.html"), out: "index" },
      { in: join(source, "main.ts"), out: "page" },
      { in: join(source, "files", "levelWorker.ts"), out: "levelWorker" },
      { in: join(source, "style.css"), out: "page" },
      { in: require.resolve("draco3dgltf/draco_decoder_gltf.wasm"), out: "draco" },
    ],
    outdir: PAGE_FOLDER,
    loader: { ".html": "copy", ".wasm": "copy" },
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    // The host names Blueprint classes after their constructors.
    keepNames: true,
    // The glTF and Draco libraries mention these, but use them only under Node.
    external: ["node:*", "fs", "path"],
    logLevel: "error",
  });
}
