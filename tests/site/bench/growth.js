// What ten times the job costs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { calculate } from "../../../dist/api/node.js";
import { timeCalls } from "./calls.js";
import { rounded } from "./figures.js";
import { referenceScenarios } from "./reference.js";

const FIGHT = {
  game: "nethack-3.6.7",
  hero: { level: 30, strength: "18/**", luck: 5, skills: { saber: "skilled" } },
  weapon: { name: "Grayswandir", enchantment: 7 },
};

export async function hitPoints(site) {
  const scenarios = [30, 300, 3000, 30000].map((hp) => ({ ...FIGHT, monster: { name: "balrog", hp } }));
  const times = await timeCalls(site, scenarios);
  const row = ({ native, wasm }, place) => ({
    "hit points": scenarios[place].monster.hp,
    "actions listed": calculate(scenarios[place]).actions_to_kill.max,
    "native ms": rounded(native),
    "wasm ms": rounded(wasm),
  });
  return times.map(row);
}

export async function batch(lines, copies) {
  const start = performance.now();
  const program = spawn(process.env.HITDICE, ["calc", "--jsonl"], { stdio: ["pipe", "pipe", "inherit"] });
  for (let copy = 0; copy < copies; copy++) program.stdin.write(`${lines.join("\n")}\n`);
  let left = lines.length * copies;
  await new Promise((resolve) => createInterface(program.stdout).on("line", () => --left || resolve()));
  const seconds = (performance.now() - start) / 1000;
  // Linux's count of the most memory that it has held.
  const [, peak] = readFileSync(`/proc/${program.pid}/status`, "utf8").match(/VmHWM:\s*(\d+) kB/);
  program.stdin.end();
  await once(program, "exit");
  return { lines: lines.length * copies, seconds: rounded(seconds), "peak MB": rounded((peak * 1024) / 1e6) };
}

export async function batches() {
  const all = referenceScenarios().map((scenario) => JSON.stringify(scenario));
  const lines = Array.from({ length: 1000 }, (_, place) => all[Math.floor((place * all.length) / 1000)]);
  return [await batch(lines, 1), await batch(lines, 10), await batch(lines, 100)];
}
