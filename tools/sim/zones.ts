import { Engine } from "../host/Engine";
import { SplineComponent } from "../host/ue/Components";
import { Actor } from "../host/ue/Objects";
import { EJibZoneUse, JibZoneBase } from "../host/ue/Styles";
import { Zone } from "./Scenario";

type StyleBridge = { makeStyle(name: string, changes: Zone["style"]): unknown };

/** Loads a level's zones, each a BP_CameraZone as a designer would fill it in. */
export function loadZones(engine: Engine, zones: readonly Zone[]): void {
  const { makeStyle } = engine.vm.require("Camera/Engine/Read/StyleBridge", "") as StyleBridge;
  zones.forEach(
    ({ name, center, size, rotation = [0, 0, 0], mode, layer, style, points, priority = 0, blend }, index) => {
      const Path = points?.length ? engine.spawn(Actor, (path) => path.location.set(...points[0])) : undefined;
      if (Path && points) Path.addComponent(SplineComponent).points = points;
      engine.spawn(engine.vm.blueprint<JibZoneBase>("BP_CameraZone"), (zone) => {
        zone.objectName = name ?? `Zone${index}`;
        zone.location.set(...center);
        zone.halfSize.set(...size).scale(0.5);
        [zone.pitch, zone.yaw, zone.roll] = rotation;
        const Use = mode ? EJibZoneUse.Mode : layer ? EJibZoneUse.Layer : EJibZoneUse.Style;
        Object.assign(zone, { Use, Mode: mode ?? layer ?? "", Path }, style && { Style: makeStyle("", style) });
        Object.assign(zone, { Priority: priority, bOverride_BlendTime: blend !== undefined, BlendTime: blend ?? 0 });
      });
    },
  );
}
