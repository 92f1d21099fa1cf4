import { Correction } from "../../Content/Camera/Arm/Correction";
import { Framing } from "../../Content/Camera/Arm/Framing";
import { Path } from "../../Content/Camera/Arm/Path";
import { Probe } from "../../Content/Camera/Arm/Probe";
import { ArmRequest } from "../../Content/Camera/Core/ArmRequest";
import { View } from "../../Content/Camera/Core/View";
import { Vec } from "../../Content/Camera/Jib";
import { ready } from "../Camera/stage";

test.each([150, 165, 175])("squeezed past the head at height %d, the camera does not look at the sky", (z) => {
  const { intent, subject, settings } = ready().rig;
  const request = Object.assign(new ArmRequest(intent, subject, settings), { aspect: 16 / 9, cut: true });
  const probe = new Probe({ sweep: () => false }, subject);
  probe.beginFrame(request);
  const path = new Path(subject, new Correction(), probe);
  path.lay(request, 0, 0, new Vec());
  const view = Object.assign(new View(), { cut: true });
  view.correction.copy(view.position.set(20, 45, z)).subtract(path.end);
  new Framing(path, probe).update(request, 1, view.position, view);
  expect(view.pitch).toBeLessThan(30);
  expect(view.yaw).toBeLessThan(0);
});
