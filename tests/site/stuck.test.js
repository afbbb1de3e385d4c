// The page is never stuck: it says why it did not load, and long work leaves it free and can be stopped.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { startSite } from "./site.js";

const MEAN = "output[name=mean-damage]";
const LONG_FIGHT = "weapon=Stormbringer&offhand=dagger&hero.increase_damage=-9&hero.level=25&monster=Wizard+of+Yendor";

describe("never stuck", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  for (const file of ["index.html", "embed.html"]) {
    for (const gone of ["page.js", "page_bg.wasm", "nethack-3.6.7.txt"]) {
      test(`${file} without ${gone} says so, and its button reloads it`, async () => {
        const page = await site.newPage();
        await page.route((url) => url.pathname.includes(gone), (route) => route.fulfill({ status: 404 }));
        await page.goto(`${site.url}${file}?monster=troll`);
        assert.match(await page.getByRole("alert").textContent(), /did not load/);
        await page.unrouteAll();
        await page.click("[name=reload]");
        await page.waitForSelector(MEAN);
      });
    }

    test(`${file} in a browser without SIMD names that`, async () => {
      const page = await site.newPage();
      await page.addInitScript(() => (WebAssembly.validate = () => false));
      await page.goto(site.url + file);
      assert.match(await page.getByRole("alert").textContent(), /has no SIMD/);
    });

    test(`${file} offers a reload while the download hangs, and starts if it ends`, async () => {
      const page = await site.newPage();
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.clock.install();
      await page.route(/page_bg/, (route) => released.then(() => route.continue()));
      await page.goto(site.url + file, { waitUntil: "domcontentloaded" });
      await page.clock.fastForward(31_000);
      assert.match(await page.getByRole("alert").textContent(), /a long time/);
      release();
      await page.waitForSelector(MEAN);
      assert.equal(await page.getByRole("alert").count(), 0);
    });
  }

  for (const [width, shownFirst] of [[360, "visible"], [1366, "hidden"]]) {
    test(`at ${width} pixels the answer is drawn before the form, and is not seen to move`, async () => {
      const page = await site.newPage({ width, height: 740 });
      await page.addInitScript(() => {
        window.seen = [];
        new MutationObserver(() => {
          const headline = document.querySelector(".headline");
          if (!headline) return;
          const [{ visibility }, { top }] = [getComputedStyle(headline), headline.getBoundingClientRect()];
          if (!window.seen.at(-1)?.isWhole) {
            window.seen.push({ visibility, top, panels: document.querySelectorAll(".side > .panel").length, isWhole: !document.querySelector(".calculator[aria-busy]") });
          }
        }).observe(document, { childList: true, subtree: true, attributes: true });
      });
      await page.route(/extras/, () => {});
      await page.goto(`${site.url}?game=nethack-3.6.7`);
      await page.waitForSelector(".calculator:not([aria-busy]) #more-target .row", { state: "attached" });
      const seen = await page.evaluate(() => window.seen);
      assert.deepEqual([seen[0].panels, seen[0].visibility, seen.at(-1).panels], [0, shownFirst, 3]);
      assert.equal(new Set(seen.filter(({ visibility }) => visibility === "visible").map(({ top }) => top)).size, 1);
      await page.close();
    });
  }

  test("a long fight greys out the last answer until its own comes, and gives way to an edit", async () => {
    const page = await site.open(`${LONG_FIGHT}&monster.hp=5`);
    const before = await page.textContent(".headline");
    const shownAfter = (hitPoints) =>
      page.evaluate(async (text) => {
        const field = document.querySelector("[name='monster.hp']");
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        return [Boolean(document.querySelector(".stale")), document.querySelector(".verdict-box").textContent.startsWith("Working out a long")];
      }, hitPoints);
    assert.deepEqual(await shownAfter(""), [true, true]);
    assert.deepEqual(await shownAfter("6"), [false, false]);
    await shownAfter("");
    await page.waitForSelector(".calculator:not(.stale)");
    assert.doesNotMatch(before, /52\.78/);
    assert.match(await page.textContent(".headline"), /52\.78/);
  });

  test("a long ranking says how long it will take, stops, and starts again", async () => {
    const page = await site.open("game=notdnethack&view=rank&targets=all+monsters");
    await page.getByText(/^About \d+ (seconds?|minutes) left$/).waitFor();
    await page.getByRole("button", { name: "Stop", exact: true }).click();
    await page.getByText("Stopped before there was an answer.").waitFor();
    assert.equal(await page.locator(".inquiry[aria-busy=true], .inquiry .finding").count(), 0);
    await page.getByRole("button", { name: "Start again" }).click();
    await page.waitForSelector(".inquiry[aria-busy=true] progress");
    await page.close();
  });

  test("a paste of 1 MiB is read to its last line", async () => {
    const page = await site.open("");
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `${"The jackal bites!\n".repeat(58_000)}a - a +2 mace (weapon in hand)`);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await page.getByText("too long to show here").waitFor();
    await page.click("[name=accept]");
    await page.waitForFunction(() => document.querySelector("[name='weapon.name']").value === "mace");
  });
});
