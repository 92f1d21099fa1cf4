/** The engine's default, in cm. */
export const NEAR_PLANE = 10;
