// What a bot's author might write. The package's test type-checks it.

import { calculate, compare, dangers, figures, games, mobs, names, parse, rank, rankArea, roll, sweep, type Scenario } from "hitdice";

const scenario: Scenario = { game: "nethack-3.6.7", hero: { level: 14 }, monster: { name: "troll" } };
const result = calculate(scenario);
export const mean: number | null | string = result.error ? result.error.message : result.damage.mean;

const ranked = rank(scenario, "weapons", { no_artifacts: true });
export const best: string = ranked.error ? ranked.error.field : ranked[0].name;

compare(scenario, [{ name: "cold", weapon: { name: "Frost Brand" } }], { against: "demons" });
sweep(scenario, "hero.luck", { from: 0, to: 3 });
const met = dangers(scenario, { place: "mines" });
if (!met.error) met.rows[0].chance_lost?.toFixed(met.relief?.name.length);
roll(scenario, 42);

const fought = calculate({ ...scenario, fight: { first: "monster" }, hero: { hp: 30, hp_max: 40, speed: "fast" } });
export const won: number | undefined = fought.error ? undefined : fought.fight?.outcomes.won;
const safest = rank(scenario, "monsters", { of: "win" });
export const lean: string | undefined = safest.error ? undefined : safest[0].fight?.caveats[0]?.lean;
names(games()[0].id);

const pasted = parse("a - a +2 mace (weapon in hand)");
const numbers = pasted.error ? pasted : figures(pasted.scenario);
export const hits: number | undefined = numbers.error ? undefined : numbers.hit_chance;

const area = mobs(new Uint8Array());
export const line: number | null | undefined = area.error?.line;
export const level: number | undefined = area.mobs[0].fighter.level;
calculate({ game: "rom-2.4", defender: area.mobs[0].fighter });
const hunted = rankArea({ game: "rom-2.4" }, "#$");
export const chance: number | null | undefined = hunted.error ? undefined : hunted.rows[0].chance_won;

// @ts-expect-error There is no such field.
calculate({ game: "nethack-3.6.7", hero: { levle: 14 } });
// @ts-expect-error A result may be an error.
result.summary;
