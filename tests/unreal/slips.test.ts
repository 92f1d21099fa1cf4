import { GAME, PLUGIN } from "./cpp";
import { findSlips } from "./slips";

test.each([PLUGIN, GAME])("the module $name has none of the usual slips", (module) => {
  expect(findSlips(module)).toEqual([]);
});

// prettier-ignore
test.each([
  ["GENERATED_BODY() is not first", "JibLibrary.h", "GENERATED_BODY()", ""],
  ["GENERATED_BODY() is not first", "JibSettings.h", "GENERATED_BODY()", ""],
  ["no JIB_API", "JibLibrary.h", "JIB_API ", ""],
  ["no JIB_API", "JibLibrary.h", "JIB_API", "MYGAME_API"],
  ["JibLibrary.generated.h is not the last include", "JibLibrary.h", '.generated.h"', '.generated.h"\n#include "InputAction.h"'],
  ["JibLibrary.generated.h is not the last include", "JibLibrary.h", "JibLibrary.generated", "JibSettings.generated"],
  ["no #pragma once", "JibLibrary.h", "#pragma once", ""],
  ["a type has no UCLASS", "JibLibrary.h", "UCLASS()", ""],
  ["wrong prefix", "JibLookFilter.h", "UJibLookFilter", "AJibLookFilter"],
  ["CameraSettings: no Category", "JibCameraBase.h", ', Category = "Camera"', ""],
  ["Camera: hidden from garbage collection", "JibViewFilter.h", "UPROPERTY(Transient)", ""],
  ["InputModifiers.h needs EnhancedInput in Build.cs", "Jib.Build.cs", ', "EnhancedInput"', ""],
  ["the module of FunctionalTest.h is not known", "JibLibrary.cpp", "Engine/World.h", "FunctionalTest.h"],
  ["JibLibrary.h is not the first include", "JibLibrary.cpp", '#include "JibLibrary.h"', ""],
  ["no call to Super::BeginPlay()", "JibCameraBase.cpp", "Super::BeginPlay();", "// Super::BeginPlay();"],
  ["no call to Super::EndPlay(EndPlayReason)", "JibCameraBase.cpp", "Super::EndPlay(EndPlayReason)", "Super::BeginPlay()"],
  ["UInputAction*): not defined", "JibLibrary.cpp", "UJibLibrary::GetActionValue", "GetActionValue"],
  ["FName, int32, FVector): not defined", "JibLibrary.cpp", "int32 Axis", "double Axis"],
  ["UJibCameraBase::UJibCameraBase(): must not be defined", "JibCameraBase.h", "UJibCameraBase();", ""],
  ["double, bool): not defined", "JibCameraBase.h", "BlueprintImplementableEvent", "BlueprintCallable"],
  ["unbalanced ()", "JibBridge.cpp", "GetDeltaTime()", "GetDeltaTime("],
  ["no semicolon after a type", "JibLibrary.h", "};", "}"],
  ["not implemented exactly once", "JibModule.cpp", "Jib)", "Jab)"],
])("reports '%s' in a broken %s", (slip, file, from, to) => {
  const broken = { ...PLUGIN, files: { ...PLUGIN.files, [file]: PLUGIN.files[file].replace(from, to) } };
  expect(findSlips(broken)).toContainEqual(expect.stringContaining(slip));
});
