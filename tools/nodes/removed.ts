// Names that a release had. Saved graphs follow the redirects that are made from these; script is told by `jib doctor`.

/** Each node's name today, by its class and its old name. */
export const RENAMED: Record<"AC_Camera" | "AC_InputDevice", Record<string, string>> = {
  AC_Camera: {
    GetAimAngles: "GetAimOffset",
    GetDistanceToOwner: "GetSubjectDistance",
    GetLookAtPoint: "GetLookAtLocation",
    GetLookRotation: "GetCameraRotation",
    IsLockedOn: "HasLockOn",
    IsLooking: "IsCameraRotating",
    PushMode: "PushCameraMode",
    PushRail: "PushCameraRail",
    ReleaseMode: "ReleaseHandle",
    SavePreferences: "GetPreferences",
    SetFlagPreference: "SetPreferenceFlag",
    SetNumberPreference: "SetPreferenceNumber",
  },
  AC_InputDevice: { UsesGamepad: "IsGamepad", UsesTouch: "IsTouch" },
};

/** What to write instead of a name that only script could reach, by its class. */
export const DROPPED: Record<string, Record<string, string>> = {
  JibLibrary: {
    GetClassDefaults: "a C++ function of your own that returns GetClass()->GetDefaultObject()",
    GetNearPlane: "a C++ function of your own that returns GNearClippingPlane",
    GetRealDeltaSeconds: "the change in UE.GameplayStatics.GetRealTimeSeconds",
    GetViewAspect: "the player controller's GetViewportSize",
  },
  ModeStack: { advance: "Rig.update" },
};
