/** The numbers that the game gives: its parameters, and the pawn's gameplay tags. It keeps their names in lower case. */
export class GameSignals {
  readonly parameters = new Map<string, number>();
  /** Those that the settings go by. */
  named: readonly string[] = [];
  /** Since the last frame began, a mode has asked for a name that is no parameter. */
  missed = false;
  private readonly tags = new Set<string>();

  /** Something goes by a name that no parameter has, so it may be a tag. */
  get needsTags(): boolean {
    for (let i = 0; i < this.named.length; i++) if (!this.parameters.has(this.named[i])) return true;
    return this.missed;
  }

  /** State.Combat.Melee also counts as State.Combat and as State. */
  setTags(tags: readonly string[]): void {
    this.tags.clear();
    for (const tag of tags) {
      const parts = String(tag).toLowerCase().split(".");
      parts.forEach((_, depth) => this.tags.add(parts.slice(0, depth + 1).join(".")));
    }
  }

  read(name: string): number {
    // Lowering makes a new string even if nothing changes, and rules and styles ask in every frame.
    const key = this.named.includes(name) ? name : name.toLowerCase();
    const parameter = this.parameters.get(key);
    if (parameter !== undefined) return parameter;
    this.missed = true;
    return Number(this.tags.has(key));
  }
}
