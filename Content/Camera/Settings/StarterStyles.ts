import { Styles } from "./Style";

/** Styles to start from. None is in effect until it is copied into the settings. */
// prettier-ignore
export const STARTER_STYLES: Styles = {
  Sprint: [
    { Add: "ArmLength", By: "Speed", Keys: [[300, 0], [600, 120]], Smoothing: 0.8 },
    { Add: "FieldOfView", By: "Speed", Keys: [[300, 0], [600, 12]], Smoothing: 0.8 },
  ],
  Indoor: [
    { Scale: "ArmLength", Value: 0.6 },
    { Add: "Right", Value: 35 },
  ],
  Peek: [
    { Set: "YawRange", Value: 40 },
    { Set: "PitchMin", Value: -25 },
    { Set: "PitchMax", Value: 25 },
    { Add: "Right", Value: 50 },
  ],
  Lag: [
    { Set: "Lag", Value: 0.12 },
    { Set: "VerticalLag", Value: 0.2 },
  ],
  PitchArm: [{ Scale: "ArmLength", By: "Pitch", Keys: [[-60, 1.6], [0, 1], [45, 0.5]] }],
};
