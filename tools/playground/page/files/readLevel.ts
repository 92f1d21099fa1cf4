import type { Triple } from "../../../../Content/Camera/Math/Vec";
import type { Mesh, MeshOptions } from "../../../level/Mesh";
import type { LevelOptions } from "../../../survey/guessLevel";
import { MissingFile } from "./Shelf";

export interface Job {
  name: string;
  files: File[];
  options: LevelOptions;
  /** A scenario's level: nothing is guessed. */
  asGiven?: boolean;
}

export interface ReadLevel extends Partial<MeshOptions> {
  mesh: Mesh;
  spawn?: Triple;
}

export type Report = { step: string } | { level: ReadLevel } | { problem: string; missing?: string };

/** Reads in a worker, so that the page plays on meanwhile. After `signal` aborts, it gives undefined. */
export function readLevel(
  job: Job,
  onStep: (step: string) => void,
  signal: AbortSignal,
): Promise<ReadLevel | undefined> {
  const worker = new Worker("levelWorker.js", { type: "module" });
  worker.postMessage(job);
  return new Promise<ReadLevel | undefined>((resolve, reject) => {
    signal.addEventListener("abort", () => resolve(undefined));
    worker.onerror = () => reject(new Error(`${job.name} could not be read. Is jib play still running?`));
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("step" in data) onStep(data.step);
      else if ("level" in data) resolve(data.level);
      else reject(data.missing ? new MissingFile(data.missing) : new Error(data.problem));
    };
  }).finally(() => worker.terminate());
}
