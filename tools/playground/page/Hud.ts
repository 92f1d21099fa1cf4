import type { Sample } from "../../sim/Sample";
import { element, say } from "./dom";
import type { Game } from "./Game";
import type { Action } from "./input/actions";
import type { Screen } from "./scene/Screen";

/** The text and the buttons over the picture. */
export class Hud {
  debug = false;
  private readonly buttons = new Map<Action, HTMLElement>();
  private meanDt = 0;
  private readonly warningsShown = new WeakMap<object, number>();

  addButtons(row: string, actions: readonly Action[], perform: (action: Action) => void): void {
    for (const action of actions) {
      const button = document.createElement("button");
      const key = Object.assign(document.createElement("kbd"), {
        textContent: action.key?.replace(/^(Key|Digit)/, ""),
      });
      button.append(key, action.label);
      button.onclick = () => perform(action);
      element(row).append(button);
      this.buttons.set(action, button);
    }
  }

  show(game: Game, { trace }: Sample, view: Screen["view"]): void {
    const { run } = game;
    this.meanDt += (trace.dt - this.meanDt) * (this.meanDt ? 0.1 : 1);
    const figures = [`arm ${trace.arm.toFixed(0)} cm`, `${(1 / this.meanDt).toFixed(0)} fps`];
    element("status").textContent = ["Jib", trace.mode, ...figures].join(" · ");
    element("stock").hidden = view !== "Split";
    element("legend").hidden = element("inset").hidden = view !== "Outside";
    element("crosshair").hidden = view === "Outside" || trace.mode !== "Shoulder";
    element("debug").hidden = !this.debug;
    if (this.debug) element("debug").textContent = run.debugText();
    for (const [{ isOn }, button] of this.buttons) if (isOn) button.ariaPressed = String(isOn(game));
    if (run.warnings.length > (this.warningsShown.get(run) ?? 0)) say(run.warnings.at(-1)!, "problem");
    this.warningsShown.set(run, run.warnings.length);
  }
}
