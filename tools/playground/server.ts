import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { InputError } from "../io/InputError";
import type { Site } from "./site";

/** A web page elsewhere can point a name of its own at 127.0.0.1. Its requests then carry that name. */
const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;

const HEADERS = {
  "Cache-Control": "no-store",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const CAUSES: Record<string, string> = { EADDRINUSE: "is in use", EACCES: "is not allowed" };

/** Serves `site` to this machine alone. Port 0 takes any free one. */
export async function serve(site: Site, port: number): Promise<Server> {
  const server = createServer((request, response) => answer(site, request, response));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const cause = CAUSES[code] ?? `cannot be opened (${message})`;
    throw new InputError("--port", `port ${port} ${cause}; give another, or 0 for any free one`);
  }
  return server;
}

function answer(site: Site, { headers, method, url = "" }: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, body: string | Uint8Array, type = "text/plain") =>
    void response.writeHead(status, { ...HEADERS, "Content-Type": type }).end(body);
  if (!OWN_HOST.test(headers.host ?? "")) return send(403, "The playground answers only as localhost.");
  if (method !== "GET" && method !== "HEAD") return send(405, "The playground is read-only.");
  const file = site.get(url.split("?")[0]);
  return file ? send(200, file.body, file.type) : send(404, "Not found.");
}
