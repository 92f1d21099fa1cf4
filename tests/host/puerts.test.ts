import { Vec } from "../../Content/Camera/Math/Vec";
import { describeBlueprint } from "../../tools/build/blueprints";
import { Actor } from "../../tools/host/ue/Objects";
import { Rotator, Vector } from "../../tools/host/ue/Structs";
import { scripts } from "../support/play";
import { createWorld } from "../support/world";

describe("what Puerts would skip without a word fails the build", () => {
  const read = (members, ending = "export default A;") =>
    describeBlueprint("A.ts", `class A extends UE.Actor {\n${members}\n}\n${ending}`, ["B"]);

  test("reflected members are listed, and marked ones left out", () => {
    const members = "Other!: B; ReceiveTick(Dt: number): void {}\n//@no-blueprint\nrig?: Rig;";
    expect(read(members)).toEqual({ fields: { Other: "B" }, methods: ["ReceiveTick"], face: {} });
  });

  test.each([
    ["ReceiveBeginPlay() {}", /A.ts:2: Puerts would skip ReceiveBeginPlay/],
    ["Device?: B;", /would skip Device/],
    ["Names!: string[];", /would skip Names/],
    ["Turn(By: { Yaw: number }): void {}", /would skip Turn/],
    ["Speed: number = 3;", /no field initialiser/],
    ['@ufunction.umeta((ufunction.ToolTip = "A")) Go(): void {}', /in brackets/],
    ["Constructor(): void {}", /no constructor/],
  ])("%s", (members, cause) => expect(() => read(members)).toThrow(cause));

  test("a missing default export", () => expect(() => read("", "")).toThrow(/export default A/));

  test("the camera's contract is reflected", () => {
    const { methods, fields } = scripts.blueprints["Camera/Components/AC_Camera"];
    expect(methods).toEqual(
      expect.arrayContaining([
        "InitializeCameraSystem",
        "ProcessLookInput",
        "UpdateCameraRotation",
        "GetCameraRotation",
        "IsCameraRotating",
        "GetDebugText",
      ]),
    );
    expect(fields.InputDeviceComponent).toBe("AC_InputDevice");
  });
});

describe("the host throws where Puerts is silent", () => {
  test("on a destroyed object, a missing $ref, a JavaScript array and an unknown name", async () => {
    const { engine } = await createWorld();
    const [gone, actor] = [engine.spawn(Actor), engine.spawn(Actor)];
    engine.destroy(gone);
    expect(() => gone.K2_GetActorLocation()).toThrow("destroyed");
    expect(() => actor.GetOverlappingActors({} as never)).toThrow("$ref");
    expect(() => actor.GetOverlappingActors([] as never)).toThrow("empty TArray");
    expect(() => engine.vm.require("ue", "")["Nothing"]).toThrow("UE.Nothing");
  });

  test("constructors narrow to 32 bits, fields do not, and a struct property copies", async () => {
    expect([new Vector(0.1, 0, 0).X, Object.assign(new Rotator(), { Yaw: 0.1 }).Yaw]).toEqual([Math.fround(0.1), 0.1]);
    const { camera } = (await createWorld()).spawn();
    const offset = Vector.of(new Vec(1, 2, 3));
    camera.CameraSettings.SocketOffset = offset;
    offset.X = 9;
    expect(camera.CameraSettings.SocketOffset.vec).toEqual(new Vec(1, 2, 3));
  });
});

test("a run that ends without EndPlay leaves nothing for the next", async () => {
  const first = await createWorld();
  first.possessed().camera.PushCameraMode("Shoulder", 0, 0);
  first.run(0.4, { Gamepad_Right2D: [1, 0] });
  const second = await createWorld();
  second.possessed();
  expect(second.view.location).toEqual(new Vec(-300, 0, 160));
});
