import { Rig } from "../Rig/Rig";
import { RunningMode } from "../Stack/RunningMode";
import { ModeMemory } from "./Recording";

/** The memory of the modes and layers at one step. It is filled again and again, and grows only with their number. */
export class ModeNotes {
  private readonly notes: { name: string; keys: string[]; values: number[]; count: number }[] = [];
  private count = 0;

  take({ modes }: Rig): void {
    const layers = modes.layerStack["layers"];
    this.count = 0;
    for (let i = 0; i < modes.ranked.length; i++) this.note(modes.ranked[i]);
    for (let i = 0; i < layers.length; i++) if (!layers[i].fall) this.note(layers[i].mode);
  }

  get all(): ModeMemory[] {
    return this.notes.slice(0, this.count).map(({ name, keys, values, count }) => ({
      name,
      numbers: Object.fromEntries(
        keys.slice(0, count).flatMap((key, i) => (Number.isFinite(values[i]) ? [[key, values[i]]] : [])),
      ),
    }));
  }

  private note({ name, memory }: RunningMode): void {
    if (this.count === this.notes.length) this.notes.push({ name, keys: [], values: [], count: 0 });
    const note = this.notes[this.count++];
    note.name = name;
    note.count = 0;
    for (const key in memory) {
      note.keys[note.count] = key;
      note.values[note.count++] = memory[key];
    }
  }
}

/** In a replay. Other settings may run other modes, so each takes the next note of its name. */
export function remindModes({ modes }: Rig, noted: readonly ModeMemory[]): void {
  const left = [...noted];
  for (const { name, memory } of [...modes.ranked, ...modes.layerStack.running]) {
    const index = left.findIndex((each) => each.name === name);
    if (index < 0) continue;
    const [{ numbers }] = left.splice(index, 1);
    for (const key in memory) memory[key] = numbers[key] ?? memory[key];
  }
}
