// The main flows in Firefox. Playwright drives only its own build of that, so these use Puppeteer.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import puppeteer from "puppeteer-core";
import * as api from "../../dist/api/node.js";
import { serveSite } from "./site.js";

const SCREEN = new URL("../../crates/combat/tests/pasted/nethack-3.6.7/01.txt", import.meta.url);
const MEAN = "output[name=mean-damage]";

const text = (page, selector) => page.$eval(selector, (it) => it.textContent);
const says = (page, selector, words) =>
  page.waitForFunction((selector, words) => document.querySelector(selector)?.textContent.includes(words), {}, selector, words);
const holds = (page, name, value) => page.waitForFunction((name, value) => document.getElementsByName(name)[0]?.value === value, {}, name, value);

async function pick(page, name, typed) {
  await page.focus(`[name='${name}']`);
  await page.keyboard.type(typed);
  await page.keyboard.press("Enter");
}

describe("in Firefox", () => {
  let site, browser;
  before(async () => {
    site = await serveSite();
    browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
  });
  after(async () => {
    await browser?.close();
    site.server.close();
  });

  /** Opens a link for a visitor with empty storage. A script's error fails the test. */
  async function open(context, query, viewport = { width: 1366, height: 768 }) {
    const visitor = await browser.createBrowserContext();
    const [page, errors] = [await visitor.newPage(), []];
    page.on("pageerror", ({ message }) => errors.push(message));
    context.after(() => visitor.close().then(() => assert.deepEqual(errors, [])));
    await page.setViewport(viewport);
    await page.goto(`${site.url}?${query}`);
    await page.waitForSelector("output[name=worst-turn]");
    return page;
  }

  test("every game opens on both sides and a chart, within the first screen", async (context) => {
    for (const { id } of api.games()) {
      const page = await open(context, `game=${id}`);
      assert.ok(await page.$eval(".chart svg", (it) => it.getBoundingClientRect().top < innerHeight), id);
      await page.setViewport({ width: 390, height: 844 });
      await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
    }
  });

  test("a weapon, a monster and a suit are picked, and Back and a reload keep to them", async (context) => {
    const page = await open(context, "hero.level=8&hero.hp=40&monster=newt");
    await pick(page, "weapon.name", "katna");
    await pick(page, "monster.name", "soldier ant");
    const scenario = { game: "nethack-3.6.7", hero: { level: 8, hp: 40 }, weapon: { name: "katana" }, monster: { name: "soldier ant" }, fight: {} };
    await says(page, ".who-wins", api.calculate(scenario).fight.summary);
    assert.match(await text(page, ".hazards.grave"), /deadly poison/);

    await page.click("[name=equipment]");
    await pick(page, "hero.worn.0.name", "plate mail");
    await says(page, ".who-wins", api.calculate({ ...scenario, hero: { ...scenario.hero, ac: 3, worn: [{ name: "plate mail" }] } }).fight.summary);
    await page.waitForFunction(() => location.search.includes("plate"));
    await page.evaluate(() => history.back());
    await holds(page, "hero.worn.0.name", "");
    await page.reload();
    await holds(page, "weapon.name", "katana");
  });

  test("a pasted hero is saved, meets a wiki's monster, and comes back from another game", async (context) => {
    const page = await open(context, "monster=soldier+ant");
    await page.locator("[name=use-mine]").click();
    await page.waitForSelector("[name=pasted]");
    const paste = (area, text) => ((area.value = text), area.dispatchEvent(new InputEvent("input", { bubbles: true })));
    await page.$eval("[name=pasted]", paste, await readFile(SCREEN, "utf8"));
    await page.locator("[name=accept]").click();
    await says(page, ".whose", "Your hero");
    const [level, mean] = [await page.$eval("[name='hero.level']", ({ value }) => value), await text(page, MEAN)];

    await page.click(".saved summary");
    await page.locator("[name=save-hero]").click();
    await says(page, ".saved h2", "(1)");
    await page.select("[name=game]", "rom-2.4");
    await page.waitForSelector("[name='attacker.level']");
    await page.select("[name=game]", "nethack-3.6.7");
    await says(page, MEAN, mean);
    await page.goto(`${site.url}?monster=troll`);
    await holds(page, "hero.level", level);
    assert.equal(await page.$(".introduction"), null);
  });

  test("an example question is answered and shared, a figure is explained, and Help opens", async (context) => {
    const page = await open(context, "");
    await page.click("[data-figure=dead-next-turn] summary");
    await page.waitForSelector("[data-figure=dead-next-turn] p", { visible: true });
    await page.keyboard.press("Escape");
    await page.click(".details .examples a");
    await says(page, ".ruling", "is best");
    await page.click(".share summary");
    await page.locator("[name=share-link]").click();
    await page.waitForFunction(() => document.querySelector("[name=shared]")?.value.includes("view=compare"));
    await page.click(".help");
    await says(page, "main h1", "Quick guide");
  });
});
