import * as UE from "ue";
import { SealedRig } from "../../Rig/SealedRig";
import { Preferences } from "../../Settings/Preferences";
import { readSettings } from "./SettingsBridge";

/** Keeps the rig's settings as the component's, with the player's preferences on top. */
export class SettingsReader {
  private chosen: Preferences = {};
  private revision = 0;

  constructor(
    private readonly component: UE.JibCameraBase,
    private readonly rig: SealedRig,
    private readonly onChange: () => void,
  ) {}

  get preferences(): Preferences {
    return this.chosen;
  }

  set preferences(preferences: Preferences) {
    this.chosen = preferences;
    this.revision = 0;
    this.refresh();
  }

  /** One crossing of the bridge, unless something has changed. */
  refresh(): void {
    const revision = this.component.GetSettingsRevision();
    if (revision === this.revision) return;
    this.revision = revision;
    this.rig.send("settings", readSettings(this.component.CameraSettings, this.rig.warn), this.chosen);
    this.onChange();
  }
}
