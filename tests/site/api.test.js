// The JavaScript API at the format's limits, and against the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import * as api from "../../dist/api/node.js";
import { MILLRACE } from "./areas.js";
import { ROOT } from "./host.js";
import { limitTrials, randomScenarios } from "./scenarios.js";

/** Numbers may differ in their last digits, and nothing else may differ. */
function assertAgree(ours, theirs, path) {
  if (typeof ours === "number" && typeof theirs === "number") {
    if (Math.abs(ours - theirs) <= 1e-12 * Math.max(1, Math.abs(theirs))) return;
  } else if (ours && theirs && typeof ours === "object") {
    assert.deepEqual(Object.keys(ours), Object.keys(theirs), path);
    return Object.keys(ours).forEach((key) => assertAgree(ours[key], theirs[key], `${path}.${key}`));
  }
  assert.equal(ours, theirs, `${ours} is not ${theirs} in ${path}`);
}

describe("the API", () => {
  test("it answers at every limit", () => {
    for (const { scenario } of limitTrials("at")) {
      assert.equal(api.calculate(scenario).error, undefined, JSON.stringify(scenario));
    }
  });

  test("each function names the field that is past a limit", () => {
    for (const { field, scenario } of limitTrials("past")) {
      const replies = [api.calculate(scenario), api.roll(scenario, 1), api.compare(scenario, []), api.sweep(scenario, "version")];
      if (scenario.hero) replies.push(api.rank(scenario, "weapons"));
      for (const reply of replies) assert.equal(reply.error?.field, field, JSON.stringify(scenario));
    }
  });

  test("it reads a scenario of 64 KiB and pasted text of 1 MiB, and no more", () => {
    const padded = (size) => ({ game: "mud".padEnd(size - '{"game":""}'.length) });
    assert.equal(api.calculate(padded(65_536)).version, 1);
    assert.match(api.calculate(padded(65_537)).error.message, /64 KiB/);
    assert.equal(api.parse("a - a mace".padEnd(2 ** 20)).items.length, 1);
    assert.match(api.parse("a - a mace".padEnd(2 ** 20 + 1)).error.message, /1 MiB/);
  });

  test("text of any script comes back whole, and so does all that follows it", () => {
    const [plain, name] = [api.mobs(MILLRACE), "\uFEFFa 🐀 – née rat"];
    const expected = { ...plain, mobs: plain.mobs.map((mob, place) => (place ? mob : { ...mob, name: `the ${name}` })) };
    assert.deepEqual(api.mobs(MILLRACE.replace("a sack rat~", `the ${name}~`)), expected);
  });

  test("a result is plain data that JSON leaves as it is", () => {
    const scenario = { game: "nethack-3.6.7", weapon: { name: "katana" }, monster: { name: "troll" }, fight: {} };
    const replies = [api.calculate(scenario), api.rank(scenario, "weapons"), api.table(scenario, "weapon"), api.parse("a - a mace"), api.names("mud")];
    for (const reply of replies) {
      assert.equal(reply.error, undefined);
      assert.deepEqual(reply, JSON.parse(JSON.stringify(reply)));
    }
  });

  test("on random scenarios of every game, its whole answer is the native program's", () => {
    const scenarios = api.games().flatMap(({ id }) => randomScenarios(id, api.names(id), 10));
    const lines = scenarios.map((scenario) => JSON.stringify(scenario));
    const args = "run --quiet --locked -p hitdice-cli -- calc --jsonl".split(" ");
    const printed = execFileSync("cargo", args, { cwd: ROOT, input: lines.join("\n"), maxBuffer: 2 ** 28 });
    const answers = String(printed).trim().split("\n").map((line) => JSON.parse(line));
    scenarios.forEach((scenario, place) => assertAgree(api.calculate(scenario), answers[place], lines[place]));
    assert.ok(answers.filter(({ error }) => error).length < answers.length / 4);
  });
});
