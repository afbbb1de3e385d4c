// The same two distributions from icepool, which must agree.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { calculate } from "../../../dist/api/node.js";
import { timeCalls } from "./calls.js";
import { geometricMean, rounded } from "./figures.js";

export const AGREEMENT = 1e-9;
const LINES = 10_000;
const here = (file) => fileURLToPath(new URL(file, import.meta.url));

export function difference({ min, pmf }, chances) {
  const values = [...pmf.keys()].map((place) => min + place).concat(Object.keys(chances).map(Number));
  return Math.max(...values.map((value) => Math.abs((pmf[value - min] ?? 0) - (chances[value] ?? 0))));
}

function inIcepool(name, scenario) {
  const ours = calculate(scenario);
  const theirs = JSON.parse(execFileSync("python", [here("fights.py"), name, ours.actions_to_kill.max], { encoding: "utf8" }));
  const apart = Math.max(
    difference(ours.damage, theirs.damage),
    difference(ours.actions_to_kill, theirs.actions_to_kill),
    Math.abs(ours.instant_kill - theirs.instant_kill),
  );
  if (!(apart <= AGREEMENT)) throw new Error(`icepool differs by ${apart} on ${name}.`);
  return { ...theirs, apart };
}

/** The processor time in milliseconds for one line of `hitdice calc --jsonl`, without that of starting or of the pipe's reader. */
function atTheCommandLine(scenario, flags) {
  const seconds = (lines) => {
    const script = `TIMEFORMAT="%3U %3S"; { { time "$HITDICE" calc --jsonl ${flags}; } 2>&3 | cat >/dev/null; } 3>&1`;
    const printed = execFileSync("bash", ["-c", script], { input: `${JSON.stringify(scenario)}\n`.repeat(lines), encoding: "utf8" });
    return printed.split(" ").map(Number).reduce((user, system) => user + system);
  };
  return ((seconds(LINES + 1) - seconds(1)) / LINES) * 1000;
}

export async function icepool(site) {
  const fights = Object.entries(JSON.parse(readFileSync(here("fights.json"), "utf8")));
  const ours = await timeCalls(site, fights.map(([, scenario]) => scenario));
  const table = {};
  for (const [place, [name, scenario]] of fights.entries()) {
    const { ms, apart } = inIcepool(name, scenario);
    const times = { ...ours[place], jsonl: atTheCommandLine(scenario, ""), figures: atTheCommandLine(scenario, "--figures") };
    const ratios = Object.entries(times).map(([path, time]) => [`${path} ×`, rounded(ms / time)]);
    table[name] = { "icepool ms": rounded(ms), ...Object.fromEntries(ratios), apart: rounded(apart) };
  }
  const means = (names) => {
    const columns = Object.keys(table[names[0]]).filter((column) => column.endsWith("×"));
    return Object.fromEntries(columns.map((column) => [column, rounded(geometricMean(names.map((name) => table[name][column])))]));
  };
  const names = Object.keys(table);
  return { ...table, "mean of the short": means(names.filter((name) => name.startsWith("short"))), "mean of all": means(names) };
}
