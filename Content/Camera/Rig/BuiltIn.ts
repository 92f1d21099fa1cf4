import { ModeFactory } from "../Core/Mode";
import { FreeFly } from "../Modes/FreeFly";
import { LockOn } from "../Modes/LockOn";
import { Platformer } from "../Modes/Platformer";
import { Rail } from "../Modes/Rail";
import { Shoulder } from "../Modes/Shoulder";

/** An intent arrives as the follow camera, so that mode has nothing to change. */
const Follow: ModeFactory = () => ({ update() {} });

export const BUILT_IN_MODES = { Follow, Platformer, Shoulder, LockOn, Rail, FreeFly };
