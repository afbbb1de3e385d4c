// Times rankings in the built page: from an edit until the new table is in the document.

import { startSite } from "./site.js";

const HERO = "game=nethack-3.6.7&hero.level=14&hero.strength=18&weapon=long+sword&weapon.enchantment=3&monster=troll";
const WORK = {
  "weapons against one monster": "rank=weapons",
  "monsters, each with its answering round": "rank=monsters",
  "every weapon against every monster": "rank=weapons&targets=all+monsters",
};
const RUNS = 7;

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

// What the same rankings would cost for each row, if each were a whole result.
async function timeWholeResults(url) {
  const { default: init, calculate } = await import(`${url}api/hitdice.js`);
  await init();
  const monsters = await (await fetch(`${url}data/nethack-3.6.7/monsters.json`)).json();
  const hero = { level: 14, strength: 18 };
  const pass = () => {
    const start = performance.now();
    for (const { name } of monsters) {
      calculate({ game: "nethack-3.6.7", hero, weapon: { name: "long sword", enchantment: 3 }, monster: { name } });
    }
    return (performance.now() - start) / monsters.length;
  };
  return { each: Math.min(pass(), pass(), pass()), monsters: monsters.length };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const site = await startSite();
const [table, times] = [{}, []];
let page;
for (const [name, query] of Object.entries(WORK)) {
  page = await site.open(`${HERO}&view=rank&${query}`);
  await page.waitForSelector(".inquiry[aria-busy='false']");
  const results = await page.evaluate(timeEdits, RUNS);
  times.push(median(results.map(({ whole }) => whole)));
  table[name] = {
    "median ms": Math.round(times.at(-1)),
    "longest block ms": Math.round(Math.max(...results.map(({ block }) => block))),
  };
}
console.table(table);
const weapons = Number((await page.textContent("[name='more-rows']")).match(/\d+/)[0]);
const { each, monsters } = await page.evaluate(timeWholeResults, site.url);
const pairs = weapons * monsters;
console.log(`${pairs} pairs, ${((each * pairs) / times.at(-1)).toFixed(1)} times as fast as a whole result for each`);
await site.stop();
