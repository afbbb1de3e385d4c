// How many species get an exact answer: for the hero's melee, for their own, and for a whole fight.

import { execFileSync } from "node:child_process";
import { names } from "../../../dist/api/node.js";

const GAMES = ["nethack-3.6.7", "nethack-5.0.0", "slashem-0.0.8"];
const worn = (...pieces) => pieces.map((name) => ({ name }));

/** Whether a fight is too large to follow depends on the hero, so there are three. */
const HEROES = {
  early: {
    hero: { level: 3, hp: 30, ac: 6, strength: 17, skills: { "long sword": "basic" } },
    weapon: { name: "long sword", enchantment: 1 },
  },
  middle: {
    hero: { level: 10, hp: 85, ac: 0, strength: 18, dexterity: 14, constitution: 16, skills: { "long sword": "skilled" } },
    weapon: { name: "long sword", enchantment: 2 },
  },
  late: {
    hero: {
      level: 20, hp: 200, ac: -20, strength: "18/**", dexterity: 18, constitution: 18, luck: 10,
      skills: { "long sword": "expert" }, resistances: ["fire", "poison", "sleep", "shock"], intrinsics: ["reflection"],
      worn: worn("gray dragon scale mail", "cloak of protection", "speed boots", "dwarvish iron helm", "leather gloves"),
    },
    weapon: { name: "Excalibur", enchantment: 6 },
  },
};

function shareExact(scenarios) {
  const input = scenarios.map((scenario) => JSON.stringify(scenario)).join("\n");
  const output = execFileSync(process.env.HITDICE, ["calc", "--jsonl"], { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  const results = output.trim().split("\n").map((line) => JSON.parse(line));
  const isExact = (result, place) => result.exact && (!scenarios[place].fight || result.fight);
  return `${((100 * results.filter(isExact).length) / results.length).toFixed(1)}%`;
}

export function coverage() {
  return GAMES.flatMap((game) =>
    Object.entries(HEROES).map(([stage, hero]) => {
      const of = (gear, rest) => shareExact(names(game).monsters.map((name) => ({ game, ...hero, monster: { name, gear }, ...rest })));
      return {
        game,
        hero: stage,
        melee: of("generated", {}),
        "its melee": of("generated", { action: "monster-melee" }),
        fight: of("none", { fight: {} }),
        "fight, with its gear": of("generated", { fight: {} }),
      };
    }),
  );
}
