import { AimAssist } from "../Layers/AimAssist";
import { Confine } from "../Layers/Confine";
import { Hint } from "../Layers/Hint";
import { FirstPerson } from "../Modes/FirstPerson";
import { Follow } from "../Modes/Follow";
import { FreeFly } from "../Modes/FreeFly";
import { Group } from "../Modes/Group";
import { LockOn } from "../Modes/LockOn";
import { Platformer } from "../Modes/Platformer";
import { Rail } from "../Modes/Rail";
import { Shoulder } from "../Modes/Shoulder";

export const BUILT_IN_MODES = {
  Follow,
  Platformer,
  Shoulder,
  LockOn,
  Rail,
  FreeFly,
  FirstPerson,
  Group,
  Hint,
  AimAssist,
  Confine,
};
