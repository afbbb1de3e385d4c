// The page when it panics, and when the browser will store nothing.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import axe from "axe-core";
import { startSite } from "./site.js";

const MEAN = "output[name=mean-damage]";

/** Makes the browser refuse to draw while the hero's level is 13, at which Yew panics. */
function unlucky() {
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = function (...args) {
    if (document.querySelector("[name='hero.level']")?.value === "13") throw new Error("unlucky");
    setAttribute.apply(this, args);
  };
}

describe("a mishap", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  async function open(address, script, options) {
    const page = await site.newPage(options);
    await page.context().addInitScript(script);
    await page.goto(site.url + address);
    return page;
  }
  const crash = (page) => page.getByRole("alert").filter({ hasText: "hitdice has stopped" });
  const keptLink = (page) => crash(page).getByRole("link").first().textContent();
  const stored = (page) => page.evaluate(() => Object.keys(localStorage).sort());

  for (const file of ["index.html", "embed.html"]) {
    test(`a panic in ${file} is told, with a link that has the latest edit`, async () => {
      const page = await open(`${file}?monster=troll&weapon=mace&b=%3Cimg+src%3Dx%3E${file === "embed.html" ? "&edit=hero.level" : ""}`, unlucky, { width: 360 });
      // It is the chart's redrawing that panics.
      await page.waitForSelector(".bar");
      await page.fill("[name='hero.level']", "13");
      const link = await keptLink(page);
      assert.doesNotMatch(page.url(), /level=13/);
      assert.equal(await page.locator("img, input").count(), 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ rules: { "page-has-heading-one": { enabled: false } } }));
      assert.deepEqual(violations.map(({ id }) => id), []);

      const elsewhere = await site.newPage();
      await elsewhere.goto(link);
      assert.equal(await elsewhere.inputValue("[name='hero.level']"), "13");
      assert.equal(await elsewhere.inputValue("[name='monster.name']"), "troll");
    });
  }

  for (const [key, text] of [["hitdice.last", "?monster=newt&hero.level=13"], ["hitdice.hero", "version=1&hero.level=13"]]) {
    test(`a panic over ${key} does not come back at the next visit`, async () => {
      const page = await open("icon.svg", unlucky);
      await page.evaluate(([key, text]) => Object.assign(localStorage, { [key]: text, "hitdice.saved.Ann": "" }), [key, text]);
      await page.goto(site.url);
      assert.match(await keptLink(page), /hero\.level=13/);
      await page.getByRole("link", { name: "Start again" }).click();
      await page.waitForSelector(MEAN);
      assert.deepEqual(await stored(page), ["hitdice.saved.Ann"]);
    });
  }

  test("a panic over somebody else's link leaves the visitor's hero", async () => {
    const page = await open("icon.svg", unlucky);
    await page.evaluate(() => localStorage.setItem("hitdice.hero", "version=1&hero.level=9"));
    await page.goto(`${site.url}?monster=newt&hero.level=13`);
    await page.getByRole("link", { name: "Start again" }).click();
    assert.equal(await page.inputValue("[name='hero.level']"), "9");
  });

  const STORAGE = {
    full: () => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(size, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    },
    blocks: () => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    },
  };
  for (const word of Object.keys(STORAGE)) {
    test(`the page works without storage, and says so when a hero is saved: ${word}`, async () => {
      const page = await open("?monster=jackal&weapon=mace", STORAGE[word]);
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      await page.fill("[name='hero.level']", "20");
      await page.selectOption("[name='hero.skills.mace']", "basic");
      await page.getByRole("button", { name: /^Theme/ }).click();
      await page.click(".saved summary");
      await page.fill("[name='hero-name']", "Ann");
      await page.click("[name='save-hero']");
      await page.locator(".saved [role=status]", { hasText: word }).waitFor();
      await page.waitForURL(/basic/);
      await page.reload();
      assert.equal(await page.textContent(MEAN), "4.50");
      assert.deepEqual(errors, []);
    });
  }
});
