import { jib } from "./jib";

test("--version is the package's", () => {
  const { version } = jest.requireActual("../../package.json");
  expect(jib(__dirname, "--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("--help lists the commands", () => {
  const { status, stdout } = jib(__dirname, "--help");
  expect(status).toBe(0);
  expect(stdout).toMatch(/ run [^]* check [^]* play [^]* install [^]* doctor /);
});

test.each([
  [[], "Usage: jib"],
  [["rnu"], "Did you mean run?"],
  [["run"], "missing required argument"],
  [["run", "s.json", "--fast"], "unknown option '--fast'"],
  [["run", "s.json", "t.json"], "too many arguments"],
  [["run", "s.json", "--fps", "quick"], "a number from 0.01 to 2000"],
  [["run", "s.json", "--fps", "0"], "a number from 0.01 to 2000"],
  [["run", "s.json"], "s.json: cannot be read: no such file"],
])("%j exits with 2 and no stack", (args, message) => {
  const { status, stdout, stderr } = jib(__dirname, ...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
