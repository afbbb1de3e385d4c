// What a player sees without scrolling, and that nothing moves under their finger.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { games } from "../../dist/api/node.js";
import { assertInView, assertSound, settled } from "./look.js";
import { startSite } from "./site.js";

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
const SMALL_PHONE = { ...PHONE, width: 360, height: 640 };

const VERDICT = ".who-wins, .sentence.leads, .hazards.grave";
const BOTH_SIDES = ["mean-damage", "mean-actions", "turn-damage", "dead-next-turn"].map((name) => `summary:has(output[name=${name}])`);
const named = (...names) => names.map((name) => `[name='${name}']`);

/** The weapon's and the opponent's controls, and the others that a laptop must show too. */
function controlsOf(id) {
  if (["mud", "rom-2.4"].includes(id)) {
    const others = named("attacker.level", "attacker.hp", "attacker.ac", "attacker.weapon.dice", "attacker.skills.sword");
    return [named("attacker.weapon.type", "defender.level"), others];
  }
  const others = [...named("hero.role", "hero.level", "hero.hp", "hero.ac", "hero.strength", "weapon.enchantment"), ".attack [name^='hero.skills.']"];
  return [named("weapon.name", "monster.name"), id.includes("dnethack") ? [...others, ...named("style.name")] : others];
}

const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));

