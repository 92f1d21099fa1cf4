import { Rig } from "../Rig/Rig";
import { describeRule, LONGEST_WAIT, Rule } from "../Settings/Rules";
import { Call } from "./CallLog";

class Note {
  rule: Rule | undefined = undefined;
  holds = false;
  engaged = false;
  seconds = 0;
  /** Seconds since its push, or NaN if nothing of it runs. */
  time = NaN;
}

/** How the rules stood at one step. It is filled again and again, and grows only with the number of rules. */
export class RuleNotes {
  private readonly notes: Note[] = [];
  private count = 0;

  take({ rules, modes }: Rig): void {
    const running = rules["running"];
    this.count = running.length;
    for (let i = 0; i < running.length; i++) {
      const { rule, holds, engaged, since, handle } = running[i];
      const note = this.notes[i] ?? (this.notes[i] = new Note());
      note.rule = rule;
      note.holds = holds;
      note.engaged = engaged;
      note.seconds = Math.min(modes.clock - since, LONGEST_WAIT);
      note.time = engaged ? (modes["withHandle"](handle)?.time ?? NaN) : NaN;
    }
  }

  /** The calls that put them back, each dated as its push was. `clock` is the game time of the notes. */
  calls(step: number, clock: number): Call[] {
    const busy = this.notes.slice(0, this.count).filter(({ holds, engaged }) => holds || engaged);
    return busy.map(({ rule, time, ...rest }) => {
      const saved = { rule: describeRule(rule!), ...rest, time: Number.isNaN(time) ? undefined : time };
      return Object.assign(new Call(), { name: "resumeRule", args: [saved], step, clock: clock - (time || 0) });
    });
  }
}
