// The guide and the manual within the site, and the links that lead out of it.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { assertSound } from "./look.js";
import { startSite } from "./site.js";

describe("help", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  test("Help opens the guide in the theme in use, and Back returns to the same answer", async () => {
    const page = await site.open("weapon=mace&hero.level=7&monster=troll", { width: 360 });
    const mean = await page.textContent("output[name=mean-damage]");
    await page.getByRole("button", { name: "Theme" }).click();
    await page.getByRole("link", { name: "Help" }).click();
    await page.getByRole("heading", { name: "Quick guide" }).waitFor();
    assert.equal(await page.getAttribute("html", "data-theme"), "light");
    await assertSound(page, "the guide");
    await page.goBack();
    assert.equal(await page.textContent("output[name=mean-damage]"), mean);
  });

  test("every link within the manual leads to a page and a heading that are there", async () => {
    const page = await site.open("");
    const links = new Set([await page.$eval("footer a", ({ href }) => href)]);
    for (const link of links) {
      const { pathname, hash } = new URL(link);
      assert.ok((await fetch(link)).ok, link);
      if (!pathname.endsWith(".html")) continue;
      await page.goto(link);
      assert.ok(await page.evaluate((id) => !id || document.getElementById(id) !== null, hash.slice(1)), link);
      const found = await page.$$eval("main :is(a, img)", (all) => all.map((it) => it.href ?? it.src));
      found.filter((it) => it.startsWith(site.url)).forEach((it) => links.add(it));
    }
    assert.ok(links.size > 20);
  });

  test("cards link to NetHackWiki, but for a MUD's", async () => {
    const articles = async (query) => {
      const page = await site.open(query);
      await page.waitForSelector(".card");
      return page.$$eval(".card a", (all) => all.map(({ href }) => href));
    };
    const search = "https://nethackwiki.com/wiki/Special:Search/";
    assert.deepEqual(await articles(""), [`${search}Grayswandir`, `${search}vampire_lord`]);
    assert.deepEqual(await articles("game=mud"), []);
  });
});
