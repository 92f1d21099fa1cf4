import { Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";
import { StageMemory } from "./Recording";

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** The values of the stages' fields at one moment. Numbers lie apart from flags and text, so that no boxed one is kept. */
export interface StageCopy {
  readonly numbers: Float64Array;
  readonly others: unknown[];
}

/**
 * Every number, flag and text in the stages that come before and after the modes. Their objects last as long as the
 * rig, so they are found once, by looking: a stage that gains a field needs no word here.
 */
export class Stages {
  /** For each field, the object that has it and its name there. Those of the `vectors` come first. */
  private readonly owners: Fields[] = [];
  private readonly keys: string[] = [];
  private readonly vectors: Vec[];
  /** The shortest way to each object, such as "arm.camera.position". */
  private readonly paths = new Map<Fields, string>();
  private readonly roots: Fields;

  constructor(rig: Rig) {
    const { viewMaker, context, compose, effects, zoom } = rig;
    const [gravity, pivot, water] = [rig["gravity"], rig["pivot"], viewMaker["water"]];
    this.roots = { gravity, pivot, zoom, compose, effects, arm: viewMaker.arm, water, view: context.view };
    // What the stages only refer to.
    const foreign: unknown[] = [rig["boundary"], rig.space, rig.view, rig.settings, context.events];
    this.paths.set(this.roots, "");
    for (const [owner, path] of this.paths)
      for (const [key, value] of Object.entries(owner))
        if (isObject(value) && !foreign.includes(value) && !this.paths.has(value))
          this.paths.set(value, path ? `${path}.${key}` : key);
    const objects: unknown[] = [...this.paths.keys()];
    this.vectors = objects.filter((each): each is Vec => each instanceof Vec);
    for (const owner of new Set([...this.vectors, ...objects]) as Set<Fields>)
      for (const key of Object.keys(owner).filter((each) => !isObject(owner[each]))) {
        this.owners.push(owner);
        this.keys.push(key);
      }
  }

  newCopy(): StageCopy {
    return { numbers: new Float64Array(this.keys.length), others: this.keys.map(() => undefined) };
  }

  copyTo({ numbers, others }: StageCopy): void {
    const { vectors, owners, keys } = this;
    let at = 0;
    // Half of the fields are those of vectors, and are read ten times as fast by their own names.
    for (let i = 0; i < vectors.length; i++) {
      numbers[at++] = vectors[i].x;
      numbers[at++] = vectors[i].y;
      numbers[at++] = vectors[i].z;
    }
    for (; at < keys.length; at++) {
      const value = owners[at][keys[at]];
      if (typeof value === "number") numbers[at] = value;
      others[at] = typeof value === "number" ? undefined : (value ?? null);
    }
  }

  /** As a file has it. JSON has no Infinity or NaN, so those are spelt out. */
  named({ numbers, others }: StageCopy): StageMemory {
    const memory: StageMemory = {};
    this.keys.forEach((key, at) => {
      const path = this.paths.get(this.owners[at])!;
      const value =
        others[at] !== undefined ? others[at] : Number.isFinite(numbers[at]) ? numbers[at] : String(numbers[at]);
      if (typeof value !== "object") memory[path] = { ...memory[path], [key]: value as string };
    });
    return memory;
  }

  /** Another release may have written it, so only a field that both have, and of the same type, takes its value. */
  restore(memory: StageMemory): void {
    for (const [path, fields] of Object.entries(memory)) {
      const owner = path.split(".").reduce((outer, key) => outer?.[key] as Fields, this.roots);
      if (!this.paths.has(owner)) continue;
      for (const key of Object.keys(owner)) {
        const [own, given] = [owner[key], fields[key]];
        const value = typeof own === "number" && /^(-?Infinity|NaN)$/.test(String(given)) ? Number(given) : given;
        if (typeof value === typeof own) owner[key] = value;
      }
    }
  }
}
