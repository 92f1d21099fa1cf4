import type { Settings } from "../Settings/Table";

/** What a designer chose. The C++ struct of this name is made from the same table. */
export type S_CameraSettings = Settings;
