// The npm tarball and the site's archive, outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { chromium } from "playwright-core";
import { ROOT, startHost } from "./host.js";
import { blocks as inTheManual } from "./manual.js";

const PACKAGES = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "packages");
const { version } = JSON.parse(readFileSync(join(ROOT, "dist/api/package.json")));
const MACE = {
  game: "nethack-3.6.7",
  hero: { level: 20, skills: { mace: "basic" } },
  weapon: { name: "mace" },
  monster: { name: "jackal" },
};

describe("the packages", () => {
  const folder = mkdtempSync(join(tmpdir(), "hitdice-"));
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
  const tsc = join(ROOT, "tests/site/node_modules/typescript/bin/tsc");
  const typeCheck = (lib, ...files) =>
    spawnSync("node", [tsc, "--strict", "--noEmit", "--lib", lib, "--module", "nodenext", ...files], { cwd: folder, encoding: "utf8" }).stdout;
  let api;
  before(async () => {
    writeFileSync(join(folder, "package.json"), "{}");
    writeFileSync(join(folder, "bot.mjs"), 'export * from "hitdice"; export { default as init } from "hitdice";');
    run("npm", "install", "--offline", "--no-audit", join(PACKAGES, `hitdice-${version}.tgz`));
    api = await import(pathToFileURL(join(folder, "bot.mjs")));
  });
  after(() => rmSync(folder, { recursive: true }));

  test("Node calculates, compares, sweeps and rolls, with or without init", async () => {
    assert.equal(api.calculate(MACE).damage.mean.toFixed(2), "4.50");
    await api.init();
    const means = ({ rows }) => rows.map((row) => row.mean_damage.toFixed(2));
    const compared = api.compare(MACE, [{ name: "sharp", weapon: { enchantment: 3 } }]);
    assert.deepEqual([means(compared), compared.rows[1].name], [["4.50", "7.50"], "sharp"]);
    assert.deepEqual(means(api.sweep(MACE, "weapon.enchantment", { from: 1, to: 2 })), ["5.50", "6.50"]);
    assert.match(api.roll(MACE, 42).ending, /^Dead after/);
    assert.deepEqual(api.roll(MACE, 42), api.roll(MACE, 42));
  });

  test("figures gives the result's numbers, and no explanation", () => {
    const [whole, figures] = [api.calculate(MACE), api.figures(MACE)];
    assert.deepEqual([figures.damage, figures.actions_to_kill, figures.swings], [whole.damage, whole.actions_to_kill, undefined]);
    assert.equal(api.figures({ game: "chess" }).error.field, "game");
  });

  test("table gives a weapon's hits as numbers and as wikitext", () => {
    const scenario = { game: "nethack-3.6.7", weapon: { name: "Grayswandir" } };
    const { hits, wikitext } = api.table(scenario, "weapon", { enchantments: [7] });
    assert.deepEqual([hits[0].against, hits[0].mean], ["small", 23]);
    assert.match(wikitext, /^\{\| class="wikitable"/);
  });

  test("options and crowd answer for one turn", () => {
    const scenario = { game: "nethack-3.6.7", hero: { hp: 6 }, monster: { name: "jackal", hp: 50 } };
    const { damage, chance_dead } = api.crowd(scenario, ["jackal", { name: "jackal", hp: 1 }]);
    assert.equal(damage.max, 6);
    assert.ok(Math.abs(chance_dead - 0.475 ** 3) < 1e-12);
    const { rows } = api.options(scenario, { pack: ["a wand of teleportation"], others: ["jackal", "jackal"] });
    assert.deepEqual([rows[0].name, rows[0].chance_stopped, rows[0].chance_dead], ["zap wand of teleportation", 1, 0]);
    assert.match(api.options(scenario, { distance: 99 }).error.message, /distance/);
  });

  test("outfit and wishes say what to put on", () => {
    const scenario = { game: "nethack-3.6.7", hero: { level: 5, hp: 30 }, monster: { name: "wolf" } };
    assert.deepEqual(api.outfit(scenario, { pack: ["a +1 splint mail"] }).rows[0].change.put_on, ["+1 splint mail"]);
    assert.match(api.wishes(scenario).verdict, / most: /);
    assert.equal(api.outfit(scenario, { pack: ["a splnt mail"] }).error.field, "pack");
  });

  test("dangers gives a verdict and each species that is met", () => {
    const { verdict, rows } = api.dangers({ game: "nethack-3.6.7", hero: { hp: 14 } }, { place: "mines" });
    assert.match(verdict, /^In the Mines/);
    assert.ok(rows.some(({ name, chance_met, chance_lost }) => name === "gnome" && chance_met > 0.5 && chance_lost > 0));
  });

  test("rank gives the command line's list", () => {
    const args = "run --quiet --locked -p hitdice-cli -- rank weapons --no-artifacts --json".split(" ");
    const listed = execFileSync("cargo", args, { cwd: ROOT, input: JSON.stringify(MACE) });
    assert.deepEqual(api.rank(MACE, "weapons", { no_artifacts: true }), JSON.parse(listed));
  });

  test("it reads pasted text", () => {
    assert.deepEqual(api.parse("a - a +2 mace (weapon in hand)").scenario.weapon, { name: "mace", enchantment: 2 });
  });

  test("it reads an area from text or bytes, and ranks its mobs", () => {
    const sample = (ending) => readFileSync(join(ROOT, `crates/combat/tests/areas/millrace.${ending}`));
    for (const file of [sample("are"), String(sample("are")), Uint8Array.from(sample("are")).buffer]) {
      assert.deepEqual(api.mobs(file), JSON.parse(sample("json")));
    }
    assert.deepEqual([api.mobs("#MOBILES\nrat").error.line, api.mobs(7).error.field], [2, "file"]);
    assert.equal(api.rankArea({ game: "rom-2.4" }, sample("are")).rows[0].name, "a sack rat");
  });

  test("it lists each game's names", () => {
    const lists = api.games().map(({ id }) => api.names(id));
    assert.deepEqual(lists.filter((list) => list.error), []);
    assert.ok(lists[0].monsters.includes("troll") && lists[0].weapons.includes("Excalibur"));
  });

  test("a wrong argument is named, and nothing throws", () => {
    const replies = [api.compare(MACE, 3), api.rank(MACE, "weapons", { cap: 1 }), api.roll(MACE, -1), api.names("chess"), api.sweep()];
    assert.deepEqual(replies.map(({ error }) => error.field), ["others", "options", "seed", "game", ""]);
  });

  test("the schema takes a scenario, and refuses what the calculator does", () => {
    const isValid = new Ajv().compile(JSON.parse(readFileSync(join(folder, "node_modules/hitdice/scenario.schema.json"))));
    assert.ok(isValid(MACE));
    for (const wrong of [{ game: "chess" }, { hero: { level: 99 } }, { hero: { levle: 1 } }]) {
      assert.ok(!isValid({ ...MACE, ...wrong }) && api.calculate({ ...MACE, ...wrong }).error);
    }
  });

  test("the types pass a sample, and catch its two mistakes", () => {
    copyFileSync(join(ROOT, "tests/site/sample.mts"), join(folder, "sample.mts"));
    assert.equal(typeCheck("es2022", "sample.mts"), "");
  });

  test("the manual's examples pass the strict type check", () => {
    const examples = inTheManual("js").map((code, place) => {
      writeFileSync(join(folder, `example-${place}.mts`), code.replace("./api/hitdice.js", "hitdice"));
      return `example-${place}.mts`;
    });
    assert.equal(typeCheck("es2022,dom", ...examples), "");
  });

  test("the site's archive works from a sub-path", async (context) => {
    mkdirSync(join(folder, "site"));
    run("tar", "-xzf", join(PACKAGES, `hitdice-site-${version}.tar.gz`), "-C", "site");
    const host = await startHost(join(folder, "site"));
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    context.after(() => browser.close().finally(host.stop));
    const page = await browser.newPage();
    for (const file of ["index.html", "embed.html"]) {
      await page.goto(`${host.url}${file}?monster=jackal&weapon=mace&hero.level=20&hero.skills.mace=basic`);
      assert.equal(await page.textContent("output[name=mean-damage]"), "4.50");
    }
  });
});
