import { Body } from "../../Content/Camera/Arm/Body";
import { View } from "../../Content/Camera/Core/View";
import { box } from "../support/arm";
import { armAmong, subject } from "./parts";

test("a subject that is out of the picture counts as lost when no sweep is left to show that it is cramped", async () => {
  const { path, probe, request } = await armAmong([box([-60, 0, 200], [20, 400, 400])]);
  const body = new Body(subject, path, probe);
  const view = new View();
  view.position.set(200, 0, 160);
  const lost = [1, 0, 0, 1].map((left) => {
    probe.left = left;
    body.update(request, view, path.picture, true);
    return Math.round(body.lost / request.dt);
  });
  expect(lost).toEqual([0, 1, 2, 0]);
});
