// Stands in for the `ue` module until Puerts.Gen has written the real declarations.
export * from "./engine";
export * from "./jib-camera";
export * from "./jib-collision";
export * from "./jib-native";
export * from "./jib-settings";
export * from "./jib-details";
