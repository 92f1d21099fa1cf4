import { mapRange, ModeFactory, Pull } from "jib-camera";

export const Drive: ModeFactory = () => {
  const pull = new Pull();
  return {
    update(intent, context) {
      const { subject, idleTime, dt } = context;
      const rate = mapRange(idleTime - dt / 2, 0.5, 1.5, 0, 2);
      intent.turnYaw = pull.turn(subject.facing - context.yaw, rate, context);
      intent.armLength += 3 * subject.radius;
      intent.tilt -= 10;
      intent.lag = 0.1;
    },
  };
};
