// The built site, served from a sub-path of a plain static host, and a browser to open it in.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/some/sub/path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

async function respond(dist, request, response) {
  const { pathname } = new URL(request.url, "http://localhost");
  const file = pathname.slice(FOLDER.length) || "index.html";
  const body = pathname.startsWith(FOLDER) && (await readFile(new URL(`./${file}`, dist)).catch(() => null));
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
  response.end(body || "");
}

/** `dist` is the URL of the built site's folder. */
export async function serveSite(dist = DIST) {
  const server = createServer((request, response) => respond(dist, request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}${FOLDER}` };
}

/** The same, with Chromium. */
export async function startSite(dist = DIST) {
  const { server, url } = await serveSite(dist);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  return {
    url,
    dist,
    async newPage({ width = 1366, height = 900, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width, height }, serviceWorkers: "block", ...options });
      return context.newPage();
    },
    async open(query, options) {
      const page = await this.newPage(options);
      await page.goto(`${url}?${query}`);
      await page.waitForSelector(".calculator:not([aria-busy])");
      return page;
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}
