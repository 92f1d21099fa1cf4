import { ModeFactory } from "../Core/Mode";

/** An intent arrives as the follow camera, so this mode has nothing to change. */
export const Follow: ModeFactory = () => ({ update() {} });
