import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { serve } from "../../tools/playground/server";

const SITE = new Map([["/", { type: "text/html", body: Buffer.from("the page") }]]);
let server;

beforeAll(async () => (server = await serve(SITE, 0)));
afterAll(() => server.close());

async function ask(options) {
  const sent = request({ host: "127.0.0.1", port: server.address().port, agent: false, ...options }).end();
  const [response] = await once(sent, "response");
  return { status: response.statusCode, body: await text(response) };
}

test("listens on the loopback address alone", () => {
  expect(server.address().address).toBe("127.0.0.1");
});

test.each(["localhost:8080", "LOCALHOST", "127.0.0.1:1234"])("serves its page as %s", async (host) => {
  expect(await ask({ path: "/?x=1", headers: { host } })).toEqual({ status: 200, body: "the page" });
});

test.each(["other.test", "localhost.other.test", "127.0.0.1.other.test:80"])("refuses the Host %s", async (host) => {
  expect(await ask({ path: "/", headers: { host } })).toEqual({
    status: 403,
    body: expect.stringContaining("localhost"),
  });
});

test.each(["/package.json", "/../package.json", "/%2e%2e/package.json", "/%", "//"])("has no %s", async (path) => {
  expect((await ask({ path })).status).toBe(404);
});

test("takes no upload", async () => {
  expect((await ask({ path: "/", method: "POST" })).status).toBe(405);
});

test("names a port that is in use", async () => {
  const { port } = server.address();
  await expect(serve(SITE, port)).rejects.toThrow(`--port: port ${port} is in use`);
});
