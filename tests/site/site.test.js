// What only the built site can show: its paths, its styles, real keys, and accessibility.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import { assertSound, settled } from "./look.js";
import { startSite } from "./site.js";

const BUSY =
  "weapon=Vorpal+Blade&offhand=silver+saber&hero.level=14&hero.riding=on&hero.worn=robe" +
  "&monster=green+slime&monster.worn=plate+mail&utm_source=forum";

const PHONE = { width: 360, height: 640, hasTouch: true };

/** Each state of the page that looks different, and how to get there. */
const shareOpen = (page) => page.click(".share summary");
const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
const STATES = {
  example: [""],
  "everything open": [BUSY, (page) => page.$$eval("details:not(.popup), .drawer", (all) => all.forEach((it) => Object.assign(it, { open: true, hidden: false })))],
  "a definition": ["", (page) => page.click("[data-figure=mean-damage] summary")],
  "examples' menu": ["", (page) => page.click(".masthead .examples summary")],
  "to kill": ["view=kill&chart=at+most"],
  roll: [`${BUSY}&view=roll`],
  "whole roll": ["view=roll&roll=fight", (page) => page.waitForSelector(".blow.taken")],
  fight: ["view=fight&monster=cockatrice&action=monster-melee&hero.hp=9", (page) => page.waitForSelector(".outcome-bar")],
  "ranking by wins": ["view=rank&rank=monsters&rank.class=W&rank.of=win", (page) => page.waitForSelector(".leaning")],
  spell: ["action=cast&spell=fireball&hero.role=knight&hero.worn=plate+mail&monster=troll&view=casting"],
  spells: ["hero.role=wizard&hero.intelligence=18&hero.worn=robe,helmet,small+shield&monster=newt&b.hero.level=14&view=spells", (page) => page.waitForSelector(".gear")],
  dangers: ["hero.level=3&hero.hp=30&hero.depth=3&weapon=spear&monster=newt&view=dangers", (page) => page.waitForSelector(".dangers[aria-busy=false] .ranking")],
  "monster's turn": ["action=monster-melee&monster=Elvenking&monster.gear=generated&hero.ac=-5&view=gear"],
  "other version": ["hero.luck=9&hero.strength=18&weapon=battle-axe&monster=troll&view=other", (page) => page.waitForSelector(".versions")],
  comparison: ["weapon=mace&b.weapon=Vorpal+Blade&view=compare", shareOpen],
  ranking: ["game=slashem-0.0.8&view=rank&rank=monsters&rank.class=D", shareOpen],
  pasting: ["", (page) => paste(page, "a - a runed broadsword (weapon in hand)\nb - a +2 dagger\nhello").then(() => page.click(".saved summary"))],
  MUD: ["game=mud&view=swings"],
  "open picker": ["", (page) => page.getByRole("combobox", { name: "Monster" }).click()],
  "wrong field": ["", (page) => page.fill("[name='hero.level']", "many")],
};

