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

/**
 * For each game, the bytes of the page and all that it asks for, each under Brotli at quality 11.
 * With a `host` of the same site, the page is that host's, in a sandboxed frame.
 */
export async function firstLoads(site, entry = "index.html", host = null) {
  const [loads, base] = [{}, (host ?? site).url];
  for (const id of await gamesOf(site)) {
    const [page, address] = [await site.newPage(), `${base}${entry}?game=${id}`];
    await page.addInitScript(watch);
    await (host ? page.setContent(`<iframe sandbox="allow-scripts" src="${address}"></iframe>`) : page.goto(address));
    const frame = page.frames().at(-1);
    await frame.waitForFunction(() => window.answeredAt);
    await frame.waitForLoadState("networkidle");
    const files = [entry, ...(await frame.evaluate(askedForEarlier)).map((url) => url.replace(base, ""))];
    const bytes = await Promise.all(files.map((file) => compressedSize(new URL(file, site.dist))));
    loads[id] = bytes.reduce((sum, size) => sum + size);
    await page.close();
  }
  return loads;
}
