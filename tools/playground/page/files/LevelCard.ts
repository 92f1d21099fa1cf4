import { isExported } from "../../../../Content/Camera/Level/LevelFile";
import type { Triple } from "../../../../Content/Camera/Math/Vec";
import type { LevelOptions } from "../../../survey/guessLevel";
import { emptyScenario } from "../../Start";
import { attempt, button, element, hush, make } from "../dom";
import { dropDown, line, live, refresh, row, textField } from "../panel/controls";
import type { Playground } from "../Playground";
import { readLevel, type Job, type ReadLevel } from "./readLevel";

const GUESS = "guess";

const labelOf = (option: string) => option[0].toUpperCase() + option.slice(1);

interface CardState {
  given: LevelOptions;
  found?: ReadLevel;
}

/** The card that shows a level being read, and then lets its scale, axis, spawn and ignored nodes be corrected. */
export class LevelCard {
  private readonly card = element("level");
  private reading?: AbortController;

  constructor(private readonly playground: Playground) {}

  /** Reads a level and plays on it. The fields stay while it is read again, so that one can be typed after another. */
  open(name: string, files: File[]): Promise<void> {
    const state: CardState = { given: {} };
    const reopen = (given: LevelOptions) => this.play({ name, files, options: (state.given = given) }, state);
    this.show(name, ...fields(name, state, (given) => attempt(() => reopen(given))));
    return reopen({});
  }

  /** Reads a scenario's level. Undefined if it was cancelled, or another level came meanwhile. */
  readAsGiven(job: Job): Promise<ReadLevel | undefined> {
    this.show(job.name);
    return this.read({ ...job, asGiven: true }).catch((error) => {
      this.close();
      throw error;
    });
  }

  close(): void {
    this.reading?.abort();
    this.card.hidden = true;
  }

  private async play(job: Job, state: CardState): Promise<void> {
    const { name, options } = job;
    state.found = undefined;
    const found = await this.read(job).catch((error: Error) => {
      // The message names the command's flags; here they are the card's fields.
      error.message = error.message.replace(/--(scale|up|spawn|ignore)\b/g, (_, flag) => labelOf(flag));
      throw error;
    });
    if (!found) return;
    const { mesh, scale, up, spawn } = (state.found = found);
    const scenario = emptyScenario(name, { mesh: { path: name, scale, up, ignore: options.ignore } }, spawn!, mesh);
    const units = mesh.exported ? "" : ` at ${scale} cm per unit with ${up} up`;
    this.playground.open(scenario, mesh, `Loaded ${name}${units}.`);
    refresh(this.card);
  }

  private async read(job: Job): Promise<ReadLevel | undefined> {
    this.reading?.abort();
    hush();
    const { signal } = (this.reading = new AbortController());
    const step = make("p", {}, "Opening");
    const progress = make("div", {}, step, make("progress", { ariaLabel: "Reading the level" }));
    this.card.append(progress);
    return readLevel(job, (text) => (step.textContent = text), signal).finally(() => progress.remove());
  }

  private show(name: string, ...content: Node[]): void {
    const closer = button("Close", "Also stops a reading that is under way.", () => this.close());
    this.card.replaceChildren(line(make("b", {}, name), closer), ...content);
    this.card.hidden = false;
  }
}

/** An empty field is guessed, and shows what was found. */
function fields(name: string, state: CardState, reopen: (options: LevelOptions) => void): Node[] {
  const text = <K extends keyof LevelOptions>(key: K, parse: (parts: string[]) => LevelOptions[K]) => {
    const input = textField(labelOf(key), {
      get: () => String(state.given[key] ?? ""),
      set: (typed) => reopen({ ...state.given, [key]: typed ? parse(typed.split(/\s*,\s*/)) : undefined }),
    });
    const guesses = (): Record<string, unknown> => ({
      scale: state.found?.scale,
      spawn: state.found?.spawn?.map(Math.round),
    });
    return live(input, () => (input.placeholder = String(guesses()[key] ?? "")));
  };
  const numbers = (parts: string[], count: number, least: number, problem: string) => {
    if (parts.length === count && parts.every((part) => part && Number.isFinite(+part) && +part > least))
      return parts.map(Number);
    throw new Error(problem);
  };
  const up = dropDown("Up", () => ["y", "z"], {
    get: () => state.given.up ?? state.found?.up ?? GUESS,
    set: (axis) => reopen({ ...state.given, up: axis as "y" | "z" }),
  });
  const scale = text("scale", (parts) => numbers(parts, 1, 0, "Scale must be a number above 0.")[0]);
  const spawn = text(
    "spawn",
    (parts) => numbers(parts, 3, -Infinity, "Spawn must be three numbers: X, Y, Z.") as unknown as Triple,
  );
  const ignore = text("ignore", (parts) => parts);
  const units = [
    row("Scale (cm per unit)", "100 for metres, 2.54 for inches.", scale),
    row("Up", "The file's up axis.", up),
  ];
  return [
    ...(isExported(name) ? [] : units),
    row("Spawn (cm)", "Where the feet start: X, Y, Z in Unreal's axes.", spawn),
    row("Ignore", "Nodes to leave out, such as *Sky*, with commas between.", ignore),
  ];
}
