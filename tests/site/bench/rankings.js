// Times rankings in the built page: from an edit until the new table is in the document.

import { median, rounded } from "./figures.js";

const HERO = "game=nethack-3.6.7&hero.level=14&hero.strength=18&weapon=long+sword&weapon.enchantment=3&monster=troll";
const WORK = {
  "weapons against one monster": "rank=weapons",
  "monsters, each with its answering round": "rank=monsters",
  "every weapon against every monster": "rank=weapons&targets=all+monsters",
};
const RUNS = 13;

// Each run has another Luck, so that none can use an earlier one's answer.
async function timeEdits(runs) {
  const inquiry = document.querySelector(".inquiry");
  const luck = document.querySelector("[name='hero.luck']");
  const results = [];
  for (let run = 0; run < runs; run++) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    let [beat, block] = [start, 0];
    const heartbeat = () => {
      block = Math.max(block, performance.now() - beat);
      beat = performance.now();
    };
    const timer = setInterval(heartbeat, 1);
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (inquiry.ariaBusy === "false") {
          observer.disconnect();
          resolve();
        }
      });
      observer.observe(inquiry, { attributeFilter: ["aria-busy"] });
      luck.value = String(run + 1);
      luck.dispatchEvent(new Event("input", { bubbles: true }));
    });
    heartbeat();
    clearInterval(timer);
    results.push({ whole: performance.now() - start, block });
  }
  return results;
}

export async function rankings(site) {
  const table = {};
  for (const [name, query] of Object.entries(WORK)) {
    const page = await site.open(`${HERO}&view=rank&${query}`);
    await page.waitForSelector(".inquiry[aria-busy='false']");
    const results = await page.evaluate(timeEdits, RUNS);
    table[name] = {
      "median ms": rounded(median(results.map(({ whole }) => whole))),
      "longest block ms": rounded(Math.max(...results.map(({ block }) => block))),
    };
    await page.close();
  }
  return table;
}
