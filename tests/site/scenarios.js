// Scenarios for the API's tests: those at and past the limits, and seeded random ones.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./host.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The scenario for each value on one side of a limit, `at` or `past`, in every game and action. */
export function* limitTrials(side) {
  const { scenarios, limits } = JSON.parse(read("crates/combat/tests/limits.json"));
  const sound = scenarios.flatMap(({ games, actions, scenario }) =>
    games.flatMap((game) => actions.map((action) => ({ ...scenario, game, action }))),
  );
  for (const limit of limits) {
    const values = limit[side].map((value) => (limit.entry ? Array(value).fill(limit.entry) : value));
    for (const [field, value] of limit.fields.flatMap((field) => values.map((value) => [field, value]))) {
      const keys = field.split(".");
      for (const scenario of sound.map((it) => structuredClone(it))) {
        const parent = keys.slice(0, -1).reduce((outer, key) => outer?.[key], scenario);
        if (!parent || limit.games?.includes(scenario.game) === false) continue;
        parent[keys.at(-1)] = value;
        yield { field, scenario };
      }
    }
  }
}

/** For each action of a game, `count` of its reference scenarios with random fields changed. */
export function randomScenarios(game, names, count) {
  let seed = 20_011;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const pick = (list) => list[below(list.length)];

  function changed(schema, value, key) {
    if (schema.properties) {
      const fields = Object.entries(schema.properties).filter(([inner]) => inner !== "action");
      const change = ([inner, schema]) => [inner, changed(schema, value[inner], inner === "name" ? key : inner)];
      return value && { ...value, ...Object.fromEntries(fields.map(change)) };
    }
    if (below(4) > 0) return value;
    const { type, items, minimum, maximum } = schema;
    if (type === "integer") return pick([minimum, maximum, minimum + below(maximum - minimum + 1), value, value]);
    if (type === "boolean") return !value;
    if (items?.enum) return [pick(items.enum), pick(items.enum)];
    if (key === "dice") return `${1 + below(12)}d${1 + below(100)}`;
    return pick(schema.enum ?? { monster: names.monsters, weapon: names.weapons }[key] ?? [value]);
  }

  const schema = JSON.parse(read("dist/api/scenario.schema.json")).oneOf.find((it) => it.properties.game.const === game);
  const cases = read(`crates/combat/tests/cases/${game}.jsonl`).trim().split("\n").map((line) => JSON.parse(line).scenario);
  const actions = [...new Set(cases.map(({ action }) => action))];
  return actions.flatMap((action) => {
    const starts = cases.filter((scenario) => scenario.action === action);
    return Array.from({ length: count }, () => changed(schema, pick(starts)));
  });
}
