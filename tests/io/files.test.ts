import * as fs from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { checkWritable, readBytes, readJson, writeFile } from "../../tools/io/files";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { ENCODINGS, scratch } from "./helpers";

const onUnix = process.platform === "win32" ? test.skip : test;
afterEach(() => jest.restoreAllMocks());

test("a missing file, a folder and a file past the limit are each named", () => {
  const folder = scratch({ big: "12345" });
  expect(() => readBytes(join(folder, "none"), 9)).toThrow(/none: cannot be read: no such file/);
  expect(() => readBytes(join(folder, "big/x"), 9)).toThrow(/x: cannot be read/);
  expect(() => readBytes(folder, 9)).toThrow("it is a folder");
  expect(() => readBytes(join(folder, "big"), 4)).toThrow("larger than the limit");
  expect(readBytes(join(folder, "big"), 5)).toHaveLength(5);
});

onUnix("a device is not read", () => {
  expect(() => readBytes(devNull, 9)).toThrow("not a regular file");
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

onUnix("a device is written to, not replaced", () => {
  const path = join(scratch(), "device");
  // Imitated, so that a failure here cannot harm a real one.
  const real = jest.requireActual("node:fs");
  const device = fs.statSync(devNull);
  fs.writeFileSync(path, "");
  const { ino } = fs.statSync(path);
  jest.spyOn(real, "statSync").mockReturnValue(device);
  writeFile(path, "text");
  expect(fs.lstatSync(path)).toMatchObject({ ino, size: 4 });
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
