// The time to a first answer on a slow phone, and the longest that heavy input holds the page.

import { brotliCompressSync } from "node:zlib";
import { games } from "../../../dist/api/node.js";
import { MOST_RATS, rats } from "../areas.js";
import { startHost } from "../host.js";
import { median, rounded } from "./figures.js";

/** Lighthouse's slow 4G: 150 ms for a round trip, and 1.6 Mbit/s down. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;
const VISITS = 3;

// Runs in the page: notes when the frame with the first answer has been painted.
function watchForAnswer() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("output[name=mean-damage]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.answeredAt = performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

async function firstAnswer(site, address, isThrottled) {
  const page = await site.newPage({ width: 360, height: 740 });
  await page.addInitScript(watchForAnswer);
  if (isThrottled) {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", SLOW_4G);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }
  await page.goto(address, { waitUntil: "commit" });
  const time = await (await page.waitForFunction(() => window.answeredAt, null, { polling: 250 })).jsonValue();
  await page.context().close();
  return time / 1000;
}

export async function phone(site) {
  const compressed = new Map();
  // The large part comes after the first answer, and would take long to compress.
  const compress = (file, body) => (file.includes("extras") ? null : (compressed.get(file) ?? compressed.set(file, brotliCompressSync(body)).get(file)));
  const host = await startHost(undefined, compress, { "content-encoding": "br" });
  const table = {};
  for (const { id } of games()) {
    const [address, times] = [`${host.url}?game=${id}`, []];
    // This visit has the host compress the files.
    await firstAnswer(site, address, false);
    while (times.length < VISITS) times.push(await firstAnswer(site, address, true));
    table[id] = { "median s": rounded(median(times)) };
  }
  host.stop();
  return table;
}

const DRAIN = "weapon=Stormbringer&offhand=dagger&hero.increase_damage=-9&hero.level=25&monster=Wizard+of+Yendor";
const MESSAGES = "The jackal bites! You hit the jackal.\n";
const ITEMS = "a - a blessed rustproof +2 long sword\n";
const HTML = "<div><span class=clr1>The jackal bites!</span></div>\n";

/** Each has a link, and the field to edit, the line to paste 1 MiB of, or the area file to drop. */
const HEAVY = {
  "the longest drain": [DRAIN, { field: "hero.luck" }],
  "the same with 1,000 hit points": [`${DRAIN}&monster.hp=1000`, { field: "hero.luck" }],
  "30,000 hit points": ["weapon=Grayswandir&weapon.enchantment=7&hero.level=30&monster=balrog&monster.hp=30000", { field: "hero.luck" }],
  "a monster with generated gear": ["game=nethack-5.0.0&weapon=katana&hero.level=12&monster=captain&monster.as_met=true", { field: "hero.luck" }],
  "1 MiB of messages": ["", { line: MESSAGES }],
  "1 MiB of items": ["", { line: ITEMS }],
  "1 MiB of HTML": ["", { line: HTML }],
  "an area file of 2 MiB, until its picker is there": ["game=rom-2.4", { area: rats(MOST_RATS) }],
};

/** Each input, and the opening of each game, is tried this many times. */
const TRIES = 5;

// Runs in the page. The browser reports only the tasks that take over 50 ms.
function watchTasks() {
  window.longestTask = 0;
  const note = ({ duration }) => (window.longestTask = Math.max(window.longestTask, duration));
  new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({ type: "longtask" });
}

// Runs in the page. A block is the time that a timer of 1 ms has to wait, which may be for several tasks.
async function timeWork({ field, line, area }) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", line?.repeat(2 ** 20 / line.length) ?? "");
  if (area) clipboardData.items.add(new File([area], "large.are"));
  await new Promise((resolve) => setTimeout(resolve, 200));
  window.longestTask = 0;
  const start = performance.now();
  if (field) {
    const input = document.getElementsByName(field)[0];
    input.value = "1";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (area) {
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: clipboardData, bubbles: true, cancelable: true }));
  } else {
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }
  const isBusy = () => (area ? !document.querySelector("[name=area-mob]") : document.querySelector(".loading, [aria-busy=true]"));
  let [beat, block] = [start, 0];
  do {
    await new Promise((resolve) => setTimeout(resolve, 1));
    block = Math.max(block, performance.now() - beat);
    beat = performance.now();
  } while (beat < start + 100 || isBusy());
  return { whole: beat - start, block };
}

/** Opens a link, does some `work` if there is any, and gives the times of the last of those two. */
async function tryOnce(site, query, work) {
  const page = await site.newPage();
  await page.addInitScript(watchTasks);
  await page.goto(`${site.url}?${query}`);
  await page.waitForFunction(() => document.querySelector("#tab-panel svg") && !document.querySelector(".loading, [aria-busy=true]"), null, { polling: 250 });
  const times = work && (await page.evaluate(timeWork, work));
  await page.waitForTimeout(100);
  const task = await page.evaluate(() => window.longestTask);
  await page.context().close();
  return { ...times, task };
}

export async function blocks(site) {
  const openings = ["nethack-3.6.7", "notdnethack", "rom-2.4"].map((id) => [`opening ${id}`, [`game=${id}`]]);
  const table = {};
  for (const [name, [query, work]] of [...Object.entries(HEAVY), ...openings]) {
    const tries = [];
    while (tries.length < TRIES) tries.push(await tryOnce(site, query, work));
    const usual = (key) => rounded(median(tries.map((times) => times[key])));
    const ofTheWork = work && { "whole ms": usual("whole"), "longest block ms": usual("block") };
    table[name] = { ...ofTheWork, "tries with a long task": tries.filter(({ task }) => task).length, "longest task ms": Math.max(...tries.map(({ task }) => task)) };
  }
  return table;
}
