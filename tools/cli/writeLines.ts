import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { checkWritable, onFile, writeFile } from "../io/files";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const LINES_PER_WRITE = 256;

function* batches(lines: Iterable<string>): Generator<Buffer> {
  let batch: string[] = [];
  for (const line of lines) {
    if (batch.push(line + "\n") < LINES_PER_WRITE) continue;
    yield Buffer.from(batch.join(""));
    batch = [];
  }
  yield Buffer.from(batch.join(""));
}

/** Does `work`, and removes `file` however that ends: done, failed or interrupted. */
async function thenRemove(file: string, work: () => Promise<void>): Promise<void> {
  const cleanUp = () => {
    fs.rmSync(file, { force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", cleanUp);
  };
  const interrupt = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on("exit", cleanUp);
  await work().finally(cleanUp);
}

/** Like `writeFile`, for more lines than memory should hold: they go to a temporary file, which is renamed at the end. */
export async function writeLines(path: string, lines: Iterable<string>): Promise<void> {
  checkWritable(path);
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  // Nothing can be renamed onto a device or a pipe.
  if (path.startsWith("/dev/") || existing?.isFile() === false) {
    return writeFile(path, Buffer.concat([...batches(lines)]));
  }
  const target = existing ? fs.realpathSync(path) : path;
  const temporary = join(dirname(target), `.jib-${randomUUID()}.tmp`);
  const attempt = (operation: () => void) => onFile(path, "written", operation);
  await thenRemove(temporary, async () => {
    attempt(() => fs.mkdirSync(dirname(target), { recursive: true }));
    for (const batch of batches(lines)) {
      attempt(() => fs.appendFileSync(temporary, batch, { mode: existing?.mode }));
      // A signal is heard only when the event loop turns.
      await setImmediate();
    }
    attempt(() => fs.renameSync(temporary, target));
  });
}
