// Every scenario that was counted in the real games. Whole fights are timed apart, in duels.js.

import { readFileSync, readdirSync } from "node:fs";
import { timeCalls } from "./calls.js";
import { geometricMean, percentile, rounded } from "./figures.js";

const CASES = new URL("../../../crates/combat/tests/cases/", import.meta.url);

function everyScenario() {
  const files = readdirSync(CASES).filter((file) => file.endsWith(".jsonl"));
  const lines = files.flatMap((file) => readFileSync(new URL(file, CASES), "utf8").trim().split("\n"));
  // Some files hold other facts that were counted, such as armor classes.
  return lines.map((line) => JSON.parse(line).scenario).filter(Boolean);
}

export const referenceScenarios = () => everyScenario().filter((scenario) => !scenario.fight);
export const referenceFights = () => everyScenario().filter((scenario) => scenario.fight);

export async function reference(site) {
  const scenarios = referenceScenarios();
  const times = await timeCalls(site, scenarios);
  const row = (times) => {
    const at = (where, percent) => rounded(percentile(times.map((time) => time[where]), percent));
    return {
      scenarios: times.length,
      "native median ms": at("native", 50),
      "wasm median ms": at("wasm", 50),
      "wasm 99% ms": at("wasm", 99),
      "wasm slowest ms": at("wasm", 100),
      "wasm ÷ native": rounded(geometricMean(times.map(({ native, wasm }) => wasm / native))),
    };
  };
  const games = [...new Set(scenarios.map(({ game }) => game))];
  const rows = games.map((game) => [game, row(times.filter((_, place) => scenarios[place].game === game))]);
  return { ...Object.fromEntries(rows), all: row(times) };
}
