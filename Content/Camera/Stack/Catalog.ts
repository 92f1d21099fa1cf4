import { ModeFactory } from "../Core/Mode";
import { quote, unlessFaulty } from "../Settings/Checks";
import { checkModeSettings, DeclaredSettings, isDeclared, ModeSettings } from "../Settings/DeclaredSettings";
import { signalMeantBy } from "../Settings/Misspelling";
import { describeRule, Rule } from "../Settings/Rules";
import { Change, Styles } from "../Settings/Style";

export interface Entry {
  readonly name: string;
  readonly factory: ModeFactory;
}

/** A style's changes. The mode that is made from it reads them every frame, so an edit shows at once. */
export interface LiveStyle {
  changes: readonly Change[];
}

/** The modes and styles that can be pushed. Unreal's names ignore case, so a designer will expect these to. */
export class Catalog {
  readonly declared: DeclaredSettings[] = [];
  /** By name in lower case. A style hides a mode of its name. */
  private readonly modes = new Map<string, Entry>();
  private readonly styles = new Map<string, Entry & LiveStyle>();
  /** Styles that the settings no longer have. One may still be pushed, and comes back to life with its name. */
  private readonly gone = new Map<string, Entry & LiveStyle>();
  private fromSettings: string[] = [];

  constructor(
    private readonly styleMode: (style: LiveStyle) => ModeFactory,
    private readonly warn: (message: string) => void,
  ) {}

  get names(): string[] {
    return [...new Map<string, Entry>([...this.modes, ...this.styles]).values()].map(({ name }) => name);
  }

  get allStyles(): Styles {
    return Object.fromEntries([...this.styles.values()].map(({ name, changes }) => [name, changes]));
  }

  get(name: string): Entry | undefined {
    const key = String(name).toLowerCase();
    return this.styles.get(key) ?? this.modes.get(key);
  }

  /** Like `get`, but warns of a name that is not known, with `outcome` if that needs saying. */
  require(name: string, outcome = ""): Entry | undefined {
    const entry = this.get(name);
    if (!entry)
      this.warn(`There is no camera mode "${name}". ${outcome}The known modes are: ${this.names.join(", ")}.`);
    return entry;
  }

  register(exports: object): void {
    for (const [name, value] of Object.entries(exports)) {
      if (typeof value === "function") this.modes.set(name.toLowerCase(), { name, factory: value as ModeFactory });
      else if (isDeclared(value) && !this.declared.includes(value)) this.declared.push(value);
    }
  }

  defineStyle(name: string, changes: readonly Change[]): void {
    const key = name.toLowerCase();
    const style = this.styles.get(key) ?? this.gone.get(key) ?? this.newStyle(name);
    style.changes = changes;
    this.styles.set(key, style);
    this.gone.delete(key);
  }

  /** Replaces the styles that came from the settings. One that is gone changes nothing until it is back. */
  setStyles(styles: Styles): void {
    const kept = Object.keys(styles).map((name) => name.toLowerCase());
    for (const [key, style] of this.styles) {
      if (kept.includes(key) || !this.fromSettings.includes(key)) continue;
      style.changes = [];
      this.styles.delete(key);
      this.gone.set(key, style);
    }
    this.fromSettings = kept;
    for (const [name, changes] of Object.entries(styles)) this.defineStyle(name, changes);
  }

  /** Warns of each name that is nearly a signal's, and is not one of the game's `parameters`. */
  reviewSignals(rules: readonly Rule[], parameters: ReadonlyMap<string, number>): void {
    const review = (name: string | undefined, user: string): void => {
      const meant = name && !parameters.has(name.toLowerCase()) && signalMeantBy(name);
      if (!meant) return;
      this.warn(
        `The ${user} goes by ${quote(name)}, which is no signal, and no parameter that the game has set. ` +
          `Did you mean "${meant}"?`,
      );
    };
    for (const { name, changes } of this.styles.values())
      for (const { By } of changes) review(By, `style ${quote(name)}`);
    for (const rule of rules) for (const { Signal } of rule.When) review(Signal, `rule "${describeRule(rule)}"`);
  }

  /** Warns of each number that no module declares, or that is out of its range. */
  review(values: ModeSettings): void {
    for (const [group, numbers] of Object.entries(values)) {
      for (const [name, value] of Object.entries(numbers))
        unlessFaulty(() => checkModeSettings({ [group]: { [name]: value } }, this.declared), this.warn);
    }
  }

  private newStyle(name: string): Entry & LiveStyle {
    const live = { name, changes: [] };
    return Object.assign(live, { factory: this.styleMode(live) });
  }
}
