// What a first visit fetches before its answer.

import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { games } from "../../dist/api/node.js";

const DIST = new URL("../../dist/", import.meta.url);
const sizes = new Map();

function compressedSize(file) {
  const compress = async () => (await promisify(brotliCompress)(await readFile(new URL(file, DIST)))).length;
  return sizes.get(file) ?? sizes.set(file, compress()).get(file);
}

// Runs in the page: notes when the answer is in the document.
function watch() {
  new MutationObserver(() => {
    if (document.querySelector("output[name=mean-damage]")) window.answeredAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

function askedForEarlier() {
  const early = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < window.answeredAt);
  return early.map(({ name }) => name);
}

/** For each game, the bytes of the page and all that it asks for, each under Brotli at quality 11. */
export async function firstLoads(site) {
  const loads = {};
  for (const { id } of games()) {
    const page = await site.newPage();
    await page.addInitScript(watch);
    await page.goto(`${site.url}?game=${id}`);
    await page.waitForFunction(() => window.answeredAt);
    await page.waitForLoadState("networkidle");
    const files = ["index.html", ...(await page.evaluate(askedForEarlier)).map((url) => url.replace(site.url, ""))];
    loads[id] = (await Promise.all(files.map(compressedSize))).reduce((sum, size) => sum + size);
    await page.close();
  }
  return loads;
}
