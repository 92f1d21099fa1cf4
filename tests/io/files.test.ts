import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { readBytes, readJson } from "../../tools/io/read";
import { checkWritable, writeFile, writeLines } from "../../tools/io/write";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { ENCODINGS, scratch } from "./helpers";

afterEach(() => jest.restoreAllMocks());

test("a missing file, a folder and a file past the limit are each named", () => {
  const folder = scratch({ big: "12345" });
  expect(() => readBytes(join(folder, "none"), 9)).toThrow(/none: cannot be read: no such file/);
  expect(() => readBytes(join(folder, "big/x"), 9)).toThrow(/x: cannot be read/);
  expect(() => readBytes(folder, 9)).toThrow("it is a folder");
  expect(() => readBytes(join(folder, "big"), 4)).toThrow("larger than the limit");
  expect(readBytes(join(folder, "big"), 5)).toHaveLength(5);
});

/** Makes every path look like a device, as no real one is the same on all systems. */
function imitateDevice() {
  jest
    .spyOn(jest.requireActual("node:fs"), "statSync")
    .mockReturnValue({ isFile: () => false, isDirectory: () => false });
}

test("a device is not read", () => {
  const path = join(scratch({ device: "" }), "device");
  imitateDevice();
  expect(() => readBytes(path, 9)).toThrow("not a regular file");
});

test("a path written on Windows is found", () => {
  const folder = scratch({ "Levels/Café.json": "1" });
  expect(readJson(join(folder, "levels\\CAFE\u0301.JSON"))).toBe(1);
});

test.each(ENCODINGS)("JSON in %s is read", (_, encode) => {
  expect(readJson(join(scratch({ a: encode('{"é":\r\n1}') }), "a"))).toEqual({ é: 1 });
});

test("writing makes parent folders, replaces the file and leaves nothing else", () => {
  const folder = join(scratch(), "a/b");
  writeFile(join(folder, "c"), "a long first version");
  writeFile(join(folder, "c"), Buffer.from("é"));
  expect(fs.readdirSync(folder)).toEqual(["c"]);
  expect(fs.readFileSync(join(folder, "c"), "utf8")).toBe("é");
});

test("a disk that fills up leaves the old file whole", () => {
  const folder = scratch({ a: "old" });
  const write = fs.writeFileSync;
  const real = jest.requireActual("node:fs");
  jest.spyOn(real, "writeFileSync").mockImplementation((path: string) => {
    write(path, "ne");
    throw Object.assign(new Error(), { code: "ENOSPC" });
  });
  expect(() => writeFile(join(folder, "a"), "new")).toThrow("the disk is full");
  expect(fs.readdirSync(folder)).toEqual(["a"]);
  expect(fs.readFileSync(join(folder, "a"), "utf8")).toBe("old");
});

test("a device is written to, not replaced", async () => {
  const path = join(scratch({ device: "a" }), "device");
  imitateDevice();
  writeFile(path, "b");
  await writeLines(path, ["c"]);
  expect(fs.readFileSync(path, "utf8")).toBe("abc\n");
});

test("lines replace a file only once all have come", async () => {
  const folder = scratch({ a: "old" });
  function* failing() {
    yield* Array(9999).fill("a line");
    throw new Error("halfway");
  }
  await expect(writeLines(join(folder, "a"), failing())).rejects.toThrow("halfway");
  await writeLines(join(folder, "new/b"), ["1", "é"]);
  expect(fs.readdirSync(folder)).toEqual(["a", "new"]);
  expect(["a", "new/b"].map((name) => fs.readFileSync(join(folder, name), "utf8"))).toEqual(["old", "1\né\n"]);
});

test("a process that ends while it writes lines leaves the old file, and no other", () => {
  const folder = scratch({ a: "old" });
  const script = `require(process.argv[1]).writeLines("a", (function* () {
    yield* Array(99999).fill("a line");
    process.exit(9);
  })());`;
  const files = join(PACKAGE_ROOT, "dist/tools/io/write.js");
  expect(spawnSync(process.execPath, ["-e", script, files], { cwd: folder }).status).toBe(9);
  expect(fs.readdirSync(folder)).toEqual(["a"]);
  expect(fs.readFileSync(join(folder, "a"), "utf8")).toBe("old");
});

test("/dev/stdout is standard output", () => {
  const write = jest.spyOn(process.stdout, "write").mockReturnValue(true);
  writeFile("/dev/stdout", "text");
  expect(write).toHaveBeenCalledWith("text");
});

test("a bad output path is refused beforehand, and a good one is left untouched", () => {
  const folder = scratch({ file: "" });
  expect(() => checkWritable(folder)).toThrow("it is a folder");
  expect(() => checkWritable(join(folder, "new/"))).toThrow("it is a folder");
  expect(() => checkWritable(join(folder, "file/a/b"))).toThrow("part of the path is a file");
  expect(() => checkWritable("")).toThrow("needs a name");
  checkWritable(join(folder, "a/b/c"));
  expect(fs.readdirSync(folder)).toEqual(["file"]);
});

test("the package root holds Jib's package.json", () => {
  expect(readJson(join(PACKAGE_ROOT, "package.json"))).toHaveProperty("bin.jib");
});
