import { describeCause } from "../../measure/faults";
import type { Incident } from "../../measure/Meter";
import { EPSILON } from "../../sim/Timeline";
import { element, make } from "./dom";
import type { Action } from "./input/actions";
import type { Moment } from "./Moment";
import { paintFrame } from "./panel/controls";
import type { Playground } from "./Playground";
import { describeIncident } from "./replay/incidents";
import { compareLabels, Transport } from "./replay/Transport";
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
  /** The frame on screen. */
  moment?: Moment;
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

  show({ game, replay, screen }: Playground, moment: Moment | undefined, dt: number): void {
    const { view } = screen;
    this.meanDt += (dt - this.meanDt) * (this.meanDt ? 0.1 : 1);
    if (replay) this.transport.show(replay);
    for (const [{ label, isOn }, span] of this.buttons) {
      write(span, typeof label === "string" ? label : label());
      if (isOn) span.parentElement!.ariaPressed = String(isOn());
    }
    write(element("warnings"), (game ? standingWarnings(game.run) : replay!.warnings).slice(-MOST_WARNINGS).join("\n"));
    if (!moment) return;
    this.moment = moment;
    paintFrame();

    const { trace, aspect, keepsAim, obstacle } = moment.sample;
    const { t, mode, arm, cause, blocker } = trace;
    const faultsOf = (incidents: readonly Incident[] = []) =>
      incidents
        .filter(({ time, duration }) => t > time - EPSILON && t < time + duration - EPSILON)
        .map(describeIncident)
        .join(", ");
    const rate = game ? [`${(1 / this.meanDt).toFixed(0)} fps`] : [];
    write(element("status"), ["Jib", mode, `arm ${arm.toFixed(0)} cm`, ...rate].join(" · "));
    write(element("cause"), describeCause(cause) + (blocker && ` In its way: ${blocker}`));
    write(element("through"), moment.looksThrough ? `${obstacle} is cut open here. In the game, fade or hide it.` : "");
    const compared = view === "Compare" ? replay : undefined;
    element("overlay").classList.toggle("comparing", !!compared);
    write(element("fault"), faultsOf(compared ? [] : replay?.incidents));
    write(element("fault-before"), faultsOf(compared?.incidentsBefore));
    write(element("fault-after"), faultsOf(compared?.incidents));
    write(element("debug"), this.debug ? moment.debug : "");
    element("photo").hidden = !game?.inPhotoMode;
    element("halves").hidden = view !== "Split" && view !== "Compare";
    const halves = compared ? compareLabels(compared) : ["", "Stock spring arm"];
    ["left", "right"].forEach((id, i) => write(element(id), halves[i]));
    element("legend").hidden = element("inset").hidden = view !== "Outside";
    element("crosshair").hidden = !keepsAim && mode !== "FirstPerson";
    const [left, bottom, width, height] = screen.pictureArea(aspect).map((share) => `${100 * share}%`);
    Object.assign(element("picture").style, { left, bottom, width, height });
  }
}

/** Writing the same text again would end a selection, and a click in progress. */
function write(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
