// Nothing that a player has saved, pasted or typed is lost.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import { startSite } from "./site.js";

const HEROES = new URL("../../crates/combat/tests/samples/heroes-1.json", import.meta.url);

async function save(page, name) {
  await page.fill("[name='hero-name']", name);
  await page.click("[name='save-hero']");
}

describe("keeping", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  test("Replace asks first, and saving asks the browser to keep its storage", async () => {
    const page = await site.open("hero.level=5&monster=newt");
    await page.evaluate(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
    await page.click(".saved summary");
    await page.getByText("Export keeps them safe").waitFor();
    await save(page, "Ann");
    assert.equal(await page.evaluate(() => window.wasAsked), true);

    const savedLevel = () => page.evaluate(() => JSON.parse(localStorage["hitdice.saved.Ann"]).heroes[0].fields["hero.level"]);
    await page.fill("[name='hero.level']", "6");
    await page.click(".saved summary");
    for (const [answer, level] of [["dismiss", "5"], ["accept", "6"]]) {
      page.once("dialog", (dialog) => dialog[answer]());
      await save(page, "Ann");
      assert.equal(await savedLevel(), level);
    }
  });

  test("a file of heroes that is dropped on the page is imported", async () => {
    const page = await site.open("");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "hitdice-heroes.json"));
      return transfer;
    }, await readFile(HEROES, "utf8"));
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await page.getByRole("button", { name: "Brunhild", exact: true }).waitFor();
    assert.equal(await page.locator(".pasting").count(), 0);
  });

  test("an address that the browser refuses is written when it allows that again", async () => {
    const page = await site.open("hero.level=5&monster=newt");
    await page.evaluate(() => {
      history.pushState = history.replaceState = () => {
        window.wasRefused = true;
        throw new DOMException("Too many", "SecurityError");
      };
    });
    await page.fill("[name='hero.level']", "6");
    await page.waitForFunction(() => window.wasRefused);
    await page.evaluate(() => delete history.pushState && delete history.replaceState);
    await page.waitForURL(/hero\.level=6/);
    await page.goBack();
    await page.waitForFunction(() => document.querySelector("[name='hero.level']").value === "5");
  });

  test("a race that another game lacks comes back after a reload there", async () => {
    const page = await site.open("game=slashem-0.0.8&hero.role=ranger&hero.race=drow&monster=troll");
    await page.selectOption("[name=game]", "nethack-3.6.7");
    await page.waitForURL(/nethack-3/);
    await page.reload();
    await page.waitForSelector(".whose .missing");
    await page.selectOption("[name=game]", "slashem-0.0.8");
    await page.waitForFunction(() => document.querySelector("[name='hero.race']")?.value === "drow");
  });
});
