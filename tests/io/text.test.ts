import fc from "fast-check";
import { decodeText } from "../../tools/io/text";
import { ENCODINGS } from "./helpers";

test.each(ENCODINGS)("%s reads as the same text", (_, encode) => {
  const unspaced = JSON.stringify({ frameTimes: Array(50).fill(0.0456) });
  for (const text of ['{"name": "Château"}\r\n', "v 0 0 0\nv 1 0 0\n", '{"é":\r\n1}', unspaced, "{}", "1", ""])
    expect(decodeText(encode(text))).toBe(text);
});

test.each(ENCODINGS)("in %s, an accent may come late", (_, encode) => {
  expect(decodeText(encode("v 0 0 0\n".repeat(30001) + "o Forêt\n")).slice(-8)).toBe("o Forêt\n");
});

test("Windows-1252 has the euro sign and curly quotes", () => {
  expect(decodeText(Buffer.from("\x93Toll\x94: 5 \x80", "latin1"))).toBe("“Toll”: 5 €");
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
