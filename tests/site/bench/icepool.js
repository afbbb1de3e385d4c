// The same two distributions from icepool, which must agree.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { calculate } from "../../../dist/api/node.js";
import { timeCalls } from "./calls.js";
import { geometricMean, rounded } from "./figures.js";

export const AGREEMENT = 1e-9;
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

export async function icepool(site) {
  const fights = Object.entries(JSON.parse(readFileSync(here("fights.json"), "utf8")));
  const ours = await timeCalls(site, fights.map(([, scenario]) => scenario));
  const table = {};
  for (const [place, [name, scenario]] of fights.entries()) {
    const [{ ms, idiom, apart }, { native, wasm }] = [inIcepool(name, scenario), ours[place]];
    const figures = { "icepool ms": ms, "native ms": native, "wasm ms": wasm, "native ×": ms / native, "wasm ×": ms / wasm, apart };
    table[name] = { idiom, ...Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, rounded(value)])) };
  }
  const mean = (column) => [column, rounded(geometricMean(Object.values(table).map((row) => row[column])))];
  return { ...table, "geometric mean": Object.fromEntries(["native ×", "wasm ×"].map(mean)) };
}
