// The whole fight in the built site: when it comes, and where it stands.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import * as api from "../../dist/api/node.js";
import { startSite } from "./site.js";

const QUERY = "hero.level=6&hero.hp=30&hero.ac=4&weapon=long+sword&monster=wraith";
const SCENARIO = { game: "nethack-3.6.7", hero: { level: 6, hp: 30, ac: 4 }, weapon: { name: "long sword" }, monster: { name: "wraith" } };
const CURRENT = ".verdict-box [aria-busy=false] .who-wins";

// Runs in the page: notes what the verdict is like in the moment when the sentence changes.
function watchTheNextEdit() {
  const look = () => {
    const verdict = document.querySelector(".verdict-box .fought");
    window.seen ??= { text: verdict.textContent, busy: verdict.ariaBusy, opacity: Number(getComputedStyle(verdict).opacity) };
  };
  new MutationObserver(look).observe(document.querySelector(".sentence"), { characterData: true, childList: true, subtree: true });
}

describe("the whole fight", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  test("the first answer does not wait for it, and no field moves when it comes", async () => {
    for (const width of [1366, 360]) {
      const page = await site.newPage({ width });
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/split_extras.wasm", (route) => released.then(() => route.continue()));
      await page.goto(`${site.url}?${QUERY}`);
      await page.waitForSelector(".chart");
      const places = () => Promise.all(["[name='monster.name']", "[name='hero.hp']"].map((it) => page.locator(it).boundingBox()));
      const before = await places();
      release();
      assert.equal(await page.textContent(CURRENT), api.calculate({ ...SCENARIO, fight: {} }).fight.summary);
      assert.deepEqual(await places(), before);
    }
  });

  test("an edit is answered first, and the old verdict is faint until the new one is there", async () => {
    const page = await site.open(QUERY);
    const old = await page.textContent(CURRENT);
    await page.evaluate(watchTheNextEdit);
    await page.fill("[name='weapon.enchantment']", "5");
    assert.notEqual(await page.textContent(CURRENT), old);
    const { text, busy, opacity } = await page.evaluate(() => window.seen);
    assert.ok(text.startsWith(old) && busy === "true" && opacity < 0.5);
  });

  test("an embed shows it only if its editor asks", async () => {
    const page = await site.newPage();
    const frame = page.frameLocator("iframe");
    const embed = (query) => page.setContent(`<iframe sandbox="allow-scripts" height="800" src="${site.url}embed.html?${query}"></iframe>`);
    await embed(`${QUERY}&view=fight`);
    await frame.locator(".outcome-bar").waitFor();
    assert.match(await frame.locator(".verdict-box").textContent(), /Too hopeful/);
    await embed(QUERY);
    await frame.locator(".chart").waitFor();
    assert.equal(await frame.locator(".verdict-box").count(), 0);
  });

  test("the API plays both sides and ranks by wins only when it is asked to", () => {
    const isTaken = (blow) => blow.on_the_hero;
    assert.ok(api.roll({ ...SCENARIO, fight: {} }, 1).actions.flat().some(isTaken));
    assert.ok(!api.roll(SCENARIO, 1).actions.flat().some(isTaken));
    const wraith = api.rank(SCENARIO, "monsters", { of: "win", class: "W" }).find(({ name }) => name === "wraith");
    assert.equal(wraith.fight.chance_won, api.calculate({ ...SCENARIO, fight: {} }).fight.outcomes.won);
    assert.equal(wraith.fight.caveats[0].lean, "too-hopeful");
  });
});
