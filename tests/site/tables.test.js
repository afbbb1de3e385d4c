// The tables for wikis: on a phone, in the embed, and as a download.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { startSite } from "./site.js";

const VIEWS = [
  "weapon=Magicbane&table.beside=nethack-5.0.0&view=weapon-table",
  "monster=red+dragon&view=monster-box",
  "game=dnethack-3.25&style=eldritch&view=style-table",
  "game=slashem-0.0.8&weapon=bow&view=launcher-table",
];

describe("the tables for wikis", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  for (const query of VIEWS) {
    test(`${query} stands alone in the embed, fits and is accessible`, async () => {
      for (const width of [360, 900]) {
        const page = await site.newPage({ width });
        await page.goto(`${site.url}embed.html?${query}`);
        await page.waitForSelector(".wikis[aria-busy=false] table");
        assert.equal(await page.locator("output, .headline, .wikis button, [role=alert]").count(), 0);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => globalThis.axe.run(".wikis"));
        assert.deepEqual(violations.map(({ id }) => id), []);
      }
    });
  }

  test("the CSV and what Share copies are the table on the screen, with a link that shows it again", async () => {
    const page = await site.open("view=weapon-table&table.enchantments=3");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("[name=download-csv]")]);
    const csv = await readFile(await download.path(), "utf8");
    assert.match(csv, /^"Small",.*,15\r$/m);

    await page.click(".share summary");
    await page.click("[name=share-wikitext]");
    assert.match(await page.inputValue("[name=shared]"), /^\|\+ Grayswandir, damage of one hit/m);

    const shown = await page.textContent(".wikis .article");
    await page.goto(/"Link","(.*)"/.exec(csv)[1]);
    assert.equal(await page.textContent(".wikis .article"), shown);
  });
});
