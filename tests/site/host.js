// Servers on loopback: a plain static host that sends no CORS header unless it is told to, and the ground for others.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const FOLDER = "/tools/hitdice/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

export const CORS = { "access-control-allow-origin": "*" };

export async function listen(respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const stop = () => server.close().closeAllConnections();
  return { port, origin: `http://127.0.0.1:${port}`, stop };
}

/** Serves a folder from a sub-path with these `headers`, and lists what is asked for. `alter` may change a file. */
export async function startHost(folder = join(ROOT, "dist"), alter = (file, body) => body, headers = {}) {
  const requests = [];
  const server = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = pathname.slice(FOLDER.length) || "index.html";
    requests.push(file);
    const found = pathname.startsWith(FOLDER) && (await readFile(join(folder, file)).catch(() => null));
    const body = found && alter(file, found);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain", ...headers });
    response.end(body || "");
  });
  return { ...server, url: server.origin + FOLDER, requests };
}
