// The page in use: how soon an edit shows, what it keeps in memory, and what it first fetches.

import { games } from "../../../dist/api/node.js";
import { firstLoads } from "../download.js";
import { median, percentile, rounded } from "./figures.js";

// Runs in the page, at a quick typist's pace. Each edit is made as a frame starts, and timed until
// a frame with the new chart has been painted.
async function timeEdits(count) {
  const input = document.querySelector("[name='weapon.enchantment'], [name='attacker.damroll']");
  const chart = () => document.querySelector("#tab-panel svg").innerHTML;
  const times = [];
  for (let edit = 0; edit < count; edit++) {
    const before = chart();
    await new Promise((resolve) => setTimeout(resolve, 60));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    input.value = String(30 - ((edit * 7) % 30));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    for (;;) {
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      times[edit] = performance.now() - start;
      if (chart() !== before) break;
      await new Promise(requestAnimationFrame);
    }
  }
  return times;
}

export async function edits(site) {
  const table = {};
  for (const { id } of games()) {
    const page = await site.open(`game=${id}`);
    await page.waitForSelector("#tab-panel svg");
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
    const times = await page.evaluate(timeEdits, 61);
    table[id] = { "median ms": rounded(median(times)), "90% ms": rounded(percentile(times, 90)) };
    await page.close();
  }
  return table;
}

// Runs in the page. No two edits in a row are of one field, and few set-ups come twice.
async function makeEdits([first, end]) {
  const fields = { "weapon.enchantment": 17, "hero.level": 29, "monster.level": 23 };
  for (let edit = first; edit < end; edit++) {
    const [name, most] = Object.entries(fields)[edit % 3];
    const input = document.getElementsByName(name)[0];
    input.value = String(1 + (edit % most));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => scheduler.postTask(resolve, { priority: "background" }));
  }
}

// Runs in the page.
async function wasmBytes() {
  const { initSync } = await import(new URL("page.js", document.querySelector("link[href$='.wasm']").href));
  return initSync().memory.buffer.byteLength;
}

export async function memory(site) {
  const page = await site.open("game=nethack-3.6.7");
  const browser = await page.context().newCDPSession(page);
  const rows = [];
  let made = 0;
  for (const edits of [0, 100, 1000, 5000, 10000]) {
    await page.evaluate(makeEdits, [made, (made = edits)]);
    await browser.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await browser.send("Runtime.getHeapUsage");
    const bytes = { "wasm MB": await page.evaluate(wasmBytes), "script MB": usedSize, "document MB": embedderHeapUsedSize };
    rows.push({ edits, ...Object.fromEntries(Object.entries(bytes).map(([key, count]) => [key, rounded(count / 1e6)])) });
  }
  await page.close();
  return rows;
}

export async function sizes(site) {
  return Object.fromEntries(Object.entries(await firstLoads(site)).map(([game, bytes]) => [game, { KB: Math.round(bytes / 1000) }]));
}
