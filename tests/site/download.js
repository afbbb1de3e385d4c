// What a first visit fetches before its answer.

import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

const sizes = new Map();

function compressedSize(url) {
  const compress = async () => (await promisify(brotliCompress)(await readFile(url))).length;
  return sizes.get(url.href) ?? sizes.set(url.href, compress()).get(url.href);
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

/** The id of each game that the page offers. */
export async function gamesOf(site) {
  const page = await site.open("");
  const ids = await page.locator("[name=game] option").evaluateAll((options) => options.map(({ value }) => value));
  await page.close();
  if (ids.length === 0) throw new Error("The page offers no game.");
  return ids;
}

/** For each game, the bytes of the page and all that it asks for, each under Brotli at quality 11. */
export async function firstLoads(site, entry = "index.html") {
  const loads = {};
  for (const id of await gamesOf(site)) {
    const page = await site.newPage();
    await page.addInitScript(watch);
    await page.goto(`${site.url}${entry}?game=${id}`);
    await page.waitForFunction(() => window.answeredAt);
    await page.waitForLoadState("networkidle");
    const files = [entry, ...(await page.evaluate(askedForEarlier)).map((url) => url.replace(site.url, ""))];
    const bytes = await Promise.all(files.map((file) => compressedSize(new URL(file, site.dist))));
    loads[id] = bytes.reduce((sum, size) => sum + size);
    await page.close();
  }
  return loads;
}
