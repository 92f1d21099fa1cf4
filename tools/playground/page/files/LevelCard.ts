import type { Triple } from "../../../../Content/Camera/Math/Vec";
import type { LevelOptions } from "../../../survey/guessLevel";
import { emptyScenario } from "../../Start";
import { attempt, button, element, make, say } from "../dom";
import { dropDown, row, textField } from "../panel/controls";
import type { Playground } from "../Playground";
import { readLevel, type Job, type ReadLevel } from "./readLevel";

const GUESS = "guess";

/** The card that shows a level being read, and then lets its scale, axis, spawn and ignored nodes be corrected. */
export class LevelCard {
  private readonly card = element("level");
  private reading?: AbortController;

  constructor(private readonly playground: Playground) {}

  /** Reads a level and plays on it. */
  async open(name: string, files: File[], options: LevelOptions = {}): Promise<void> {
    const offer = (found?: ReadLevel) =>
      this.show(name, "Close", ...fields(options, found, (changed) => attempt(() => this.open(name, files, changed))));
    const found = await this.read({ name, files, options }).catch((error: Error) => {
      offer();
      // The message names the command's flags; here they are the card's fields.
      error.message = error.message.replace(
        /--(scale|up|spawn|ignore)\b/g,
        (_, flag) => flag[0].toUpperCase() + flag.slice(1),
      );
      throw error;
    });
    if (!found) return;
    const { mesh, scale, up, spawn } = found;
    await this.playground.open(
      emptyScenario(name, { mesh: { path: name, scale, up, ignore: options.ignore } }, spawn!),
      mesh,
    );
    offer(found);
    say(`Loaded ${name} at ${scale} cm per unit with ${up} up.`);
  }

  /** Undefined if it was cancelled, or another level came meanwhile. */
  async read(job: Job): Promise<ReadLevel | undefined> {
    this.close();
    element("message").hidden = true;
    const { signal } = (this.reading = new AbortController());
    const step = make("p", {}, "Opening");
    this.show(job.name, "Cancel", step, make("progress", { ariaLabel: "Reading the level" }));
    return readLevel(job, (text) => (step.textContent = text), signal).catch((error) => {
      this.close();
      throw error;
    });
  }

  close(): void {
    this.reading?.abort();
    this.card.hidden = true;
  }

  private show(name: string, closeLabel: string, ...content: Node[]): void {
    const head = make(
      "div",
      { className: "line" },
      make("b", {}, name),
      button(closeLabel, "", () => this.close()),
    );
    this.card.replaceChildren(head, ...content);
    this.card.hidden = false;
  }
}

/** An empty field is guessed, and shows what was `found`. */
function fields(given: LevelOptions, found: ReadLevel | undefined, reopen: (options: LevelOptions) => void): Node[] {
  const text = <K extends keyof LevelOptions>(
    label: string,
    key: K,
    guessed: unknown,
    parse: (parts: string[]) => LevelOptions[K],
  ) =>
    textField(
      label,
      {
        get: () => String(given[key] ?? ""),
        set: (typed) => reopen({ ...given, [key]: typed ? parse(typed.split(/\s*,\s*/)) : undefined }),
      },
      String(guessed ?? ""),
    );
  const numbers = (parts: string[], count: number, least: number, problem: string) => {
    if (parts.length === count && parts.every((part) => part && Number.isFinite(+part) && +part > least))
      return parts.map(Number);
    throw new Error(problem);
  };
  const up = dropDown("Up", () => ["y", "z"], {
    get: () => found?.up ?? given.up ?? GUESS,
    set: (axis) => reopen({ ...given, up: axis as "y" | "z" }),
  });
  const scale = text(
    "Scale",
    "scale",
    found?.scale,
    (parts) => numbers(parts, 1, 0, "Scale must be a number above 0.")[0],
  );
  const spawn = text(
    "Spawn",
    "spawn",
    found?.spawn?.map(Math.round),
    (parts) => numbers(parts, 3, -Infinity, "Spawn must be three numbers: X, Y, Z.") as unknown as Triple,
  );
  return [
    row("Scale (cm per unit)", "100 for metres, 2.54 for inches.", scale),
    row("Up", "The file's up axis.", up),
    row("Spawn (cm)", "Where the feet start: X, Y, Z in Unreal's axes.", spawn),
    row(
      "Ignore",
      "Nodes to leave out, such as *Sky*, with commas between.",
      text("Ignore", "ignore", "", (parts) => parts),
    ),
  ];
}
