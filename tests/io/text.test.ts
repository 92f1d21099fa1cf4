import fc from "fast-check";
import { decodeText } from "../../tools/io/text";
import { ENCODINGS } from "./helpers";

test.each(ENCODINGS)("%s reads as the same text", (_, encode) => {
  const unspaced = JSON.stringify({ frameTimes: Array(50).fill(0.0456) });
  for (const text of ['{"name": "Château"}\r\n', "v 0 0 0\nv 1 0 0\n", '{"é":\r\n1}', unspaced, "{}", "1", ""])
    expect(decodeText(encode(text))).toBe(text);
});

test("one bad byte after a UTF-8 mark spoils only itself", () => {
  expect(decodeText(Buffer.concat([Buffer.from("\uFEFFé"), Buffer.of(0xff)]))).toBe("é\uFFFD");
});

test("any bytes give some text", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => decodeText(bytes).length <= bytes.length),
    { seed: 1, numRuns: 1000 },
  );
});
