const ints = (...values) => Buffer.from(Int32Array.of(...values).buffer);

function string(text) {
  const narrow = /^[ -~]*$/.test(text);
  const length = text.length + 1;
  return Buffer.concat([ints(narrow ? length : -length), Buffer.from(text + "\0", narrow ? "latin1" : "utf16le")]);
}

/** A package with one array of strings, laid out as this version of the format saves it: 1017 is Unreal 5.6's. */
export function asset(property, strings, version = 1017) {
  const names = ["None", "é", property, "ArrayProperty", "StrProperty"];
  const table = Buffer.concat(names.flatMap((name) => [string(name), ints(0)]));
  const customVersions = Buffer.concat([ints(2), Buffer.alloc(40, 7)]);
  const summary = (size) =>
    Buffer.concat([
      ints(0x9e2a83c1, version >= 1016 ? -9 : -8, 864, 522, version, 0),
      ...(version >= 1016
        ? [Buffer.alloc(20, 1), ints(size + table.length), customVersions]
        : [customVersions, ints(size + table.length)]),
      string("/Game/Hero"),
      ints(0, names.length, size),
    ]);
  const value = Buffer.concat([ints(strings.length), ...strings.map(string)]);
  const tag = version >= 1012 ? ints(2, 0, 3, 0, 1, 4, 0, 0, value.length) : ints(2, 0, 3, 0, value.length, 0, 4, 0);
  return Buffer.concat([summary(summary(0).length), table, tag, Buffer.of(0), value]);
}
