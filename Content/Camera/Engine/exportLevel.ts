import * as UE from "ue";
import { LEVEL_FILE, LevelFile } from "../Level/LevelFile";
import { toTriple, Vec } from "../Math/Vec";
import { checkSettings } from "../Settings/CheckSettings";
import { quote, unlessFaulty, Warn } from "../Settings/Checks";
import { checkPitchLimits } from "../Settings/ResolveSettings";
import type { SettingsPatch } from "../Settings/Table";
import { actorsFrom, locationOf, logWarning } from "./Bridge";
import type { CameraComponent } from "./CameraComponent";
import type { Driver } from "./Driver";
import { rounded } from "./Read/Gathered";
import { readSettings } from "./Read/SettingsBridge";
import { isZone, readZone, ZoneActor } from "./Read/ZoneReader";
import { fileStem, saveFile } from "./Write/saveFile";

/** Does Jib.ExportLevel, and returns the file's path, or "". `metres` limits it to the player's surroundings. */
export function exportLevel(component: CameraComponent, driver: Driver, metres: string): string {
  const reach = metres ? 100 * Number(metres) : Infinity;
  if (!(reach > 0)) throw new Error(`${quote(metres)} is not a number of metres, as in Jib.ExportLevel 200`);
  const { owner } = driver;
  const { origin } = driver.seat;
  const placeOf = (actor: UE.Actor): Vec => locationOf(actor).add(origin);
  const place = placeOf(driver.actors.subject);
  const allOf = (type: UE.Class) => actorsFrom((found) => UE.GameplayStatics.GetAllActorsOfClass(owner, type, found));

  const starts = [...allOf(UE.PlayerStart.StaticClass()).map(placeOf), place]
    .filter((start) => start.distanceTo(place) <= reach)
    .map((start) => rounded(toTriple(start)));
  const read = (zone: ZoneActor) => readZone(zone, driver.actors, driver.rig.settings.Styles, origin);
  const zones = allOf(UE.TriggerBox.StaticClass())
    .filter(isZone)
    .flatMap((zone) => unlessFaulty(() => read(zone), leaveOut(`The zone ${zone.GetName()} is`)) ?? []);
  const settings = unlessFaulty(() => settingsOf(component), leaveOut("The camera's settings are"));
  const collision = driver.collision.asItStands(reach < Infinity ? { place, reach } : undefined);
  const file: LevelFile | undefined = collision && { version: LEVEL_FILE.version, starts, zones, settings, collision };
  const text = file && JSON.stringify(file);
  if (!text || byteCount(text) > LEVEL_FILE.mostBytes) {
    const fewer = Math.ceil(Math.min(reach / 200, 200));
    throw new Error(`it is too large for one file; take the metres around the player, as in Jib.ExportLevel ${fewer}`);
  }
  return saveFile(fileStem(owner) + LEVEL_FILE.extension, text);
}

function settingsOf(component: CameraComponent): SettingsPatch {
  const settings = checkSettings(readSettings(component.CameraSettings, logWarning), logWarning);
  checkPitchLimits(settings);
  return settings;
}

/** The game runs on with a faulty zone or setting, where the tools would refuse the whole file. */
function leaveOut(what: string): Warn {
  return (fault) => logWarning(`${what} left out of the export: ${fault}`);
}

/** In UTF-8, or a little more. */
function byteCount(text: string): number {
  return text.length + 2 * (text.match(/[\u0080-\uffff]/g)?.length ?? 0);
}
