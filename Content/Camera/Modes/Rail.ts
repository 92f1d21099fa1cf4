import { ModeFactory } from "../Core/Mode";
import { Change } from "../Settings/Style";
import { styleMode } from "./Style";

/** A placed camera that keeps the subject in the middle, whatever lag or dead zone a layer asks for. */
export const Rail: ModeFactory = (options) => {
  const { duration = 0 } = options;
  const changes: Change[] = [{ Set: "Placed", Value: 1 }];
  // prettier-ignore
  if (duration > 0) changes.push({ Set: "PathPosition", By: "Time", Keys: [[0, 0], [duration, 1]], Ease: true });
  return styleMode({ changes, centres: true })(options);
};
