import { Axes } from "../../../Content/Camera/Math/Axes";
import { clamp, RADIANS } from "../../../Content/Camera/Math/Scalar";
import { toTriple, Vec } from "../../../Content/Camera/Math/Vec";
import { CHARACTER } from "../../host/CharacterSize";
import { boxAt } from "../../level/Box";
import { collisionAt } from "../../level/collisionMesh";
import type { Scenario } from "../../sim/Scenario";
import type { Moment } from "./Moment";
import { yawUnder } from "./scene/space";

/** The level with its moving solids where they are at a game time. It is the same object if none moves. */
export function levelAt(level: Scenario["level"], gameTime: number): Scenario["level"] {
  const { boxes, collision } = level;
  if (!boxes?.some(({ velocity, spin }) => velocity || spin) && !collision?.tracks?.length) return level;
  return {
    ...level,
    boxes: boxes?.map((box) => boxAt(box, gameTime)),
    collision: collision && collisionAt(collision, gameTime),
  };
}

/** A scenario in which the page's own character stands where a game's did, to play on in the collision that it recorded. */
export function startAt({ name, level }: Scenario, { sample, character, water }: Moment): Scenario {
  const { subject, gameTime, wanted } = sample;
  const up = new Vec(...subject.up);
  const [pitch, yaw, roll] = character.rotation;
  const ahead = new Axes().set(wanted.yaw, wanted.pitch).front;
  return {
    version: 2,
    name,
    level: levelAt(level, gameTime),
    character: {
      location: toTriple(new Vec(...subject.center).addScaled(up, -subject.halfHeight)),
      up: subject.up,
      yaw: yawUnder(up, new Axes().set(yaw, pitch, roll).front),
      look: [yawUnder(up, ahead), 90 - Math.acos(clamp(ahead.dot(up), -1, 1)) / RADIANS],
      scale: subject.scale,
      crouched: subject.halfHeight < 0.75 * CHARACTER.halfHeight * subject.scale,
    },
    duration: 0,
    timeline: water && [{ at: 0, water }],
  };
}