describe("the first screen", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  async function open(query, screen) {
    const page = await site.open(query, screen);
    await settled(page);
    return page;
  }

  async function assertTabsKeepToOneRow(page) {
    assert.equal(new Set((await boxes(page, "[role=tab]")).map(({ top }) => top)).size, 1);
  }

  for (const { id } of games()) {
    test(`${id} on a laptop has the match-up, the verdict, both sides and the start of a chart`, async () => {
      const page = await open(`game=${id}`, LAPTOP);
      for (const selector of [...controlsOf(id).flat(), VERDICT, ...BOTH_SIDES, "[role=tab]:last-child", ".details .examples a"]) {
        await assertInView(page, selector, id);
      }
      const [{ top }] = await boxes(page, ".chart svg");
      assert.ok(top < LAPTOP.height - 40, `the chart starts at ${top}`);
      await assertTabsKeepToOneRow(page);
      await assertSound(page, id);
      await page.close();
    });

    test(`${id} on a phone has the verdict, both sides, the weapon and the monster`, async () => {
      const page = await open(`game=${id}`, { ...PHONE, colorScheme: "dark" });
      for (const selector of [...controlsOf(id)[0], VERDICT, ...BOTH_SIDES]) await assertInView(page, selector, id);
      await assertTabsKeepToOneRow(page);
      await assertSound(page, id);
      await page.close();
    });
  }

  test("a caster's spell, an archer's missile and an eldritch Knight's spell are on a laptop's too", async () => {
    for (const [query, field] of [
      ["action=cast&spell=magic+missile&hero.role=wizard&hero.level=9&monster=troll", "spell"],
      ["action=fire&weapon=bow&ammo=arrow&hero.role=ranger&monster=soldier&monster.gear=generated", "ammo.name"],
      ["game=dnethack-3.25&hero.role=knight&weapon=long+sword&style=eldritch&style.spell=fireball&monster=troll", "style.spell"],
    ]) {
      const page = await open(query, LAPTOP);
      for (const selector of [...named(field, "hero.hp", "hero.ac", "monster.name"), VERDICT, ...BOTH_SIDES]) await assertInView(page, selector, query);
      await page.close();
    }
  });

  test("what can end the game, or a spell's failure, is the first thing said at both sizes", async () => {
    for (const screen of [LAPTOP, PHONE, SMALL_PHONE]) {
      for (const [query, words] of [
        ["monster=cockatrice&hero.level=5", /killed outright, by touching it.*gloves or a weapon/],
        ["monster=cockatrice&weapon=mace&action=monster-melee", /turning to stone/],
        ["game=slashem-0.0.8&monster=cockatrice&weapon=mace", /turning to stone/],
        ["action=cast&spell=sleep&hero.role=wizard&monster=troll", /^Your sleep spell puts the troll to sleep [\d.]+% of the time. The spell fails \d+%/],
      ]) {
        const page = await open(query, screen);
        const first = page.locator(".verdict-box :is(li, p)").first();
        assert.match(await first.textContent(), words);
        await assertInView(page, ".verdict-box :is(li, p)", query);
        assert.ok((await first.boundingBox()).y < (await page.locator(".figures").first().boundingBox()).y);
        await page.close();
      }
    }
  });

  test("a monster's own page leads with its card, its dangers and the example heroes", async () => {
    for (const [screen, selectors] of [
      [LAPTOP, [".card h2", ".dangers .grave", ".challengers", "[name=use-mine]"]],
      [PHONE, [".card h2", ".dangers .grave"]],
    ]) {
      const page = await open("monster=soldier+ant", screen);
      for (const selector of selectors) await assertInView(page, selector, "its page");
      await assertSound(page, "its page");
      await page.click("[name=use-mine]");
      await page.waitForSelector("[name=pasted]:focus");
      await assertInView(page, "[name=pasted]", "pasting");
      await page.close();
    }
  });

  test("on a small phone no field moves or is covered while 18/50 is typed, and no error flashes", async () => {
    const page = await open("", SMALL_PHONE);
    const field = "[name='hero.strength']";
    await page.tap(field);
    const before = await boxes(page, ".panel input");
    await page.fill(field, "18/");
    await page.waitForSelector(".stale");
    // The style sheet's pause is checked at its start, so that a slow machine cannot outlast it.
    await page.$eval("#field-problem", (it) => it.getAnimations().forEach((held) => (held.pause(), (held.currentTime = 0))));
    assert.equal(await page.locator(".problem:visible").count(), 0);
    assert.deepEqual(await boxes(page, ".panel input"), before);
    await assertInView(page, field, "typing");
    await page.fill(field, "18/50");
    await settled(page);
    assert.deepEqual(await boxes(page, ".panel input"), before);

    await page.fill(field, "18/");
    await page.locator(".problem:visible").waitFor();
    assert.equal(await page.locator(".problem").count(), 1);
    await assertInView(page, field, "with its error");
  });

  test("no button moves between two taps, however the answer changes", async () => {
    for (const screen of [SMALL_PHONE, LAPTOP]) {
      const page = await open("hero.level=1&hero.hp=12&weapon=dagger&monster=soldier+ant&hero.ac=-9", screen);
      for (const name of ["Raise Enchantment", "Lower Hit points"]) {
        const button = page.locator(".hero, .attack").getByRole("button", { name });
        await button.scrollIntoViewIfNeeded();
        const place = await button.boundingBox();
        for (let taps = 0; taps < 8; taps++) {
          await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
          await settled(page);
          assert.deepEqual(await button.boundingBox(), place);
        }
      }
      assert.deepEqual([await page.inputValue("[name='weapon.enchantment']"), await page.inputValue("[name='hero.hp']")], ["8", "4"]);
      await page.close();
    }
  });

  test("the equipment's drawer leaves a laptop's verdict in view, and each piece changes it at once", async () => {
    const page = await open("hero.level=8&hero.hp=50&weapon=mace&monster=soldier+ant", LAPTOP);
    await page.click("[name=equipment]");
    const before = await page.textContent("output[name=turn-damage]");
    await page.getByRole("combobox", { name: "Suit" }).fill("gray dragon scale m");
    await page.locator("[role=option] .change", { hasText: /^AC 1, −\d/ }).first().waitFor();
    await page.keyboard.press("Enter");
    await page.waitForSelector("[name='hero.ac'][placeholder='1']");
    await settled(page);
    assert.ok(Number(await page.textContent("output[name=turn-damage]")) < Number(before));
    await assertInView(page, ".who-wins", "with the drawer open");
    await page.goBack();
    await page.waitForSelector("[name='hero.ac'][placeholder='10']");
  });

  test("a long list scrolls to its end, and each weapon says what it would change", async () => {
    const page = await open("", LAPTOP);
    await page.getByRole("combobox", { name: "Weapon" }).fill("dagger");
    await page.locator("[role=option] .change", { hasText: /^−\d+\.\d an attack$/ }).first().waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("combobox", { name: "Monster" }).click();
    await assertInView(page, "[role=option][aria-selected=true]", "the present choice");
    await page.$eval("[role=listbox]", (list) => (list.scrollTop = list.scrollHeight));
    const count = await page.locator("[role=option]").first().getAttribute("aria-setsize");
    const last = page.locator(`[aria-posinset='${count}']`);
    const name = await last.locator(".name").textContent();
    await last.click();
    await page.waitForSelector(`.sentence:has-text("${name}")`);
  });

  test("each figure explains itself on a tap, and menus close when they are done with", async () => {
    const page = await open("", PHONE);
    for (const figure of await page.locator(".figure:visible, .statistics .popup").all()) {
      await figure.locator("summary").tap();
      assert.match(await figure.locator("p").innerText(), /^[A-Z].*\.$/);
      assert.equal(await page.locator(".popup[open]").count(), 1);
      await page.keyboard.press("Escape");
    }
    await page.tap(".masthead .examples summary");
    await page.locator(".masthead").getByRole("link", { name: "Magicbane" }).tap();
    await page.waitForSelector(".ruling");
    assert.equal(await page.locator(".popup[open]").count(), 0);
  });

  test("a link to the last tab shows that tab on a phone", async () => {
    const page = await open("view=other", PHONE);
    await page.tap("[name=skip]");
    await assertInView(page, "#tab-other", "the open tab");
  });
});
