import { existsSync } from "node:fs";
import { join } from "node:path";

const above = join(__dirname, "..", "..");

/** The folder with Jib's package.json. Compiled code sits one level deeper than its source, in dist. */
export const PACKAGE_ROOT = existsSync(join(above, "package.json")) ? above : join(above, "..");