describe("the built site", () => {
  let site;
  before(async () => (site = await startSite()));
  after(() => site.stop());

  test("plain parameters open it from a sub-path, with no request elsewhere", async () => {
    const page = await site.newPage();
    const [strays, errors] = [[], []];
    page.on("request", (request) => request.url().startsWith(site.url) || strays.push(request.url()));
    page.on("response", (response) => response.ok() || errors.push(response.url()));
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`${site.url}index.html?game=nethack-3.6.7&monster=jackal&weapon=mace&hero.level=20&hero.skills.mace=basic`);
    assert.equal(await page.textContent("output[name=mean-damage]"), "4.50");
    assert.deepEqual([strays, errors], [[], []]);
  });

  for (const width of [1366, 360]) {
    test(`at ${width} pixels in both themes, nothing overflows and axe finds nothing`, async () => {
      for (const [name, [query, prepare]] of Object.entries(STATES)) {
        const page = await site.open(query, { width, colorScheme: "light" });
        await prepare?.(page);
        await settled(page);
        await assertSound(page, name);
        await page.emulateMedia({ colorScheme: "dark" });
        await assertSound(page, `${name} in the dark`, { runOnly: ["color-contrast", "link-in-text-block"] });
        await page.close();
      }
    });
  }

  test("Share copies a complete link, and the table and the chart download", async () => {
    const name = encodeURIComponent("=1+<b>");
    const page = await site.open(`weapon=mace&hero.level=14&b=${name}&b.weapon=katana&view=compare`, { permissions: ["clipboard-read", "clipboard-write"] });
    await shareOpen(page);
    const copied = async (kind) => {
      await page.evaluate(() => navigator.clipboard.writeText("stale"));
      await page.click(`[name='share-${kind}']`);
      await page.waitForFunction(async () => (await navigator.clipboard.readText()) === document.querySelector("textarea")?.value);
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const other = await site.newPage();
    await other.goto(await copied("link"));
    assert.equal(await other.textContent(".ruling"), await page.textContent(".ruling"));
    assert.match(await copied("wikitext"), /\| <nowiki>=1\+&lt;b&gt;<\/nowiki> \|\|/);
    assert.match(await copied("sentence"), /Given: .*weapon mace.*weapon katana/);

    const downloaded = async (selector) => {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
      return readFile(await download.path());
    };
    assert.match(String(await downloaded("[name='share-svg']")), /^<svg xmlns.*>=1\+&lt;b&gt;<\/text>/s);
    assert.equal(String((await downloaded("[name='share-png']")).subarray(1, 4)), "PNG");
    await page.keyboard.press("Escape");
    assert.match(String(await downloaded("[download]")), /\r\n"'=1\+<b>",\d/);
  });

  test("a paste and a dropped file are read, and two tabs keep each other's heroes", async () => {
    const page = await site.open("");
    await paste(page, "a - a +2 dagger (weapon in hand)");
    assert.match(await page.textContent(".understood"), /weapon: \+2 dagger/);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["x".repeat(2 ** 20 + 1)], "dumplog.txt"));
      return transfer;
    });
    await page.dispatchEvent("body", "drop", { dataTransfer });
    assert.match(await page.textContent(".pasting .problem"), /1 MiB/);

    const other = await page.context().newPage();
    await other.goto(site.url);
    for (const [tab, name] of [[page, "Ann"], [other, "Bo"]]) {
      await tab.click(".saved summary");
      await tab.fill("[name='hero-name']", name);
      await tab.click("[name='save-hero']");
    }
    await page.getByRole("button", { name: "Bo", exact: true }).waitFor();
    const [file] = await Promise.all([page.waitForEvent("download"), page.click("[name='export-heroes']")]);
    const elsewhere = await site.open("");
    await elsewhere.setInputFiles("[name='import-heroes']", await file.path());
    await elsewhere.getByText("Saved heroes (2)").waitFor();
    assert.deepEqual(await elsewhere.locator("[name='open-hero']").allTextContents(), ["Ann", "Bo"]);
  });

  test("the keyboard alone sets up an attack and reads its chart", async () => {
    const page = await site.open("monster=newt&hero.level=30");
    const tabTo = async (selector) => {
      for (let presses = 0; presses < 80; presses++) {
        await page.keyboard.press("Tab");
        if (await page.evaluate((it) => document.activeElement.matches(it), selector)) return;
      }
      assert.fail(`Tab never reached ${selector}`);
    };
    await tabTo("[name='weapon.name']");
    await page.keyboard.type("clbu");
    await tabTo("[name='weapon.enchantment']");
    await page.keyboard.press("ArrowUp");
    await tabTo("[name='hero.skills.club']");
    await page.keyboard.press("ArrowDown");
    await tabTo("[name='monster.name']");
    await page.keyboard.type("jackal\n");
    await tabTo(".chart");
    await page.keyboard.press("End");
    assert.match(await page.textContent(".sentence"), /^Your \+1 club hits the jackal every time for 2 to 7/);
    assert.match(await page.textContent(".readout"), /^Exactly 7: 16.67%/);
  });

  test("the keyboard steps through example heroes, searches again, saves and skips", async () => {
    const page = await site.open("");
    const { keyboard } = page;
    const says = (words) => page.waitForSelector(`.sentence:has-text("${words}")`);
    await page.press(".saved summary", "Enter");
    await page.focus("[name='preset']");
    for (const weapon of ["bullwhip", "two-handed sword", "club"]) {
      await keyboard.press("ArrowDown");
      await says(weapon);
    }

    await page.focus("[name='weapon.name']");
    await keyboard.type("katna\n");
    await page.waitForFunction(({ input }) => input.value.slice(input.selectionStart) === "katana", { input: await page.$(":focus") });
    await keyboard.type("mace\n");
    await says("mace");

    await page.press(".saved summary", "Enter");
    assert.equal(await page.inputValue("[name='preset']"), "");
    await page.fill("[name='hero-name']", "Ann");
    await page.waitForSelector("[name='save-hero']:enabled");
    await keyboard.press("Enter");
    await page.getByText("Saved Ann.").waitFor();

    const leads = { duplicate: "[name='setup']", "remove-setup": "[name='duplicate']", skip: "#tab-compare" };
    for (const [button, focused] of Object.entries(leads)) {
      await page.press(`[name='${button}']`, "Enter");
      await page.waitForSelector(`${focused}:focus`);
    }
    await page.close();
  });

  test("on a phone, an example question and a paste bring their verdict into view", async () => {
    const page = await site.open("game=mud", PHONE);
    const isInView = async (words) => {
      const { y, height } = await page.locator(".ruling", { hasText: words }).boundingBox();
      return y > 0 && y + height < PHONE.height;
    };
    await page.getByRole("link", { name: "flail" }).tap();
    assert.ok(await isInView("Flail is best"));
    await page.waitForFunction(() => getComputedStyle(document.querySelector(".finding")).opacity === "1");
    await page.selectOption("[name=game]", "nethack-3.6.7");
    await page.waitForSelector("[name='weapon.name']");
    await paste(page, "a - a +2 dagger (weapon in hand)");
    await page.tap("[name='accept']");
    assert.ok(await isInView("+2 dagger"));
    await page.close();
  });

  test("hints are whole, labels stand clear, and the actions make two lines", async () => {
    const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const lines = async (page, selector) => {
      const tops = (await boxes(page, selector)).map(({ top }) => top);
      return [...new Set(tops)].map((line) => tops.filter((top) => top === line).length);
    };
    for (const screen of [PHONE, {}]) {
      const page = await site.open("", screen);
      assert.deepEqual(await lines(page, "label:has([name='action'])"), [5, 3]);

      await page.goto(`${site.url}?game=slashem-0.0.8`);
      const isWhole = (field) => ((field.value ||= field.placeholder), field.scrollWidth <= field.clientWidth);
      for (const name of ["monster.hp", "hero.strength"]) assert.ok(await page.locator(`[name='${name}']`).evaluate(isWhole), name);

      await page.goto(`${site.url}?game=mud`);
      await page.waitForSelector(".chart");
      const [[mean], [misses]] = [await boxes(page, ".mean text"), await boxes(page, ".own")];
      assert.ok(mean.bottom <= misses.top);
      await page.close();
    }
  });

  test("on a phone the figures stay in view, and a touch reads a bar", async () => {
    const page = await site.open("", PHONE);
    await page.locator(".chart").tap();
    assert.match(await page.textContent(".readout"), /^Exactly \d+/);
    assert.equal((await page.locator(".headline").boundingBox()).y, 0);
  });

  test("a chosen theme outlasts a reload", async () => {
    const page = await site.open("", { colorScheme: "dark" });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await background();
    await page.getByRole("button", { name: "Theme: auto" }).click();
    await page.reload();
    await page.getByRole("button", { name: "Theme: light" }).waitFor();
    assert.notEqual(await background(), dark);
  });

  test("tables that do not come are reported", async () => {
    const page = await site.newPage();
    await page.route("**/nethack-3.6.7.txt", (route) => route.fulfill({ status: 503 }));
    await page.goto(site.url);
    assert.match(await page.textContent("[role=alert]"), /did not load.*nethack-3\.6\.7\.txt: status 503/);
  });

  test("a script gets plain objects", async () => {
    const page = await site.open("");
    const [result, refusal, nothing] = await page.evaluate(async () => {
      const { default: init, calculate } = await import(new URL("api/hitdice.js", location.href));
      await init();
      const game = "nethack-3.6.7";
      return [calculate({ game, monster: { name: "newt" } }), calculate({ game }), calculate()];
    });
    assert.deepEqual([result.damage.min, result.damage.max, result.exact], [0, 2, true]);
    assert.deepEqual([refusal.error.field, nothing.error.field], ["monster.name", ""]);
  });
});
