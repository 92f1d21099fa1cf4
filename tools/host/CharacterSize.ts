/** The sample character, in cm and seconds. */
export const CHARACTER = {
  radius: 42,
  halfHeight: 96,
  crouchedHalfHeight: 42,
  eyeHeight: 64,
  crouchedEyeHeight: 32,
  walkSpeed: 600,
  crouchedSpeed: 300,
  swimSpeed: 300,
  flySpeed: 600,
  stepHeight: 45,
  jumpSpeed: 700,
  gravity: 980,
  /** The least Z of a floor's normal: about 45 degrees. */
  walkableZ: 0.7,
};

/** How high its bones are, as shares of the capsule's half height above the centre. */
export const SOCKETS = new Map(Object.entries({ head: 0.75, pelvis: 0 }));
