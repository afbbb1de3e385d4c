// Whole fights: those that were counted in the real games, and one beside icepool.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { calculate } from "../../../dist/api/node.js";
import { timeCalls } from "./calls.js";
import { percentile, rounded } from "./figures.js";
import { batch } from "./growth.js";
import { AGREEMENT, difference } from "./icepool.js";
import { referenceFights } from "./reference.js";

/** The fight of duel.py. It stops before turn 20, on which the wolf would heal. */
const WOLF = {
  game: "nethack-3.6.7",
  fight: { max_turns: 19 },
  hero: { role: "rogue", level: 5, hp: 40, ac: 4, skills: { "short sword": "basic" } },
  weapon: { name: "short sword", enchantment: 1 },
  monster: { name: "wolf" },
};

/** The specials of a MUD's mobs that have a blinding spell or breath, which makes a fight much larger. */
const BLINDS = /^spec_(cast_(mage|cleric|undead)|mayor|breath_(fire|any))$/;

export async function duels(site) {
  const scenarios = referenceFights();
  const times = await timeCalls(site, scenarios);
  const row = (where, times) => {
    const at = (percent) => rounded(percentile(times.map((time) => time[where]), percent));
    return { fights: times.length, "median ms": at(50), "90% ms": at(90), "99% ms": at(99), "slowest ms": at(100) };
  };
  const { "peak MB": peak } = await batch(scenarios.map((scenario) => JSON.stringify(scenario)), 1);
  const games = [...new Set(scenarios.map(({ game }) => game))];
  const ofAGame = (game) => [`wasm, ${game}`, row("wasm", times.filter((_, place) => scenarios[place].game === game))];
  const ofMobs = (blinds) => {
    const isOne = ({ defender }) => defender !== undefined && BLINDS.test(defender.special) === blinds;
    return row("wasm", times.filter((_, place) => isOne(scenarios[place])));
  };
  return {
    native: { ...row("native", times), "peak MB": peak },
    wasm: { ...row("wasm", times), "peak MB": await wasmMemory(site, scenarios) },
    ...Object.fromEntries(games.map(ofAGame)),
    "wasm, a mob that cannot blind": ofMobs(false),
    "wasm, a mob that can blind": ofMobs(true),
  };
}

/** WebAssembly's memory never shrinks, so its size after all the fights is its peak. */
async function wasmMemory(site, scenarios) {
  const page = await site.newPage();
  await page.goto(`${site.url}manifest.json`);
  const inChromium = async ([url, scenarios]) => {
    const { default: init, calculate } = await import(`${url}api/hitdice.js`);
    const { memory } = await init();
    scenarios.forEach((scenario) => calculate(scenario));
    return memory.buffer.byteLength;
  };
  const bytes = await page.evaluate(inChromium, [site.url, scenarios]);
  await page.close();
  return rounded(bytes / 1e6);
}

export async function duelInIcepool(site) {
  const { fight } = calculate(WOLF);
  const script = fileURLToPath(new URL("duel.py", import.meta.url));
  const theirs = JSON.parse(execFileSync("python", [script], { encoding: "utf8" }));
  const apart = Math.max(
    difference(fight.turns, theirs.turns),
    difference(fight.hp_left, theirs.hp_left),
    Math.abs(fight.outcomes.won - theirs.won),
  );
  if (!(apart <= AGREEMENT)) throw new Error(`icepool differs by ${apart} on the wolf.`);
  const [{ native, wasm }] = await timeCalls(site, [WOLF]);
  const figures = { "icepool ms": theirs.ms, "native ms": native, "wasm ms": wasm, "native ×": theirs.ms / native, "wasm ×": theirs.ms / wasm, apart };
  return [Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, rounded(value)]))];
}
