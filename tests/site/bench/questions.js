// Times questions in the built page: from an edit until the new table is in the document.

import { median, rounded } from "./figures.js";

const HERO = "game=nethack-3.6.7&hero.level=14&hero.strength=18&weapon=long+sword&weapon.enchantment=3&monster=troll";
const RANKINGS = {
  "weapons against one monster": `${HERO}&view=rank&rank=weapons`,
  "monsters, each with its answering round": `${HERO}&view=rank&rank=monsters`,
  "every weapon against every monster": `${HERO}&view=rank&rank=weapons&targets=all+monsters`,
};
const LARGEST = { "the same in notdNetHack": "game=notdnethack&view=rank&rank=weapons&targets=all+monsters" };

/** A Valkyrie with the level, hit points and AC that are usual at a depth. */
const valkyrie = (depth, level, hp, ac) =>
  `game=nethack-3.6.7&hero.depth=${depth}&hero.level=${level}&hero.hp=${hp}&hero.ac=${ac}&hero.strength=18` +
  `&hero.skills.long+sword=skilled&weapon=long+sword&weapon.enchantment=${Math.ceil(level / 3)}&monster=troll`;
const PACK =
  "carried=dagger;count:14,bow,arrow;count:30,dart;count:20,silver+saber,Mjollnir,halberd,ruby;count:3" +
  "&wands=wand+of+sleep,wand+of+fire,wand+of+cold,wand+of+striking,wand+of+teleportation,wand+of+cancellation" +
  "&spells=force+bolt,magic+missile,sleep,cause+fear";
const WARDROBE = "wardrobe=dwarvish+mithril-coat,plate+mail,small+shield,speed+boots,helmet,elven+cloak,leather+gloves";
const CROWD = "others=soldier,soldier,sergeant,lieutenant,troll,owlbear,xorn,lich&monster.as_met=true";
const ADVICE = {
  "dangers at depth 1": `${valkyrie(1, 1, 16, 6)}&view=dangers`,
  "dangers at depth 6": `${valkyrie(6, 5, 50, 2)}&view=dangers`,
  "dangers at depth 12": `${valkyrie(12, 10, 95, -3)}&view=dangers`,
  "dangers at depth 25": `${valkyrie(25, 14, 130, -12)}&view=dangers`,
  "dangers at depth 45": `${valkyrie(45, 22, 200, -25)}&view=dangers`,
  "dangers in Gehennom": `${valkyrie(40, 16, 150, -20)}&view=dangers&dangers.place=gehennom`,
  "options, from 19 things and spells": `${valkyrie(12, 10, 40, -3)}&view=options&${PACK}`,
  "the same with eight more attackers": `${valkyrie(12, 10, 40, -3)}&view=options&${PACK}&${CROWD}`,
  "nine attackers": `${valkyrie(12, 10, 40, -3)}&view=crowd&${CROWD}`,
  "the best outfit from 16 things": `${valkyrie(12, 10, 95, -3)}&view=outfit&${PACK}&${WARDROBE}`,
  "the same against the Mines": `${valkyrie(12, 10, 95, -3)}&view=outfit&${PACK}&${WARDROBE}&targets=mines`,
  wishes: `${valkyrie(12, 10, 95, -3)}&view=outfit&outfit=wishes`,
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
    let [beat, block, first] = [start, 0, null];
    const heartbeat = () => {
      block = Math.max(block, performance.now() - beat);
      beat = performance.now();
    };
    const timer = setInterval(heartbeat, 1);
    await new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        if (changes.some(({ target }) => target.parentElement?.closest(".finding"))) first ??= performance.now();
        if (inquiry.ariaBusy === "false") {
          observer.disconnect();
          resolve();
        }
      });
      observer.observe(inquiry, { attributeFilter: ["aria-busy"], subtree: true, childList: true, characterData: true });
      luck.value = String(run + 1);
      luck.dispatchEvent(new Event("input", { bubbles: true }));
    });
    heartbeat();
    clearInterval(timer);
    const end = performance.now();
    results.push({ whole: end - start, first: (first ?? end) - start, block });
  }
  return results;
}

export const rankings = async (site) => ({ ...(await timed(site, RANKINGS)), ...(await timed(site, LARGEST, 1)) });
export const advice = (site) => timed(site, ADVICE);

async function timed(site, work, runs = RUNS) {
  const table = {};
  for (const [name, query] of Object.entries(work)) {
    const page = await site.open(query);
    // Work that is timed only once is too long to wait for twice.
    await page.waitForSelector(runs > 1 ? ".inquiry[aria-busy='false']" : ".inquiry");
    const results = await page.evaluate(timeEdits, runs);
    table[name] = {
      "median ms": rounded(median(results.map(({ whole }) => whole))),
      "first rows ms": rounded(median(results.map(({ first }) => first))),
      "longest block ms": rounded(Math.max(...results.map(({ block }) => block))),
    };
    await page.close();
  }
  return table;
}
