import { ModeFactory } from "../Rig/Mode";
import { FreeFly } from "./FreeFly";
import { LockOn } from "./LockOn";
import { Platformer } from "./Platformer";
import { Rail } from "./Rail";
import { Shoulder } from "./Shoulder";

/** An intent arrives as the follow camera, so that mode has nothing to change. */
const Follow: ModeFactory = () => ({ update() {} });

export const BUILT_IN_MODES = { Follow, Platformer, Shoulder, LockOn, Rail, FreeFly };
