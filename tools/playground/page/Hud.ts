import { EPSILON } from "../../sim/Timeline";
import { element, make } from "./dom";
import type { Action } from "./input/actions";
import type { Moment } from "./Moment";
import type { Playground } from "./Playground";
import { describeIncident, Transport } from "./replay/Transport";
import { standingWarnings } from "./warnings";

const KEY_NAMES: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Backquote: "`",
};
const MOST_WARNINGS = 3;

/** The text and the buttons around the picture. */
export class Hud {
  debug = false;
  private readonly transport = new Transport();
  private readonly buttons = new Map<Action, HTMLElement>();
  private meanDt = 0;

  /** `rows` goes by the id of the element that holds the buttons. */
  addButtons(rows: Record<string, readonly Action[]>, perform: (action: Action) => void): void {
    for (const [id, actions] of Object.entries(rows)) {
      for (const action of actions) {
        const { key = "", hint: title = "" } = action;
        const kbd = make("kbd", {}, KEY_NAMES[key] ?? key.replace(/^(Key|Digit)/, ""));
        const label = make("span");
        element(id).append(make("button", { title, onclick: () => perform(action) }, kbd, label));
        this.buttons.set(action, label);
      }
    }
  }

  show({ game, replay, screen: { view } }: Playground, moment: Moment | undefined, dt: number): void {
    this.meanDt += (dt - this.meanDt) * (this.meanDt ? 0.1 : 1);
    if (replay) this.transport.show(replay);
    for (const [{ label, isOn }, span] of this.buttons) {
      write(span, typeof label === "string" ? label : label());
      if (isOn) span.parentElement!.ariaPressed = String(isOn());
    }
    write(element("warnings"), (game ? standingWarnings(game.run) : replay!.warnings).slice(-MOST_WARNINGS).join("\n"));
    if (!moment) return;

    const { t, mode, arm, cause, blocker } = moment.sample.trace;
    const incidents = replay?.incidents.filter(
      ({ time, duration }) => t > time - EPSILON && t < time + duration - EPSILON,
    );
    const rate = game ? [`${(1 / this.meanDt).toFixed(0)} fps`] : [];
    write(element("status"), ["Jib", mode, `arm ${arm.toFixed(0)} cm`, ...rate].join(" · "));
    write(element("cause"), [cause, blocker].filter(Boolean).join(" · "));
    write(element("fault"), incidents?.map(describeIncident).join(", ") ?? "");
    write(element("debug"), this.debug ? moment.debug : "");
    element("photo").hidden = !game?.inPhotoMode;
    element("stock").hidden = view !== "Split";
    element("legend").hidden = element("inset").hidden = view !== "Outside";
    element("crosshair").hidden = view === "Outside" || !["Shoulder", "FirstPerson"].includes(mode);
  }
}

/** Writing the same text again would end a selection, and a click in progress. */
function write(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
