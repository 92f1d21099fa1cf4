import { join } from "node:path";
import { writeFile } from "../io/write";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { generatedFiles } from "./generatedFiles";

for (const [path, text] of Object.entries(generatedFiles())) {
  writeFile(join(PACKAGE_ROOT, path), text);
  console.log(`Wrote ${path}`);
}
